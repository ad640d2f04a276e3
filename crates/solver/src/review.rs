//! Looking back over a game: what each guess was worth, and what was luck.

use std::collections::BTreeMap;

use games::mastermind::answer;
use protocol::{CodeTerms, Guess};

use crate::code::Code;
use crate::{Candidates, CodeFact};

/// The most codes that are looked at. With no more than these, the figures are exact.
const SAMPLE: usize = 20_000;
/// The seed of the sample. It differs from every hint's, as the coach would look too good on the sample that it chose
/// by.
const SEED: u64 = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct GuessReview {
    /// The codes possible before the guess.
    pub before: u64,
    pub after: u64,
    /// The codes that this guess leaves on average.
    pub expected: f64,
    /// What this answer made certain, the most useful first.
    pub learned: Vec<CodeFact>,
    /// What the coach would have guessed. Empty if no code was possible.
    pub coach: Vec<u8>,
    pub coach_expected: f64,
    /// The share of the possible codes that would have left more, with half of those that would have left
    /// as many: 0.5 is ordinary. Here a win leaves none.
    pub luck: f64,
}

impl GuessReview {
    /// Reviews the guess at `index`. Each is worked out alone, so that a long review can give way to other work.
    pub fn new(terms: CodeTerms, clues: &[Guess], index: usize) -> Self {
        let [before, after] = [index, index + 1].map(|end| Candidates::new(terms, &clues[..end]));
        let clue = &clues[index];
        let codes = before.sample(SAMPLE, SEED);
        let coach = before.hint().unwrap_or_default();
        let parts = split(terms, &codes, &clue.code);
        // The sample's figure is scaled up to all the possible codes.
        let expected = |parts: &Parts| {
            let squares: u64 = parts.values().map(|size| size * size).sum();
            squares as f64 * before.count() as f64 / codes.len().pow(2).max(1) as f64
        };
        let left =
            |answer| if answer == (terms.length, 0) { 0 } else { parts.get(&answer).copied().unwrap_or(0) };
        let given = left((clue.exact, clue.misplaced));
        let halves =
            |(&other, size)| size * (u64::from(left(other) > given) + u64::from(left(other) >= given));
        let halves_beaten: u64 = parts.iter().map(halves).sum();
        Self {
            before: before.count(),
            after: after.count(),
            expected: expected(&parts),
            learned: after.facts_since(&before).0,
            coach_expected: expected(&split(terms, &codes, &coach)),
            coach,
            luck: if codes.is_empty() { 0.5 } else { halves_beaten as f64 / (2 * codes.len()) as f64 },
        }
    }
}

/// How many codes give each answer to a guess.
type Parts = BTreeMap<(u8, u8), u64>;

fn split(terms: CodeTerms, codes: &[Code], guess: &[u8]) -> Parts {
    let mut parts = Parts::new();
    for code in codes {
        *parts.entry(answer(&code[..terms.length.into()], guess)).or_default() += 1;
    }
    parts
}
