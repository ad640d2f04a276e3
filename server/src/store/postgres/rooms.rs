//! The queries for rooms and their entries.
//!
//! Every claim raises a room's epoch, and an entry is stored only under the epoch that the room has. So once a
//! room is loaded, nothing that an earlier owner sent can land, however late it comes.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use tokio_postgres::Row;

use super::{DatabaseError, Member};
use crate::store::{Claim, Entry, IsLoaded, Retention, RoomStage, StoreError, passing};

const EXPIRED_AT_ONCE: i64 = 64;

const RESERVE: &str = "
    INSERT INTO rooms (room, owner) SELECT unnest($1::text[]), $2 ON CONFLICT DO NOTHING RETURNING room";
/// Stores entries, and gives the rooms whose epoch has moved on.
const APPEND: &str = "
    WITH owned AS (
        UPDATE rooms SET entries = entries + 1, finished = batch.finished, touched = now()
        FROM unnest($1::text[], $2::bigint[], $3::text[], $4::boolean[]) AS batch (room, epoch, lines, finished)
        WHERE rooms.room = batch.room AND rooms.epoch = batch.epoch
        RETURNING rooms.room, entries, lines
    ), stored AS (INSERT INTO entries SELECT * FROM owned RETURNING room)
    SELECT unnest($1) EXCEPT SELECT room FROM stored";
/// Gives each room's epoch, and whether no other live server has it.
const FIND: &str = "
    SELECT room, epoch, id IS NULL OR id = $2 FROM rooms LEFT JOIN servers ON id = owner WHERE room = ANY($1)";
/// Claims rooms, and gives the seconds since the last entry of each. Those leave out every pause, which is a time with
/// no server running, even one that [`NOTE_PAUSE`] has yet to note.
const CLAIM: &str = "
    UPDATE rooms SET owner = $3, epoch = rooms.epoch + 1
    FROM unnest($1::text[], $2::bigint[]) AS seen (room, epoch)
    WHERE rooms.room = seen.room AND rooms.epoch = seen.epoch
    RETURNING rooms.room, date_part('epoch', now() - touched - (
        SELECT coalesce(sum(upper(pause) - greatest(lower(pause), touched)), '0')
        FROM formats, unnest(CASE WHEN now() > cleaned + interval '30 seconds'
            THEN tstzrange(cleaned, now()) || pauses ELSE pauses END) AS pause
        WHERE upper(pause) > touched AND upper(pause) <= now()
    ))";
/// Writes more than a page of each table, under codes that no room has. A smaller write could find a gap on a full disk.
const PROBE: &str = "
    DO $$ DECLARE codes text[] := ARRAY(SELECT '-' || generate_series(1, 100)); BEGIN
        INSERT INTO rooms (room) SELECT unnest(codes);
        INSERT INTO entries SELECT unnest(codes), 0, repeat(' ', 200);
        DELETE FROM rooms WHERE room = ANY(codes);
        DELETE FROM entries WHERE room = ANY(codes);
    END $$";
pub const READ: &str = "
    SELECT room, string_agg(lines, '' ORDER BY number) FROM entries WHERE room = ANY($1) GROUP BY room";
/// Notes a pause. Servers clean up every 10 s, so a longer gap is a time with no server, or a jump of the database's clock.
const NOTE_PAUSE: &str = "
    UPDATE formats SET cleaned = now(), pauses = CASE WHEN now() > cleaned + interval '30 seconds'
        THEN tstzrange(cleaned, now()) || pauses[1:999] ELSE pauses END
    WHERE format = 1";
/// Gives how long ago each pause ended, and how long it was, in seconds.
const PAUSES: &str = "
    SELECT date_part('epoch', now() - upper(pause)), date_part('epoch', upper(pause) - lower(pause))
    FROM formats, unnest(pauses) AS pause WHERE upper(pause) <= now() ORDER BY 1";
