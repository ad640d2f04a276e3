//! The end of a match: who won, level by level, and whether the dice were fair.

use protocol::{Ending, Happening, Seat};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use room::Room;

use crate::session::Step;
use crate::table::{Table, Verdict};
use crate::text;
use crate::tui::canvas::{Canvas, blank, chip, wrap};
use crate::tui::palette::{self, ALARM, DIM, GOLD, GOOD, IVORY, PEGS};
use crate::tui::widgets::big::{self, Scale};

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let Some((room, end)) = table.room().and_then(|room| Some((room, room.result.as_ref()?))) else { return };
    let is_foul = matches!(table.verdict, Some(Verdict::Foul(_)));
    let (title, colour) = match (end.winner, table.me()) {
        _ if is_foul => ("Not fair!".into(), ALARM),
        (Some(winner), Some(me)) if winner == me => ("You win!".into(), GOLD),
        (Some(_), Some(_)) => ("Good game".into(), IVORY),
        (Some(winner), None) => (format!("{} wins!", text::letter(winner)), palette::player(winner)),
        (None, _) if end.reason == Ending::Played => ("A draw".into(), IVORY),
        (None, _) => ("Game over".into(), IVORY),
    };
    let has_room = area.height >= 19;
    let is_celebration =
        has_room && !is_foul && end.winner.is_some() && table.me().is_none_or(|me| end.winner == Some(me));

    let mut lines: Vec<Line> = is_celebration
        .then(|| [confetti(area.width, 0), confetti(area.width, 1), blank()])
        .into_iter()
        .flatten()
        .collect();
    lines.extend(big::text(&title, if has_room { Scale::Full } else { Scale::Half }, area.width, colour));
    lines.push(blank());
    lines.extend(wrap(&text::outcome(room, table.me()), area.width, Style::new().bold()));
    lines.extend(
        table.series().into_iter().flat_map(|wins| wrap(&text::series(room, wins), area.width, IVORY)),
    );
    lines.extend(standing(table, area.width));
    if room.race.is_some() {
        lines.extend([blank(), levels_won(table), blank()]);
        lines.extend(verdict(room, table, area.width));
        lines.extend(text::sixes(room, table.events()).iter().flat_map(|line| wrap(line, area.width, DIM)));
    }
    canvas.column(area, lines);
}

pub fn status(table: &Table) -> (String, Color) {
    let Some(room) = table.room() else { return (String::new(), DIM) };
    let is_alone = table.seat().is_some_and(|seat| table.away_since[seat.other()].is_some());
    match table.rematch_offered {
        _ if is_alone => ("The other player has gone.".into(), DIM),
        Some(seat) if table.seat() == Some(seat) => ("Waiting for the other player to say yes.".into(), DIM),
        Some(seat) if table.is_player() => {
            (format!("{} wants to play again. Press P!", text::name(room, seat)), GOLD)
        }
        Some(seat) => (format!("{} wants to play again.", text::name(room, seat)), DIM),
        None if is_voyage(table) && table.may_review() => {
            ("Press R for the review, or Enter for the voyage.".into(), GOLD)
        }
        None if table.may_rematch() && table.may_review() => {
            ("Press P to play again, or R for the review.".into(), GOLD)
        }
        None if table.may_review() => ("Press R for the review.".into(), GOLD),
        None if table.may_rematch() => ("Press P to play again.".into(), GOLD),
        None => (String::new(), DIM),
    }
}

/// Where Enter leads, and its hint.
pub fn way_on(table: &Table) -> (&'static str, Step) {
    if is_voyage(table) { ("voyage", Step::Voyage) } else { ("menu", Step::Menu) }
}

fn is_voyage(table: &Table) -> bool {
    table.is_player() && table.room().is_some_and(|room| room.captain.is_some())
}

pub fn standing(table: &Table, width: u16) -> Vec<Line<'static>> {
    table.standing.iter().flat_map(|standing| wrap(standing, width, GOLD)).collect()
}

pub fn verdict(room: &Room, table: &Table, width: u16) -> Vec<Line<'static>> {
    let Some(verdict) = &table.verdict else { return wrap("Checking...", width, DIM) };
    let style = match verdict {
        Verdict::Fair => Style::new().fg(GOOD),
        Verdict::Foul(_) => chip("", ALARM).style,
        Verdict::Unchecked => Style::new().fg(ALARM),
        Verdict::Consistent => Style::new().fg(DIM),
    };
    wrap(&text::verdict(room, verdict), width, style).into_iter().take(3).collect()
}

fn levels_won(table: &Table) -> Line<'static> {
    let won = |level: u8, seat: Seat| {
        [chip(format!(" {level} {} ", text::letter(seat)), palette::player(seat)), " ".into()]
    };
    let levels = table.events().filter_map(|event| match event.what {
        Happening::LevelWon { level, seat, .. } => Some(won(level, seat)),
        _ => None,
    });
    levels.take(10).flatten().collect()
}

fn confetti(width: u16, row: usize) -> Line<'static> {
    const PIECES: [&str; 7] = ["★   ", " ·    ", "  ■  ", "●      ", "  ·", "   ★ ", " ▀    "];
    let piece = |n: usize| PIECES[(n * 3 + row * 5) % PIECES.len()].fg(PEGS[(n * 7 + row * 3) % PEGS.len()]);
    (0..usize::from(width.min(84) / 6)).map(piece).collect()
}
