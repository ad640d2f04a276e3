//! Puts a game into sentences, and reads the lines that only that game understands.

mod lookout;
pub mod mastermind;
mod race;
pub mod study;

use protocol::{Event, Seat};
use room::Room;

pub use self::lookout::Lookout;
use self::mastermind::MastermindNarrator;
pub use self::race::RaceNarrator;
use crate::table::Table;

/// How one game is spoken.
pub trait Narrator {
    /// Takes up what the player has chosen before.
    fn set_up(&mut self, _table: &Table) {}
    /// Describes the room, for someone who has just come in or who asks for the board.
    fn describe(&mut self, room: &Room, me: Option<Seat>) -> Vec<String>;
    /// Tells of an event that `room` has applied. A narrator may hold some back, to say them together.
    fn tell(&mut self, room: &Room, me: Option<Seat>, event: &Event) -> Vec<String>;
    /// Gives whatever was held back.
    fn flush(&mut self, _room: &Room, _me: Option<Seat>) -> Option<String> {
        None
    }
    /// The question that awaits this player.
    fn prompt(&self, table: &Table) -> Option<String>;
    /// Acts on a player's `line`, which is in lower case. The error says what to type instead.
    fn handle_line(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String>;
    fn help(&self, table: &Table) -> Vec<String>;
    /// What is said after the outcome and the verdict.
    fn summary(&self, table: &Table) -> Vec<String>;
}

pub fn narrator_for(room: &Room) -> Box<dyn Narrator> {
    if room.guesses.is_some() {
        Box::new(MastermindNarrator::default())
    } else {
        Box::new(RaceNarrator::default())
    }
}
