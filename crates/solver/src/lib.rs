//! The Mastermind coach. It sees the clues and never the code. No I/O, no clock, and randomness from a seed.
//!
//! This crate is internal: its items may change in any release.

mod block;
mod candidates;
pub mod coach;
mod code;
mod deduction;
mod evaluation;
mod fact;
mod halves;
mod hint;
mod phrases;
mod review;
mod shortcut;
mod strategy;

use games::mastermind::answer;
use protocol::{CodeTerms, Guess};

pub use crate::candidates::Candidates;
pub use crate::deduction::Deduction;
pub use crate::evaluation::{Evaluation, StrategyScore};
pub use crate::fact::CodeFact;
pub use crate::hint::casual_guess;
pub use crate::review::GuessReview;
pub use crate::strategy::Strategy;

/// The most clues that [`Candidates`] takes.
pub const MAX_CLUES: usize = 30;

pub fn code_count(terms: CodeTerms) -> u64 {
    u64::from(terms.symbols).saturating_pow(terms.length.into())
}

/// The index of the first clue that `code` contradicts.
pub fn ruled_out_by(clues: &[Guess], code: &[u8]) -> Option<usize> {
    clues.iter().position(|clue| answer(code, &clue.code) != (clue.exact, clue.misplaced))
}

/// Whether counting the codes may take milliseconds, and not microseconds.
pub fn is_large(terms: CodeTerms) -> bool {
    code_count(terms) > 1_000_000
}
