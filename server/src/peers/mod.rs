//! The way between servers, for a viewer whose room is on another one.
//!
//! Each server makes a certificate and a pass when it starts, and leaves them in the database. A caller accepts
//! only that certificate, and then shows that pass. So both ends prove that they can use the database.

mod caller;
mod office;
mod wire;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use self::caller::sound;
pub use self::office::Office;
use crate::gate::Allowance;
use crate::lobby::Lobby;
use crate::now;
use crate::referee::Door;

const HANDSHAKE_LIMIT: Duration = Duration::from_secs(1);
const WARN_EVERY: Duration = Duration::from_secs(10);
/// The name in every server's certificate.
const NAME: &str = "peer.invalid";

/// What another server needs to call this one.
#[derive(Clone)]
pub struct Card {
    pub address: String,
    pub certificate: Vec<u8>,
    pub pass: Vec<u8>,
}

pub struct Peer {
    pub id: i64,
    pub card: Card,
}

impl std::fmt::Debug for Peer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "server {} at {}", self.id, self.card.address)
    }
}

/// One connection to each server that has rooms which are visited from here.
pub struct Peers {
    doors: Mutex<HashMap<i64, Door>>,
    warnings: Mutex<Allowance>,
}

impl Default for Peers {
    fn default() -> Self {
        Self { doors: Mutex::default(), warnings: Mutex::new(Allowance::new(3, WARN_EVERY, now())) }
    }
}

impl Peers {
    /// It leads to every room of that server, and works like a room's own.
    pub fn door_to(&self, peer: Arc<Peer>, lobby: &Arc<Lobby>) -> Door {
        let mut doors = self.doors.lock().unwrap_or_else(PoisonError::into_inner);
        doors.retain(|_, door| !door.is_closed());
        doors.entry(peer.id).or_insert_with(|| caller::spawn(lobby, peer)).clone()
    }

    fn may_warn(&self) -> bool {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).try_spend(now())
    }
}
