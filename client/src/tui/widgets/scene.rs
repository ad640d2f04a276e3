//! A race at one moment: the board, and beside it the players, the die and the last throws.

use games::board::Board;
use games::dice::SIX;
use protocol::{Race, Seat};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use room::Room;

use super::board::{BoardView, LARGEST_SCALE, Mark};
use crate::text;
use crate::tui::canvas::{Canvas, blank, chip, fit};
use crate::tui::palette::{self, ALARM, DIM, FAINT, GOLD, IVORY};

pub const SIDE_WIDTH: u16 = 24;
const SIDE_HEIGHT: u16 = 14;
const LOW_FUEL: u8 = 5;
const THROWS_SHOWN: usize = 7;

pub struct Scene<'a> {
    pub room: &'a Room,
    pub race: &'a Race,
    pub me: Option<Seat>,
    /// The newest first.
    pub throws: &'a [(Seat, u8)],
    /// While there are any, they take the place of the possible moves.
    pub marks: Vec<Mark>,
    /// Under each player's name.
    pub statuses: [Option<Span<'static>>; 2],
    /// At the foot of the side, as far as there is room.
    pub footer: Vec<Line<'static>>,
}

impl Scene<'_> {
    /// Returns where the board went.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let view = self.board();
        let fits = |&scale: &u16| {
            let size = view.size(scale);
            size.width + 2 + SIDE_WIDTH <= area.width && size.height <= area.height
        };
        let scale = (1..=LARGEST_SCALE).rfind(fits).unwrap_or(1);
        let (size, side) = (view.size(scale), self.side(&view));
        let gap = (area.width.saturating_sub(size.width + SIDE_WIDTH) / 3).clamp(2, 8);
        let height = size.height.max(SIDE_HEIGHT).max(area.height.min(side.len() as u16));
        let both = canvas.place(area, size.width + gap + SIDE_WIDTH, height);

        let board =
            canvas.place(Rect { width: size.width, ..both }.intersection(both), size.width, size.height);
        view.draw(canvas, board, scale);
        let beside =
            Rect { x: both.right().saturating_sub(SIDE_WIDTH), width: SIDE_WIDTH, ..both }.intersection(both);
        let beside = canvas.place(beside, SIDE_WIDTH, height.min(side.len() as u16));
        canvas.lines(beside, side);
        board
    }

    fn board(&self) -> BoardView<'_> {
        let (board, goal) = (Board::new(self.race.level), self.room.terms.race().map(|terms| terms.goal));
        let moves = self.room.next.iter().flat_map(|next| {
            let from = self.race.carrier(next.seat);
            next.directions.iter().flatten().filter_map(move |&way| Some((board.sail(from?, way)?, way)))
        });
        let goals = Seat::BOTH.map(|seat| board.goal(goal.unwrap_or_default(), seat));
        BoardView {
            race: self.race,
            goals,
            moves: moves.filter(|_| self.marks.is_empty()).collect(),
            marks: &self.marks,
        }
    }

    fn side(&self, view: &BoardView) -> Vec<Line<'static>> {
        let levels = self.room.terms.race().filter(|terms| terms.from != terms.to);
        let range = levels.map(|terms| format!("  ({} to {})", terms.from, terms.to)).unwrap_or_default();
        let mut lines =
            vec![Line::from_iter([format!("  LEVEL {}", self.race.level).bold(), range.fg(DIM)]), blank()];
        let (routes, aimed) = (view.routes(), view.routes_aimed());
        for seat in Seat::BOTH {
            lines.push(self.player(seat));
            let to_go = [&routes, &aimed].map(|routes| routes.as_ref().map(|routes| routes[seat].len()));
            lines.extend(self.race.missiles.map(|_| self.way(seat, to_go)));
            let missiles =
                self.race.missiles.map(|left| format!("{} ", "▲".repeat(left[seat].min(5).into())));
            let under = ["      ".into(), missiles.unwrap_or_default().fg(palette::player(seat))];
            lines.push(under.into_iter().chain(self.statuses[seat].clone()).collect());
        }
        lines.extend(self.die());
        let orders = self.room.next.as_ref().and_then(|next| next.orders);
        lines.push(
            orders
                .map_or_else(blank, |left| format!("  {} left", text::count(left, "order")).fg(GOLD).into()),
        );
        lines.extend(Seat::BOTH.map(|seat| self.last_throws(seat)));
        lines.push(blank());
        lines.extend(self.footer.iter().cloned());
        lines
    }

    fn player(&self, seat: Seat) -> Line<'static> {
        let (colour, has_turn) = (palette::player(seat), self.room.awaits(seat).is_some());
        let you = if self.me == Some(seat) { " (you)" } else { "" };
        let name = self.room.player(seat).map(|_| text::name(self.room, seat)).unwrap_or_default();
        let name = fit(&format!("{}{you}", fit(&name, 15 - you.len()).trim_end()), 15);
        Line::from_iter([
            if has_turn { "► " } else { "  " }.fg(GOLD),
            chip(format!(" {} ", text::letter(seat)), colour),
            " ".into(),
            if has_turn { name.fg(colour).bold() } else { name.into() },
            format!("{:>2}", self.race.score[seat]).bold(),
        ])
    }

    /// The moves to go, now and after the launch that is being aimed, and the fuel.
    fn way(&self, seat: Seat, to_go: [Option<usize>; 2]) -> Line<'static> {
        let fuel = |left| format!("  fuel {left}").fg(if left <= LOW_FUEL { ALARM } else { DIM });
        match to_go {
            [Some(now), Some(after)] if now != after => {
                format!("      {now} → {after} to go").fg(GOLD).bold().into()
            }
            [Some(now), _] => [format!("      {now} to go").into()]
                .into_iter()
                .chain(text::fuel(self.room, seat).map(fuel))
                .collect(),
            [None, _] => blank(),
        }
    }

    fn die(&self) -> Vec<Line<'static>> {
        let (seat, die) = self.throws.first().map_or((None, 0), |&(seat, die)| (Some(seat), die));
        let pips = match die {
            1 => ["     ", "  ●  ", "     "],
            2 => ["●    ", "     ", "    ●"],
            3 => ["●    ", "  ●  ", "    ●"],
            4 => ["●   ●", "     ", "●   ●"],
            5 => ["●   ●", "  ●  ", "●   ●"],
            6 => ["●   ●", "●   ●", "●   ●"],
            _ => ["     ", "  ?  ", "     "],
        };
        let colour = if self.is_lucky(die) { GOLD } else { IVORY };
        let face = pips.map(|row| chip(format!("  {row}  "), colour));
        let rows = ["▄▄▄▄▄▄▄▄▄".fg(colour)].into_iter().chain(face).chain(["▀▀▀▀▀▀▀▀▀".fg(colour)]);
        let mut rows: Vec<Line> = rows.map(|row| Line::from_iter(["  ".into(), row])).collect();
        rows[2].extend(
            seat.map(|seat| format!("  {} threw {die}", text::letter(seat)).fg(palette::player(seat))),
        );
        rows
    }

    /// With missiles a six is no better than a three.
    fn is_lucky(&self, die: u8) -> bool {
        die == SIX && self.race.missiles.is_none()
    }

    fn last_throws(&self, seat: Seat) -> Line<'static> {
        let own = self.throws.iter().filter(|throw| throw.0 == seat).take(THROWS_SHOWN);
        let face = |&(_, die): &(Seat, u8)| {
            if self.is_lucky(die) { " 6 ".fg(GOLD).bold() } else { format!(" {die} ").fg(DIM) }
        };
        let mut dice: Vec<Span> = own.map(face).collect();
        dice.reverse();
        dice.resize(THROWS_SHOWN, " · ".fg(FAINT));
        [format!("  {}", text::letter(seat)).fg(palette::player(seat)).bold()]
            .into_iter()
            .chain(dice)
            .collect()
    }
}
