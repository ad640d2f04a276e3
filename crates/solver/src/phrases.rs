//! The phrases that hints, objections and stories share.

use words::{Words, and, words};

use crate::CodeFact;

pub const NO_BREAK: &str = "\u{a0}";

pub fn code(code: &[u8]) -> String {
    code.iter().map(u8::to_string).collect::<Vec<_>>().join(NO_BREAK)
}

/// An answer as a phrase. It says how many, in words that cannot be taken for places.
pub fn answer(exact: u8, misplaced: u8) -> Words {
    words!("coach-answer", exact, misplaced)
}

pub fn statement(fact: CodeFact) -> Words {
    match fact {
        CodeFact::Absent(number) => words!("coach-fact-absent", numbers = number),
        CodeFact::Present(number) => words!("coach-fact-present", number),
        CodeFact::At { place, number } => words!("coach-fact-at", place, number),
        CodeFact::NotAt { place, number } => words!("coach-fact-not-at", place, number),
    }
}

/// The numbers of the rows at these indices, as in "2 and 3".
pub fn row_numbers(indices: &[usize]) -> Words {
    and(indices.iter().map(|index| index + 1))
}
