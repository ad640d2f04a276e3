//! The rules of Missile Crisis and Mastermind, and the dice. No I/O, no clock, no randomness of its own.
//!
//! This crate is internal: its items may change in any release.

pub mod board;
pub mod dice;
pub mod islands;
pub mod launch;
pub mod mastermind;
pub mod ocean;
pub mod outlook;
pub mod position;
pub mod race;
pub mod rules;

use protocol::{Happening, Next, Seat};
use smallvec::SmallVec;

/// A list of what one action causes. That is nearly always one thing, which then takes no allocation.
pub type Few<T> = SmallVec<[T; 1]>;

/// What the rules say follows from one action.
#[derive(Debug, PartialEq, Eq)]
pub struct Ruling {
    pub happenings: Few<Happening>,
    pub status: PlayStatus,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PlayStatus {
    Awaiting(Next),
    Over { winner: Option<Seat> },
}
