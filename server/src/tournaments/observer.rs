//! A tournament's view of its rooms, on whichever server each is, and its briefings to them.
//!
//! A result is stored in its room, and is read from there until the tournament has stored it too. So no kill can
//! lose one.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::join_all;
use parking_lot::Mutex;
use protocol::{Message, RoomCode, Seat, TournamentPhase};
use room::Room;
use tokio::sync::{Notify, watch};
use tokio::time::sleep;
use tournament::{Pairing, PlayerId, Tournament};

use crate::outbox::{Briefing, Delivery, NewKey, Outbox};
use crate::referee::{Departure, EnterRequest, Failure, Purpose, Registry, ViewerHandle};
use crate::store;

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// One observer for each game in play.
pub struct Observers {
    registry: Arc<Registry>,
    by_room: BTreeMap<RoomCode, Observer>,
}

/// A task that stays in one room, and leaves it when this is dropped.
struct Observer {
    view: Arc<View>,
    briefing: watch::Sender<Briefing>,
}

/// What is known of a room.
#[derive(Default)]
pub enum Seen {
    #[default]
    Nothing,
    Room(Box<Room>),
    /// The room is damaged, or has been deleted.
    Gone,
}

impl Seen {
    pub fn room(&self) -> Option<&Room> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }
}

/// An outbox that keeps a copy of the room up to date.
#[derive(Default)]
struct View {
    seen: Mutex<Seen>,
    cut_off: Notify,
}

impl Observers {
    pub fn new(registry: Arc<Registry>) -> Self {
        Self { registry, by_room: BTreeMap::new() }
    }

    /// Gives each game in play an observer with its current briefing, and no other room one.
    pub fn update(&mut self, state: &Tournament) {
        self.by_room.retain(|room, _| state.is_in_play(room));
        for game in state.games_in_play() {
            let briefing = briefing_for(state, game);
            match self.by_room.get(&game.room) {
                Some(observer) if *observer.briefing.borrow() == briefing => {}
                Some(observer) => drop(observer.briefing.send_replace(briefing)),
                None => {
                    let view = Arc::<View>::default();
                    let (briefing, briefed) = watch::channel(briefing);
                    let task = view.clone().keep_up(self.registry.clone(), game.room.clone(), briefed);
                    self.registry.context.tasks.spawn_until_stopped(task);
                    self.by_room.insert(game.room.clone(), Observer { view, briefing });
                }
            }
        }
    }

    /// Answers a room that was loaded without its observer, and sends the observer back there.
    pub fn brief(&self, state: &Tournament, room: &RoomCode) -> Briefing {
        if let Some(observer) = self.by_room.get(room) {
            observer.briefing.send_modify(|_| {});
        }
        state.game(room).map_or_else(Briefing::anonymous, |game| briefing_for(state, game))
    }

    /// Briefs the games that have just left play, which people may still be in: all of them, or `only` one player's.
    pub fn brief_recent_games(&self, state: &Tournament, only: Option<PlayerId>) {
        let games =
            state.games_just_ended().filter(|game| only.is_none_or(|player| game.players.contains(&player)));
        let visit =
            |game: &Pairing| look(self.registry.clone(), game.room.clone(), Some(briefing_for(state, game)));
        self.registry.context.tasks.spawn_until_stopped(join_all(games.map(visit)).map(drop));
    }

    pub fn rooms(&self) -> impl Iterator<Item = &RoomCode> {
        self.by_room.keys()
    }

    /// Calls `read` with what the room's observer has seen.
    pub fn read<T>(&self, room: &RoomCode, read: impl FnOnce(&Seen) -> Option<T>) -> Option<T> {
        read(&self.by_room.get(room)?.view.seen.lock())
    }
}

fn briefing_for(state: &Tournament, game: &Pairing) -> Briefing {
    let seats = || Seat::BOTH.into_iter().zip(game.players.iter().map(|&player| state.player(player)));
    let new_keys = seats().filter_map(|(seat, player)| {
        let player = player.filter(|player| !player.void_keys.is_empty())?;
        Some(NewKey { seat, hash: player.key, number: player.void_keys.len() as u32 })
    });
    Briefing {
        is_paused: state.phase == TournamentPhase::Paused,
        removed: seats().find(|(_, player)| player.is_none()).map(|(seat, _)| seat),
        names: state.names_in(game),
        new_keys: new_keys.collect(),
    }
}

/// Visits a room to see it as it is now, which an observer's view may lag behind.
pub async fn look(registry: Arc<Registry>, room: RoomCode, briefing: Option<Briefing>) -> Seen {
    let view = Arc::<View>::default();
    if let Ok(viewer) = view.enter(&registry, room, briefing).await {
        viewer.disconnect(Departure::default()).await;
    }
    std::mem::take(&mut *view.seen.lock())
}

impl View {
    /// Stays in the room, and comes in again whenever it is cut off or recalled, or the briefing changes.
    async fn keep_up(
        self: Arc<Self>,
        registry: Arc<Registry>,
        room: RoomCode,
        mut briefed: watch::Receiver<Briefing>,
    ) {
        let mut is_wanted = true;
        while is_wanted {
            let briefing = briefed.borrow_and_update().clone();
            let viewer = self.enter(&registry, room.clone(), Some(briefing)).await;
            is_wanted = tokio::select! {
                biased;
                changed = briefed.changed() => changed.is_ok(),
                () = self.cut_off.notified() => true,
                () = sleep(RETRY_AFTER), if viewer.is_err() => true,
            };
            if let Ok(viewer) = viewer {
                viewer.disconnect(Departure::default()).await;
            }
        }
    }

    async fn enter(
        self: &Arc<Self>,
        registry: &Arc<Registry>,
        room: RoomCode,
        briefing: Option<Briefing>,
    ) -> Result<ViewerHandle, Failure> {
        let entered =
            registry.enter(EnterRequest::by_server(room, Purpose::Observe(briefing), self.clone())).await;
        if matches!(&entered, Err(Failure::Refused(refusal)) if store::is_lasting(refusal)) {
            *self.seen.lock() = Seen::Gone;
        }
        entered
    }
}

impl Outbox for View {
    fn put(&self, deliveries: &[Delivery]) {
        for delivery in deliveries {
            let text = match delivery {
                Delivery::Text(text) => text,
                // Nothing happens in a room that has left memory, and coming back would load it.
                Delivery::Dismiss => return,
                _ => return self.cut_off.notify_one(),
            };
            match (Message::parse(text), &mut *self.seen.lock()) {
                (Ok(Message::Snapshot(snapshot)), seen) => {
                    *seen = Seen::Room(Box::new(Room::from(*snapshot)))
                }
                (Ok(Message::Event(event)), Seen::Room(room)) => {
                    room.apply(&event).unwrap_or_else(|_| self.cut_off.notify_one());
                }
                _ => {}
            }
        }
    }
}
