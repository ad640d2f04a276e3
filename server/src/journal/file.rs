//! Opening the journal's file: for its owner only, for one server only, and only if it is sound.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode};

use super::tables::{self, ReadError};
use super::tails::Tails;
use crate::OpenError;

pub const NAME: &str = "journal.sqlite";
const FORMAT: i64 = 1;
/// "MCri", in the file's header.
const APPLICATION_ID: i64 = 0x4d43_7269;
/// A file up to this size is checked whole at start-up. In a larger one, a room is checked when it is loaded.
const CHECK_WHOLE_BYTES: u64 = 4 << 20;

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("another server is using this folder; stop it, or choose another folder")]
    InUse,
    #[error("the journal has format {0}, and this server knows only up to {FORMAT}; run a newer server")]
    Newer(i64),
    #[error("the journal is damaged ({0}); restore a backup, or move the folder away to start afresh")]
    Damaged(String),
    #[error("cannot open the journal: {0}")]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::{CannotOpen, DatabaseBusy, DiskFull, PermissionDenied, ReadOnly, SystemIoFailure};
        match error.sqlite_error_code() {
            Some(CannotOpen | DatabaseBusy | DiskFull | PermissionDenied | ReadOnly | SystemIoFailure) => {
                io::Error::other(error).into()
            }
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Sqlite(error) => error.into(),
            ReadError::Row(_) => Self::Damaged(error.to_string()),
        }
    }
}

/// The database, its tails, and the lock on its folder. With no folder it is in memory.
pub fn open(folder: Option<&Path>) -> Result<(Connection, Tails, Option<File>), OpenError> {
    let opened = || {
        let lock = folder.map(lock).transpose()?;
        let (db, bytes) = match folder {
            Some(folder) => connect(&folder.join(NAME))?,
            None => (Connection::open_in_memory()?, 0),
        };
        let tails = prepare(&db, bytes)?;
        Ok((db, tails, lock))
    };
    opened().map_err(|fault: Fault| OpenError {
        message: format!("{}: {fault}", folder.unwrap_or(Path::new("memory")).display()),
        is_in_use: matches!(fault, Fault::InUse),
    })
}

fn lock(folder: &Path) -> Result<File, Fault> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let file = open_private(&folder.join("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Fault::InUse),
        Err(TryLockError::Error(why)) => Err(why.into()),
    }
}

/// SQLite gives its other files the same permissions. On Windows a file inherits its folder's.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

fn connect(path: &Path) -> Result<(Connection, u64), Fault> {
    let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
    let bytes = size(path);
    // SQLite would take these for a new database, and delete the write-ahead log.
    if bytes < 512 && bytes + size(&path.with_extension("sqlite-wal")) > 0 {
        return Err(Fault::Damaged("journal.sqlite is missing or cut short".into()));
    }
    open_private(path)?;
    Ok((Connection::open(std::path::absolute(path)?)?, bytes))
}

fn prepare(db: &Connection, bytes: u64) -> Result<Tails, Fault> {
    // Until the file is known to be ours and sound, even closing it must not write.
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let number = |sql| db.query_one(sql, [], |row| row.get::<_, i64>(0));
    let tables = number("SELECT count(*) FROM sqlite_schema")?;
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if tables == 0 => db.execute_batch(&format!(
            "BEGIN; {} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; COMMIT;",
            tables::SCHEMA
        ))?,
        (APPLICATION_ID, FORMAT) => {}
        (APPLICATION_ID, format) if format > FORMAT => return Err(Fault::Newer(format)),
        _ => return Err(Fault::Damaged("it is some other program's database".into())),
    }
    if (1..=CHECK_WHOLE_BYTES).contains(&bytes) {
        let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Fault::Damaged(verdict.replace('\n', " ")));
        }
        tables::check_chapters(db)?;
    }
    let tails = tables::read_tails(db)?;
    // Writes touch few pages, and the system caches the rest.
    db.execute_batch("PRAGMA cache_size = -512")?;
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY;",
    )?;
    Ok(tails)
}
