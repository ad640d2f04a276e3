//! The computer's play, and each side's chances. It is pure, and sees only what a player sees.
//!
//! This crate is internal: its items may change in any release.

mod cost;
mod odds;
mod play;

use games::position::Position;
use protocol::{Direction, Race, RaceTerms, Seat, Square};

pub use odds::{Odds, odds};
pub use play::choose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Sail(Direction),
    Launch(Square),
}

/// The next step of a shortest route to the goal, round closed water.
pub fn course(terms: RaceTerms, race: &Race, seat: Seat) -> Option<Direction> {
    straight_on(&Position::read(terms.goal, race)?, seat)
}

fn straight_on(position: &Position, seat: Seat) -> Option<Direction> {
    position.heading(seat, *position.route(seat)?.first()?)
}
