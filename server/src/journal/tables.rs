//! All of the journal's SQL. Times are whole seconds since 1970, and `sum` is the CRC-32 of room and lines.

use std::time::Duration;

use protocol::RoomCode;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::tails::Tails;
use crate::store::{Entry, FIRST_EPOCH, Stage};

pub const SCHEMA: &str = "
    CREATE TABLE log (
        id INTEGER PRIMARY KEY, room TEXT NOT NULL, lines TEXT NOT NULL, sum INTEGER NOT NULL,
        written INTEGER NOT NULL, finished INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE log_start (id INTEGER NOT NULL) STRICT;
    INSERT INTO log_start VALUES (1);

    CREATE TABLE chapters (
        id INTEGER PRIMARY KEY, room TEXT NOT NULL, lines TEXT NOT NULL, sum INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX chapters_by_room ON chapters (room);

    CREATE TABLE rooms (
        room TEXT PRIMARY KEY, folded_through INTEGER NOT NULL, touched INTEGER NOT NULL, finished INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX rooms_by_age ON rooms (finished, touched);
";

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("row {0} is missing or does not match its checksum")]
    Row(i64),
}

/// In one transaction: folds the oldest `folding` tails, and adds the entries to the log.
pub fn write(
    db: &mut Connection,
    tails: &Tails,
    folding: usize,
    entries: &[&Entry],
    now: Duration,
) -> rusqlite::Result<()> {
    let db = db.transaction()?;
    for (room, tail) in tails.iter().take(folding) {
        let room = room.as_str();
        db.prepare_cached("INSERT INTO chapters VALUES (?, ?, ?, ?)")?.execute(params![
            tail.first_id,
            room,
            tail.lines,
            sum(room, &tail.lines)
        ])?;
        db.prepare_cached("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)")?.execute(params![
            room,
            tail.last_id,
            seconds(tail.touched),
            tail.is_finished
        ])?;
    }
    if folding > 0 {
        let start = tails.iter().nth(folding).map_or(tails.next_id, |(_, tail)| tail.first_id);
        db.prepare_cached("DELETE FROM log WHERE id < ?")?.execute([start])?;
        db.prepare_cached("UPDATE log_start SET id = ?")?.execute([start])?;
    }
    let mut insert = db.prepare_cached("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)")?;
    for (id, Entry { room, lines, stage, .. }) in (tails.next_id..).zip(entries) {
        let room = room.as_str();
        insert.execute(params![
            id,
            room,
            lines,
            sum(room, lines),
            seconds(now),
            *stage == Stage::Finished
        ])?;
    }
    drop(insert);
    db.commit()
}

pub fn read_tails(db: &Connection) -> Result<Tails, ReadError> {
    let mut tails = Tails::starting_at(db.query_one("SELECT id FROM log_start", [], |row| row.get(0))?);
    let mut select = db.prepare("SELECT id, room, lines, sum, written, finished FROM log ORDER BY id")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let (id, room, lines) = checked(row)?;
        if id != tails.next_id {
            return Err(ReadError::Row(tails.next_id));
        }
        if !tails.has(&room) && folded_through(db, &room)? >= Some(id) {
            tails.next_id += 1;
            continue;
        }
        let stage = if row.get(5)? { Stage::Finished } else { Stage::Unfinished };
        tails.push(
            &Entry { room, epoch: FIRST_EPOCH, lines, stage },
            Duration::from_secs(row.get::<_, i64>(4)?.unsigned_abs()),
        );
    }
    Ok(tails)
}

pub fn read_chapters(db: &Connection, room: &RoomCode) -> Result<String, ReadError> {
    let mut select =
        db.prepare_cached("SELECT id, room, lines, sum FROM chapters WHERE room = ? ORDER BY id")?;
    select.query_and_then([room.as_str()], |row| Ok(checked(row)?.2))?.collect()
}

pub fn read_rooms(db: &Connection) -> rusqlite::Result<Vec<(RoomCode, (Duration, bool))>> {
    let mut select = db.prepare("SELECT room, touched, finished FROM rooms")?;
    let rooms = select.query_map([], |row| {
        let age = (Duration::from_secs(row.get::<_, i64>(1)?.unsigned_abs()), row.get(2)?);
        Ok(row.get::<_, String>(0)?.parse().ok().map(|room| (room, age)))
    })?;
    rooms.filter_map(Result::transpose).collect()
}

pub fn check_chapters(db: &Connection) -> Result<(), ReadError> {
    let mut select = db.prepare("SELECT id, room, lines, sum FROM chapters")?;
    select.query_and_then([], |row| checked(row).map(drop))?.collect()
}

/// The last row of the log that is in one of the room's chapters.
pub fn folded_through(db: &Connection, room: &RoomCode) -> rusqlite::Result<Option<i64>> {
    let mut select = db.prepare_cached("SELECT folded_through FROM rooms WHERE room = ?")?;
    select.query_one([room.as_str()], |row| row.get(0)).optional()
}

/// Deletes up to `most` rooms, unfinished and finished, last touched before the two `cutoffs`. One that is in
/// use counts as touched now. Returns how many it looked at.
pub fn expire(
    db: &mut Connection,
    cutoffs: [Duration; 2],
    now: Duration,
    most: usize,
    is_in_use: impl Fn(&RoomCode) -> bool,
) -> rusqlite::Result<usize> {
    let db = db.transaction()?;
    // A room with rows still in the log must stay, or start-up would take them for its tail.
    let old: Vec<String> = db
        .prepare_cached(
            "SELECT room FROM rooms WHERE (finished = 0 AND touched < ? OR finished = 1 AND touched < ?)
             AND folded_through < (SELECT id FROM log_start) LIMIT ?",
        )?
        .query_map([seconds(cutoffs[0]), seconds(cutoffs[1]), most as i64], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    for room in &old {
        if room.parse().is_ok_and(|room| is_in_use(&room)) {
            db.prepare_cached("UPDATE rooms SET touched = ? WHERE room = ?")?
                .execute(params![seconds(now), room])?;
        } else {
            db.prepare_cached("DELETE FROM chapters WHERE room = ?")?.execute([room])?;
            db.prepare_cached("DELETE FROM rooms WHERE room = ?")?.execute([room])?;
        }
    }
    db.commit().map(|()| old.len())
}

fn checked(row: &Row) -> Result<(i64, RoomCode, String), ReadError> {
    let (id, room, lines): (i64, String, String) = (row.get(0)?, row.get(1)?, row.get(2)?);
    let is_whole = row.get::<_, i64>(3)? == i64::from(sum(&room, &lines));
    Ok((id, room.parse().ok().filter(|_| is_whole).ok_or(ReadError::Row(id))?, lines))
}

fn sum(room: &str, lines: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(room.as_bytes());
    hasher.update(lines.as_bytes());
    hasher.finalize()
}

fn seconds(time: Duration) -> i64 {
    time.as_secs() as i64
}
