//! One tournament as a pure state machine.
//!
//! As in a room, a method that decides gives [`TournamentEvent`]s and changes nothing, and [`Tournament::apply`] takes
//! one in. A tournament is its [`TournamentHeader`] and its events, and its only time is its own timer.
//!
//! This crate is internal: its items may change in any release.

mod boards;
mod decide;
mod event;
mod header;
mod names;
mod pairing;
mod pass;
mod ranking;
mod rehearsal;
mod score;
pub mod sheet;
mod standings;
mod state;
#[cfg(test)]
mod tests;

pub use boards::closest;
pub use decide::MAX_PLAYERS;
pub use event::{PlayerId, TournamentEvent};
pub use header::{SECONDS, TournamentHeader, parse_title, worded_title};
pub use pairing::ReadyPlayer;
pub use pass::Pass;
pub use score::SeatScore;
pub use state::{Pairing, Participant, Tournament};
