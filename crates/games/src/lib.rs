//! The rules of Missile Crisis and Mastermind, and the dice. No I/O, no clock, no randomness of its own.
//!
//! This crate is internal: its items may change in any release.

pub mod board;
pub mod chart;
pub mod dice;
pub mod mastermind;
pub mod missiles;
pub mod ocean;
pub mod race;

use protocol::{Happening, Next, Seat};

/// What the rules say follows from one action.
#[derive(Debug, PartialEq, Eq)]
pub struct Ruling {
    pub happenings: Vec<Happening>,
    pub then: Then,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Then {
    Await(Next),
    GameOver { winner: Option<Seat> },
}
