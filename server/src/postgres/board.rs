//! The directory of listed rooms that all the servers share, and their turns at making quick matches.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use protocol::{Listing, Refusal, RoomCode};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::{Database, Trouble};
use crate::directory::{Advert, Place};
use crate::store::unreadable;

const PUBLISH_EVERY: Duration = Duration::from_millis(500);
/// So that however many people look at the lobby, the lease is not kept waiting on the same connection.
const READERS: usize = 2;
const READ_LIMIT: Duration = Duration::from_secs(5);
const ASK_FOR_TURN_EVERY: Duration = Duration::from_millis(5);

/// A room that this server has lost keeps the entry that its new owner made.
const PUBLISH: &str = "
    WITH unlisted AS (DELETE FROM listings WHERE room = ANY($2) AND server = $1)
    INSERT INTO listings (room, server, is_full, is_waiting, listing)
    SELECT room, $1, is_full, is_waiting, listing
    FROM unnest($3::text[], $4::boolean[], $5::boolean[], $6::text[]) AS batch (room, is_full, is_waiting, listing)
    WHERE EXISTS (SELECT FROM rooms WHERE rooms.room = batch.room AND owner = $1)
    ON CONFLICT (room) DO UPDATE
    SET (server, is_full, is_waiting, listing) = ($1, excluded.is_full, excluded.is_waiting, excluded.listing)";
const PAGE: &str = "
    SELECT is_full, serial, listing FROM listings WHERE (is_full, -serial) >= ($1, -$2::bigint)
    ORDER BY is_full, -serial LIMIT $3";
const WAITING: &str = "SELECT room FROM listings WHERE is_waiting ORDER BY serial LIMIT $1";
/// A turn runs out by itself, in case its server freezes.
const TAKE_TURN: &str = "
    UPDATE matchmaker SET server = $1, busy_until = now() + interval '2 seconds'
    WHERE busy_until < now() RETURNING server";
const END_TURN: &str = "UPDATE matchmaker SET busy_until = '-infinity' WHERE server = $1";

pub struct Board {
    database: Database,
    unpublished: Mutex<HashMap<RoomCode, Option<Advert>>>,
    publishing: tokio::sync::Mutex<()>,
    readers: Semaphore,
}

impl Board {
    pub(super) fn new(database: Database) -> Self {
        let (unpublished, publishing) = Default::default();
        Self { database, unpublished, publishing, readers: Semaphore::new(READERS) }
    }

    pub fn post(&self, room: &RoomCode, advert: Option<Advert>) {
        self.unpublished().insert(room.clone(), advert);
    }

    /// Writes all that has been posted, in one statement. What fails is kept for the next time.
    pub async fn publish(&self) {
        let _turn = self.publishing.lock().await;
        let Ok(member) = self.database.member() else { return };
        let batch = std::mem::take(&mut *self.unpublished());
        let unlisted: Vec<_> =
            batch.iter().filter(|(_, it)| it.is_none()).map(|(room, _)| room.as_str()).collect();
        let adverts = batch.values().flatten().map(|advert| {
            let listing = serde_json::to_string(&advert.listing).unwrap_or_default();
            (advert.listing.room.as_str(), advert.is_full(), advert.is_waiting(), listing)
        });
        let (rooms, full, waiting, listings): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = adverts.collect();
        let values: [&(dyn ToSql + Sync); 6] = [&member.id, &unlisted, &rooms, &full, &waiting, &listings];
        if !batch.is_empty() && member.errands.run(PUBLISH, &values).await.is_err() {
            let mut unpublished = self.unpublished();
            batch.into_iter().for_each(|(room, advert)| _ = unpublished.entry(room).or_insert(advert));
        }
    }

    pub(super) async fn keep_published(self: Arc<Self>) {
        loop {
            sleep(PUBLISH_EVERY).await;
            self.publish().await;
        }
    }

    pub async fn listed(&self, from: Place, most: usize) -> Result<Vec<(Place, Listing)>, Refusal> {
        let serial = i64::try_from(from.serial.0).unwrap_or(i64::MAX);
        let rows = self.read(PAGE, &[&from.is_full, &serial, &(most as i64)]).await?;
        let listed = |row: &Row| {
            let place = Place::new(row.try_get(0).ok()?, row.try_get::<_, i64>(1).ok()?.unsigned_abs());
            Some((place, serde_json::from_str(row.try_get(2).ok()?).ok()?))
        };
        Ok(rows.iter().filter_map(listed).collect())
    }

    pub async fn waiting(&self, most: usize) -> Result<Vec<RoomCode>, Refusal> {
        let rows = self.read(WAITING, &[&(most as i64)]).await?;
        Ok(rows.iter().filter_map(|row| row.try_get::<_, &str>(0).ok()?.parse().ok()).collect())
    }

    /// The caller bounds the wait.
    pub async fn take_turn(&self) -> Result<(), Refusal> {
        while self.run_as_member(TAKE_TURN).await.map_err(|_| unreadable())?.is_empty() {
            sleep(ASK_FOR_TURN_EVERY).await;
        }
        Ok(())
    }

    pub async fn end_turn(&self) {
        let _ = self.run_as_member(END_TURN).await;
    }

    async fn run_as_member(&self, sql: &'static str) -> Result<Vec<Row>, Trouble> {
        let member = self.database.member()?;
        member.errands.run(sql, &[&member.id]).await
    }

    async fn read(&self, sql: &'static str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>, Refusal> {
        let reading = async {
            let _turn = timeout(READ_LIMIT, self.readers.acquire()).await?;
            self.database.member()?.errands.run(sql, values).await
        };
        reading.await.map_err(|_: Trouble| unreadable())
    }

    fn unpublished(&self) -> MutexGuard<'_, HashMap<RoomCode, Option<Advert>>> {
        self.unpublished.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
