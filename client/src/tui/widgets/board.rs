//! The hourglass. A square is `2 × scale` columns wide and `scale` rows high.

use games::board::{Board, CLOSED};
use games::outlook::{Routes, routes, routes_after_launch};
use protocol::{Direction, Goal, Race, Seat, Square};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::text;
use crate::tui::canvas::{Canvas, chip};
use crate::tui::palette::{self, GOLD, GRASS, IVORY, LAND, WATER, WAVE};

pub const LARGEST_SCALE: u16 = 6;

/// A carrier at each scale. Its letter goes on the hull at `L_`, or on deck at `l`.
const CARRIERS: [&[&str]; LARGEST_SCALE as usize] = [
    &["L_"],
    &[" l  ", "▀██▀"],
    &["    ▄ ", " l ██ ", "▀████▀"],
    &["     ▄  ", "▄▄▄▄██▄▄", "▀██L_██▀", "~ ~~~~ ~"],
    &["      ▄   ", "     ███  ", "██████████", " ▀██L_██▀ ", "~ ~~  ~~ ~"],
    &["            ", "        █   ", " ▄▄    ███  ", "████████████", " ▀███L_███▀ ", "~ ~~ ~~ ~~ ~"],
];

pub struct BoardView<'a> {
    pub race: &'a Race,
    pub goals: [Square; 2],
    /// Where a six may take its carrier.
    pub moves: Vec<(Square, Direction)>,
    pub marks: &'a [Mark],
}

/// Something drawn over a square.
#[derive(Clone, Copy)]
pub enum Mark {
    /// Small print, on open water only.
    Hint(Square, &'static str, Color),
    /// The whole square.
    Patch(Square, &'static str, Color),
    /// The ways are then drawn as they would be after a launch here.
    Sights(Square),
}

impl BoardView<'_> {
    pub fn size(&self, scale: u16) -> Size {
        let columns = self.race.board.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        Size::new(columns.min(255) as u16 * 2 * scale, self.race.board.len().min(255) as u16 * scale)
    }

    /// Each ship's shortest way. Without missiles there is nothing to show but a straight line.
    pub fn routes(&self) -> Option<Routes> {
        self.race.missiles.and_then(|_| routes(self.goal(), self.race))
    }

    /// The same after a launch at the sights, if they are on a target.
    pub fn routes_aimed(&self) -> Option<Routes> {
        self.marks.iter().find_map(|mark| match *mark {
            Mark::Sights(target) => routes_after_launch(self.goal(), self.race, target)?.ok(),
            _ => None,
        })
    }

    fn goal(&self) -> Goal {
        if self.goals[0] == self.goals[1] { Goal::Strait } else { Goal::Crossing }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: u16) {
        let routes = self.routes_aimed().or_else(|| self.routes()).unwrap_or_default();
        for (row, squares) in (0..=u8::MAX).zip(&self.race.board) {
            for (column, terrain) in (0..=u8::MAX).zip(squares.chars()).filter(|(_, terrain)| *terrain != ' ')
            {
                let (x, y) = (u16::from(column) * 2 * scale, u16::from(row) * scale);
                let cell = Rect::new(area.x.saturating_add(x), area.y.saturating_add(y), 2 * scale, scale);
                if terrain == '~' {
                    self.water(canvas, cell.intersection(area), Square(row, column), scale, &routes);
                } else if terrain == CLOSED {
                    canvas.fill(cell.intersection(area), palette::PANEL);
                    canvas.lines(
                        cell.intersection(area),
                        (0..scale).map(|_| Line::from("><".repeat(scale.into()).fg(palette::ALARM))),
                    );
                } else if Board::new(self.race.level).is_water(Square(row, column)) {
                    island(canvas, cell.intersection(area), scale);
                } else {
                    let land = "░".repeat(cell.width.into()).fg(GRASS).bg(LAND);
                    canvas.lines(cell.intersection(area), (0..scale).map(|_| Line::from(land.clone())));
                }
                self.mark(canvas, cell.intersection(area), Square(row, column), terrain);
            }
        }
    }

    fn mark(&self, canvas: &mut Canvas, cell: Rect, square: Square, terrain: char) {
        let is_clear =
            terrain == '~' && Seat::BOTH.iter().all(|&seat| self.race.carrier(seat) != Some(square));
        for &mark in self.marks {
            match mark {
                Mark::Hint(at, text, colour) if at == square && is_clear => {
                    in_middle(canvas, cell, text.fg(colour).bold())
                }
                Mark::Patch(at, text, colour) if at == square => flag(canvas, cell, text, colour),
                Mark::Sights(at) if at == square => flag(
                    canvas,
                    cell,
                    "()",
                    if self.routes_aimed().is_some() { palette::ALARM } else { palette::DIM },
                ),
                _ => {}
            }
        }
    }

    fn water(&self, canvas: &mut Canvas, cell: Rect, square: Square, scale: u16, routes: &Routes) {
        let those =
            |is_here: &dyn Fn(Seat) -> bool| Seat::BOTH.into_iter().filter(|&seat| is_here(seat)).collect();
        let carriers: Vec<Seat> = those(&|seat| self.race.carrier(seat) == Some(square));
        let wakes: Vec<Seat> = those(&|seat| self.race.paths[seat].contains(&square));
        let dot = Seat::BOTH.into_iter().find(|&seat| routes[seat].contains(&square));
        let dot = dot.filter(|_| self.star(square).is_none()).map(|seat| "●".fg(palette::player(seat)));
        let way = self.moves.iter().find(|(to, _)| *to == square).map(|(_, direction)| *direction);
        let halves =
            [0, scale].map(|x| Rect { x: cell.x.saturating_add(x), width: scale, ..cell }.intersection(cell));
        let carrier_in_half =
            |canvas: &mut Canvas, seat| flag(canvas, halves[seat], text::letter(seat), palette::player(seat));

        canvas.fill(cell, WATER[usize::from(square.0 ^ square.1) % 2]);
        match (&carriers[..], &wakes[..], way) {
            ([], _, Some(direction)) => flag(canvas, cell, &direction_label(direction), GOLD),
            (&[seat], _, Some(direction)) => {
                carrier_in_half(canvas, seat);
                flag(canvas, halves[seat.other()], arrow(direction), GOLD);
            }
            ([_, _], ..) => Seat::BOTH.into_iter().for_each(|seat| carrier_in_half(canvas, seat)),
            (&[seat], [_, _], _) if scale == 1 => {
                carrier_in_half(canvas, seat);
                wake(canvas, halves[seat.other()], seat.other());
            }
            (&[seat], ..) => {
                canvas.lines(cell, carrier(seat, scale));
                if let Some(star) = self.star(square).filter(|_| self.goals[seat] != square) {
                    canvas.put(cell, 0, Line::from(star.bg(WATER[0])).right_aligned());
                }
                if wakes.len() == 2 {
                    wake(canvas, Rect { width: 1, height: 1, ..cell }.intersection(cell), seat.other());
                }
            }
            _ if let Some(dot) = dot => in_middle(canvas, cell, dot),
            (_, [_, _], _) => Seat::BOTH.into_iter().for_each(|seat| wake(canvas, halves[seat], seat)),
            (_, &[seat], _) => {
                wake(canvas, cell, seat);
                self.star(square)
                    .into_iter()
                    .for_each(|star| canvas.put(cell, 0, Line::from(star).right_aligned()));
            }
            _ => in_middle(canvas, cell, self.star(square).unwrap_or("~".fg(WAVE))),
        }
    }

    fn star(&self, square: Square) -> Option<Span<'static>> {
        let colour = match self.goals.map(|goal| goal == square) {
            [true, true] => GOLD,
            [true, false] => palette::player(Seat::A),
            [false, true] => palette::player(Seat::B),
            [false, false] => return None,
        };
        Some("★".fg(colour).bold())
    }
}

