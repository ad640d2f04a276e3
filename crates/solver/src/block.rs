//! Answers for many guesses at once. The loops are shaped so that the compiler vectorises them.

use std::array;

use crate::code::{self, Code, MAX};

pub const LANES: usize = 64;

/// A byte for each code of a block.
pub type Lanes = [u8; LANES];

/// An answer as one byte, below [`KEYS`]. `pegs` counts the exact and the misplaced numbers together.
pub const fn key(exact: u8, pegs: u8) -> u8 {
    exact << 4 | pegs
}

pub const KEYS: usize = key(MAX as u8, MAX as u8) as usize + 1;

/// The key of every answer that a code of this length can give.
pub fn keys(length: u8) -> impl Iterator<Item = u8> {
    // With all places but one right, the last number has nowhere else to be.
    let possible = move |&(exact, pegs): &(u8, u8)| (exact + 1, pegs) != (length, length);
    (0..=length)
        .flat_map(|pegs| (0..=pegs).map(move |exact| (exact, pegs)))
        .filter(possible)
        .map(|(exact, pegs)| key(exact, pegs))
}

/// Up to [`LANES`] codes, stored by columns.
pub struct Block {
    pub len: usize,
    places: [Lanes; MAX],
    /// How often each number occurs.
    counts: [Lanes; MAX],
}

/// One code, to be compared with many blocks.
pub struct Probe {
    places: Vec<u8>,
    /// The column and the count of each number that it holds.
    counts: Vec<(usize, u8)>,
}

impl Probe {
    pub fn new(code: &Code) -> Self {
        let mut counts = [0; MAX];
        code::numbers(code).for_each(|number| counts[usize::from(number - 1)] += 1);
        Self {
            places: code::numbers(code).collect(),
            counts: counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect(),
        }
    }
}

pub fn pack(codes: &[Code]) -> Vec<Block> {
    codes.chunks(LANES).map(Block::new).collect()
}

impl Block {
    pub fn new(codes: &[Code]) -> Self {
        let mut block = Self { len: codes.len(), places: [[0; LANES]; MAX], counts: [[0; LANES]; MAX] };
        for (lane, code) in codes.iter().enumerate() {
            for (place, number) in code::numbers(code).enumerate() {
                block.places[place][lane] = number;
                block.counts[usize::from(number - 1)][lane] += 1;
            }
        }
        block
    }

    pub fn code(&self, lane: usize) -> Code {
        array::from_fn(|place| self.places[place][lane])
    }

    /// The [`key`] of the answer between `probe` and each code. It does not matter which is the guess.
    #[inline(never)]
    pub fn answers(&self, probe: &Probe) -> Lanes {
        let mut keys = [0_u8; LANES];
        for (column, &number) in self.places.iter().zip(&probe.places) {
            for lane in 0..LANES {
                keys[lane] = keys[lane].wrapping_add(if column[lane] == number { key(1, 0) } else { 0 });
            }
        }
        for &(column, count) in &probe.counts {
            let column = &self.counts[column];
            for lane in 0..LANES {
                keys[lane] = keys[lane].wrapping_add(column[lane].min(count));
            }
        }
        keys
    }
}

/// How many of at most 255 rows hold `key`, in each lane.
#[inline(never)]
pub fn occurrences(rows: &[Lanes], key: u8) -> Lanes {
    let mut found = [0_u8; LANES];
    for row in rows {
        for lane in 0..LANES {
            found[lane] = found[lane].wrapping_add(u8::from(row[lane] == key));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use games::mastermind::answer;
    use protocol::CodeTerms;
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_block_answers_as_the_rules_do_at_every_size() {
        let mut rng = StdRng::seed_from_u64(1977);
        for (length, symbols) in
            CodeTerms::SIZES.flat_map(|length| CodeTerms::SIZES.map(move |n| (length, n)))
        {
            let terms = CodeTerms::new(length, symbols);
            let codes: [Code; LANES] =
                array::from_fn(|_| code::nth(terms, rng.random_range(0..crate::code_count(terms))));
            let block = Block::new(&codes);
            for guess in &codes {
                for (code, found) in codes.iter().zip(block.answers(&Probe::new(guess))) {
                    let (exact, misplaced) = answer(&code[..length.into()], &guess[..length.into()]);
                    assert_eq!(found, key(exact, exact + misplaced), "{code:?} {guess:?}");
                    assert!(keys(length).any(|key| key == found));
                }
            }
        }
    }
}
