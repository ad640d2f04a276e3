//! The computer's play, and each side's chances. It is pure, and sees only what a player sees.
//!
//! This crate is internal: its items may change in any release.

mod analysis;
mod cost;
mod expert;
mod ladder;
mod odds;
mod play;
mod rank;

// For the examples `train` and `arena`.
pub mod inputs;
pub mod network;
pub mod plain_race;
pub mod search;
pub mod state;
pub mod survey;

use games::position::Position;
use protocol::{Direction, Race, RaceTerms, Seat};

pub use ladder::{Captain, LADDER};
pub use odds::{Odds, match_chance, odds};
pub use play::choose;
pub use protocol::Order;
pub use rank::{Effort, rank_orders, rate_order};

/// The next step of a shortest route to the goal, round closed water.
pub fn course(terms: RaceTerms, race: &Race, seat: Seat) -> Option<Direction> {
    straight_on(&Position::read(terms.goal, race)?, seat)
}

fn straight_on(position: &Position, seat: Seat) -> Option<Direction> {
    position.heading(seat, *position.route(seat)?.first()?)
}
