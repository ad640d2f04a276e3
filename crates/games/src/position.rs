//! A level as it stands: the open water, and where the carriers are on it.

use protocol::{Direction, Goal, Race, Seat, Square};

use crate::board::{Board, LAND, WATER};
use crate::ocean::{Cell, Ocean};

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub board: Board,
    pub goal: Goal,
    pub ships: [Ship; 2],
    pub(crate) islands: [Ocean; 2],
}

/// One carrier, in the open water of its own ocean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    pub ocean: Ocean,
    pub at: Cell,
}

impl Ship {
    /// How many moves the strait is away, unless there is no route.
    pub fn distance(self) -> Option<u8> {
        self.ocean.distance(self.at)
    }

    /// A shortest route to the strait. It is empty if there is none.
    pub fn route(self) -> Vec<Cell> {
        self.ocean.route(self.at).unwrap_or_default()
    }

    pub fn is_nearer(self, to: Cell) -> bool {
        self.ocean.distance(to) < self.distance()
    }

    /// The ship once `target` is closed.
    pub fn hit(self, target: Cell) -> Self {
        Self { ocean: self.ocean.without(target), ..self }
    }

    /// The water of its ocean that may be hit.
    pub fn targets(self, board: Board) -> Ocean {
        // A ship waits on the strait only in a crossing, where the mouth behind it is the other's goal.
        let protected = [board.harbour_cell(), self.at, Cell::MOUTH, Cell::STRAIT];
        protected.into_iter().fold(self.ocean.minus(self.ocean.cuts(self.at, &self.route())), Ocean::without)
    }
}

impl Position {
    /// Reads a race's board. `None` if a carrier is not in its own ocean, as when it has crossed and won.
    pub fn read(goal: Goal, race: &Race) -> Option<Self> {
        let board = Board::new(race.level);
        let showing = |terrain: char, seat| {
            let rows = (0..=board.level()).map(|depth| {
                let Square(row, _) = board.square(seat, Cell::above_strait(depth));
                race.board.get(usize::from(row)).map_or("", String::as_str)
            });
            board.ocean().showing(terrain, rows, board.strait().1)
        };
        let ship =
            |seat| Some(Ship { ocean: showing(WATER, seat), at: board.cell(seat, race.carrier(seat)?)? });
        let islands = Seat::BOTH.map(|seat| showing(LAND, seat));
        Some(Self { board, goal, ships: [ship(Seat::A)?, ship(Seat::B)?], islands })
    }

    pub fn carrier(&self, seat: Seat) -> Square {
        self.board.square(seat, self.ships[seat].at)
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.is_among(square, |seat| self.ships[seat].ocean)
    }

    /// Whether `square` is among the `cells` of the ocean that it lies in.
    pub(crate) fn is_among(&self, square: Square, cells: impl Fn(Seat) -> Ocean) -> bool {
        let is_in = |seat| self.board.cell(seat, square).is_some_and(|cell| cells(seat).is_open(cell));
        Seat::BOTH.into_iter().any(is_in)
    }

    /// The position with `target` closed, whether or not it may be hit.
    pub fn after_launch(mut self, target: Square) -> Self {
        for seat in Seat::BOTH {
            if let Some(cell) = self.board.cell(seat, target) {
                self.ships[seat] = self.ships[seat].hit(cell);
            }
        }
        self
    }

    /// The square that a move leads to, if that is open water.
    pub fn sail(&self, seat: Seat, direction: Direction) -> Option<Square> {
        self.board.sail(self.carrier(seat), direction).filter(|&to| self.is_open(to))
    }

    pub fn directions(&self, seat: Seat) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.sail(seat, direction).is_some())
    }

    /// Whether a move brings `seat` nearer to its goal.
    pub fn is_nearer(&self, seat: Seat, direction: Direction) -> bool {
        let is_nearer = |cell| self.ships[seat].is_nearer(cell);
        // The only water outside a ship's own ocean that it can reach is the goal of a crossing.
        self.sail(seat, direction).is_some_and(|to| self.board.cell(seat, to).is_none_or(is_nearer))
    }

    /// The move that leads to `to`, if one does.
    pub fn heading(&self, seat: Seat, to: Square) -> Option<Direction> {
        self.board.heading(self.carrier(seat), to)
    }

    /// How many moves the goal is away.
    pub fn distance(&self, seat: Seat) -> Option<u8> {
        Some(self.ships[seat].distance()? + u8::from(self.goal == Goal::Crossing))
    }

    /// A shortest route: every square after the carrier's own, up to its goal.
    pub fn route(&self, seat: Seat) -> Option<Vec<Square>> {
        let Ship { ocean, at } = self.ships[seat];
        let beyond = (self.goal == Goal::Crossing).then(|| self.board.goal(self.goal, seat));
        Some(ocean.route(at)?.into_iter().map(|cell| self.board.square(seat, cell)).chain(beyond).collect())
    }
}
