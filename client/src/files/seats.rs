//! Saved seats. A client locks the one that it sits in, so two clients never take the same.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::bail;
use protocol::{Bytes32, Name, RoomCode};
use words::words;

use super::{Files, cannot_read, newest_first, read_json, write_json};
use crate::table::{Membership, NewRoom, SavedSeat};

/// How long to wait for clients that are only looking at a seat.
const LOOK_LIMIT: Duration = Duration::from_secs(5);

/// The files of a saved seat: the one that is wanted, and then any that will do if another client takes it first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeatId(Vec<PathBuf>);

impl SeatId {
    pub fn is_saved(&self) -> bool {
        self.0.iter().any(|path| path.exists())
    }
}

pub struct SeatFile {
    path: PathBuf,
    /// The lock is on a file of its own, because the seat's is replaced at each write.
    lock: File,
}

impl SeatFile {
    /// Locks a seat. The error is `WouldBlock` if another client sits in it.
    fn lock(path: &Path) -> io::Result<Self> {
        let lock_path = path.with_extension("lock");
        // NFS gives an exclusive lock only to a writer. A disk that is read-only gives one to a reader.
        let lock = File::create(&lock_path).or_else(|why| File::open(&lock_path).map_err(|_| why))?;
        let deadline = Instant::now() + LOOK_LIMIT;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Self { path: path.into(), lock }),
                Err(TryLockError::WouldBlock) if is_free(path) && Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(1))
                }
                Err(why) => return Err(why.into()),
            }
        }
    }

    pub fn write(&self, saved: &SavedSeat) -> io::Result<()> {
        write_json(&self.path, saved)
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(&self.path)?;
        drop(self.lock);
        fs::remove_file(self.path.with_extension("lock"))
    }
}

impl Files {
    pub fn new_seat(&self) -> io::Result<SeatFile> {
        os::create_private_dir(&self.seats_folder())?;
        SeatFile::lock(&self.seats_folder().join(format!("{:016x}.json", rand::random::<u64>())))
    }

    pub fn take_seat(&self, SeatId(paths): &SeatId) -> anyhow::Result<(SeatFile, SavedSeat)> {
        for path in paths {
            match SeatFile::lock(path) {
                Ok(file) => return Ok((file, read_seat(path).map_err(anyhow::Error::msg)?)),
                Err(why) if why.kind() == io::ErrorKind::WouldBlock => {}
                Err(why) => bail!(cannot_read(path, why)),
            }
        }
        bail!(words!("file-seat-in-use"))
    }

    pub fn forget_seat(&self, SeatId(paths): &SeatId) -> Result<(), String> {
        let removed = paths.first().map_or(Ok(()), |path| SeatFile::lock(path)?.remove());
        removed.map_err(|why| words!("file-seat-unforgotten", why).into())
    }

    /// The seats that nobody sits in, the newest first, each as it was read or with why it cannot be.
    pub fn seats(&self) -> Vec<(SeatId, Result<SavedSeat, String>)> {
        let paths = newest_first(&self.seats_folder(), "json").into_iter().filter(|path| is_free(path));
        let seats = paths.map(|path| (SeatId(vec![path.clone()]), read_seat(&path)));
        // Another client may have finished its game meanwhile.
        seats.filter(|(id, saved)| saved.is_ok() || id.is_saved()).collect()
    }

    /// The seats that nobody sits in, and that can be read.
    pub fn free_seats(&self) -> Vec<(SeatId, SavedSeat)> {
        self.seats().into_iter().filter_map(|(id, saved)| Some((id, saved.ok()?))).collect()
    }

    /// The seat that `name` should go back to in this room: their own, or else any guest's.
    pub fn seat_in(&self, code: &RoomCode, name: &Name) -> Option<SeatId> {
        // The code is enough, because a host's address can change while a match is paused.
        let is_here = |saved: &SavedSeat| {
            saved.location.is_remote()
                && saved.tournament.is_none()
                && saved.room.iter().chain(&saved.invite).any(|it| it == code)
        };
        let is_guest = |saved: &SavedSeat| saved.offer.is_none();
        let seats = self.free_seats().into_iter();
        let seats = seats.filter(|(_, saved)| is_here(saved) && (is_guest(saved) || saved.name == *name));
        seats.min_by_key(|(_, saved)| (saved.name != *name, !is_guest(saved))).map(|(id, _)| id)
    }

    /// The seat that has this token, even if another window sits in it.
    pub fn seat_with(&self, token: Bytes32) -> Option<SeatId> {
        let has_token = |path: &PathBuf| read_seat(path).is_ok_and(|saved| saved.token == token.to_string());
        newest_first(&self.seats_folder(), "json").into_iter().find(has_token).map(|path| SeatId(vec![path]))
    }

    /// A seat left by an earlier run of the same command.
    pub fn seat_made_by(&self, room: &NewRoom, name: Option<&Name>) -> Option<SeatId> {
        let is_same = |saved: &SavedSeat| {
            room.location.matches(&saved.location)
                && saved.tournament.is_none()
                && (saved.offer, saved.kind) == (Some(room.terms), room.kind)
                && name.is_none_or(|name| room::name::worded(name) == room::name::worded(&saved.name))
        };
        let seats = self.free_seats().into_iter().filter(|(_, saved)| is_same(saved));
        Some(SeatId(seats.flat_map(|(id, _)| id.0).collect())).filter(|id| !id.0.is_empty())
    }

    /// The newest place in a tournament that `is_wanted` accepts.
    pub fn tournament_seat(
        &self,
        is_wanted: impl Fn(&SavedSeat, &Membership) -> bool,
    ) -> Option<(SeatId, SavedSeat)> {
        let mut seats = self.free_seats().into_iter();
        seats.find(|(_, saved)| saved.tournament.as_ref().is_some_and(|it| is_wanted(saved, it)))
    }

    fn seats_folder(&self) -> PathBuf {
        self.data.join("seats")
    }
}

/// Whether nobody sits in a seat. Looking takes a shared lock, so that two who look do not hide it from each other.
fn is_free(path: &Path) -> bool {
    let lock = File::open(path.with_extension("lock"));
    !lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn read_seat(path: &Path) -> Result<SavedSeat, String> {
    match read_json::<SavedSeat>(path) {
        Ok(saved) if saved.is_known_format() => Ok(saved),
        Ok(_) => Err(cannot_read(path, words!("file-newer"))),
        Err(why) => Err(cannot_read(path, why)),
    }
}

#[test]
fn a_seat_is_locked_through_a_file_that_is_open_for_writing() {
    let folder = tempfile::tempdir().unwrap();
    for _first_and_later_time in 0..2 {
        SeatFile::lock(&folder.path().join("seat.json")).unwrap().lock.set_len(0).unwrap();
    }
}
