//! Tournaments: making them, and the referee of each one.
//!
//! Start at `task`, a tournament's loop, and `live`, which stores and applies every event. Its games are ordinary
//! rooms, which it observes: they know nothing of its points, and its loop never waits for them.

mod boards;
mod games;
mod live;
mod looks;
mod observer;
mod pretend;
mod requests;
mod standings;
mod task;
mod visitors;

use ::games::dice::hash;
use protocol::{Bytes32, CreateTournament, Refusal, RoomCode};
use tournament::TournamentHeader;

pub use self::task::TournamentTask;
use crate::limits::{Permit, Quota};
use crate::referee::Context;
use crate::store::tournament_lines;

/// Stores a new tournament, and gives its code and its organiser's token.
pub async fn create(
    context: &Context,
    request: &CreateTournament,
    permit: &Permit,
) -> Result<(RoomCode, Bytes32), Refusal> {
    let token = context.random.bytes();
    let first_line = tournament_lines::first(TournamentHeader::new(request, hash(token))?);
    permit.take(Quota::Tournaments)?;
    Ok((context.store_under_a_free_code(|_| first_line.clone()).await?, token))
}
