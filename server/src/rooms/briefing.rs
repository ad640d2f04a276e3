//! How a tournament's room gets its [`Briefing`]: the pause, a removed player, and the current names and tokens.
//!
//! The tournament's observer brings each new briefing. A room that has no observer asks for one.

use std::sync::Arc;

use protocol::{Cause, Phase, Refusal, Request, RoomCode, Seat};
use room::Act;
use tokio::sync::mpsc;

use super::live::LiveRoom;
use crate::outbox::{Briefing, Delivery};
use crate::referee::{Departure, EnterRequest, Failure, Purpose, Registry};
use crate::store;

/// Asks for the briefing and follows it. That comes before a person is let in, who must not start a paused clock, see a
/// hidden name or use a void token.
pub async fn catch_up(live: &mut LiveRoom, registry: &Arc<Registry>) -> Result<(), Failure> {
    if let Some(tournament) = live.setup().tournament.clone() {
        let briefing = ask(registry, tournament, &live.room().room).await?;
        follow(live, briefing).await?;
    }
    Ok(())
}

pub async fn follow(live: &mut LiveRoom, briefing: Briefing) -> Result<(), Failure> {
    briefing.new_keys.into_iter().for_each(|key| live.change_key(key));
    live.set_paused(briefing.is_paused).await?;
    for (seat, name) in Seat::BOTH.into_iter().zip(briefing.names) {
        live.rename(seat, name);
    }
    match (briefing.removed, live.room().phase) {
        (Some(seat), Phase::Agreeing) => live.leave(seat, Cause::Left).await,
        (Some(seat), Phase::Playing) if live.room().race.is_some() => {
            live.act(seat.other(), Act::Claim).await
        }
        (Some(seat), Phase::Playing) => live.act(seat, Act::Resign).await,
        _ => Ok(()),
    }
}

/// Asks a tournament for a room's briefing. If the game is in play, that also brings its observer back.
pub async fn ask(
    registry: &Arc<Registry>,
    tournament: RoomCode,
    room: &RoomCode,
) -> Result<Briefing, Refusal> {
    let (outbox, mut deliveries) = mpsc::channel(1);
    let request = Box::new(Request::Watch { room: room.to_string() });
    let purpose = Purpose::Tournament { name: room::name::anonymous(0), request };
    match registry.enter(EnterRequest::by_server(tournament, purpose, Arc::new(outbox))).await {
        Ok(viewer) => viewer.disconnect(Departure::default()).await,
        Err(Failure::Refused(refusal)) if store::is_lasting(&refusal) => {}
        Err(_) => return Err(store::unreadable()),
    }
    let Ok(Delivery::Briefing(briefing)) = deliveries.try_recv() else { return Ok(Briefing::anonymous()) };
    Ok(*briefing)
}
