//! Stored seats. A client locks the one that it sits in, so two clients never take the same.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use protocol::{Name, RoomCode, Terms};

use super::{Files, newest_first, read_json, write_json};
use crate::plan::{Kind, Venue};
use crate::table::Ticket;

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

    pub fn write(&self, ticket: &Ticket) -> io::Result<()> {
        write_json(&self.path, ticket)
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
    pub fn take_seat(&self, SeatId(path): &SeatId) -> Option<(SeatFile, Ticket)> {
        let file = SeatFile::lock(path).ok()?;
        Some((file, read_json(path).ok().filter(Ticket::is_known_format)?))
    }

    pub fn forget_seat(&self, id: &SeatId) {
        let _ = self.take_seat(id).map(|(file, _)| file.remove());
    }

    /// The seats that nobody sits in, the newest first.
    pub fn free_seats(&self) -> Vec<(SeatId, Ticket)> {
        let ids = newest_first(&self.seats_folder(), "json").into_iter().map(SeatId);
        ids.filter_map(|id| self.take_seat(&id).map(|(_, ticket)| (id, ticket))).collect()
    }

    /// The seat that `name` should go back to in this room: their own, or else any guest's.
    pub fn seat_in(&self, code: &RoomCode, name: &Name) -> Option<SeatId> {
        // The code is enough, because a host's address can change while a match is paused.
        let is_here =
            |ticket: &Ticket| matches!(ticket.venue, Venue::Remote(_)) && ticket.room.as_ref() == Some(code);
        let is_guest = |ticket: &Ticket| ticket.offer.is_none();
        let seats = self.free_seats().into_iter();
        let seats = seats.filter(|(_, ticket)| is_here(ticket) && (is_guest(ticket) || ticket.name == *name));
        seats.min_by_key(|(_, ticket)| (ticket.name != *name, !is_guest(ticket))).map(|(id, _)| id)
    }

    /// The seat left by an earlier run of the same command.
    pub fn seat_made_by(
        &self,
        venue: &Venue,
        offer: Terms,
        kind: Kind,
        name: Option<&Name>,
    ) -> Option<SeatId> {
        let is_same = |ticket: &Ticket| {
            venue.covers(&ticket.venue)
                && (ticket.offer, ticket.kind) == (Some(offer), kind)
                && name.is_none_or(|name| *name == ticket.name)
        };
        self.free_seats().into_iter().find(|(_, ticket)| is_same(ticket)).map(|(id, _)| id)
    }

    fn seats_folder(&self) -> PathBuf {
        self.data.join("seats")
    }
}
