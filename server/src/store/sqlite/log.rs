//! The table `log`. A row holds the entries of one commit, which is much cheaper than a row for each.
//!
//! Entries are numbered without a gap, and a row has the id of its last.

use std::time::Duration;

use protocol::RoomCode;
use rusqlite::{Connection, params};

use super::error::Error;
use super::tables::{self, bad_row, seconds, sum};
use super::tails::Tails;
use crate::store::{Entry, FIRST_EPOCH, RoomStage};

const BETWEEN_ROOMS: &str = ",";
/// Separates the entries of a row. JSON has no control characters, so no line holds this or [`WHOLE_TAIL`].
const BETWEEN_ENTRIES: &str = "\x1e";
/// Starts an entry that stands for all of its room's earlier ones in the log.
const WHOLE_TAIL: &str = "\x0c";

/// Whether these lines would be read back as one entry, and as they are.
pub fn can_hold(lines: &str) -> bool {
    !lines.contains(BETWEEN_ENTRIES) && !lines.starts_with(WHOLE_TAIL)
}

/// Adds a commit's entries. A row has one `finished` flag, so a room that ends splits its commit.
pub fn append(db: &Connection, first_id: i64, entries: &[&Entry], now: Duration) -> rusqlite::Result<()> {
    let is_finished = |entry: &Entry| entry.stage == RoomStage::Finished;
    let mut id = first_id - 1;
    for row in entries.chunk_by(|a, b| is_finished(a) == is_finished(b)) {
        let (rooms, lines): (Vec<&str>, Vec<&str>) =
            row.iter().map(|entry| (entry.room.as_str(), entry.lines.as_str())).unzip();
        id += row.len() as i64;
        insert(db, id, &rooms.join(BETWEEN_ROOMS), &lines.join(BETWEEN_ENTRIES), now, is_finished(row[0]))?;
    }
    Ok(())
}

/// Moves the oldest tail to one entry at the end of the log. It writes to no other table that grows.
pub fn requeue_oldest(db: &Connection, tails: &Tails) -> rusqlite::Result<()> {
    let Some((room, tail)) = tails.iter().next() else { return Ok(()) };
    cut(db, tails, 1)?;
    let lines = [WHOLE_TAIL, &tail.lines].concat();
    insert(db, tails.next_id, room.as_str(), &lines, tail.touched, tail.is_finished)
}

/// Starts the log after the oldest `count` tails, which may be in the middle of a row.
pub fn cut(db: &Connection, tails: &Tails, count: usize) -> rusqlite::Result<()> {
    let start = tails.iter().nth(count).map_or(tails.next_id, |(_, tail)| tail.first_id);
    db.prepare_cached("DELETE FROM log WHERE id < ?")?.execute([start])?;
    db.prepare_cached("UPDATE log_start SET id = ?")?.execute([start]).map(drop)
}

pub fn read_tails(db: &Connection) -> Result<Tails, Error> {
    let start = db.query_one("SELECT id FROM log_start", [], |row| row.get(0))?;
    let mut tails = Tails::starting_at(start);
    let mut select = db.prepare("SELECT id, room, lines, sum, written, finished FROM log ORDER BY id")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let (last_id, rooms, lines) = tables::checked(row)?;
        let written = Duration::from_secs(row.get::<_, i64>(4)?.unsigned_abs());
        let stage = if row.get(5)? { RoomStage::Finished } else { RoomStage::Unfinished };
        let entries = split(&rooms, &lines).ok_or_else(|| bad_row(last_id))?;
        let first_id = last_id.saturating_sub(entries.len() as i64 - 1);
        if last_id < start || first_id.max(start) != tails.next_id {
            return Err(Error::Damaged(format!("log row {last_id} is misplaced, or follows a missing one")));
        }
        for (id, (room, lines)) in (first_id..=last_id).zip(entries).filter(|(id, _)| *id >= start) {
            if !tails.has(&room) && tables::folded_through(db, &room)? >= Some(id) {
                tails.next_id += 1;
                continue;
            }
            if lines.starts_with(WHOLE_TAIL) {
                tails.clear(&room);
            }
            let lines = lines.trim_start_matches(WHOLE_TAIL);
            tails.push(&Entry { room, epoch: FIRST_EPOCH, lines: lines.into(), stage }, written);
        }
    }
    Ok(tails)
}

fn insert(
    db: &Connection,
    id: i64,
    rooms: &str,
    lines: &str,
    written: Duration,
    is_finished: bool,
) -> rusqlite::Result<()> {
    let row = params![id, rooms, lines, sum(rooms, lines), seconds(written), is_finished];
    db.prepare_cached("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)")?.execute(row).map(drop)
}

fn split<'a>(rooms: &str, lines: &'a str) -> Option<Vec<(RoomCode, &'a str)>> {
    let mut lines = lines.split(BETWEEN_ENTRIES);
    let entries = rooms.split(BETWEEN_ROOMS).map(|room| Some((room.parse().ok()?, lines.next()?)));
    let entries = entries.collect();
    if lines.next().is_some() { None } else { entries }
}
