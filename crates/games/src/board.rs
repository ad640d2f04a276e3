//! The board of a level: two oceans in the shape of an hourglass, joined by the strait.

use protocol::{Direction, Goal, Seat, Square};

use crate::ocean::{Cell, Ocean};

pub const WATER: char = '~';
/// The coast, or an island.
pub const LAND: char = '#';
/// How `Race::board` shows water that a missile has closed.
pub const CLOSED: char = 'x';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    level: u8,
}

impl Board {
    /// The board of `level`. A level out of range is taken as the nearest one, so that no square can overflow.
    pub fn new(level: u8) -> Self {
        let (first, last) = protocol::RaceTerms::LEVELS.into_inner();
        Self { level: level.clamp(first, last) }
    }

    pub fn level(self) -> u8 {
        self.level
    }

    pub fn strait(self) -> Square {
        Square(self.level, self.level + 1)
    }

    pub fn harbour(self, seat: Seat) -> Square {
        Square([0, 2 * self.level][seat], self.level + 1)
    }

    pub fn goal(self, goal: Goal, seat: Seat) -> Square {
        let Square(row, column) = self.strait();
        if goal == Goal::Crossing { Square([row + 1, row - 1][seat], column) } else { self.strait() }
    }

    /// The square that a move leads to, unless that is land or off the board.
    pub fn sail(self, Square(row, column): Square, direction: Direction) -> Option<Square> {
        let to = match direction {
            Direction::Up => Square(row.checked_sub(1)?, column),
            Direction::Down => Square(row.checked_add(1)?, column),
            Direction::Left => Square(row, column.checked_sub(1)?),
            Direction::Right => Square(row, column.checked_add(1)?),
        };
        self.is_water(to).then_some(to)
    }

    /// The move that leads from one square to another, if one does.
    pub fn heading(self, from: Square, to: Square) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.sail(from, direction) == Some(to))
    }

    pub fn is_water(self, square: Square) -> bool {
        self.terrain(square) == WATER
    }

    /// The water of `seat`'s ocean, with its harbour and the strait.
    pub fn water(self, seat: Seat) -> impl Iterator<Item = Square> {
        let Square(middle, centre) = self.strait();
        let row = move |depth: u8| {
            let row = [middle - depth, middle + depth][seat];
            (centre - depth..=centre + depth).map(move |column| Square(row, column))
        };
        (0..self.level).flat_map(row).chain([self.harbour(seat)])
    }

    /// Either ocean, with no island or closed water.
    pub fn ocean(self) -> Ocean {
        Ocean::triangle(self.level).with(self.harbour_cell())
    }

    pub fn harbour_cell(self) -> Cell {
        Cell::above_strait(self.level)
    }

    /// Where `square` is in `seat`'s ocean, if it is water on that side of the strait.
    pub fn cell(self, seat: Seat, square @ Square(row, column): Square) -> Option<Cell> {
        if !self.is_water(square) {
            return None;
        }
        let level = i16::from(self.level);
        let depth = (i16::from(row) - level) * [-1, 1][seat];
        Cell::new(depth, i16::from(column) - level - 1)
    }

    pub fn square(self, seat: Seat, cell: Cell) -> Square {
        let level = i16::from(self.level);
        Square((level + cell.depth() * [-1, 1][seat]) as u8, (level + 1 + cell.across()) as u8)
    }

    /// The board as `Race::board` shows it at the start of a level.
    pub fn rows(self, islands: &[Square]) -> Vec<String> {
        let shown = |square| if islands.contains(&square) { LAND } else { self.terrain(square) };
        let row = |row| (0..=2 * self.level + 2).map(|column| shown(Square(row, column))).collect();
        (0..=2 * self.level).map(row).collect()
    }

    fn terrain(self, square: Square) -> char {
        let strait = self.strait();
        let down = square.0.abs_diff(strait.0);
        let across = square.1.abs_diff(strait.1);
        let is_coast = down == self.level && across != 0;
        if down > self.level || across > down + 1 {
            ' '
        } else if is_coast || across == down + 1 {
            LAND
        } else {
            WATER
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn level_two_is_an_hourglass_with_two_harbours() {
        assert_eq!(Board::new(2).rows(&[]), ["###~###", " #~~~# ", "  #~#  ", " #~~~# ", "###~###"]);
    }

    #[test]
    fn every_level_has_the_published_number_of_squares() {
        let squares = [13, 27, 45, 67, 93, 123, 157, 195, 237, 283];
        let water = [1, 7, 17, 31, 49, 71, 97, 127, 161, 199];
        for (level, expected) in (1..).zip(squares.into_iter().zip(water)) {
            let all = Board::new(level).rows(&[]).concat();
            assert_eq!((all.matches(['#', '~']).count(), all.matches('~').count() - 2), expected);
        }
    }

    #[test]
    fn a_carrier_leaves_its_harbour_one_way_only() {
        let board = Board::new(4);
        for (seat, way_out) in [(Seat::A, Direction::Down), (Seat::B, Direction::Up)] {
            for way in Direction::ALL {
                assert_eq!(board.sail(board.harbour(seat), way).is_some(), way == way_out);
            }
        }
    }
}
