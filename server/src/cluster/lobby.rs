//! The list of rooms that all the servers share, and their lock on making quick matches.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use protocol::{Listing, Refusal, RoomCode, Rules};
use room::support::{self, Needs};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::{Notify, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;
use tokio_util::sync::CancellationToken;

use crate::lobby::{Listings, SortKey, is_full};
use crate::store::postgres::{Database, DatabaseError};
use crate::store::unreadable;

const FLUSH_EVERY: Duration = Duration::from_millis(500);
/// How many reads run at a time. They share a connection with the lease, which must not wait for a crowd.
const READERS: usize = 2;
const WAIT_LIMIT: Duration = Duration::from_secs(5);
const TRY_LOCK_EVERY: Duration = Duration::from_millis(5);

/// Writes the changes. A room that this server has lost keeps the entry that its new owner made.
const FLUSH: &str = "
    WITH unlisted AS (DELETE FROM listings WHERE room = ANY($2) AND server = $1)
    INSERT INTO listings (room, server, is_full, listing)
    SELECT room, $1, is_full, listing
    FROM unnest($3::text[], $4::boolean[], $5::text[]) AS batch (room, is_full, listing)
    WHERE EXISTS (SELECT FROM rooms WHERE rooms.room = batch.room AND owner = $1)
    ON CONFLICT (room) DO UPDATE SET (server, is_full, listing) = ($1, excluded.is_full, excluded.listing)";
const PAGE: &str = "
    SELECT is_full, serial, listing FROM listings WHERE (is_full, -serial) >= ($1, -$2::bigint)
    ORDER BY is_full, -serial LIMIT $3";
const WAITING: &str = "
    SELECT room FROM listings WHERE NOT is_full
    AND listing::jsonb @> jsonb_build_object('quick', true, 'terms', jsonb_build_object('rules', $2::text))
    ORDER BY -serial DESC LIMIT $1";
/// Takes the lock on matchmaking, which runs out by itself, in case its server freezes.
const LOCK: &str = "
    UPDATE matchmaker SET server = $1, busy_until = now() + interval '2 seconds'
    WHERE busy_until < now() RETURNING server";
const UNLOCK: &str = "UPDATE matchmaker SET busy_until = '-infinity' WHERE server = $1";

pub struct SharedListings {
    database: Database,
    pending: Mutex<Pending>,
    /// Wakes the writer when a room is waiting for its change.
    is_awaited: Notify,
    readers: Semaphore,
    stopping: CancellationToken,
}

#[derive(Default)]
struct Pending {
    changes: HashMap<RoomCode, Option<Listing>>,
    /// Cancelled once the changes have been tried.
    written: CancellationToken,
}

impl SharedListings {
    pub fn new(database: Database, stopping: CancellationToken) -> Self {
        let readers = Semaphore::new(READERS);
        Self { database, pending: Mutex::default(), is_awaited: Notify::new(), readers, stopping }
    }

    /// Writes the pending changes again and again, each time in one statement. What fails is kept for the next time.
    pub async fn keep_flushed(self: Arc<Self>) {
        loop {
            let _ = timeout(FLUSH_EVERY, self.is_awaited.notified()).await;
            let Pending { changes, written } = std::mem::take(&mut *self.pending.lock());
            if !changes.is_empty() && self.write(&changes).await.inspect_err(DatabaseError::log).is_err() {
                let newer = &mut self.pending.lock().changes;
                for (room, listing) in changes {
                    newer.entry(room).or_insert(listing);
                }
            }
            written.cancel();
        }
    }

    async fn write(&self, changes: &HashMap<RoomCode, Option<Listing>>) -> Result<(), DatabaseError> {
        let member = self.database.member()?;
        let unlisted: Vec<_> =
            changes.iter().filter(|(_, it)| it.is_none()).map(|(room, _)| room.as_str()).collect();
        let entries = changes.values().flatten().map(|listing| {
            let json = serde_json::to_string(listing).unwrap_or_default();
            (listing.room.as_str(), is_full(listing), json)
        });
        let (rooms, full, listings): (Vec<_>, Vec<_>, Vec<_>) = entries.collect();
        let values: [&(dyn ToSql + Sync); 5] = [&member.id, &unlisted, &rooms, &full, &listings];
        member.control.run(FLUSH, &values).await.map(drop)
    }

    async fn run_as_member(&self, sql: &'static str) -> Result<Vec<Row>, Refusal> {
        let member = self.database.member().map_err(refuse)?;
        member.control.run(sql, &[&member.id]).await.map_err(refuse)
    }

    async fn read(&self, sql: &'static str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>, Refusal> {
        let reading = async {
            let _turn = timeout(WAIT_LIMIT, self.readers.acquire()).await?;
            self.database.member()?.control.run(sql, values).await
        };
        reading.await.map_err(refuse)
    }
}

#[async_trait]
impl Listings for SharedListings {
    fn set(&self, room: &RoomCode, listing: Option<Listing>) {
        self.pending.lock().changes.insert(room.clone(), listing);
    }

    async fn list(&self, from: SortKey, most: usize) -> Result<Vec<(SortKey, Option<Listing>)>, Refusal> {
        let serial = i64::try_from(from.serial.0).unwrap_or(i64::MAX);
        let rows = self.read(PAGE, &[&from.is_full, &serial, &(most as i64)]).await?;
        let listed = |row: &Row| {
            let key = SortKey::new(row.try_get(0)?, row.try_get::<_, i64>(1)?.unsigned_abs());
            Ok((key, read_listing(row.try_get(2)?)))
        };
        rows.iter().map(listed).collect::<Result<_, _>>().map_err(refuse)
    }

    async fn waiting(&self, rules: Rules, most: usize) -> Result<Vec<RoomCode>, Refusal> {
        let Some(rules) = games::rules::find(rules) else { return Ok(Vec::new()) };
        let rows = self.read(WAITING, &[&(most as i64), &rules.name]).await?;
        Ok(rows.iter().filter_map(|row| row.try_get::<_, &str>(0).ok()?.parse().ok()).collect())
    }

    /// Waits until the changes so far have been written or have failed. That takes two statements at most.
    async fn flush(&self) {
        let written = self.pending.lock().written.clone();
        self.is_awaited.notify_one();
        let _ = timeout(WAIT_LIMIT, self.stopping.run_until_cancelled(written.cancelled())).await;
    }

    /// Tries until it has the lock. The caller bounds the wait.
    async fn lock_matchmaking(&self) -> Result<(), Refusal> {
        while self.run_as_member(LOCK).await?.is_empty() {
            sleep(TRY_LOCK_EVERY).await;
        }
        Ok(())
    }

    async fn unlock_matchmaking(&self) {
        let _ = self.run_as_member(UNLOCK).await;
    }
}

fn refuse(why: DatabaseError) -> Refusal {
    why.log();
    unreadable()
}

/// Parses a listing, or gives `None` if a newer server listed it with terms that this one would drop or misread.
fn read_listing(json: &str) -> Option<Listing> {
    let listing: Value = serde_json::from_str(json).ok()?;
    Needs::of_json(&listing["terms"]).check_playable(&support::own()).ok()?;
    Listing::deserialize(listing).ok()
}