pub fn carrier(seat: Seat, scale: u16) -> Vec<Line<'static>> {
    let colour = palette::player(seat);
    let part = |part: char| match part {
        'L' => chip(text::letter(seat), colour),
        'l' => text::letter(seat).fg(colour).bold(),
        '_' => chip(" ", colour),
        '~' => "~".fg(palette::DIM),
        _ => Span::from(part.to_string()).fg(colour),
    };
    let art = CARRIERS[usize::from(scale.clamp(1, LARGEST_SCALE) - 1)];
    art.iter().map(|row| row.chars().map(part).collect()).collect()
}

/// A hill on a beach.
fn island(canvas: &mut Canvas, cell: Rect, scale: u16) {
    let slope = |row: u16| format!("/{}\\", "░░".repeat(row.into()));
    canvas.fill(cell, IVORY);
    canvas.lines(cell, (0..scale).map(|row| Line::from(slope(row).fg(LAND).bold()).centered()));
}

fn in_middle(canvas: &mut Canvas, area: Rect, span: Span) {
    let x = area.x + area.width.saturating_sub(span.width() as u16) / 2;
    canvas.put(Rect { x, ..area }.intersection(area), area.height.saturating_sub(1) / 2, span);
}

fn flag(canvas: &mut Canvas, area: Rect, text: &str, colour: Color) {
    canvas.lines(area, (0..area.height).map(|_| Line::from(chip(" ".repeat(area.width.into()), colour))));
    in_middle(canvas, area, chip(text, colour));
}

fn wake(canvas: &mut Canvas, area: Rect, seat: Seat) {
    canvas.fill(area, palette::wake(seat));
    in_middle(canvas, area, text::letter(seat).to_lowercase().fg(palette::player(seat)));
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}

/// The arrow, and the letter of its key.
fn direction_label(direction: Direction) -> String {
    format!("{}{}", arrow(direction), text::direction(direction)[..1].to_uppercase())
}
