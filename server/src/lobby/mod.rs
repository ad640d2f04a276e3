//! The list of rooms that anyone may enter. Each listed room keeps its own entry up to date.

mod memory;

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use protocol::{Listing, Page, Phase, Reason, Refusal, RoomCode, Rules, Support};
use room::support::Needs;
use tokio::sync::Mutex;
use tokio::time::timeout;
use words::words;

const PAGE_SIZE: usize = 50;
const MATCHMAKING_LIMIT: Duration = Duration::from_secs(10);

pub struct Lobby {
    listings: Arc<dyn Listings>,
    matchmaking: Mutex<()>,
}

/// Where the entries are kept. The methods that do nothing by default are for a list that servers share.
#[async_trait]
pub trait Listings: Send + Sync {
    /// Lists a room or, with `None`, takes it off. Others may not see the change until [`Self::flush`] has returned.
    fn set(&self, room: &RoomCode, listing: Option<Listing>);

    /// One page. A listing that this server cannot read is `None`, and still counts towards the page.
    async fn list(&self, from: SortKey, most: usize) -> Result<Vec<(SortKey, Option<Listing>)>, Refusal>;

    /// Quick matches under these rules whose first player is here, the longest waiting first.
    async fn waiting(&self, rules: Rules, most: usize) -> Result<Vec<RoomCode>, Refusal>;

    async fn flush(&self) {}

    async fn lock_matchmaking(&self) -> Result<(), Refusal> {
        Ok(())
    }

    async fn unlock_matchmaking(&self) {}
}

/// A room's place in the list. Rooms with a free seat come first, and the newest first among each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey {
    pub is_full: bool,
    pub serial: Reverse<u64>,
}

impl Lobby {
    pub fn new(listings: Arc<dyn Listings>) -> Self {
        Self { listings, matchmaking: Mutex::default() }
    }

    pub fn in_memory() -> Self {
        Self::new(Arc::<memory::InMemory>::default())
    }

    pub async fn update(&self, room: &RoomCode, listing: Option<Listing>) {
        self.listings.set(room, listing);
        self.listings.flush().await;
    }

    /// Takes a room off the list without waiting, for when it is closing.
    pub fn remove(&self, room: &RoomCode) {
        self.listings.set(room, None);
    }

    /// The rooms that `client` can read. A page costs the same however many rooms there are.
    pub async fn page(&self, from: Option<&str>, client: &Support) -> Result<Page, Refusal> {
        let from = from.map_or(Some(SortKey::new(false, u64::MAX)), SortKey::parse);
        let from = from.ok_or_else(|| Refusal::bad_message("That is not a page of this server."))?;
        let listed = self.listings.list(from, PAGE_SIZE + 1).await?;
        let next_page = listed.get(PAGE_SIZE).map(|(key, _)| format!("{}-{}", key.is_full, key.serial.0));
        let rooms = listed.into_iter().take(PAGE_SIZE).filter_map(|(_, listing)| listing);
        let rooms = rooms.filter(|listing| Needs::of(listing.terms).check_readable(client).is_ok()).collect();
        Ok(Page { rooms, next_page })
    }

    pub async fn waiting(&self, rules: Rules, most: usize) -> Result<Vec<RoomCode>, Refusal> {
        self.listings.waiting(rules, most).await
    }

    /// Runs `pairing` under the lock on quick matches. Without it, two who ask at once would each open a room and wait.
    pub async fn matchmake<T>(&self, pairing: impl Future<Output = T>) -> Result<T, Refusal> {
        let locking = async {
            let lock = self.matchmaking.lock().await;
            self.listings.lock_matchmaking().await.map(|()| lock)
        };
        let busy = |_| Refusal::new(Reason::ServerFull, words!("refusal-many-seeking"));
        let _lock = timeout(MATCHMAKING_LIMIT, locking).await.map_err(busy)??;
        let outcome = pairing.await;
        self.listings.unlock_matchmaking().await;
        Ok(outcome)
    }
}

pub fn is_full(listing: &Listing) -> bool {
    listing.phase != Phase::Waiting
}

impl SortKey {
    pub fn new(is_full: bool, serial: u64) -> Self {
        Self { is_full, serial: Reverse(serial) }
    }

    fn parse(text: &str) -> Option<Self> {
        let (is_full, serial) = text.split_once('-')?;
        Some(Self::new(is_full.parse().ok()?, serial.parse().ok()?))
    }
}

#[cfg(test)]
mod tests {
    use protocol::{Bytes32, Header, RaceTerms, Rules, Snapshot, Terms};

    use super::*;

    #[tokio::test]
    async fn a_room_is_listed_only_to_clients_that_can_read_its_terms() {
        let lobby = Lobby::in_memory();
        for (code, rules) in [("NEWER", Rules::Unknown), ("MISSILES", Rules::Missiles)] {
            let mut terms = RaceTerms::levels(4, 4);
            terms.rules = rules;
            let name = "Ada".parse().unwrap();
            let header =
                Header::new(code.parse().unwrap(), Bytes32::default(), Terms::Race(terms), name, None);
            let listing = Listing::of(&Snapshot::new(header));
            lobby.update(&code.parse().unwrap(), Some(listing)).await;
        }
        let page = lobby.page(None, &Support::default()).await.unwrap();
        assert_eq!(Vec::from_iter(page.rooms.iter().map(|listing| listing.room.as_str())), ["MISSILES"]);
    }
}
