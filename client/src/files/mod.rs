//! What the client keeps on disk, where the platform says.

mod choices;
pub mod language;
mod profile;
mod progress;
mod records;
mod scores;
mod seats;
mod settings;
mod transfer;
mod visitors;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use ::progress::LocalDay;
pub use ::progress::Progress;
use directories::UserDirs;
use protocol::Name;
use review::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;
use words::{Words, say, words};

pub use self::profile::{Profile, tunnel_command};
pub use self::records::{MAX_PAST_GAMES, PastGame, Reading, read_bytes, read_record};
pub use self::scores::{Score, Scores, fact_of_game, friend};
pub use self::seats::{SeatFile, SeatId};
pub use self::settings::Switch;
pub use self::transfer::Added;
pub use self::visitors::{Visit, VisitorPass, Visitors};

const DISK_LIMIT: Duration = Duration::from_secs(10);
const MAX_JSON_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Files {
    config: PathBuf,
    data: PathBuf,
    /// The folder for files that a person opens with other programs.
    pub downloads: PathBuf,
}

impl Files {
    pub fn find() -> Self {
        match (os::chosen_home(), os::user_folders()) {
            (Some(folder), _) => Self::in_folder(folder.as_ref()),
            (None, Some(usual)) => {
                let data = PathBuf::from(usual.data_local_dir());
                let downloads = UserDirs::new().map(|it| it.download_dir().unwrap_or(it.home_dir()).into());
                Self { config: usual.config_dir().into(), downloads: downloads.unwrap_or(data.clone()), data }
            }
            (None, None) => Self::in_folder(".missile-crisis".as_ref()),
        }
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), downloads: folder.into() }
    }

    /// Whether it has no progress, past game or seat.
    fn is_empty(&self) -> bool {
        !self.progress_path().exists() && !self.has_records() && self.seats().is_empty()
    }

    fn settings_path(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    /// The folder that holds the latest leagues.
    pub fn leagues(&self) -> PathBuf {
        self.data.join("leagues")
    }

    /// Where the question that a bot last failed on is kept.
    pub fn question(&self, bot: &Name) -> PathBuf {
        self.data.join("questions").join(format!("{}-question.json", file_stem(bot)))
    }

    /// The data folder of a server inside the client.
    pub fn journal(&self, name: &str) -> PathBuf {
        self.data.join("journals").join(name)
    }
}

/// A name as it can stand in a file's name.
pub fn file_stem(name: &Name) -> String {
    name.as_str().replace(|c: char| !c.is_alphanumeric(), "_")
}

/// Today's date in this computer's time zone.
pub fn today() -> Date {
    Date { days_since_1970: chrono::Local::now().date_naive().to_epoch_days().try_into().unwrap_or(0) }
}

/// The milliseconds since 1970, in which facts count time.
pub fn now() -> u64 {
    millis(SystemTime::now())
}

fn millis(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |it| it.as_millis() as u64)
}

/// A date in this computer's time zone.
pub fn here(date: Date) -> LocalDay {
    LocalDay { date, zone: chrono::Local::now().offset().local_minus_utc() / 60 }
}

/// Writes a file that only its owner can read, and that is never seen half written.
fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    os::create_private_dir(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    let copy = file.as_file().try_clone()?;
    within_limit(move || copy.sync_all())?;
    file.persist(path)?;
    Ok(())
}

/// Does `work` on a thread that can be left behind, as a disk may never answer.
fn within_limit(work: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<()> {
    let (sender, done) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(work()))?;
    done.recv_timeout(DISK_LIMIT).map_err(|_| io::Error::other(words!("file-disk-hangs")))?
}

fn write_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    write_atomically(path, &(serde_json::to_string_pretty(value)? + "\n"))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    Ok(serde_json::from_str(&room::record::decode(&read_up_to(path, MAX_JSON_BYTES)?))?)
}

/// Reads a file up to one byte past `limit`, which shows that it is too large.
fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn cannot_read(path: &Path, why: impl Into<Words>) -> String {
    protocol::printable(&say!("file-unreadable", path, why = why.into()))
}

/// The files in `folder` that have this extension, the newest first.
fn newest_first(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> =
        paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    paths
}
