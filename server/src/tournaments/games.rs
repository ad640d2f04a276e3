//! A tournament's games: beginning them, observing them and scoring them.

use futures::future::join_all;
use protocol::{RoomCode, Seat, TournamentPhase as Phase};
use tournament::{Change, PlayerId};

use super::TournamentTask;
use super::observer::{Observer, Seen};
use crate::clock::now;
use crate::rooms::{Delivery, Orders, RoomError};
use crate::store::lines::{NewPlayer, NewRoom, SeatKey, Setup};

impl TournamentTask {
    /// The rooms are stored first. If the server is killed then, they are rooms that nobody knows of.
    pub(super) async fn begin_games(&mut self) -> Result<(), RoomError> {
        let pairs =
            self.state.pair(&self.viewers.waiting(now()), self.viewers.players_present(), self.elapsed());
        let new: Vec<_> =
            pairs.into_iter().filter_map(|players| Some((self.room_for(&players)?, players))).collect();
        let codes = join_all(new.iter().map(|(room, _)| self.rooms.context.store_room(room))).await;
        let games: Vec<_> = codes
            .into_iter()
            .zip(new)
            .filter_map(|(code, (_, players))| Some((code.ok()?, players)))
            .collect();
        if games.is_empty() {
            return Ok(());
        }
        self.commit(games.iter().cloned().map(|(room, players)| Change::Paired { room, players }).collect())
            .await?;
        for player in games.into_iter().flat_map(|(_, players)| players) {
            self.seat(player);
        }
        self.viewers.pass_over_the_waiting();
        Ok(())
    }

    /// Leads a player to their unfinished game, if they have one.
    pub(super) fn seat(&mut self, player: PlayerId) {
        if let (Some(game), Some(viewer)) =
            (self.state.unfinished_game(player), self.viewers.of_player(player))
            && let Some((_, token)) = viewer.player
        {
            viewer.ready = None;
            viewer.outbox.put(&[Delivery::Seat { room: game.room.clone(), token }]);
        }
    }

    pub(super) async fn score_finished_games(&mut self) -> Result<(), RoomError> {
        let score = |(room, observer): (_, &Observer)| observer.read(|seen| self.score(room, seen));
        let scored: Vec<_> = self.observers.iter().filter_map(score).collect();
        if scored.is_empty() { Ok(()) } else { self.commit(scored).await }
    }

    pub(super) fn score(&self, room: &RoomCode, seen: &Seen) -> Option<Change> {
        match seen {
            Seen::Nothing => None,
            Seen::Room(room) => self.state.score(room),
            Seen::Deleted => Some(Change::Scored { room: room.clone(), scores: Vec::new() }),
        }
    }

    /// Gives each game in play an observer with the current orders, and no other room one.
    pub(super) fn update_observers(&mut self) {
        self.observers.retain(|room, _| self.state.is_in_play(room));
        for game in self.state.games_in_play() {
            let mut seats = Seat::BOTH.into_iter().zip(&game.players);
            let removed =
                seats.find(|(_, player)| self.state.player(**player).is_none()).map(|(seat, _)| seat);
            let orders = Orders { is_paused: self.state.phase == Phase::Paused, removed };
            match self.observers.get(&game.room) {
                Some(observer) => observer.order(orders),
                None => drop(
                    self.observers
                        .insert(game.room.clone(), Observer::spawn(&self.rooms, game.room.clone(), orders)),
                ),
            }
        }
    }

    fn room_for(&mut self, players: &[PlayerId]) -> Option<NewRoom> {
        let mut seated = players.iter().filter_map(|&id| {
            let (player, viewer) = (self.state.player(id)?, self.viewers.of_player(id)?);
            let key = SeatKey { hash: player.key, support: viewer.support.clone() };
            Some(NewPlayer {
                name: player.name.clone(),
                pledge: viewer.ready.as_ref()?.pledge,
                key: Some(key),
            })
        });
        let setup = Setup { tournament: Some(self.state.code.clone()), ..Setup::default() };
        Some(NewRoom { terms: self.state.header.terms, setup, host: seated.next()?, guest: seated.next() })
    }
}
