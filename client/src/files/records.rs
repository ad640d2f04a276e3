//! Saved records. Each is a plain record, and its file name says whose it is: `DATE_CODE_SEAT.jsonl`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use protocol::{Happening, RoomCode, Seat};
use room::Room;
use room::record::{MAX_BYTES, Parsed, ReadError, Record};
use words::{say, words};

use super::{Files, cannot_read, newest_first, read_up_to, today, write_atomically};

/// The end of the file name of a game that failed its check. The record alone may not show the foul.
const FOUL: &str = "_foul";
const SEAT_LETTERS: [&str; 2] = ["A", "B"];
pub const MAX_PAST_GAMES: usize = 500;

/// A record as far as it can be read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub record: Record,
    /// Says which lines are not shown, and why.
    pub warning: Option<String>,
}

/// A finished game, for the list.
pub struct PastGame {
    pub path: PathBuf,
    pub date: String,
    pub seat: Option<Seat>,
    pub is_foul: bool,
    /// The room as the game ended, or `None` if the record cannot be read.
    pub room: Option<Room>,
}

impl Files {
    pub fn save_record(&self, room: &RoomCode, text: &str, seat: Seat, is_foul: bool) -> io::Result<()> {
        let date = today();
        let letter = SEAT_LETTERS[seat];
        let mark = if is_foul { FOUL } else { "" };
        write_atomically(&self.records_folder().join(format!("{date}_{room}_{letter}{mark}.jsonl")), text)
    }

    pub fn has_records(&self) -> bool {
        !newest_first(&self.records_folder(), "jsonl").is_empty()
    }

    /// The finished games, the newest first.
    pub fn past_games(&self) -> Vec<PastGame> {
        let paths = newest_first(&self.records_folder(), "jsonl");
        paths.into_iter().take(MAX_PAST_GAMES).map(past_game).collect()
    }

    fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }
}

fn past_game(path: PathBuf) -> PastGame {
    let room = read_record(&path).ok().map(|it| it.record.room_after(usize::MAX));
    let stem = protocol::printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    // A copy may be called `DATE_CODE_A (1)`.
    let letter = stem.split(['_', ' ']).nth(2);
    let seat = Seat::BOTH.into_iter().find(|&seat| letter == Some(SEAT_LETTERS[seat]));
    PastGame { date: stem.chars().take(10).collect(), seat, is_foul: stem.contains(FOUL), room, path }
}

/// Reads a file that should be a record, up to just past the largest size that one can have.
pub fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    read_up_to(path, MAX_BYTES).map_err(|why| anyhow!(cannot_read(path, why)))
}

/// Reads a record to step through. One that is cut off is read as far as it goes.
pub fn read_record(path: &Path) -> anyhow::Result<Reading> {
    match Record::read(&read_bytes(path)?) {
        Ok(parsed @ Parsed { error: None | Some(ReadError::CutOff(_)), .. }) => {
            Ok(Reading { warning: left_out(&parsed), record: parsed.record })
        }
        Ok(Parsed { error: Some(error), .. }) | Err(error) => {
            bail!(words!("file-cannot-replay", path, why = error))
        }
    }
}

/// Says which lines of a record are not shown, and why.
fn left_out(Parsed { record, lines, error, .. }: &Parsed) -> Option<String> {
    let in_order = record.room_after(usize::MAX).seq as usize;
    let events = record.events.iter().zip(lines).take(in_order);
    let mut unknown = events.filter(|(event, _)| event.what == Happening::Unknown).map(|(_, line)| line);
    let skipped = unknown
        .next()
        .map(|line| say!("file-events-skipped", line = line.to_string(), more = unknown.count()));
    let ending = match (lines.get(in_order), error) {
        (Some(line), _) => Some(say!("file-event-out-of-order", line = line.to_string())),
        (None, Some(error)) => Some(say!("file-record-not-whole", why = error)),
        (None, None) => None,
    };
    skipped.into_iter().chain(ending).reduce(|first, second| format!("{first} {second}"))
}
