//! The rules of Missile Crisis and Mastermind, and the dice. No I/O, no clock, no randomness of its own.
//!
//! This crate is internal: its items may change in any release.

pub mod board;
pub mod dice;
pub mod launch;
pub mod mastermind;
pub mod ocean;
pub mod position;
pub mod race;
pub mod rules;

pub mod chart {
    pub use crate::board::CLOSED;
}

pub mod missiles {
    pub const RULES_IN_BRIEF: &str = crate::rules::MISSILES.rules_in_brief;
    pub const THROWS_IN_BRIEF: &str = crate::rules::MISSILES.throws_in_brief.unwrap();
}

use protocol::{Happening, Next, Seat};

/// What the rules say follows from one action.
#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub happenings: Vec<Happening>,
    pub status: Status,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Status {
    Awaiting(Next),
    Over { winner: Option<Seat> },
}
