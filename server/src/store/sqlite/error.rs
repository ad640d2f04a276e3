use std::io;

use rusqlite::ErrorCode;
use rusqlite::ffi::{SQLITE_FULL, SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};

use crate::store::StoreError;

/// Why the journal failed. No message has a path in it, because `/healthz` shows them to anyone.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("another server is using this folder; stop it, or choose another folder")]
    InUse,
    #[error("the journal has format {found}, and this server knows only up to {known}; run a newer server")]
    Newer { found: i64, known: i64 },
    #[error("the journal is damaged ({0}); restore a backup, or move the folder away to start afresh")]
    Damaged(String),
    #[error("the disk is full or takes no more writes; free some space")]
    Full,
    /// The disk filled up late in a commit. SQLite grows the write-ahead log's index after the commit is synced, so a
    /// restart may find that commit.
    #[error("{}", Self::Full)]
    FullInCommit,
    #[error("its files were deleted, moved or replaced; put them back, or restart the server")]
    Gone,
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("{0}")]
    Io(io::Error),
}

impl Error {
    pub fn in_commit(error: rusqlite::Error) -> Self {
        match error.sqlite_error().map(|failure| failure.extended_code.get()) {
            Some(SQLITE_IOERR_SHMSIZE) => Self::FullInCommit,
            _ => error.into(),
        }
    }

    /// What became of the commit. After a failed sync, or anything that SQLite does not explain, it may be on disk.
    pub fn fate(&self) -> StoreError {
        match self {
            Self::Sqlite(why) if why.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) => {
                StoreError::FateUnknown
            }
            Self::FullInCommit => StoreError::FateUnknown,
            _ => StoreError::Refused,
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let Some(failure) = error.sqlite_error() else { return Self::Damaged(error.to_string()) };
        match (failure.code, failure.extended_code.get()) {
            (_, SQLITE_FULL | SQLITE_IOERR_WRITE | SQLITE_IOERR_SHMSIZE) => Self::Full,
            // `Unknown` is SQLite's word for a missing table or column.
            (ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown, _) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Sqlite(error),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Io(error),
        }
    }
}
