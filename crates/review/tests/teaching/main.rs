//! Reviews, puzzles and practice, held to the rules and to counts made afresh on the board.

#![cfg(test)]

mod matches;
mod problems;
mod reviews;
mod truth;
