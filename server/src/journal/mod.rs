//! The SQLite store: it commits many rooms at a time.
//!
//! Entries go to the end of `log`, which has no index and so is cheap to write. A room's recent entries, its
//! tail, are also held in memory. When a tail is old it is folded into one row of `chapters`, where it can be
//! found by its room, and the start of the log is cut off. Start-up reads only the log.

mod file;
mod tables;
mod tails;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use std::time::{Duration, SystemTime};

use protocol::RoomCode;
use rusqlite::Connection;
use rusqlite::ffi::{SQLITE_BUSY, SQLITE_FULL, SQLITE_IOERR_WRITE};
use tokio::sync::mpsc::Receiver;
use tokio::task::{JoinError, spawn_blocking};

use self::tails::Tails;
use crate::metrics::Commits;
use crate::store::{Batch, Claim, Entry, Failure, IsAwake, Job, Stage};
use crate::{Config, OpenError};

/// Rooms folded or deleted in one commit, which bounds how long play waits for it.
const CHORES_PER_COMMIT: usize = 64;
const FOLD_AFTER: Duration = Duration::from_secs(60);

pub struct Journal {
    db: Connection,
    tails: Tails,
    keep_dormant: Duration,
    keep_finished: Duration,
    is_failing: bool,
    /// Dropped after `db`.
    _lock: Option<File>,
}

impl Journal {
    pub fn open(config: &Config) -> Result<Self, OpenError> {
        let (db, tails, _lock) = file::open(config.data.as_deref())?;
        let Config { keep_dormant, keep_finished, .. } = *config;
        Ok(Self { db, tails, keep_dormant, keep_finished, is_failing: false, _lock })
    }

    /// For copying: it makes no journal where there is none.
    pub fn open_existing(folder: &Path, config: &Config) -> Result<Self, OpenError> {
        if !Self::is_in(folder) {
            return Err(OpenError::new(format!("{} holds no journal", folder.display())));
        }
        Self::open(&Config { data: Some(folder.into()), ..config.clone() })
    }

    pub fn is_in(folder: &Path) -> bool {
        folder.join(file::NAME).exists()
    }

    /// Answers the store's jobs from now on. The files are let go before `jobs` is.
    pub fn spawn(self, mut jobs: Receiver<Job>, commits: Commits) {
        tokio::spawn(async move { self.serve(&mut jobs, &commits).await });
    }

    /// Only whole batches cross to the blocking thread and back, so a room is woken by the runtime's own.
    async fn serve(mut self, jobs: &mut Receiver<Job>, commits: &Commits) -> Result<(), JoinError> {
        let mut tidying = None;
        loop {
            let (mut batch, outcomes);
            batch = Batch::next(jobs, &mut tidying).await;
            (self, batch, tidying, outcomes) = spawn_blocking(move || {
                let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
                let outcomes = self.append(&batch.entries, now);
                for (room, answer) in batch.claims.drain(..) {
                    let _ = answer.send(self.load(&room).map(|lines| lines.map(Claim::undisputed)));
                }
                for (room, answer) in batch.reads.drain(..) {
                    let _ = answer.send(self.load(&room));
                }
                let tidying = tidying.filter(|is_awake| self.tidy(is_awake, now));
                (self, batch, tidying, outcomes)
            })
            .await?;
            batch.answer(outcomes, commits);
            if batch.rest().await.is_break() {
                return Ok(());
            }
        }
    }

    /// Every room, with when it was last written and whether it has finished.
    pub fn rooms(&self) -> Result<BTreeMap<RoomCode, (Duration, bool)>, rusqlite::Error> {
        let recent = self.tails.iter().map(|(room, tail)| (room.clone(), (tail.touched, tail.is_finished)));
        Ok(tables::read_rooms(&self.db)?.into_iter().chain(recent).collect())
    }

    /// Commits the entries together, and gives the outcome of each. `now` counts from 1970.
    pub fn append(&mut self, entries: &[Entry], now: Duration) -> Vec<Result<(), Failure>> {
        let checks: Vec<_> = entries.iter().map(|entry| self.check(entry)).collect();
        let entries: Vec<_> = entries.iter().zip(&checks).filter(|(_, ok)| ok.is_ok()).map(|e| e.0).collect();
        let committed = if entries.is_empty() { Ok(()) } else { self.commit(&entries, now) };
        checks.into_iter().map(|check| check.and(committed)).collect()
    }

    pub fn load(&self, room: &RoomCode) -> Result<Option<String>, Failure> {
        let mut lines = tables::read_chapters(&self.db, room).map_err(|why| {
            tracing::error!("cannot read room {room}: {why}");
            Failure::Refused
        })?;
        lines.push_str(self.tails.lines(room));
        Ok(Some(lines).filter(|lines| !lines.is_empty()))
    }

    /// Does one commit's worth of folding or deleting, and says whether there may be more.
    pub fn tidy(&mut self, is_awake: &IsAwake, now: Duration) -> bool {
        if self.tails.due(self.fold_before(now)).next().is_some() {
            return self.commit(&[], now).is_ok();
        }
        let keeps = [self.keep_dormant, self.keep_finished].map(|keep| now.saturating_sub(keep));
        let is_in_use = |room: &RoomCode| self.tails.has(room) || is_awake(room);
        let expired = tables::expire(&mut self.db, keeps, now, CHORES_PER_COMMIT, is_in_use);
        expired
            .inspect_err(|why| tracing::warn!("cannot delete old rooms: {why}"))
            .is_ok_and(|count| count > 0)
    }

    /// What a restart does to a journal, for one in memory.
    #[cfg(test)]
    pub fn forget_all_but_the_database(&mut self) {
        self.tails = tables::read_tails(&self.db).unwrap();
    }

    fn check(&self, entry: &Entry) -> Result<(), Failure> {
        if entry.stage != Stage::Opening {
            return Ok(());
        }
        let is_folded =
            tables::folded_through(&self.db, &entry.room).map_err(|_| Failure::Refused)?.is_some();
        if is_folded || self.tails.has(&entry.room) { Err(Failure::Taken) } else { Ok(()) }
    }

    /// Memory changes only once the commit has succeeded, so a failure leaves nothing half done.
    fn commit(&mut self, entries: &[&Entry], now: Duration) -> Result<(), Failure> {
        let folding = self.tails.due(self.fold_before(now)).take(CHORES_PER_COMMIT + entries.len()).count();
        let written = tables::write(&mut self.db, &self.tails, folding, entries, now);
        if let Err(why) = written {
            if !std::mem::replace(&mut self.is_failing, true) {
                tracing::error!("the journal cannot be written, so actions are refused: {why}");
            }
            return Err(fate(&why));
        }
        if std::mem::take(&mut self.is_failing) {
            tracing::info!("the journal can be written again");
        }
        self.tails.drop_oldest(folding);
        entries.iter().for_each(|entry| self.tails.push(entry, now));
        Ok(())
    }

    fn fold_before(&self, now: Duration) -> Duration {
        now.saturating_sub(FOLD_AFTER.min(self.keep_dormant).min(self.keep_finished))
    }
}

/// After these errors no commit mark has reached the disk. After any other, such as a failed sync, one may have.
fn fate(error: &rusqlite::Error) -> Failure {
    match error.sqlite_error().map(|error| error.extended_code.get()) {
        Some(SQLITE_FULL | SQLITE_IOERR_WRITE | SQLITE_BUSY) => Failure::Refused,
        _ => Failure::FateUnknown,
    }
}
