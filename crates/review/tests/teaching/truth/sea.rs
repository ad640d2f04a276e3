//! A second, slow count of ways and threats, on the board's text. It shares no code with the rules.

use std::collections::VecDeque;

use protocol::{Happening, Moment, Square};

type Place = (usize, usize);

#[derive(Clone)]
pub struct Sea {
    rows: Vec<Vec<u8>>,
    ships: [Place; 2],
    pub missiles: [u8; 2],
}

/// What some happenings did, by seat.
#[derive(Default)]
pub struct Tally {
    /// The moves that the other's missiles added to this seat's way, and that its own did.
    pub slowed: [usize; 2],
    pub self_slowed: [usize; 2],
    pub guards: [usize; 2],
    pub blocks: [usize; 2],
    pub strays: [usize; 2],
}

fn place(Square(row, column): Square) -> Place {
    (row.into(), column.into())
}

impl Sea {
    pub fn new(Moment { race, .. }: &Moment) -> Self {
        let rows = race.board.iter().map(|row| row.as_bytes().to_vec()).collect();
        Self {
            rows,
            ships: race.paths.each_ref().map(|it| place(it[it.len() - 1])),
            missiles: race.missiles.unwrap(),
        }
    }

    pub fn to_go(&self, seat: usize) -> usize {
        self.way(seat).unwrap()
    }

    /// The most that the next two missiles can add to a way.
    pub fn danger(&self, victim: usize) -> usize {
        self.longest(victim, self.missiles[1 - victim].min(2), (0, 0)) - self.to_go(victim)
    }

    /// Plays happenings, which must be legal.
    pub fn play<'a>(&mut self, happenings: impl IntoIterator<Item = &'a Happening>) -> Tally {
        let mut tally = Tally::default();
        for happening in happenings {
            let before = [0, 1].map(|seat| self.to_go(seat));
            match *happening {
                Happening::Moved { seat, to, .. } => {
                    let seat = seat as usize;
                    let to = place(to);
                    let from = std::mem::replace(&mut self.ships[seat], to);
                    assert!(
                        from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1 && self.rows[to.0][to.1] == b'~'
                    );
                    tally.strays[seat] += usize::from(self.to_go(seat) > before[seat]);
                }
                Happening::Launched { seat, target } => {
                    let seat = seat as usize;
                    let ocean = self.ocean_of(place(target));
                    *self = self.hit(place(target)).unwrap();
                    self.missiles[seat] = self.missiles[seat].checked_sub(1).unwrap();
                    let (launches, slowed) = if ocean == seat {
                        (&mut tally.guards, &mut tally.self_slowed)
                    } else {
                        (&mut tally.blocks, &mut tally.slowed)
                    };
                    launches[seat] += 1;
                    slowed[ocean] += self.to_go(ocean) - before[ocean];
                }
                _ => {}
            }
        }
        tally
    }

    fn strait(&self) -> Place {
        (self.rows.len() / 2, self.rows.len() / 2 + 1)
    }

    fn ocean_of(&self, (row, _): Place) -> usize {
        usize::from(row > self.strait().0)
    }

    fn way(&self, seat: usize) -> Option<usize> {
        let mut rows = self.rows.clone();
        let mut edge = VecDeque::from([(self.ships[seat], 0)]);
        while let Some(((row, column), steps)) = edge.pop_front() {
            if (row, column) == self.strait() {
                return Some(steps);
            }
            for (row, column) in
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column - 1)]
            {
                if let Some(square @ b'~') = rows.get_mut(row).map(|it| &mut it[column]) {
                    *square = b'.';
                    edge.push_back(((row, column), steps + 1));
                }
            }
        }
        None
    }

    /// The sea after a launch, if that is legal.
    fn hit(&self, at @ (row, column): Place) -> Option<Self> {
        let is_harbour = row == 0 || row == self.rows.len() - 1;
        if self.rows[row][column] != b'~' || is_harbour || at == self.strait() || self.ships.contains(&at) {
            return None;
        }
        let mut after = self.clone();
        after.rows[row][column] = b'x';
        after.way(self.ocean_of(at)).map(|_| after)
    }

    /// The longest that a way can be made, by trying every square after `from`.
    fn longest(&self, seat: usize, missiles: u8, from: Place) -> usize {
        let squares =
            (0..self.rows.len()).flat_map(|row| (0..self.rows[row].len()).map(move |column| (row, column)));
        let targets = squares.filter(|&at| missiles > 0 && at > from && self.ocean_of(at) == seat);
        let ways = targets.filter_map(|at| Some(self.hit(at)?.longest(seat, missiles - 1, at)));
        ways.max().unwrap_or_else(|| self.to_go(seat))
    }
}
