//! The data folder: for its owner only, for one server only, and with some space held back.
//!
//! Even deleting a room takes space, and so does moving the write-ahead log into the database. The reserve is a
//! file of zeros, a little larger than that log, which is given up when the disk is full.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::error::Error;

pub const JOURNAL: &str = "journal.sqlite";
pub const WAL: &str = "journal.sqlite-wal";
const LOCK: &str = "lock";

/// The least reserve: enough to start, and to delete a room.
const RESERVE_BYTES: u64 = 192 << 10;
/// The reserve grows by this much at a time, which is also more than one entry needs.
const STEP_BYTES: u64 = 32 << 10;

pub struct Folder {
    path: PathBuf,
    reserve: File,
    reserved: u64,
    /// The inodes of the files that SQLite has open, and the lock.
    ids: Option<[u64; 3]>,
    _lock: File,
}

impl Folder {
    /// Takes the folder. Its reserve is given up, so that a server can start on a full disk.
    pub fn lock(path: &Path) -> Result<Self, Error> {
        os::create_private_dir(path)?;
        let _lock = open_private(&path.join(LOCK))?;
        match _lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(Error::InUse),
            Err(TryLockError::Error(why)) => return Err(why.into()),
        }
        let reserve = open_private(&path.join("reserve"))?;
        reserve.set_len(0)?;
        Ok(Self { path: std::path::absolute(path)?, reserve, reserved: 0, ids: None, _lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Checks that the files are the same as at the first call, and gives the size of the write-ahead log. SQLite goes
    /// on writing to a file that was deleted, and a deleted lock lets a second server in.
    pub fn check_files(&mut self) -> Result<u64, Error> {
        let find = |name| self.path.join(name).metadata().map_err(|_| Error::Gone);
        let journal = find(JOURNAL)?;
        let wal = find(WAL)?;
        let ids = [&journal, &wal, &find(LOCK)?].map(file_id);
        if *self.ids.get_or_insert(ids) == ids { Ok(wal.len()) } else { Err(Error::Gone) }
    }

    pub fn fill_reserve(&mut self, wal_bytes: u64) -> Result<(), Error> {
        let wanted = (RESERVE_BYTES + wal_bytes).next_multiple_of(STEP_BYTES);
        if self.reserved < wanted {
            self.reserve.seek(SeekFrom::Start(self.reserved))?;
            match io::copy(&mut io::repeat(0).take(wanted - self.reserved), &mut self.reserve) {
                // A limit on each file's size says nothing of the disk's space.
                Err(why) if why.kind() != io::ErrorKind::FileTooLarge => return Err(why.into()),
                _ => self.reserved = wanted,
            }
        }
        Ok(())
    }

    /// Fails unless the disk has space for an entry beside the reserve.
    pub fn refill_reserve(&mut self, wal_bytes: u64) -> Result<(), Error> {
        self.fill_reserve(wal_bytes + STEP_BYTES)?;
        self.shrink_reserve(wal_bytes + RESERVE_BYTES)
    }

    pub fn release_reserve(&mut self) -> Result<(), Error> {
        self.shrink_reserve(0)
    }

    fn shrink_reserve(&mut self, bytes: u64) -> Result<(), Error> {
        self.reserved = self.reserved.min(bytes);
        Ok(self.reserve.set_len(self.reserve.metadata()?.len().min(bytes))?)
    }
}

/// Shrinks the reserve, since a closed database has no write-ahead log to keep space for.
impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.shrink_reserve(RESERVE_BYTES);
    }
}

/// Opens a file for its owner only. SQLite gives its other files the same permissions, and Windows the folder's.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

#[cfg(unix)]
fn file_id(file: &std::fs::Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Gives every file the same id, since Windows does not let an open database be deleted or replaced.
#[cfg(not(unix))]
fn file_id(_: &std::fs::Metadata) -> u64 {
    0
}
