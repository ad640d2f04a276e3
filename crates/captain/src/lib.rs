//! The computer's play, and each side's chances. It is pure, and sees only what a player sees.
//!
//! This crate is internal: its items may change in any release.

mod cost;
pub mod face;
mod judge;
mod ladder;
mod odds;
mod play;
mod root;

// For the examples `train` and `arena`.
pub mod guesser;
pub mod inputs;
pub mod network;
pub mod plain_race;
pub mod search;
pub mod state;
pub mod survey;
pub mod turn;

use games::position::Position;
use protocol::{Direction, Race, RaceTerms, Seat};

pub use judge::Judge;
pub use ladder::{Captain, LADDER};
pub use odds::{Chances, match_chance, odds};
pub use play::choose;
pub use root::SearchRoot;
pub use turn::Effort;

/// The next step of a shortest route to the goal, round closed water.
pub fn course(terms: RaceTerms, race: &Race, seat: Seat) -> Option<Direction> {
    straight_on(&Position::read(terms.goal, race)?, seat)
}

fn straight_on(position: &Position, seat: Seat) -> Option<Direction> {
    position.heading(seat, *position.route(seat)?.first()?)
}
