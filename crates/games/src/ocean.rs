//! One half of the hourglass as a bitboard. No route passes through the other half, since a carrier that
//! leaves the strait on the far side has won.

use std::array::from_fn;

/// The bits in a row: the widest water, and land at both ends so that a shift cannot wrap.
const STRIDE: u8 = 21;
const MIDDLE: u8 = STRIDE / 2;
/// How many words hold an ocean. Rows go to the words in turn, so that the squares above and below are in the same
/// place of another word, and a flood needs few shifts.
const WORDS: u8 = 4;

type Bits = [u64; WORDS as usize];

/// Each cell's bit. Looking it up is quicker than working it out.
static BITS: [Bits; 256] = {
    let mut bits = [[0; WORDS as usize]; 256];
    let mut cell = 0;
    while cell < 3 * WORDS * STRIDE {
        let (word, row_start) = place_of_row(cell / STRIDE);
        bits[cell as usize][word] = 1 << (row_start + cell % STRIDE);
        cell += 1;
    }
    bits
};

/// The word that holds a row, and the row's first bit there.
const fn place_of_row(depth: u8) -> (usize, u8) {
    ((depth % WORDS) as usize, depth / WORDS * STRIDE)
}

/// A square of an ocean, counted from the strait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const STRAIT: Self = Self(MIDDLE);
    /// The strait's only neighbour.
    pub const MOUTH: Self = Self::above_strait(1);

    pub(crate) const fn above_strait(depth: u8) -> Self {
        Self(depth * STRIDE + MIDDLE)
    }

    /// The cell `depth` rows from the strait, and `across` columns to its right.
    #[inline]
    pub fn new(depth: i16, across: i16) -> Option<Self> {
        let fits = (0..=10).contains(&depth) && (-9..=9).contains(&across);
        fits.then(|| Self((depth * i16::from(STRIDE) + i16::from(MIDDLE) + across) as u8))
    }

    #[inline]
    pub fn depth(self) -> i16 {
        (self.0 / STRIDE).into()
    }

    #[inline]
    pub fn across(self) -> i16 {
        i16::from(self.0 % STRIDE) - i16::from(MIDDLE)
    }

    /// The mirror image, from left to right.
    pub fn mirrored(self) -> Self {
        Self(self.0 / STRIDE * STRIDE + (2 * MIDDLE - self.0 % STRIDE))
    }

    /// The four squares around, towards the strait first, so that a route is as straight as it can be.
    #[inline]
    fn neighbours(self) -> [Self; 4] {
        [self.0.wrapping_sub(STRIDE), self.0 - 1, self.0 + 1, self.0 + STRIDE].map(Self)
    }

    #[inline]
    fn bit(self) -> Bits {
        BITS[usize::from(self.0)]
    }
}

/// The open water of an ocean, or some of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ocean(Bits);

impl FromIterator<Cell> for Ocean {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

impl Ocean {
    /// The first `rows` rows from the strait, each two squares wider than the last.
    pub fn triangle(rows: u8) -> Self {
        let mut bits = [0; 4];
        for depth in 0..rows {
            let (word, row_start) = place_of_row(depth);
            bits[word] |= ((1 << (2 * depth + 1)) - 1) << (row_start + MIDDLE - depth);
        }
        Self(bits)
    }

    /// Those of its squares that show `terrain`. `rows` go out from the strait, which is in column `middle`.
    pub(crate) fn showing<'a>(self, terrain: char, rows: impl Iterator<Item = &'a str>, middle: u8) -> Self {
        let mut bits = [0; 4];
        for (depth, row) in (0..=MIDDLE.min(middle)).zip(rows) {
            let squares =
                row.bytes().skip(usize::from(middle - depth)).take(usize::from(2 * depth + 1)).rev();
            let shown =
                squares.fold(0, |shown, square| shown << 1 | u64::from(char::from(square) == terrain));
            let (word, row_start) = place_of_row(depth);
            bits[word] |= shown << (row_start + MIDDLE - depth);
        }
        Self(from_fn(|word| self.0[word] & bits[word]))
    }

