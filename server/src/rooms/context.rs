//! What every room's task is given.

use std::sync::Arc;
use std::time::Duration;

use protocol::Refusal;

use super::Random;
use crate::compute::Compute;
use crate::config::Config;
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::ownership::Ownership;
use crate::store::{self, Store};

pub struct Context {
    pub limits: RoomLimits,
    pub store: Store,
    pub lobby: Arc<Lobby>,
    pub ownership: Arc<Ownership>,
    pub metrics: Arc<Metrics>,
    pub compute: Arc<Compute>,
    pub random: Random,
}

pub struct RoomLimits {
    pub max_rooms: usize,
    pub max_spectators: u32,
    pub dormant_after: Duration,
}

impl Context {
    pub fn check_ownership(&self) -> Result<(), Refusal> {
        if self.ownership.is_sure() { Ok(()) } else { Err(store::unwritable()) }
    }
}

impl From<&Config> for RoomLimits {
    fn from(&Config { max_rooms, max_spectators, dormant_after, .. }: &Config) -> Self {
        Self { max_rooms: max_rooms as usize, max_spectators, dormant_after }
    }
}
