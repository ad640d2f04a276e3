//! The earlier row that a guess contradicts.

use games::mastermind::answer;
use protocol::Guess;
use protocol::worded::AsText;
use serde::Serialize;
use words::{Words, words};

use crate::ruled_out_by;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Objection {
    pub row: usize,
    #[serde(flatten, with = "AsText")]
    pub text: Words,
}

/// Why a guess that has not been made yet cannot be the code.
pub fn objection(rows: &[Guess], guess: &[u8]) -> Option<Objection> {
    object(rows, guess, true)
}

/// Why the last row could not have been the code.
pub fn objection_to_last(rows: &[Guess]) -> Option<Objection> {
    let (last, earlier) = rows.split_last()?;
    object(earlier, &last.code, false)
}

fn object(rows: &[Guess], guess: &[u8], is_draft: bool) -> Option<Objection> {
    let first = ruled_out_by(rows, guess)?;
    let last = rows.len() + 1;
    if let Some(row) = rows.iter().position(|row| row.code == guess) {
        return Some(Objection { row, text: words!("coach-objection-same", is_draft, row = row + 1, last) });
    }
    let given = &rows[first];
    let row = first + 1;
    let (kept, moved) = answer(guess, &given.code);
    let right = given.exact + given.misplaced;
    let used = kept + moved;
    let text = if used == right {
        let right = given.exact;
        words!("coach-objection-place", is_draft, row, last, right, kept, is_fewer = kept < right)
    } else {
        words!("coach-objection-right", is_draft, row, last, right, used, is_fewer = used < right)
    };
    Some(Objection { row: first, text })
}
