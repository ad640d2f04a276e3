//! Every write to the journal, and what is done when the disk is full.

use rusqlite::{Connection, Transaction};

use super::error::Error;
use super::folder::Folder;

/// With this many pages free inside the database, a write does not make its file grow.
const ENOUGH_FREE_PAGES: i64 = 32;

pub struct Writer {
    pub connection: Connection,
    /// The data folder, or `None` for a journal in memory. It is declared after the connection, to be dropped after it.
    folder: Option<Folder>,
    is_full: bool,
}

impl Writer {
    pub fn new(connection: Connection, folder: Option<Folder>) -> Self {
        Self { connection, folder, is_full: false }
    }

    /// Fills the reserve at start-up. A full disk is no error, since the server can still show its games and delete old
    /// ones.
    pub fn take_reserve(&mut self) -> Result<(), Error> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        let wal_bytes = folder.check_files()?;
        let outcome = folder.refill_reserve(wal_bytes);
        self.is_full = matches!(outcome, Err(Error::Full));
        if !self.is_full {
            return outcome;
        }
        tracing::warn!("the disk is nearly full");
        Ok(())
    }

    /// One transaction that may add to the journal. It leaves the reserve alone.
    pub fn write(&mut self, change: impl Fn(&Transaction) -> rusqlite::Result<()>) -> Result<(), Error> {
        if !self.is_full {
            match self.keep_reserve().and_then(|()| self.commit(&change)) {
                Err(Error::Full) => {}
                outcome => return self.note_space(outcome),
            }
        }
        let outcome = self.make_space().and_then(|()| self.commit(&change));
        self.note_space(outcome)
    }

    /// One transaction that deletes from the journal. It may use up the reserve, until the next write.
    pub fn delete(&mut self, change: impl Fn(&Transaction) -> rusqlite::Result<()>) -> Result<(), Error> {
        match self.write(&change) {
            Err(Error::Full) => self.free_all_spare_space().and_then(|()| self.commit(&change)),
            outcome => outcome,
        }
    }

    fn note_space(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        self.is_full = matches!(outcome, Err(Error::Full | Error::FullInCommit));
        outcome
    }

    fn keep_reserve(&mut self) -> Result<(), Error> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        let wal_bytes = folder.check_files()?;
        folder.fill_reserve(wal_bytes)
    }

    fn make_space(&mut self) -> Result<(), Error> {
        self.free_all_spare_space()?;
        let free_pages: i64 = self.connection.query_one("PRAGMA freelist_count", [], |row| row.get(0))?;
        match &mut self.folder {
            Some(folder) if free_pages < ENOUGH_FREE_PAGES => folder.refill_reserve(0),
            _ => Ok(()),
        }
    }

    fn free_all_spare_space(&mut self) -> Result<(), Error> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        folder.check_files()?;
        folder.release_reserve()?;
        Ok(self.connection.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
    }

    fn commit(&mut self, change: impl Fn(&Transaction) -> rusqlite::Result<()>) -> Result<(), Error> {
        let transaction = self.connection.transaction()?;
        change(&transaction)?;
        transaction.commit().map_err(Error::in_commit)
    }
}
