//! Teaches from the computer's ratings: hints, the review of a match, lessons, puzzles and practice. It is pure, so the
//! terminal and the server give the same answers.
//!
//! This crate is internal: its items may change in any release.

mod candidate;
mod date;
mod grade;
mod graph;
mod ideas;
mod lessons;
mod level;
mod line;
mod marks;
mod narration;
mod odds;
mod practice;
mod problem;
mod puzzle;
mod reasons;
mod reviewer;
mod summary;

pub use date::Date;
pub use grade::Grades;
pub use ideas::tip;
pub use lessons::lessons;
pub use marks::Marks;
pub use odds::odds;
pub use practice::practise;
pub use problem::{hint, judge, problem};
pub use puzzle::{GRADES, PuzzleId, puzzle, puzzle_attempts};
pub use reviewer::{MAX_EVENTS, ReviewError, Reviewer, review};
