//! The games in play: one large, and as many small ones as fit beside it.

use protocol::Snapshot;

use super::pegs;
use crate::table::code_rows;
use crate::tui::prelude::*;
use crate::tui::widgets::BoardView;

/// The least size of a small game, with its frame.
const LEAST_TILE: (u16, u16) = (17, 9);

/// Draws the games. A click on a small one picks it.
pub fn draw(canvas: &mut Canvas, mut area: Rect, games: &[Snapshot], featured: usize) {
    let others: Vec<_> = games.iter().enumerate().filter(|(index, _)| *index != featured).collect();
    let share = if others.is_empty() { 0 } else { area.width / 12 * 5 + 2 };
    let small = take_right(&mut area, share);
    if let Some(game) = games.get(featured) {
        draw_game(canvas, area, &Room::from(game.clone()), true);
    }
    for (place, (index, game)) in tiles(small, others.len()).into_iter().zip(others) {
        draw_game(canvas, place, &Room::from(game.clone()), false);
        canvas.clickable(place, Command::Pick(index));
    }
}

/// The largest tiles that show `count` games, or else as many as fit.
fn tiles(area: Rect, count: usize) -> Vec<Rect> {
    let most_across = (area.width / LEAST_TILE.0).max(1);
    let most_down = (area.height / LEAST_TILE.1).max(1);
    let count = count.clamp(1, usize::from(most_across) * usize::from(most_down)) as u16;
    let grids = (1..=most_across)
        .map(|across| (across, count.div_ceil(across)))
        .filter(|(_, down)| *down <= most_down);
    let (across, down) = grids
        .max_by_key(|(across, down)| (area.width / across).min(2 * area.height / down))
        .unwrap_or((1, 1));
    let equal = |parts: u16| vec![Fill(1); parts.into()];
    let rows = Layout::vertical(equal(down)).split(area);
    rows.iter().flat_map(|row| Layout::horizontal(equal(across)).split(*row).to_vec()).collect()
}

/// Draws one game. A is named above the board and B below it, as their harbours lie.
fn draw_game(canvas: &mut Canvas, area: Rect, room: &Room, is_large: bool) {
    let mut inside = canvas.frame(area, if is_large { GOLD } else { FAINT });

    let label = |seat: Seat| {
        let won = room.race.as_ref().map_or(0, |race| race.score[seat]);
        let name =
            cut(&text::name(room, seat), usize::from(inside.width).saturating_sub(2 + usize::from(won)));

        chip(format!(" {name} "), palette::player(seat)) + "★".repeat(won.into()).fg(GOLD)
    };
    canvas.centre(area, 0, label(Seat::A));
    if let Some((terms, guesses)) = code_rows(room) {
        let turn = format!(" {} ", say!("live-turn", turn = guesses.len() + 1));
        canvas.centre(last_row(area), 0, turn.fg(DIM));
        return pegs::draw(canvas, inside, terms, guesses);
    }
    canvas.centre(last_row(area), 0, label(Seat::B));
    if is_large && let Some((chances, _)) = text::chances(room) {
        draw_chances(canvas, take_foot(&mut inside, 1), chances);
    }
    if let Some(board) = BoardView::of(room) {
        board.draw(canvas, inside);
    }
}

fn draw_chances(canvas: &mut Canvas, row: Rect, [a, b]: [u8; 2]) {
    let width = usize::from(row.width).saturating_sub(10);
    let of_a = width * usize::from(a) / 100;
    let left = format!("{a:>3}% {}", "█".repeat(of_a)).fg(palette::player(Seat::A));
    let right = format!("{}{b:>4}%", "█".repeat(width - of_a)).fg(palette::player(Seat::B));
    canvas.put(row, 0, vec![left, right]);
}
