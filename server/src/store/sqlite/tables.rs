//! The journal's queries. Times are whole seconds since 1970, and `sum` is the CRC-32 of room and lines.

use std::time::Duration;

use protocol::RoomCode;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::error::Error;
use super::tails::Tails;
use crate::store::{Entry, FIRST_EPOCH, Stage};

const INSERT_INTO_LOG: &str = "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)";

/// What becomes of a tail that is taken out of the log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fold {
    Keep,
    /// Kept too, but on a full disk it may use the reserve, since the log has an expired tail behind it.
    MakeWay,
    /// Its room has expired. The row in `rooms` stays until the log no longer names it.
    Discard,
}

pub fn append(db: &Connection, first_id: i64, entries: &[&Entry], now: Duration) -> rusqlite::Result<()> {
    let mut insert = db.prepare_cached(INSERT_INTO_LOG)?;
    for (id, Entry { room, lines, stage, .. }) in (first_id..).zip(entries) {
        let (room, is_finished) = (room.as_str(), *stage == Stage::Finished);
        insert.execute(params![id, room, lines, sum(room, lines), seconds(now), is_finished])?;
    }
    Ok(())
}

/// Takes the oldest `count` tails out of the log.
pub fn fold(db: &Connection, tails: &Tails, count: usize, how: Fold) -> rusqlite::Result<()> {
    // First, so that the chapters can use the pages that this frees.
    cut_log(db, tails, count)?;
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

/// Moves the oldest tail to one row at the end of the log. It writes to no other table that grows.
pub fn requeue_oldest(db: &Connection, tails: &Tails) -> rusqlite::Result<()> {
    let Some((room, tail)) = tails.iter().next() else { return Ok(()) };
    let (room, lines) = (room.as_str(), &tail.lines);
    // Rows are numbered without a gap, so those that are not cut off are only emptied.
    let old_rows = params![sum(room, ""), room, tail.first_id];
    db.execute("UPDATE log SET lines = '', sum = ? WHERE room = ? AND id >= ?", old_rows)?;
    cut_log(db, tails, 1)?;
    let row = params![tails.next_id, room, lines, sum(room, lines), seconds(tail.touched), tail.is_finished];
    db.execute(INSERT_INTO_LOG, row).map(drop)
}

fn cut_log(db: &Connection, tails: &Tails, count: usize) -> rusqlite::Result<()> {
    let start = tails.iter().nth(count).map_or(tails.next_id, |(_, tail)| tail.first_id);
    db.prepare_cached("DELETE FROM log WHERE id < ?")?.execute([start])?;
    db.prepare_cached("UPDATE log_start SET id = ?")?.execute([start]).map(drop)
}

pub fn read_tails(db: &Connection) -> Result<Tails, Error> {
    let mut tails = Tails::starting_at(db.query_one("SELECT id FROM log_start", [], |row| row.get(0))?);
    let mut select = db.prepare("SELECT id, room, lines, sum, written, finished FROM log ORDER BY id")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let (id, room, lines) = checked(row)?;
        if id != tails.next_id {
            return Err(bad_row(tails.next_id));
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

/// The last row of the log that is in one of the room's chapters.
fn folded_through(db: &Connection, room: &RoomCode) -> rusqlite::Result<Option<i64>> {
    let mut select = db.prepare_cached("SELECT folded_through FROM rooms WHERE room = ?")?;
    select.query_one([room.as_str()], |row| row.get(0)).optional()
}

/// Up to `most` rooms, unfinished and finished, that were last touched before the two `cutoffs`.
pub fn old_rooms(db: &Connection, cutoffs: [Duration; 2], most: usize) -> rusqlite::Result<Vec<String>> {
    // A room with rows still in the log must stay, or start-up would take them for its tail.
    db.prepare_cached(
        "SELECT room FROM rooms WHERE (finished = 0 AND touched < ? OR finished = 1 AND touched < ?)
         AND folded_through < (SELECT id FROM log_start) LIMIT ?",
    )?
    .query_map([seconds(cutoffs[0]), seconds(cutoffs[1]), most as i64], |row| row.get(0))?
    .collect()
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

fn bad_row(id: i64) -> Error {
    Error::Damaged(format!("row {id} is missing or does not match its checksum"))
}

fn checked(row: &Row) -> Result<(i64, RoomCode, String), Error> {
    let (id, room, lines): (i64, String, String) = (row.get(0)?, row.get(1)?, row.get(2)?);
    let is_whole = row.get::<_, i64>(3)? == i64::from(sum(&room, &lines));
    Ok((id, room.parse().ok().filter(|_| is_whole).ok_or_else(|| bad_row(id))?, lines))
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
