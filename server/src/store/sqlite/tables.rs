//! The queries on `chapters` and `rooms`. Times are seconds by the journal's clock, and `sum` is the
//! CRC-32 of room and lines.

use std::time::Duration;

use protocol::RoomCode;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::error::Error;
use super::tails::Tails;

/// What becomes of a tail that is taken out of the log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fold {
    Keep,
    /// Kept too, but on a full disk it may use the reserve, since the log has an expired tail behind it.
    MakeWay,
    /// Deleted, as its room has expired. The row in `rooms` stays until the log no longer names it.
    Discard,
}

/// Keeps or discards the oldest `count` tails, which have been cut from the log.
pub fn fold(db: &Connection, tails: &Tails, count: usize, how: Fold) -> rusqlite::Result<()> {
    for (room, tail) in tails.iter().take(count) {
        let room = room.as_str();
        match how {
            Fold::Keep | Fold::MakeWay => {
                let chapter = params![tail.first_id, room, tail.lines, sum(room, &tail.lines)];
                db.prepare_cached("INSERT INTO chapters VALUES (?, ?, ?, ?)")?.execute(chapter)?;
            }
            Fold::Discard => delete(db, room)?,
        }
        let summary = params![room, tail.last_id, seconds(tail.touched), tail.is_finished];
        db.prepare_cached("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)")?.execute(summary)?;
    }
    Ok(())
}

pub fn read_chapters(db: &Connection, room: &RoomCode) -> Result<String, Error> {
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

pub fn check_chapters(db: &Connection) -> Result<(), Error> {
    let mut select = db.prepare("SELECT id, room, lines, sum FROM chapters")?;
    select.query_and_then([], |row| checked(row).map(drop))?.collect()
}

pub fn has_room(db: &Connection, room: &RoomCode) -> rusqlite::Result<bool> {
    let sql = "SELECT 1 FROM rooms WHERE room = ?1 UNION ALL SELECT 1 FROM chapters WHERE room = ?1";
    db.prepare_cached(sql)?.exists([room.as_str()])
}

/// The last entry of the log that is in one of the room's chapters.
pub fn folded_through(db: &Connection, room: &RoomCode) -> rusqlite::Result<Option<i64>> {
    let mut select = db.prepare_cached("SELECT folded_through FROM rooms WHERE room = ?")?;
    select.query_one([room.as_str()], |row| row.get(0)).optional()
}

/// Up to `most` rooms, unfinished and finished, that were last touched before the two `cutoffs`.
pub fn old_rooms(db: &Connection, cutoffs: [Duration; 2], most: usize) -> rusqlite::Result<Vec<String>> {
    // A room with entries still in the log must stay, or start-up would take them for its tail.
    db.prepare_cached(
        "SELECT room FROM rooms WHERE (finished = 0 AND touched < ? OR finished = 1 AND touched < ?)
         AND folded_through < (SELECT id FROM log_start) LIMIT ?",
    )?
    .query_map([seconds(cutoffs[0]), seconds(cutoffs[1]), most as i64], |row| row.get(0))?
    .collect()
}

pub fn touched(db: &Connection, room: &RoomCode) -> rusqlite::Result<Duration> {
    let mut select = db.prepare_cached("SELECT touched FROM rooms WHERE room = ?")?;
    select.query_one([room.as_str()], |row| Ok(Duration::from_secs(row.get::<_, i64>(0)?.unsigned_abs())))
}

pub fn touch(db: &Connection, room: &str, now: Duration) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE rooms SET touched = ? WHERE room = ?")?
        .execute(params![seconds(now), room])
        .map(drop)
}

pub fn delete(db: &Connection, room: &str) -> rusqlite::Result<()> {
    db.prepare_cached("DELETE FROM chapters WHERE room = ?")?.execute([room])?;
    db.prepare_cached("DELETE FROM rooms WHERE room = ?")?.execute([room]).map(drop)
}

pub fn bad_row(id: i64) -> Error {
    Error::Damaged(format!("row {id} is malformed or does not match its checksum"))
}

/// A row's id, room and lines.
pub fn checked(row: &Row) -> Result<(i64, String, String), Error> {
    let id = row.get(0)?;
    let room: String = row.get(1)?;
    let lines: String = row.get(2)?;
    if row.get::<_, i64>(3)? == i64::from(sum(&room, &lines)) {
        Ok((id, room, lines))
    } else {
        Err(bad_row(id))
    }
}

pub fn sum(room: &str, lines: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(room.as_bytes());
    hasher.update(lines.as_bytes());
    hasher.finalize()
}

pub fn seconds(time: Duration) -> i64 {
    time.as_secs() as i64
}
