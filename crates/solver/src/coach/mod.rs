//! Everything that the coach says, for the terminal and the page alike.
//!
//! In a sentence, the numbers of a code are joined by [`NO_BREAK`], so that wrapping keeps them on one line. Rows are
//! indices in the fields, and count from 1 in the words.

mod hints;
mod objection;
mod story;

use protocol::{CodeTerms, Guess};
use words::{Words, words};

pub use self::hints::{Hint, hints};
pub use self::objection::{Objection, objection, objection_to_last};
pub use self::story::{Chapter, Mood, Story, review, story};
use crate::Candidates;
pub use crate::phrases::{NO_BREAK, answer, code};

pub fn remaining(terms: CodeTerms, rows: &[Guess]) -> Words {
    let codes = Candidates::new(terms, rows).count();
    if rows.is_empty() { words!("coach-start", codes) } else { words!("coach-remaining", codes) }
}
