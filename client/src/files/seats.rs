//! Saved seats. A client locks the one that it sits in, so two clients never take the same.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use protocol::{Name, RoomCode};

use super::{Files, newest_first, read_json, write_json};
use crate::table::{Location, NewRoom, SavedSeat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatId(PathBuf);

pub struct SeatFile {
    path: PathBuf,
    /// On a file of its own, because the seat's is replaced at each write.
    lock: File,
}

impl SeatFile {
    fn lock(path: &Path) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path: path.into(), lock })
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
        link::create_private_dir(&self.seats_folder())?;
        SeatFile::lock(&self.seats_folder().join(format!("{:016x}.json", rand::random::<u64>())))
    }

    /// `None` if another client sits in it, or it cannot be read.
    pub fn take_seat(&self, SeatId(path): &SeatId) -> Option<(SeatFile, SavedSeat)> {
        let file = SeatFile::lock(path).ok()?;
        Some((file, read_json(path).ok().filter(SavedSeat::is_known_format)?))
    }

    pub fn forget_seat(&self, id: &SeatId) -> io::Result<()> {
        SeatFile::lock(&id.0)?.remove()
    }

    /// The seats that nobody sits in, the newest first.
    pub fn free_seats(&self) -> Vec<(SeatId, SavedSeat)> {
        let ids = newest_first(&self.seats_folder(), "json").into_iter().map(SeatId);
        ids.filter_map(|id| self.take_seat(&id).map(|(_, saved)| (id, saved))).collect()
    }

    /// The seat that `name` should go back to in this room: their own, or else any guest's.
    pub fn seat_in(&self, code: &RoomCode, name: &Name) -> Option<SeatId> {
        // The code is enough, because a host's address can change while a match is paused.
        let is_here = |saved: &SavedSeat| {
            matches!(saved.location, Location::Remote(_)) && saved.room.as_ref() == Some(code)
        };
        let is_guest = |saved: &SavedSeat| saved.offer.is_none();
        let seats = self.free_seats().into_iter();
        let seats = seats.filter(|(_, saved)| is_here(saved) && (is_guest(saved) || saved.name == *name));
        seats.min_by_key(|(_, saved)| (saved.name != *name, !is_guest(saved))).map(|(id, _)| id)
    }

    /// The seat left by an earlier run of the same command.
    pub fn seat_made_by(&self, room: &NewRoom, name: Option<&Name>) -> Option<SeatId> {
        let is_same = |saved: &SavedSeat| {
            room.location.matches(&saved.location)
                && (saved.offer, saved.kind) == (Some(room.terms), room.kind)
                && name.is_none_or(|name| *name == saved.name)
        };
        self.free_seats().into_iter().find(|(_, saved)| is_same(saved)).map(|(id, _)| id)
    }

    fn seats_folder(&self) -> PathBuf {
        self.data.join("seats")
    }
}
