//! The parts of a server that every task may use.

use std::sync::Arc;

use games::dice::Secret;
use protocol::{Bytes32, Refusal, RoomCode};

use super::Random;
use crate::clock::PlayClock;
use crate::compute::Compute;
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::ownership::Ownership;
use crate::settings::Settings;
use crate::store::lines::NewRoom;
use crate::store::{self, Entry, Jobs, Store, StoreError};
use crate::tasks::Tasks;

pub struct Context {
    pub settings: Settings,
    pub tasks: Tasks,
    pub clock: PlayClock,
    pub store: Store,
    pub store_id: Bytes32,
    pub lobby: Lobby,
    pub ownership: Arc<Ownership>,
    pub metrics: Metrics,
    pub compute: Arc<Compute>,
    pub random: Random,
}

impl Context {
    /// The context of a server that stands alone, and the jobs that its store must answer.
    pub fn new(settings: Settings, store_id: Bytes32) -> (Self, Jobs) {
        let tasks = Tasks::default();
        let metrics = Metrics::default();
        let (store, jobs) = Store::new(metrics.commit_seconds.clone());
        let context = Self {
            settings,
            ownership: Arc::new(Ownership::new(tasks.stopping().clone())),
            tasks,
            clock: PlayClock::default(),
            store,
            store_id,
            lobby: Lobby::in_memory(),
            metrics,
            compute: Arc::default(),
            random: Random::new(rand::make_rng()),
        };
        (context, jobs)
    }

    /// Stores a room without loading it. It is loaded as any other is, when someone enters.
    pub async fn store_room(&self, new: &NewRoom) -> Result<RoomCode, Refusal> {
        self.store_under_a_free_code(|code| new.lines(code, &Secret::new(self.random.bytes()))).await
    }

    pub async fn store_under_a_free_code(
        &self,
        lines: impl Fn(&RoomCode) -> String,
    ) -> Result<RoomCode, Refusal> {
        for code in self.random.codes() {
            match self.store.append(Entry::first(code.clone(), lines(&code))).await {
                Ok(()) => return Ok(code),
                Err(StoreError::Taken) => {}
                // Nobody will be told that code, so it does not matter whether anything was stored.
                Err(_) => break,
            }
        }
        Err(store::unwritable())
    }

    /// Refuses while another server may have taken this one's rooms.
    pub fn check_ownership(&self) -> Result<(), Refusal> {
        if self.ownership.is_sure() { Ok(()) } else { Err(store::unwritable()) }
    }
}
