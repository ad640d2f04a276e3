//! A tournament's games: beginning them, and scoring them.

use futures::future::join_all;
use protocol::RoomCode;
use tournament::{PlayerId, Tournament, TournamentEvent};

use super::live::LiveTournament;
use super::observer::Seen;
use crate::clock::now;
use crate::outbox::Delivery;
use crate::referee::Failure;
use crate::store;
use crate::store::lines::{NewPlayer, NewRoom, SeatKey, Setup};

/// Pairs the players who are ready. Their rooms are stored first, so a kill leaves at worst rooms that nobody knows of.
pub async fn begin(live: &mut LiveTournament) -> Result<(), Failure> {
    let waiting = live.visitors.waiting(now());
    let pairs = live.state().pair(&waiting, live.visitors.players_present(), live.elapsed());
    let new =
        Vec::from_iter(pairs.into_iter().filter_map(|players| Some((room_for(live, &players)?, players))));
    let codes = join_all(new.iter().map(|(room, _)| live.context.store_room(room))).await;
    let mut events = Vec::new();
    let mut paired = Vec::new();
    for (code, (_, players)) in codes.into_iter().zip(new) {
        if let Ok(room) = code {
            paired.extend(&players);
            events.push(TournamentEvent::Paired { room, players });
        }
    }
    if !events.is_empty() {
        live.commit(events).await?;
        paired.into_iter().for_each(|player| seat(live, player));
        live.visitors.pass_over_the_waiting();
    }
    Ok(())
}

/// Leads a player to their unfinished game, if they have one.
pub fn seat(live: &mut LiveTournament, player: PlayerId) {
    let (state, visitors) = live.state_and_visitors();
    if let Some(game) = state.unfinished_game(player)
        && let Some(visitor) = visitors.of_player(player)
        && let Some((_, token)) = visitor.player
    {
        visitor.ready = None;
        visitor.outbox.put(&[Delivery::Seat { room: game.room.clone(), token }]);
    }
}

/// Stores the results that the observers have seen. That takes those games out of play, so each counts once.
pub async fn score_finished(live: &mut LiveTournament) -> Result<(), Failure> {
    let score = |room: &RoomCode| live.observers.read(room, |seen| score(live.state(), room, seen));
    let scored = Vec::from_iter(live.observers.rooms().filter_map(score));
    if scored.is_empty() { Ok(()) } else { live.commit(scored).await }
}

/// Stores the results that a fresh look at these rooms has found. Fails if one could not be read, as it may hold a
/// result.
pub async fn score_as_seen(live: &mut LiveTournament, seen: &[(RoomCode, Seen)]) -> Result<(), Failure> {
    let scored = Vec::from_iter(seen.iter().filter_map(|(room, seen)| score(live.state(), room, seen)));
    if !scored.is_empty() {
        live.commit(scored).await?;
    }
    if seen.iter().any(|(_, seen)| matches!(seen, Seen::Nothing)) {
        return Err(store::unreadable().into());
    }
    score_finished(live).await
}

pub fn in_play(state: &Tournament) -> Vec<RoomCode> {
    state.games_in_play().map(|game| game.room.clone()).collect()
}

fn score(state: &Tournament, room: &RoomCode, seen: &Seen) -> Option<TournamentEvent> {
    match seen {
        Seen::Room(room) => state.score(room),
        Seen::Gone if state.is_in_play(room) => {
            Some(TournamentEvent::Scored { room: room.clone(), scores: Vec::new() })
        }
        Seen::Gone | Seen::Nothing => None,
    }
}

fn room_for(live: &mut LiveTournament, players: &[PlayerId]) -> Option<NewRoom> {
    let (state, visitors) = live.state_and_visitors();
    let mut seated = players.iter().filter_map(|&id| {
        let player = state.player(id)?;
        let visitor = visitors.of_player(id)?;
        let key = SeatKey { hash: player.key, support: visitor.support.clone() };
        Some(NewPlayer { name: player.name.clone(), pledge: visitor.ready.as_ref()?.pledge, key: Some(key) })
    });
    let setup = Setup { tournament: Some(state.code.clone()), ..Setup::default() };
    Some(NewRoom { terms: state.header.terms, setup, host: seated.next()?, guest: seated.next() })
}
