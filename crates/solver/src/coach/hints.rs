//! A hint in steps: where to look, what the rows there show, and only then a guess.

use protocol::worded::AsText;
use protocol::{CodeTerms, Guess};
use serde::Serialize;
use words::{Words, or, sentences, words};

use crate::phrases::{code, row_numbers, statement};
use crate::{Candidates, CodeFact, Deduction, ruled_out_by};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    #[serde(flatten, with = "AsText")]
    pub text: Words,
    /// The rows that the text points at.
    pub rows: Vec<usize>,
    /// The guess to try. Only the last step has one.
    pub guess: Option<Vec<u8>>,
}

/// The steps, in order, for a player who has crossed these numbers out. There are none if no code is possible.
pub fn hints(terms: CodeTerms, rows: &[Guess], crossed: &[u8]) -> Vec<Hint> {
    let candidates = Candidates::new(terms, rows);
    let Some(guess) = candidates.hint() else { return Vec::new() };
    let (thoughts, pointed_at) = match candidates.deduce(crossed) {
        Some(deduction) => (vec![question(&deduction), reason(&deduction, crossed)], deduction.rows),
        None if terms.symbols == 1 => Default::default(),
        None => (vec![approach(terms, rows, &guess)], Vec::new()),
    };
    let offer = Hint { text: offer(rows, &guess, candidates.count()), rows: Vec::new(), guess: Some(guess) };
    let thought = |text| Hint { text, rows: pointed_at.clone(), guess: None };
    thoughts.into_iter().map(thought).chain([offer]).collect()
}

fn question(Deduction { fact, rows, .. }: &Deduction) -> Words {
    let count = rows.len();
    let rows = row_numbers(rows);
    match fact {
        CodeFact::Absent(number) | CodeFact::Present(number) => {
            words!("coach-look-number", count, rows, number)
        }
        CodeFact::At { place, .. } | CodeFact::NotAt { place, .. } => {
            words!("coach-look-place", count, rows, place)
        }
    }
}

fn reason(Deduction { fact, rows, shortcut }: &Deduction, crossed: &[u8]) -> Words {
    let shown = words!("coach-shows", count = rows.len(), rows = row_numbers(rows), fact = statement(*fact));
    let how = shortcut.clone().unwrap_or_else(|| by_trying(*fact, rows.len()));
    let slip = match fact {
        CodeFact::Present(number) | CodeFact::At { number, .. } if crossed.contains(number) => {
            Some(words!("coach-bring-back", number))
        }
        _ => None,
    };
    sentences([shown, how].into_iter().chain(slip))
}

/// Why `count` rows prove a fact, when there is no shortcut.
fn by_trying(fact: CodeFact, count: usize) -> Words {
    match fact {
        CodeFact::Absent(number) => words!("coach-tried-absent", number, count),
        CodeFact::Present(number) => words!("coach-tried-present", number, count),
        CodeFact::At { .. } => words!("coach-tried-at", count),
        CodeFact::NotAt { number, .. } => words!("coach-tried-not-at", number, count),
    }
}

/// A general hint, for when there is nothing certain to point out.
fn approach(terms: CodeTerms, rows: &[Guess], guess: &[u8]) -> Words {
    let is_untried = |number: &u8| !rows.iter().any(|row| row.code.contains(number));
    let untried: Vec<u8> = (1..=terms.symbols).filter(is_untried).collect();
    if rows.is_empty() {
        words!("coach-no-clues")
    } else if untried.is_empty() && ruled_out_by(rows, guess).is_some() {
        words!("coach-test")
    } else if untried.is_empty() {
        words!("coach-pretend", row = rows.len())
    } else {
        words!("coach-untried", numbers = or(untried))
    }
}

fn offer(rows: &[Guess], guess: &[u8], codes: u64) -> Words {
    let code = code(guess);
    match ruled_out_by(rows, guess) {
        _ if rows.is_empty() => words!("coach-try-first", code),
        Some(_) => words!("coach-try-test", code),
        None => words!("coach-try", code, codes),
    }
}
