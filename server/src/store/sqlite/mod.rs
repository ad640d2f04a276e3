//! The store of a single server: a journal in one SQLite file, which commits many rooms at a time.
//!
//! Entries go to the end of `log`, which has no index and so is cheap to write. A room's recent entries, its
//! tail, are also held in memory. When a tail is old it is folded into one row of `chapters`, where it can be
//! found by its room, and the start of the log is cut off. Start-up reads only the log.

mod clean_up;
mod clock;
mod error;
mod folder;
mod log;
mod migrations;
mod open;
mod tables;
mod tails;
#[cfg(test)]
mod tests;
mod worker;
mod write;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::Duration;

use protocol::{Bytes32, RoomCode};

use self::error::Error;
use self::open::Contents;
use self::tails::Tails;
use self::write::Writer;
use super::{Claim, Entry, Health, Retention, RoomStage, StoreError, passing};
use crate::open_error::OpenError;
use crate::settings::Settings;

/// A commit proves the journal's health for this long.
const HEALTHY_FOR: Duration = Duration::from_secs(1);

/// The journal. Every time here is by its own `clock`.
pub struct Sqlite {
    pub id: Bytes32,
    db: Writer,
    tails: Tails,
    retention: Retention,
    health: Health,
    committed_at: Duration,
    /// The time that a restart would go on from.
    saved_time: Duration,
    /// Whether tails may be folded after a batch. A failure clears it until the next clean-up.
    may_fold: bool,
}

impl Sqlite {
    pub fn open(settings: &Settings) -> Result<Self, OpenError> {
        let (db, Contents { id, tails, time }) = open::open(settings.data.as_deref())?;
        let retention = settings.into();
        Ok(Self {
            id,
            db,
            tails,
            retention,
            health: Ok(()),
            committed_at: Duration::ZERO,
            saved_time: time,
            may_fold: true,
        })
    }

    /// Opens a journal to copy it, and makes none where there is none.
    pub fn open_existing(folder: &Path, settings: &Settings) -> Result<Self, OpenError> {
        if !Self::is_in(folder) {
            return Err(OpenError::new(format!("{} holds no journal", folder.display())));
        }
        Self::open(&Settings { data: Some(folder.into()), ..settings.clone() })
    }

    pub fn is_in(folder: &Path) -> bool {
        folder.join(folder::JOURNAL).exists()
    }

    /// Every room, with how long it has been idle and whether it has finished.
    pub fn rooms(&self) -> Result<BTreeMap<RoomCode, (Duration, bool)>, rusqlite::Error> {
        let recent = self.tails.iter().map(|(room, tail)| (room.clone(), (tail.touched, tail.is_finished)));
        let rooms = tables::read_rooms(&self.db.connection)?.into_iter().chain(recent);
        let idle_since = |touched| self.saved_time.saturating_sub(touched);
        Ok(rooms.map(|(room, (touched, is_finished))| (room, (idle_since(touched), is_finished))).collect())
    }

    /// Commits the entries together, and gives the outcome of each.
    pub fn append(&mut self, entries: &[Entry], now: Duration) -> Vec<Result<(), StoreError>> {
        let mut new_rooms = HashSet::new();
        let checks: Vec<_> = entries.iter().map(|entry| self.check(entry, &mut new_rooms)).collect();
        let entries = passing(entries, &checks);
        let committed = if entries.is_empty() { Ok(()) } else { self.commit(&entries, now) };
        checks.into_iter().map(|check| check.and(committed)).collect()
    }

    pub fn load(&self, room: &RoomCode) -> Result<Option<String>, StoreError> {
        let mut lines = tables::read_chapters(&self.db.connection, room).map_err(|why| {
            tracing::error!("cannot read room {room}: {why}");
            if matches!(why, Error::Damaged(_)) { StoreError::Damaged } else { StoreError::Refused }
        })?;
        lines.push_str(self.tails.lines(room));
        Ok(Some(lines).filter(|lines| !lines.is_empty()))
    }

    pub fn claim(&self, room: &RoomCode, now: Duration) -> Result<Option<Claim>, StoreError> {
        // A room can be played though its age is unreadable, and nobody is then charged for that time.
        let touched = self.tails.touched(room).or_else(|| tables::touched(&self.db.connection, room).ok());
        let idle = now.saturating_sub(touched.unwrap_or(now));
        Ok(self.load(room)?.map(|lines| Claim { idle, ..Claim::first(lines) }))
    }

    /// Whether the journal can be written. Unless a commit has just shown it, this makes one that changes nothing.
    pub fn check_health(&mut self, now: Duration) -> Health {
        if self.health.is_err() || now.abs_diff(self.committed_at) > HEALTHY_FOR {
            let written = self.db.write(migrations::rewrite_format);
            self.note_health(&written, now);
        }
        self.health.clone()
    }

    /// Does to a journal in memory what a restart does to one on disk.
    #[cfg(test)]
    pub fn forget_all_but_the_database(&mut self) {
        self.tails = log::read_tails(&self.db.connection).unwrap();
    }

    /// Keeps an entry out of its batch if it would harm another room. `new_rooms` are those of the batch so far.
    fn check<'a>(&self, entry: &'a Entry, new_rooms: &mut HashSet<&'a RoomCode>) -> Result<(), StoreError> {
        if !log::can_hold(&entry.lines) {
            tracing::error!("an entry of room {} has a control character, and is refused", entry.room);
            return Err(StoreError::Refused);
        }
        match entry.stage {
            RoomStage::New if new_rooms.insert(&entry.room) => self.check_code(entry),
            RoomStage::New => Err(StoreError::Taken),
            RoomStage::Unfinished | RoomStage::Finished => Ok(()),
        }
    }

    /// Fails if a new room's code is taken. One in a damaged part of an index counts as taken, so another is drawn.
    fn check_code(&self, entry: &Entry) -> Result<(), StoreError> {
        match tables::has_room(&self.db.connection, &entry.room).map_err(Error::from) {
            Ok(false) if !self.tails.has(&entry.room) => Ok(()),
            Ok(_) => Err(StoreError::Taken),
            Err(why) => {
                tracing::error!("cannot look up room {}: {why}", entry.room);
                Err(if matches!(why, Error::Damaged(_)) { StoreError::Taken } else { StoreError::Refused })
            }
        }
    }

    /// Writes entries. Memory changes only once the commit has succeeded, so a failure leaves nothing half done.
    fn commit(&mut self, entries: &[&Entry], now: Duration) -> Result<(), StoreError> {
        let written = self.db.write(|db| log::append(db, self.tails.next_id, entries, now));
        self.note_health(&written, now);
        written.map_err(|why| why.fate())?;
        entries.iter().for_each(|entry| self.tails.push(entry, now));
        Ok(())
    }

    fn note_health(&mut self, written: &Result<(), Error>, now: Duration) {
        let health = written.as_ref().map_err(Error::to_string).copied();
        match &health {
            _ if health == self.health => {}
            Ok(()) => tracing::info!("the journal can be written again"),
            Err(why) => tracing::error!("the journal cannot be written, so actions are refused: {why}"),
        }
        self.health = health;
        self.committed_at = now;
    }
}
