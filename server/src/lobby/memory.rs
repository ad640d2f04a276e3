//! The list of a single server.

use std::collections::{BTreeMap, HashMap};

use async_trait::async_trait;
use parking_lot::Mutex;
use protocol::{Listing, Refusal, RoomCode};

use super::{Entry, Listings, SortKey};

#[derive(Default)]
pub struct InMemory(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    keys: HashMap<RoomCode, SortKey>,
    listed: BTreeMap<SortKey, Listing>,
    waiting: BTreeMap<u64, RoomCode>,
    last_serial: u64,
}

#[async_trait]
impl Listings for InMemory {
    fn set(&self, room: &RoomCode, entry: Option<Entry>) {
        let mut entries = self.0.lock();
        let old = entries.keys.remove(room);
        if let Some(old) = old {
            entries.listed.remove(&old);
            entries.waiting.remove(&old.serial.0);
        }
        let Some(entry) = entry else { return };
        entries.last_serial += 1;
        let key = SortKey::new(entry.is_full(), old.map_or(entries.last_serial, |old| old.serial.0));
        if entry.is_waiting() {
            entries.waiting.insert(key.serial.0, room.clone());
        }
        entries.keys.insert(room.clone(), key);
        entries.listed.insert(key, entry.listing);
    }

    async fn list(&self, from: SortKey, most: usize) -> Result<Vec<(SortKey, Option<Listing>)>, Refusal> {
        Ok(self
            .0
            .lock()
            .listed
            .range(from..)
            .take(most)
            .map(|(key, listing)| (*key, Some(listing.clone())))
            .collect())
    }

    async fn waiting(&self, most: usize) -> Result<Vec<RoomCode>, Refusal> {
        Ok(self.0.lock().waiting.values().take(most).cloned().collect())
    }
}
