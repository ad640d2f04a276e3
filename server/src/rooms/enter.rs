//! Lets a viewer in: to join, to resume, to watch or to observe.

use std::sync::Arc;

use protocol::{Bytes32, Message, Reason, Refusal, Seat, Support};
use room::support::{Needs, assume_banks};
use room::{Act, Room};
use words::words;

use super::briefing;
use super::live::LiveRoom;
use super::viewers::Role;
use crate::referee::{EnterRequest, Failure, Purpose, Registry, ViewerId};
use crate::store::lines::SeatKey;

/// Adds the viewer. For a player, it also gives the message that names their seat.
pub async fn admit(
    live: &mut LiveRoom,
    registry: &Arc<Registry>,
    EnterRequest { room, purpose, mut support, outbox }: EnterRequest,
) -> Result<(ViewerId, Option<Message>), Failure> {
    live.context.check_ownership()?;
    if let Purpose::Tournament { .. } = purpose {
        return Err(Refusal::new(Reason::NoSuchRoom, words!("refusal-code-of-game")).into());
    }
    if !matches!(purpose, Purpose::Observe(_)) {
        // An unknown token may have been given out just now, so the room asks even if it has an observer.
        let is_unknown = matches!(purpose, Purpose::Resume { token } if seat_with(live, token).is_err());
        if is_unknown || !live.viewers.has_an_informant() {
            briefing::catch_up(live, registry).await?;
        }
    }
    if let Purpose::Resume { token } = purpose {
        // The token comes first, so that whoever has none learns nothing of the room.
        seat_with(live, token)?;
        if live.setup().tournament.is_some() {
            assume_banks(&mut support);
        }
    }
    check_support(live.room(), &support)?;
    let token = purpose.token();
    let role = take_place(live, purpose, &support).await?;
    let mut seated = None;
    if let Role::Player(seat) = role {
        live.arrive(seat, &support);
        seated = token.map(|token| Message::Seated { room, seat, token: token.to_string() });
    }
    // The others are told before the newcomer is added, whose snapshot will have all of this.
    live.tell_clocks();
    Ok((live.viewers.add(role, support, outbox), seated))
}

fn check_support(room: &Room, support: &Support) -> Result<(), Refusal> {
    Needs::of(room.terms).check_playable(support)?;
    let mut proposals = room.players.iter().filter_map(|player| player.proposal);
    proposals.try_for_each(|terms| Needs::of(terms).check_readable(support))
}

async fn take_place(live: &mut LiveRoom, purpose: Purpose, support: &Support) -> Result<Role, Failure> {
    let refuse = |reason, message| Err(Refusal::new(reason, message).into());
    match purpose {
        Purpose::Watch if live.viewers.watchers() >= live.context.settings.max_spectators => {
            refuse(Reason::ServerFull, words!("refusal-watchers-full"))
        }
        Purpose::Watch | Purpose::Tournament { .. } => Ok(Role::Spectator),
        Purpose::Observe(None) => Ok(Role::Observer { is_informant: false }),
        Purpose::Observe(Some(briefing)) => {
            briefing::follow(live, briefing).await?;
            Ok(Role::Observer { is_informant: true })
        }
        Purpose::Resume { token } => Ok(Role::Player(seat_with(live, token)?)),
        Purpose::Join { needs_host: true, .. } if !live.attendance().is_present(Seat::A) => {
            refuse(Reason::RoomFull, words!("refusal-host-gone"))
        }
        Purpose::Join { name, pledge, token, .. } => {
            // A guest who missed the answer joins again with the same token.
            if live.stored().seat_of(token).is_none() {
                let joined =
                    live.seat_guest(Act::Join { name, pledge }, SeatKey::new(token, support.clone())).await;
                joined.map_err(|failure| lead_to_reopened_room(live, failure))?;
            }
            Ok(Role::Player(seat_with(live, Some(token))?))
        }
    }
}

fn lead_to_reopened_room(live: &LiveRoom, mut failure: Failure) -> Failure {
    if let Failure::Refused(refusal) = &mut failure
        && live.room().race.is_none()
    {
        refusal.next_room.clone_from(&live.stored().next_room);
    }
    failure
}

fn seat_with(live: &LiveRoom, token: Option<Bytes32>) -> Result<Seat, Refusal> {
    let seat = token.and_then(|token| live.stored().seat_of(token));
    seat.ok_or_else(|| Refusal::new(Reason::BadToken, words!("refusal-seat-lost")))
}
