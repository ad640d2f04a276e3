//! The level, and how each player stands.

use captain::Captain;
use games::dice::SIX;

use super::Scene;
use crate::table::LOW_FUEL;
use crate::tui::prelude::*;
use crate::tui::widgets::big;
use crate::tui::widgets::portrait;

/// The rows of one player, without a large name.
pub const HEIGHT: u16 = 3;
pub const HEIGHT_WITH_FACE: u16 = 1 + portrait::SMALL.height;
const SHORTEST_CUT: usize = 5;

impl Scene<'_> {
    /// Draws this level, and who has won each of the others.
    pub(super) fn draw_levels(&self, canvas: &mut Canvas, area: Rect) {
        let level = self.board.race.level;
        let title = say!("side-level", level).to_uppercase().bold();
        let title_width = title.width() as u16;
        canvas.put(area, 0, title);
        let Some(terms) = self.room.terms.race().filter(|terms| terms.from < terms.to) else { return };
        let winner = |wanted: u8| {
            self.events.iter().find_map(|event| match event.what {
                Happening::LevelWon { level, seat, .. } if level == wanted => Some(seat),
                _ => None,
            })
        };
        let is_roomy = u16::from(terms.to - terms.from) * 4 + title_width + 6 <= area.width;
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
                let ends = ends.filter(|&end| scale == big::SMALL && end >= SHORTEST_CUT);
                let cut = ends.map(|end| format!("{}.", &first[..end]));
                [name.clone(), first.into()].into_iter().chain(cut).find_map(|name| large(&name))
            })
        };
        match at(big::LARGE) {
            [Some(a), Some(b)] if area.height >= 38 => [a, b].map(|name| [name, vec![blank()]].concat()),
            _ if area.height >= 21 => at(big::SMALL).map(Option::unwrap_or_default),
            _ => Default::default(),
        }
    }

    pub(super) fn draw_player(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        self.draw_name(canvas, area, seat);
        match self.missiles(seat) {
            Some(missiles) => {
                canvas.put(
                    area,
                    1,
                    self.way(seat).into_iter().flat_map(|it| [it, "  ".into()]).collect::<Line>(),
                );
                canvas.right(area, 1, missiles);
            }
            None => canvas.put(area, 1, self.last_throws(seat, usize::from(area.width / 2).min(12))),
        }
        canvas.put(area, 2, Line::from_iter(self.statuses[seat].clone()));
    }

    /// As `draw_player`, with the facts one under another beside a face.
    pub(super) fn draw_captain(&self, canvas: &mut Canvas, mut area: Rect, seat: Seat, captain: &Captain) {
        self.draw_name(canvas, take_top(&mut area, 1), seat);
        let mut beside = take_top(&mut area, portrait::SMALL.height);
        portrait::draw(canvas, take_left(&mut beside, portrait::SMALL.width), captain);
        take_left(&mut beside, 1);
        let facts = match self.missiles(seat) {
            Some(missiles) => [missiles].into_iter().chain(self.way(seat)).map(Line::from).collect(),
            None => vec![self.last_throws(seat, 6)],
        };
        canvas.lines(below(beside, 1), facts.into_iter().chain(self.statuses[seat].clone().map(Line::from)));
    }

    fn draw_name(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let colour = palette::player(seat);
        let has_turn = self.room.awaits(seat).is_some();
        let label = |name| if self.me == Some(seat) { say!("player-you", name) } else { name };
        let room_for_name =
            usize::from(area.width).saturating_sub(7 + Span::raw(label(String::new())).width());
        let name = format!(" {}", label(cut(&text::name(self.room, seat), room_for_name)));
        let name = if has_turn { name.fg(colour).bold() } else { name.into() };
        canvas.put(area, 0, badge(seat) + name);
        canvas.right(area, 0, self.board.race.score[seat].to_string().bold());
        if has_turn {
            canvas.put(Rect { x: area.x.saturating_sub(2), ..area }, 0, "►".fg(GOLD));
        }
    }

    fn missiles(&self, seat: Seat) -> Option<Span<'static>> {
        Some("▲".repeat(self.board.race.missiles?[seat].min(5).into()).fg(palette::player(seat)))
    }

    /// The moves to go, now and after the launch that is being aimed, and the fuel.
    fn way(&self, seat: Seat) -> Vec<Span<'static>> {
        let fuel = |left| say!("side-fuel", count = left).fg(if left <= LOW_FUEL { ALARM } else { DIM });
        match [self.board.routes(), self.board.routes_aimed()].map(|routes| Some(routes?[seat].len())) {
            [Some(now), Some(after)] if now != after => {
                vec![say!("side-to-go", moves = format!("{now} → {after}")).fg(GOLD).bold()]
            }
            [Some(now), _] => [say!("side-to-go", moves = now).into()]
                .into_iter()
                .chain(text::fuel(self.room, seat).map(fuel))
                .collect(),
            [None, _] => Vec::new(),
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
