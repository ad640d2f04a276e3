//! The phrases that people can say to each other.

use protocol::{Phrase, Seat};
use room::Room;

use super::name;
use crate::table::Table;

pub const PHRASES: [(Phrase, &str); 6] = [
    (Phrase::Hello, "Hello!"),
    (Phrase::GoodLuck, "Good luck!"),
    (Phrase::NiceMove, "Nice move!"),
    (Phrase::Wow, "Wow!"),
    (Phrase::Hooray, "Hooray!"),
    (Phrase::GoodGame, "Good game!"),
];

pub fn said(room: &Room, seat: Option<Seat>, phrase: Phrase) -> String {
    let text = PHRASES.iter().find(|known| known.0 == phrase).map_or("", |known| known.1);
    format!("{}: {text}", seat.map_or("A watcher".into(), |seat| name(room, seat)))
}

pub fn muting(table: &Table) -> &'static str {
    if table.is_muted { "You will not see what others say." } else { "You will see what others say." }
}
