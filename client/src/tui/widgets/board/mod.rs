//! The board of a race, as large as any area allows.
//!
//! Nothing that is drawn for one square covers any of another's island or closed water, but for a passing effect.

mod grid;
mod letters;
mod miniature;
mod pieces;
mod terrain;
#[cfg(test)]
mod tests;

use games::board::{Board, WATER};
use games::outlook::{Routes, routes, routes_after_launch};
use protocol::{Goal, Next};

use self::grid::Grid;
pub use self::letters::arrow;
use super::animation::{Motion, Motions};
use super::effects;
use crate::table::{heading, squares};
use crate::tui::pixels::between;
use crate::tui::prelude::*;

pub struct BoardView<'a> {
    pub race: &'a Race,
    pub goal: Goal,
    /// Where the viewer may sail now.
    pub moves: Vec<(Square, Direction)>,
    /// Signs that are drawn over squares.
    pub labels: Vec<(Square, &'static str, Color)>,
    /// Where the sights are. The ways are drawn as they would be after a launch there.
    pub aim: Option<Square>,
    pub newest_crater: Option<Square>,
    pub motions: Motions,
}

impl<'a> BoardView<'a> {
    /// A still board, with nothing marked.
    pub fn new(race: &'a Race, goal: Goal) -> Self {
        Self {
            race,
            goal,
            moves: Vec::new(),
            labels: Vec::new(),
            aim: None,
            newest_crater: None,
            motions: Motions::default(),
        }
    }

    /// The still board of a room, once its race has started.
    pub fn of(room: &'a Room) -> Option<Self> {
        Some(Self::new(room.race.as_ref()?, room.terms.race()?.goal))
    }

    /// Lights the squares that the awaited player may sail to.
    pub fn offer(&mut self, next: &Next) {
        let from = self.race.carrier(next.seat);
        let ways = next.directions.iter().flatten();
        self.moves = ways.filter_map(|&way| Some((self.board().sail(from?, way)?, way))).collect();
    }

    /// Each ship's shortest way. Without missiles there is nothing to show but a straight line.
    pub fn routes(&self) -> Option<Routes> {
        self.race.missiles.and_then(|_| routes(self.goal, self.race))
    }

    /// Each ship's shortest way after a launch at the sights, if they are on a target.
    pub fn routes_aimed(&self) -> Option<Routes> {
        routes_after_launch(self.goal, self.race, self.aim?)?.ok()
    }

    /// Draws a board that is played on, for which a miniature will not do.
    pub fn draw_to_play(&self, canvas: &mut Canvas, area: Rect) {
        let least = Grid::least_size(self.race);
        canvas.place(area, least.width, least.height);
        self.draw(canvas, area);
    }

