//! The computer's play, and each side's chances. It is pure, and sees only what a player sees.
//!
//! This crate is internal: its items may change in any release.

mod forecast;
mod odds;
mod play;

use games::chart::Chart;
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
    straight_on(&Chart::read(terms.goal, race)?, seat)
}

fn straight_on(chart: &Chart, seat: Seat) -> Option<Direction> {
    chart.heading(seat, *chart.route(seat)?.first()?)
}
