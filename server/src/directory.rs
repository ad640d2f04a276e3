//! The listed rooms that somebody is in. Each room keeps its own entry up to date, and never waits for this.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use protocol::{Listing, Page, Phase, Reason, Refusal, RoomCode};

const PAGE_SIZE: usize = 50;

/// Rooms with a free seat come first, and the newest first among each.
type Place = (bool, Reverse<u64>);

#[derive(Default)]
pub struct Directory(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    listed: BTreeMap<Place, Listing>,
    /// Quick matches whose first player is here and waiting.
    waiting: BTreeMap<u64, RoomCode>,
    last_serial: u64,
}

/// A room's entry, which goes when this does.
pub struct Posting {
    directory: Arc<Directory>,
    serial: u64,
    is_quick: bool,
}

impl Directory {
    pub fn posting(self: &Arc<Self>, is_quick: bool) -> Posting {
        let mut entries = self.entries();
        entries.last_serial += 1;
        Posting { directory: self.clone(), serial: entries.last_serial, is_quick }
    }

    /// A page costs the same however many rooms there are.
    pub fn page(&self, from: Option<&str>) -> Result<Page, Refusal> {
        let parse = |text: &str| {
            let (is_full, serial) = text.split_once('-')?;
            Some((is_full.parse().ok()?, Reverse(serial.parse().ok()?)))
        };
        let from = from.map_or(Some((false, Reverse(u64::MAX))), parse);
        let from =
            from.ok_or_else(|| Refusal::new(Reason::BadMessage, "That is not a page of this server."))?;
        let (entries, mut page) = (self.entries(), Page::default());
        let mut listed = entries.listed.range(from..);
        page.rooms = listed.by_ref().take(PAGE_SIZE).map(|(_, listing)| listing.clone()).collect();
        page.next_page = listed.next().map(|((is_full, Reverse(serial)), _)| format!("{is_full}-{serial}"));
        Ok(page)
    }

    pub fn longest_waiting(&self) -> Option<RoomCode> {
        self.entries().waiting.values().next().cloned()
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Posting {
    pub fn set(&self, listing: Option<Listing>) {
        let mut entries = self.directory.entries();
        entries.waiting.remove(&self.serial);
        entries.listed.remove(&(false, Reverse(self.serial)));
        entries.listed.remove(&(true, Reverse(self.serial)));
        let Some(listing) = listing else { return };
        let is_full = listing.phase != Phase::Waiting;
        if self.is_quick && !is_full {
            entries.waiting.insert(self.serial, listing.room.clone());
        }
        entries.listed.insert((is_full, Reverse(self.serial)), listing);
    }
}

impl Drop for Posting {
    fn drop(&mut self) {
        self.set(None);
    }
}