    /// The open squares, in a fixed order, which is not that of the rows.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let (first_row, word) = (0..WORDS).zip(&mut bits).find(|(_, word)| **word != 0)?;
            let place = word.trailing_zeros() as u8;
            *word &= *word - 1;
            Some(Cell((first_row + place / STRIDE * WORDS) * STRIDE + place % STRIDE))
        })
    }

    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        self.union(Self(cell.bit()))
    }

    #[inline]
    fn union(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn minus(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub fn is_open(self, cell: Cell) -> bool {
        !self.intersection(Self(cell.bit())).is_empty()
    }

    #[inline]
    pub fn without(self, cell: Cell) -> Self {
        self.minus(Self(cell.bit()))
    }

    /// The open squares one move away.
    pub fn exits(self, from: Cell) -> impl Iterator<Item = Cell> {
        from.neighbours().into_iter().filter(move |&cell| self.is_open(cell))
    }

    /// `reached` and the open water next to it, unless that is nothing new.
    #[inline]
    pub fn spread(self, reached: Self) -> Option<Self> {
        let wider = Self(from_fn(|word| {
            let [a, b, c, d] = beside(reached.0, word);
            (a | b | c | d) & self.0[word] | reached.0[word]
        }));
        (!wider.minus(reached).is_empty()).then_some(wider)
    }

    /// This water without its dead ends, through which no route from `from` can pass.
    pub fn without_dead_ends(mut self, from: Cell) -> Self {
        let ends = Self(from.bit()).with(Cell::STRAIT);
        loop {
            let through = from_fn(|word| {
                let [a, b, c, d] = beside(self.0, word);
                (a | b) & (c | d) | a & b | c & d
            });
            let kept = self.intersection(Self(through).union(ends));
            if kept == self {
                return kept;
            }
            self = kept;
        }
    }

    /// How many moves the strait is away, unless there is no route.
    pub fn distance(self, from: Cell) -> Option<u8> {
        let mut reached = Self(Cell::STRAIT.bit());
        let mut moves = 0;
        while !reached.is_open(from) {
            reached = self.spread(reached)?;
            moves += 1;
        }
        Some(moves)
    }

    /// A shortest route: every square after `from`, up to the strait.
    pub fn route(self, from: Cell) -> Option<Vec<Cell>> {
        let mut route = Vec::with_capacity(32);
        self.trace(from, Self(Cell::STRAIT.bit()), &mut route)?;
        Some(route)
    }

    /// The squares of `route` that every route from `from` needs.
    pub fn cuts(self, from: Cell, route: &[Cell]) -> Self {
        let mut ahead: Self = route.iter().copied().collect();
        let aside = self.minus(ahead);
        let mut reached = Self(from.bit());
        let (before_mouth, mouth_and_strait) = route.split_at(route.len().saturating_sub(2));
        let mut cuts: Self = mouth_and_strait.iter().copied().collect();
        for &cell in before_mouth {
            ahead = ahead.without(cell);
            // Spread beside the route until the water behind `cell` touches the route beyond it.
            while ahead.spread(reached).is_none() {
                let Some(wider) = aside.spread(reached) else {
                    cuts = cuts.with(cell);
                    break;
                };
                reached = wider;
            }
            reached = reached.with(cell);
        }
        cuts
    }

    /// Floods out to `from`, and on the way back steps into each smaller flood. Gives the last step.
    fn trace(self, from: Cell, reached: Self, route: &mut Vec<Cell>) -> Option<Cell> {
        if reached.is_open(from) {
            return Some(from);
        }
        let outside = self.trace(from, self.spread(reached)?, route)?;
        let step = outside.neighbours().into_iter().find(|&cell| reached.is_open(cell))?;
        route.push(step);
        Some(step)
    }
}

/// One word of `bits`, shifted by a square in each of the four directions.
#[inline]
fn beside(bits: Bits, word: usize) -> [u64; 4] {
    let [a, b, c, d] = bits;
    [bits[word] << 1, bits[word] >> 1, [d << STRIDE, a, b, c][word], [b, c, d, a >> STRIDE][word]]
}
