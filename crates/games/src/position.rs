//! A level as it stands: the open water, and where the carriers are on it.

use protocol::{Direction, Goal, Race, Seat, Square};

use crate::board::{Board, CLOSED};
use crate::ocean::{Cell, Ocean};

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub board: Board,
    pub goal: Goal,
    /// Each seat's own.
    pub oceans: [Ocean; 2],
    /// Each in its own ocean.
    pub carriers: [Cell; 2],
}

impl Position {
    /// `None` if a carrier is not in its own ocean, as when it has crossed and won.
    pub fn read(goal: Goal, race: &Race) -> Option<Self> {
        let board = Board::new(race.level);
        let is_open = |&Square(row, column): &Square| {
            let shown =
                race.board.get(usize::from(row)).and_then(|row| row.as_bytes().get(usize::from(column)));
            shown != Some(&(CLOSED as u8))
        };
        let ocean = |seat| board.water(seat).filter(is_open).filter_map(|at| board.cell(seat, at)).collect();
        let carrier = |seat| board.cell(seat, race.carrier(seat)?);
        Some(Self {
            board,
            goal,
            oceans: Seat::BOTH.map(ocean),
            carriers: [carrier(Seat::A)?, carrier(Seat::B)?],
        })
    }

    pub fn carrier(&self, seat: Seat) -> Square {
        self.board.square(seat, self.carriers[seat])
    }

    pub fn is_open(&self, square: Square) -> bool {
        let is_in = |seat| self.board.cell(seat, square).is_some_and(|cell| self.oceans[seat].is_open(cell));
        Seat::BOTH.into_iter().any(is_in)
    }

    /// The square that a move leads to, if that is open water.
    pub fn sail(&self, seat: Seat, direction: Direction) -> Option<Square> {
        self.board.sail(self.carrier(seat), direction).filter(|&to| self.is_open(to))
    }

    pub fn directions(&self, seat: Seat) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.sail(seat, direction).is_some())
    }

    /// The move that leads to `to`, if one does.
    pub fn heading(&self, seat: Seat, to: Square) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.sail(seat, direction) == Some(to))
    }

    /// How many moves the goal is away.
    pub fn distance(&self, seat: Seat) -> Option<u8> {
        Some(self.oceans[seat].distance(self.carriers[seat])? + u8::from(self.goal == Goal::Crossing))
    }

    /// A shortest route: every square after the carrier's own, up to its goal.
    pub fn route(&self, seat: Seat) -> Option<Vec<Square>> {
        let to_strait = self.oceans[seat].route(self.carriers[seat])?;
        let beyond = (self.goal == Goal::Crossing).then(|| self.board.goal(self.goal, seat));
        Some(to_strait.into_iter().map(|cell| self.board.square(seat, cell)).chain(beyond).collect())
    }

    /// Whether closing `square` would leave `seat` without a route.
    pub fn depends_on(&self, seat: Seat, square: Square) -> bool {
        let cuts = |cell| self.oceans[seat].without(cell).distance(self.carriers[seat]).is_none();
        square == self.board.goal(self.goal, seat) || self.board.cell(seat, square).is_some_and(cuts)
    }
}
