//! Saved records. Each is a plain record, and its file name says whose it is: `DATE_CODE_SEAT.jsonl`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{anyhow, bail};
use protocol::{RoomCode, Seat};
use room::Room;
use room::record::{MAX_BYTES, ReadError, Record};

use super::{Files, newest_first, write_atomically};

/// Ends the name of a record that failed its check, which the record alone may not show.
const FOUL: &str = "_foul";
const SEAT_LETTERS: [&str; 2] = ["A", "B"];
const MAX_LISTED: usize = 500;

/// A finished game, for the list.
pub struct PastGame {
    pub path: PathBuf,
    pub date: String,
    pub seat: Option<Seat>,
    pub is_foul: bool,
    pub room: Room,
}

impl Files {
    pub fn save_record(&self, room: &RoomCode, text: &str, seat: Seat, is_foul: bool) -> io::Result<()> {
        let date = format!("{:.10}", humantime::format_rfc3339_seconds(SystemTime::now()).to_string());
        let (letter, mark) = (SEAT_LETTERS[seat], if is_foul { FOUL } else { "" });
        write_atomically(&self.records_folder().join(format!("{date}_{room}_{letter}{mark}.jsonl")), text)
    }

    pub fn has_records(&self) -> bool {
        self.records_folder().read_dir().is_ok_and(|mut entries| entries.next().is_some())
    }

    /// The newest first.
    pub fn past_games(&self) -> Vec<PastGame> {
        newest_first(&self.records_folder(), "jsonl")
            .into_iter()
            .take(MAX_LISTED)
            .filter_map(past_game)
            .collect()
    }

    fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }
}

fn past_game(path: PathBuf) -> Option<PastGame> {
    let record = read_record(&path).ok()?;
    let room = record.room_after(record.events.len());
    let stem = protocol::printable(&path.file_stem()?.to_string_lossy());
    let parts: Vec<&str> = stem.split('_').collect();
    let seat = Seat::BOTH.into_iter().find(|&seat| parts.get(2) == Some(&SEAT_LETTERS[seat]));
    Some(PastGame {
        date: parts.first()?.chars().take(10).collect(),
        seat,
        is_foul: stem.ends_with(FOUL),
        room,
        path,
    })
}

pub(super) fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file that should be a record, cut off just past the largest size that one can have.
pub fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    read_up_to(path, MAX_BYTES).map_err(|why| anyhow!("Cannot read {}: {why}.", path.display()))
}

/// A record to step through. One that is cut off is read as far as it goes.
pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    let reading = Record::read(&read_bytes(path)?);
    match reading.map(|reading| (reading.record, reading.error)) {
        Ok((record, None | Some(ReadError::CutOff(_)))) => Ok(record),
        Ok((_, Some(error))) | Err(error) => bail!("Cannot replay {}: {error}.", path.display()),
    }
}
