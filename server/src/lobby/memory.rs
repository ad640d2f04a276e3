//! The lobby's entries in memory, for a server that is in no cluster.

use std::collections::{BTreeMap, HashMap};

use async_trait::async_trait;
use parking_lot::Mutex;
use protocol::{Listing, Refusal, RoomCode, Rules};

use super::{Listings, SortKey, is_full};

#[derive(Default)]
pub struct InMemory(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    keys: HashMap<RoomCode, SortKey>,
    listed: BTreeMap<SortKey, Listing>,
    /// The quick matches that wait for a second player, by serial.
    waiting: BTreeMap<u64, (Rules, RoomCode)>,
    last_serial: u64,
}

#[async_trait]
impl Listings for InMemory {
    fn set(&self, room: &RoomCode, listing: Option<Listing>) {
        let mut entries = self.0.lock();
        let old = entries.keys.remove(room);
        if let Some(old) = old {
            entries.listed.remove(&old);
            entries.waiting.remove(&old.serial.0);
        }
        let Some(listing) = listing else { return };
        entries.last_serial += 1;
        let key = SortKey::new(is_full(&listing), old.map_or(entries.last_serial, |old| old.serial.0));
        if let Some(terms) = listing.terms.race()
            && listing.quick == Some(true)
            && !key.is_full
        {
            entries.waiting.insert(key.serial.0, (terms.rules, room.clone()));
        }
        entries.keys.insert(room.clone(), key);
        entries.listed.insert(key, listing);
    }

    async fn list(&self, from: SortKey, most: usize) -> Result<Vec<(SortKey, Option<Listing>)>, Refusal> {
        let entries = self.0.lock();
        Ok(entries
            .listed
            .range(from..)
            .take(most)
            .map(|(key, listing)| (*key, Some(listing.clone())))
            .collect())
    }

    async fn waiting(&self, rules: Rules, most: usize) -> Result<Vec<RoomCode>, Refusal> {
        let entries = self.0.lock();
        let waiting = entries.waiting.values().filter(|(sought, _)| *sought == rules);
        Ok(waiting.take(most).map(|(_, room)| room.clone()).collect())
    }
}
