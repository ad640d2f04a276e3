//! The lesson, puzzles and the turns of a review, as a person works at them in either front end.
//!
//! An [`Exercise`] does no I/O and no search. It gives a [`Task`], which the front end runs on another thread, and takes the
//! [`Answer`].

mod exercise;
mod highlights;
mod pending;
mod puzzle;
mod task;

use protocol::{Review, Seat};
use review::{Date, GRADES, PuzzleId};
use words::say;

pub use self::exercise::{Exercise, Kind, ShownTurn, Stage};
pub use self::highlights::{Highlight, HighlightKind, highlights};
pub use self::pending::{MadePuzzle, PendingPuzzle, next_puzzle};
use self::puzzle::Puzzle;
pub use self::task::{Answer, Task};
use super::{Choice, PickItem, PickList, Step};
use crate::files::{Profile, Progress, here, now, today};
use crate::text;

/// How many past days are listed. The `puzzle` command takes any.
const PAST_DAYS: usize = 60;

pub fn open_puzzle(made: MadePuzzle, profile: &Profile) -> Exercise {
    let puzzle = Puzzle::new(&made, &profile.progress(), here(today()), now());
    Exercise::new(puzzle.title.clone(), say!("menu-puzzle-about"), made.problem, Kind::Puzzle(puzzle.into()))
}

/// Gives an exercise its answer, and saves what that means for the player. The error is why an order is not legal.
pub fn receive(exercise: &mut Exercise, answer: Answer, profile: &mut Profile) -> Result<(), String> {
    exercise.receive(answer)?;
    if let Kind::Puzzle(puzzle) = &mut exercise.kind
        && exercise.practice.is_none()
        && !matches!(exercise.stage, Stage::Trying)
    {
        profile.change_progress(|progress| puzzle.note(&exercise.stage, progress, now()));
        puzzle.next.get_or_insert_with(|| next_puzzle(profile).start());
    }
    Ok(())
}

/// Notes a review, if it is of the player's own match.
pub fn note_review(review: &Review, me: Option<Seat>, profile: &mut Profile) {
    if let Some(seat) = me {
        profile.change_progress(|progress| progress.note_review(review, seat, now()));
    }
}

pub fn rating(progress: &Progress) -> u16 {
    progress.report(now()).rating
}

/// The daily puzzles before today's, the latest first.
pub fn past_days(progress: &Progress) -> PickList {
    let item = |days_since_1970| {
        let date = Date { days_since_1970 };
        let id = PuzzleId::Daily(date);
        let mark = match (progress.has_solved(date), progress.first_try(&id.to_string())) {
            (true, _) | (_, Some(true)) => "solved",
            (_, Some(false)) => "tried",
            (_, None) => "new",
        };
        let weekday = text::puzzle::weekday(date);
        let about = say!("puzzle-past", mark, weekday, grade = id.grade(), grades = GRADES.len());
        PickItem::row(date.to_string(), about, Step::puzzle(id))
    };
    let items = (0..today().days_since_1970).rev().take(PAST_DAYS).map(item).collect();
    PickList::new(Choice::PastPuzzles, say!("menu-past-puzzles"), say!("puzzle-past-tip"), items)
}
