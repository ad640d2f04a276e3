//! Looking back over a game: what each guess was worth, and what was luck.

use std::collections::BTreeMap;

use games::mastermind::answer;
use protocol::{CodeTerms, Guess};

use crate::code::Code;
use crate::{Candidates, ruled_out_by};

/// Up to this many codes, the figures are exact.
const SAMPLE: usize = 20_000;
/// Not the seed of any hint: the coach would look too good on the sample that it chose by.
const SEED: u64 = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The codes possible before the guess.
    pub before: u64,
    pub after: u64,
    /// The codes that this guess leaves on average.
    pub expected: f64,
    pub could_be_code: bool,
    /// What the coach would have guessed. Empty if no code was possible.
    pub coach: Vec<u8>,
    pub coach_expected: f64,
    /// The share of the possible codes that would have left more, with half of those that would have left
    /// as many: 0.5 is ordinary. Here a win leaves none.
    pub luck: f64,
    /// Whether the averages and the luck come from a sample.
    pub is_estimate: bool,
}

pub fn review(terms: CodeTerms, clues: &[Guess]) -> Vec<Turn> {
    let mut candidates = Candidates::new(terms, &[]);
    let turns = clues.iter().enumerate().map(|(turn, clue)| {
        let (before, codes) = (candidates.count(), candidates.sample(SAMPLE, SEED));
        let coach = candidates.hint().unwrap_or_default();
        let parts = Parts::new(terms, &codes, &clue.code);
        candidates = Candidates::new(terms, &clues[..=turn]);
        Turn {
            before,
            after: candidates.count(),
            expected: parts.expected(before),
            could_be_code: before > 0 && ruled_out_by(&clues[..turn], &clue.code).is_none(),
            coach_expected: Parts::new(terms, &codes, &coach).expected(before),
            coach,
            luck: parts.luck((clue.exact, clue.misplaced)),
            is_estimate: before > codes.len() as u64,
        }
    });
    turns.collect()
}

/// How many codes give each answer to a guess.
struct Parts {
    sizes: BTreeMap<(u8, u8), u64>,
    codes: u64,
    win: (u8, u8),
}

impl Parts {
    fn new(terms: CodeTerms, codes: &[Code], guess: &[u8]) -> Self {
        let mut sizes = BTreeMap::new();
        for code in codes {
            *sizes.entry(answer(&code[..terms.length.into()], guess)).or_default() += 1;
        }
        Self { sizes, codes: codes.len() as u64, win: (terms.length, 0) }
    }

    /// Scaled up to `possible` codes.
    fn expected(&self, possible: u64) -> f64 {
        let squares: u64 = self.sizes.values().map(|size| size * size).sum();
        squares as f64 * possible as f64 / self.codes.pow(2).max(1) as f64
    }

    fn luck(&self, given: (u8, u8)) -> f64 {
        if self.codes == 0 {
            return 0.5;
        }
        let left = |answer| self.sizes.get(&answer).copied().filter(|_| answer != self.win).unwrap_or(0);
        let halves = |(&other, size)| {
            size * (u64::from(left(other) > left(given)) + u64::from(left(other) >= left(given)))
        };
        self.sizes.iter().map(halves).sum::<u64>() as f64 / (2 * self.codes) as f64
    }
}
