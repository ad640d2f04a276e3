//! The level, and how each player stands.

use games::dice::SIX;
use protocol::Happening;

use super::Scene;
use crate::table::LOW_FUEL;
use crate::tui::prelude::*;
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::pixels::Pixels;

/// The rows of one player, without a large name.
pub const HEIGHT: u16 = 3;
const SHORTEST_CUT: usize = 5;

impl Scene<'_> {
    /// Draws this level, and who has won each of the others.
    pub(super) fn draw_levels(&self, canvas: &mut Canvas, area: Rect) {
        let level = self.board.race.level;
        canvas.put(area, 0, format!("LEVEL {level}").bold());
        let Some(terms) = self.room.terms.race().filter(|terms| terms.from < terms.to) else { return };
        let winner = |wanted: u8| {
            self.events.iter().find_map(|event| match event.what {
                Happening::LevelWon { level, seat, .. } if level == wanted => Some(seat),
                _ => None,
            })
        };
        let is_roomy = u16::from(terms.to - terms.from) * 4 + 13 <= area.width;
        let mark = |it: u8| {
            let (number, gap) = if is_roomy { (it.to_string(), " ") } else { (String::new(), "") };
            let ink = if it == level { TEXT } else { FAINT };
            let mark = match winner(it) {
                Some(seat) => chip(format!("{number}{}", text::letter(seat)), palette::player(seat)),
                None if is_roomy => format!("{gap}{number}").fg(ink),
                None => "·".fg(ink),
            };
            [gap.into(), mark]
        };
        canvas.right(area, 0, Line::from_iter((terms.from..=terms.to).flat_map(mark)));
    }

    /// Draws the score on the land to each side of the strait, if the match has several levels.
    pub(super) fn draw_large_score(&self, canvas: &mut Canvas, board: Rect) {
        if self.room.terms.race().is_none_or(|terms| terms.from == terms.to) {
            return;
        }
        let mut pixels = Pixels::new(board);
        let zoom = (pixels.height / 30).clamp(1, 3);
        for seat in Seat::BOTH {
            let score = self.board.race.score[seat].to_string();
            let x = pixels.width * [1, 7][seat] / 8 - big::width(&score).unwrap_or(0) * zoom / 2;
            let corner = (x, (pixels.height - 5 * zoom) / 2);
            big::paint_raised(&mut pixels, &score, corner, zoom, palette::player(seat));
        }
        pixels.draw(canvas);
    }

    /// Both names at the largest size that fits both. One that cannot be large is left out.
    pub(super) fn large_names(&self, area: Rect) -> [Vec<Line<'static>>; 2] {
        let at = |scale| {
            Seat::BOTH.map(|seat| {
                let name = text::name(self.room, seat);
                let large = |name: &str| big::squeezed(name, scale, area.width, palette::player(seat));
                let first = name.split(' ').next().unwrap_or_default();
                // Only the smaller size cuts a word short.
                let ends = first.char_indices().rev().map(|(end, _)| end);
                let ends = ends.filter(|&end| matches!(scale, Scale::Half) && end >= SHORTEST_CUT);
                let cut = ends.map(|end| format!("{}.", &first[..end]));
                [name.clone(), first.into()].into_iter().chain(cut).find_map(|name| large(&name))
            })
        };
        match at(Scale::Full) {
            [Some(a), Some(b)] if area.height >= 38 => {
                [a, b].map(|name| [name, vec![Line::default()]].concat())
            }
            _ if area.height >= 21 => at(Scale::Half).map(Option::unwrap_or_default),
            _ => Default::default(),
        }
    }

    pub(super) fn draw_player(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let colour = palette::player(seat);
        let has_turn = self.room.awaits(seat).is_some();
        let you = if self.me == Some(seat) { " (you)" } else { "" };
        let room_for_name = usize::from(area.width).saturating_sub(7 + you.len());
        let name = format!(" {}{you}", cut(&text::name(self.room, seat), room_for_name));
        let name = if has_turn { name.fg(colour).bold() } else { name.into() };
        canvas.put(area, 0, badge(seat) + name);
        canvas.right(area, 0, self.board.race.score[seat].to_string().bold());
        if has_turn {
            canvas.put(Rect { x: area.x.saturating_sub(2), ..area }, 0, "►".fg(GOLD));
        }

        match self.board.race.missiles {
            Some(left) => {
                canvas.put(area, 1, self.way(seat));
                canvas.right(area, 1, "▲".repeat(left[seat].min(5).into()).fg(colour));
            }
            None => canvas.put(area, 1, self.last_throws(seat, usize::from(area.width / 2).min(12))),
        }
        canvas.put(area, 2, Line::from_iter(self.statuses[seat].clone()));
    }

    /// The moves to go, now and after the launch that is being aimed, and the fuel.
    fn way(&self, seat: Seat) -> Line<'static> {
        let fuel = |left| format!("  fuel {left}").fg(if left <= LOW_FUEL { ALARM } else { DIM });
        match [self.board.routes(), self.board.routes_aimed()].map(|routes| Some(routes?[seat].len())) {
            [Some(now), Some(after)] if now != after => {
                format!("{now} → {after} to go").fg(GOLD).bold().into()
            }
            [Some(now), _] => {
                Span::from(format!("{now} to go")) + text::fuel(self.room, seat).map(fuel).unwrap_or_default()
            }
            [None, _] => Line::default(),
        }
    }

    fn last_throws(&self, seat: Seat, most: usize) -> Line<'static> {
        let face =
            |(_, die): (Seat, u8)| if die == SIX { "6 ".fg(GOLD).bold() } else { format!("{die} ").fg(DIM) };
        let mut dice: Vec<Span> =
            self.throws().into_iter().filter(|throw| throw.0 == seat).take(most).map(face).collect();
        dice.reverse();
        dice.resize(most, "· ".fg(FAINT));
        dice.into()
    }
}
