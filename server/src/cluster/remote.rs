//! Handles for the rooms of other servers, with one connection to each server.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use protocol::{Refusal, RoomCode};

use super::outbound;
use super::owners::Owners;
use super::peer::Peer;
use crate::limits::Throttle;
use crate::ownership::Ownership;
use crate::referee::{Handle, RemoteRooms};
use crate::store;
use crate::tasks::Tasks;

static WARNINGS: Throttle = Throttle::new(3, Duration::from_secs(10));

pub struct Peers {
    owners: Owners,
    /// A handle for each other server, by its id. It leads to every room there.
    handles: Mutex<HashMap<i64, Handle>>,
    ownership: Arc<Ownership>,
    tasks: Tasks,
}

impl Peers {
    pub fn new(owners: Owners, ownership: Arc<Ownership>, tasks: Tasks) -> Self {
        Self { owners, handles: Mutex::default(), ownership, tasks }
    }

    fn handle_for(&self, peer: Peer) -> Handle {
        let mut handles = self.handles.lock();
        handles.retain(|_, handle| !handle.is_closed());
        handles.entry(peer.id).or_insert_with(|| self.connect(peer)).clone()
    }

    fn connect(&self, peer: Peer) -> Handle {
        let (handle, inbox) = Handle::new();
        self.tasks.spawn_until_stopped(async move {
            let Err(why) = outbound::forward(&peer, inbox).await;
            match why.kind() {
                _ if !WARNINGS.allows() => {}
                io::ErrorKind::UnexpectedEof => tracing::info!("{peer} has hung up"),
                _ => tracing::warn!("cannot reach {peer}: {why}"),
            }
        });
        handle
    }
}

#[async_trait]
impl RemoteRooms for Peers {
    async fn find(&self, code: &RoomCode) -> Result<Option<Handle>, Refusal> {
        if !self.ownership.is_sure() {
            return Err(store::unreadable());
        }
        Ok(self.owners.find(code).await?.map(|peer| self.handle_for(peer)))
    }
}