/// Finds rooms that may be old. Only its owner knows whether a room is in memory, so a live server's are left to it.
const FIND_OLD: &str = "
    UPDATE rooms SET touched_since = touched WHERE room = ANY(ARRAY(
        SELECT room FROM rooms
        WHERE (NOT finished AND touched_since < now() - make_interval(secs => $1)
                OR finished AND touched_since < now() - make_interval(secs => $2))
            AND (owner = $3 OR NOT EXISTS (SELECT FROM servers WHERE id = owner))
        LIMIT $4 FOR UPDATE SKIP LOCKED
    )) RETURNING room, epoch, touched < now() - make_interval(secs => CASE WHEN finished THEN $2 ELSE $1 END)";
const KEEP: &str = "UPDATE rooms SET touched = now(), touched_since = now() WHERE room = ANY($1)";
const DELETE: &str = "
    WITH gone AS (
        DELETE FROM rooms USING unnest($1::text[], $2::bigint[]) AS seen (room, epoch)
        WHERE rooms.room = seen.room AND rooms.epoch = seen.epoch RETURNING rooms.room
    ) DELETE FROM entries WHERE room = ANY(ARRAY(SELECT room FROM gone))";

impl Member {
    /// Tries a write that no room sees.
    pub(super) async fn probe(&self) -> Result<(), DatabaseError> {
        self.journal.run(PROBE, &[]).await.map(drop)
    }

    pub(super) async fn append(&self, entries: &[Entry]) -> Vec<Result<(), StoreError>> {
        let is_new = |entry: &&Entry| entry.stage == RoomStage::New;
        let new: Vec<_> = entries.iter().filter(is_new).map(|entry| entry.room.as_str()).collect();
        let mut reserved = self.reserve(&new).await.inspect_err(DatabaseError::log);
        let check = |entry: &Entry| match &mut reserved {
            _ if !is_new(&entry) => Ok(()),
            Ok(reserved) => reserved.remove(entry.room.as_str()).then_some(()).ok_or(StoreError::Taken),
            Err(_) => Err(StoreError::Refused),
        };
        let checks: Vec<_> = entries.iter().map(check).collect();
        let going = passing(entries, &checks);
        let mut written = self.write_apart_if_need_be(&going).await.into_iter();
        let mut next_written = || written.next().unwrap_or(Err(StoreError::FateUnknown));
        checks.into_iter().map(|check| check.and_then(|()| next_written())).collect()
    }

    /// Writes the entries in one statement if it can. Each gets its own if two are for one room, or if the database
    /// refuses a row.
    async fn write_apart_if_need_be(&self, entries: &[&Entry]) -> Vec<Result<(), StoreError>> {
        let mut rooms = HashSet::new();
        if entries.iter().all(|entry| rooms.insert(&entry.room)) {
            let lost = self.write(entries).await;
            if !lost.as_ref().is_err_and(DatabaseError::is_about_a_row) {
                return outcomes(entries, lost);
            }
        }
        let mut all = Vec::new();
        for entry in entries.chunks(1) {
            all.extend(outcomes(entry, self.write(entry).await));
        }
        all
    }

    /// Takes the codes that are free. A room with no entries counts as none, so its first entry may safely fail.
    async fn reserve(&self, rooms: &[&str]) -> Result<HashSet<String>, DatabaseError> {
        if rooms.is_empty() {
            return Ok(HashSet::new());
        }
        first_column(self.journal.run(RESERVE, &[&rooms, &self.id]).await?)
    }

    async fn write(&self, entries: &[&Entry]) -> Result<HashSet<String>, DatabaseError> {
        if entries.is_empty() {
            return Ok(HashSet::new());
        }
        let (rooms, epochs, lines, finished): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = entries
            .iter()
            .map(|entry| {
                (entry.room.as_str(), entry.epoch, entry.lines.as_str(), entry.stage == RoomStage::Finished)
            })
            .collect();
        first_column(self.journal.run(APPEND, &[&rooms, &epochs, &lines, &finished]).await?)
    }

