//! The listed rooms that somebody is in. Each room keeps its own entry up to date.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use protocol::{Listing, Page, Phase, Reason, Refusal, RoomCode};

use crate::postgres::Board;

const PAGE_SIZE: usize = 50;

#[derive(Clone)]
pub enum Directory {
    Own(Arc<Mutex<Entries>>),
    Shared(Arc<Board>),
}

pub struct Advert {
    pub listing: Listing,
    pub is_quick: bool,
}

/// Rooms with a free seat come first, and the newest first among each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub is_full: bool,
    pub serial: Reverse<u64>,
}

#[derive(Default)]
pub struct Entries {
    places: HashMap<RoomCode, Place>,
    listed: BTreeMap<Place, Listing>,
    waiting: BTreeMap<u64, RoomCode>,
    last_serial: u64,
}

impl Default for Directory {
    fn default() -> Self {
        Self::Own(Arc::default())
    }
}

impl Directory {
    /// Others may not see it until [`Self::publish`] has returned.
    pub fn post(&self, room: &RoomCode, advert: Option<Advert>) {
        match self {
            Self::Own(entries) => lock(entries).post(room, advert),
            Self::Shared(board) => board.post(room, advert),
        }
    }

    pub async fn publish(&self) {
        if let Self::Shared(board) = self {
            board.publish().await;
        }
    }

    /// A page costs the same however many rooms there are.
    pub async fn page(&self, from: Option<&str>) -> Result<Page, Refusal> {
        let from = from.map_or(Some(Place::new(false, u64::MAX)), Place::parse);
        let from =
            from.ok_or_else(|| Refusal::new(Reason::BadMessage, "That is not a page of this server."))?;
        let listed: Vec<_> = match self {
            Self::Own(entries) => lock(entries)
                .listed
                .range(from..)
                .take(PAGE_SIZE + 1)
                .map(|(at, it)| (*at, it.clone()))
                .collect(),
            Self::Shared(board) => board.listed(from, PAGE_SIZE + 1).await?,
        };
        let mut page = Page::default();
        page.next_page =
            listed.get(PAGE_SIZE).map(|(place, _)| format!("{}-{}", place.is_full, place.serial.0));
        page.rooms = listed.into_iter().take(PAGE_SIZE).map(|(_, listing)| listing).collect();
        Ok(page)
    }

    /// Quick matches whose first player is here, the longest waiting first.
    pub async fn waiting(&self, most: usize) -> Result<Vec<RoomCode>, Refusal> {
        match self {
            Self::Own(entries) => Ok(lock(entries).waiting.values().take(most).cloned().collect()),
            Self::Shared(board) => board.waiting(most).await,
        }
    }

    /// Waits until no other server is making a quick match.
    pub async fn take_turn(&self) -> Result<(), Refusal> {
        if let Self::Shared(board) = self { board.take_turn().await } else { Ok(()) }
    }

    pub async fn end_turn(&self) {
        if let Self::Shared(board) = self {
            board.end_turn().await;
        }
    }
}

impl Advert {
    pub fn is_full(&self) -> bool {
        self.listing.phase != Phase::Waiting
    }

    pub fn is_waiting(&self) -> bool {
        self.is_quick && !self.is_full()
    }
}

impl Place {
    pub fn new(is_full: bool, serial: u64) -> Self {
        Self { is_full, serial: Reverse(serial) }
    }

    fn parse(text: &str) -> Option<Self> {
        let (is_full, serial) = text.split_once('-')?;
        Some(Self::new(is_full.parse().ok()?, serial.parse().ok()?))
    }
}

impl Entries {
    fn post(&mut self, room: &RoomCode, advert: Option<Advert>) {
        let old = self.places.remove(room);
        if let Some(old) = old {
            self.listed.remove(&old);
            self.waiting.remove(&old.serial.0);
        }
        let Some(advert) = advert else { return };
        self.last_serial += 1;
        let place = Place::new(advert.is_full(), old.map_or(self.last_serial, |old| old.serial.0));
        if advert.is_waiting() {
            self.waiting.insert(place.serial.0, room.clone());
        }
        self.places.insert(room.clone(), place);
        self.listed.insert(place, advert.listing);
    }
}

fn lock(entries: &Mutex<Entries>) -> MutexGuard<'_, Entries> {
    entries.lock().unwrap_or_else(PoisonError::into_inner)
}