    /// Draws the board. In a small area it is a miniature, which shows only how the race stands.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let least = Grid::least_size(self.race);
        if area.width < least.width || area.height < least.height {
            return miniature::draw(canvas, area, self);
        }
        let grid = Grid::new(self.race, area, canvas.has_pictures);
        let ships: Vec<Ship> =
            Seat::BOTH.into_iter().filter_map(|seat| Ship::new(self, &grid, seat)).collect();
        let mut pixels = Pixels::new(area);
        if canvas.has_pictures {
            terrain::paint(&mut pixels, &grid, self.race);
        } else {
            letters::terrain(canvas, &grid, self);
        }
        if grid.has_letters {
            pixels.draw(canvas);
            letters::pieces(canvas, &grid, self, &ships);
        } else {
            pieces::paint(&mut pixels, &grid, self, &ships);
            pixels.draw(canvas);
            self.write_labels(canvas, &grid);
        }
        self.effects(&grid).draw(canvas);
    }

    /// Lets the mouse reach each square of a board that was drawn in `area`. Orders come in pairs, so two
    /// quick clicks on neighbouring squares are both meant.
    pub fn take_clicks(&self, canvas: &mut Canvas, area: Rect) {
        let grid = Grid::new(self.race, area, canvas.has_pictures);
        for (square, _) in self.squares().filter(|(square, _)| self.board().is_water(*square)) {
            canvas.clickable(grid.cells(square), Command::Square(square));
        }
    }

    fn write_labels(&self, canvas: &mut Canvas, grid: &Grid) {
        if grid.scale < pieces::SMALLEST_SIGNS {
            for (square, colour) in self.free_stars() {
                canvas.put(grid.middle_cell(square), 0, "★".fg(colour).bg(DEPTHS).bold());
            }
            for (square, direction) in self.arrows() {
                let arrow = letters::pointer(direction).fg(GOLD).bg(SEA);
                canvas.put(grid.middle_cell(square), 0, arrow);
            }
        }
        for &(square, label, colour) in &self.labels {
            letters::in_middle(canvas, grid.cells(square), chip(label, colour));
        }
    }

    fn effects(&self, grid: &Grid) -> Pixels {
        // Larger ones would not be smooth over a slow link.
        let size = grid.scale.clamp(3, 8) as f32;
        let mut pixels = Pixels::new(grid.area);
        for &(motion, progress) in &self.motions.0 {
            match motion {
                Motion::Flight { from, target } => {
                    let radius = (size / 4.0).min(1.3);
                    effects::missile(&mut pixels, grid.centre(from), grid.centre(target), radius, progress);
                }
                Motion::Splash(target) => effects::splash(&mut pixels, grid.centre(target), size, progress),
                Motion::Fireworks(winner) => {
                    let place = |(x, y)| (pixels.width * x / 10, pixels.height * y / 10);
                    let places = [(2, 5), (8, 4), (3, 3), (7, 6)].map(place);
                    let radius = pixels.height as f32 / 6.0;
                    effects::fireworks(&mut pixels, &places, radius, palette::player(winner), progress);
                }
                Motion::Tumble | Motion::Glide(_) => {}
            }
        }
        pixels
    }

    fn board(&self) -> Board {
        Board::new(self.race.level)
    }

    /// Every square and its terrain. Water stays open until its missile has landed.
    fn squares(&self) -> impl Iterator<Item = (Square, char)> {
        squares(self.race).map(|(square, terrain)| {
            (square, if self.motions.is_missile_bound_for(square) { WATER } else { terrain })
        })
    }

    /// The islands and the closed water.
    fn obstacles(&self) -> impl Iterator<Item = (Square, char)> {
        self.squares().filter(|&(square, terrain)| terrain != WATER && self.board().is_water(square))
    }

    /// The squares of each ship's way, short of its star.
    fn dots(&self) -> Vec<(Square, Seat)> {
        let routes = self.routes_aimed().or_else(|| self.routes()).unwrap_or_default();
        let dots = |seat: Seat| routes[seat].iter().rev().skip(1).map(move |&square| (square, seat));
        Seat::BOTH.into_iter().flat_map(dots).collect()
    }

    fn stars(&self) -> impl Iterator<Item = (Square, Color)> {
        let colour = |seat| if self.goal == Goal::Crossing { palette::player(seat) } else { GOLD };
        Seat::BOTH.map(|seat| (self.board().goal(self.goal, seat), colour(seat))).into_iter()
    }

    /// The moves, but for one onto a star, which stays in view.
    fn arrows(&self) -> impl Iterator<Item = (Square, Direction)> {
        self.moves.iter().copied().filter(|&(square, _)| self.stars().all(|star| star.0 != square))
    }

    /// The stars with no ship on them.
    fn free_stars(&self) -> impl Iterator<Item = (Square, Color)> {
        self.stars().filter(|star| Seat::BOTH.iter().all(|&seat| self.race.carrier(seat) != Some(star.0)))
    }

    /// The stars that the other player's ship lies on, as it may in a crossing.
    fn stars_under_ships(&self) -> impl Iterator<Item = (Square, Color)> {
        let is_covered = |&(seat, (square, _)): &(Seat, (Square, Color))| {
            self.goal == Goal::Crossing && self.race.carrier(seat.other()) == Some(square)
        };
        Seat::BOTH.into_iter().zip(self.stars()).filter(is_covered).map(|(_, star)| star)
    }

    fn sights_colour(&self) -> Color {
        if self.routes_aimed().is_some() { GOLD } else { IVORY }
    }
}

/// Where a ship is drawn, which is behind its square while it glides.
struct Ship {
    seat: Seat,
    centre: Point,
    heading: Direction,
    /// The squares that it has left, from the harbour on.
    wake: Vec<Square>,
}

impl Ship {
    fn new(view: &BoardView, grid: &Grid, seat: Seat) -> Option<Self> {
        let path = &view.race.paths[seat];
        let sailed = (path.len().checked_sub(1)? as f32 - view.motions.lag(seat)).max(0.0);
        let leg = sailed.ceil() as usize;
        let from = *path.get(leg.saturating_sub(1))?;
        let to = *path.get(leg)?;
        let heading = heading(view.race, from, to).unwrap_or([Direction::Down, Direction::Up][seat]);
        let centre = between(grid.centre(to), grid.centre(from), leg as f32 - sailed);
        Some(Self { seat, centre, heading, wake: path[..leg].to_vec() })
    }
}