    /// Claims rooms. Of two servers that find a room free, the one that raises its epoch has it.
    pub(super) async fn claim(
        &self,
        rooms: &[&str],
    ) -> Result<HashMap<String, Result<Claim, StoreError>>, DatabaseError> {
        let mut claims = HashMap::new();
        let mut free = HashMap::<String, i64>::new();
        if rooms.is_empty() {
            return Ok(claims);
        }
        for row in self.journal.run(FIND, &[&rooms, &self.id]).await? {
            if row.try_get(2)? {
                free.insert(row.try_get(0)?, row.try_get(1)?);
            } else {
                claims.insert(row.try_get(0)?, Err(StoreError::Taken));
            }
        }
        if free.is_empty() {
            return Ok(claims);
        }
        let (rooms, epochs): (Vec<_>, Vec<_>) =
            free.iter().map(|(room, epoch)| (room.as_str(), *epoch)).unzip();
        let mut won = HashMap::<String, Duration>::new();
        for row in self.journal.run(CLAIM, &[&rooms, &epochs, &self.id]).await? {
            won.insert(row.try_get(0)?, Duration::try_from_secs_f64(row.try_get(1)?).unwrap_or_default());
        }
        let mut stored = self.read(&Vec::from_iter(won.keys().map(String::as_str))).await?;
        for (room, epoch) in free {
            match (won.get(&room), stored.remove(&room)) {
                (Some(&idle), Some(lines)) => {
                    claims.insert(room, Ok(Claim { lines, epoch: epoch + 1, idle }))
                }
                (Some(_), None) => None,
                (None, _) => claims.insert(room, Err(StoreError::Taken)),
            };
        }
        Ok(claims)
    }

    pub(super) async fn read(&self, rooms: &[&str]) -> Result<HashMap<String, String>, DatabaseError> {
        if rooms.is_empty() {
            return Ok(HashMap::new());
        }
        let rows = self.journal.run(READ, &[&rooms]).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }

    /// Deletes some of the rooms that have been kept long enough, and says whether there may be more.
    pub(super) async fn expire(
        &self,
        retention: Retention,
        is_loaded: &IsLoaded,
    ) -> Result<bool, DatabaseError> {
        let pauses = self.pauses().await?;
        let [dormant, finished] =
            [retention.unfinished, retention.finished].map(|keep| extend(keep, &pauses));
        let rows = self.journal.run(FIND_OLD, &[&dormant, &finished, &self.id, &EXPIRED_AT_ONCE]).await?;
        let mut in_use = Vec::new();
        let mut rooms = Vec::new();
        let mut epochs = Vec::<i64>::new();
        for row in &rows {
            let room: &str = row.try_get(0)?;
            let is_old: bool = row.try_get(2)?;
            if is_old && room.parse().is_ok_and(|room| is_loaded(&room)) {
                in_use.push(room);
            } else if is_old {
                rooms.push(room);
                epochs.push(row.try_get(1)?);
            }
        }
        if !rows.is_empty() {
            self.journal.run(KEEP, &[&in_use]).await?;
            self.journal.run(DELETE, &[&rooms, &epochs]).await?;
        }
        Ok(rows.len() as i64 == EXPIRED_AT_ONCE)
    }

    async fn pauses(&self) -> Result<Vec<(f64, f64)>, DatabaseError> {
        self.journal.run(NOTE_PAUSE, &[]).await?;
        let rows = self.journal.run(PAUSES, &[]).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }
}

/// How many seconds back one must go to find `keep` of running time.
fn extend(keep: Duration, pauses: &[(f64, f64)]) -> f64 {
    pauses
        .iter()
        .fold(keep.as_secs_f64(), |back, &(ago, length)| if ago < back { back + length } else { back })
}

/// The outcome of each entry, given the rooms whose epoch had moved on.
fn outcomes(entries: &[&Entry], lost: Result<HashSet<String>, DatabaseError>) -> Vec<Result<(), StoreError>> {
    let lost = lost.inspect_err(DatabaseError::log);
    let outcome = |entry: &&Entry| match &lost {
        Ok(lost) if lost.contains(entry.room.as_str()) => Err(StoreError::Taken),
        Ok(_) => Ok(()),
        Err(why) => Err(why.into()),
    };
    entries.iter().map(outcome).collect()
}

fn first_column(rows: Vec<Row>) -> Result<HashSet<String>, DatabaseError> {
    rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
}
