use protocol::{Event, Seat};
use room::Room;

use super::mastermind::CodeVoice;
use super::race::RaceVoice;
use crate::table::Table;

/// How one game is spoken.
pub trait Voice {
    /// For someone who has just come in, or who asks for the board.
    fn describe(&mut self, room: &Room, me: Option<Seat>) -> Vec<String>;
    /// `room` has taken the event in. A voice may hold some back, to say them together.
    fn tell(&mut self, room: &Room, me: Option<Seat>, event: &Event) -> Vec<String>;
    /// Whatever was held back.
    fn catch_up(&mut self, _room: &Room, _me: Option<Seat>) -> Option<String> {
        None
    }
    /// The question that awaits this player.
    fn prompt(&self, table: &Table) -> Option<String>;
    /// A player's `line`, in lower case. The error says what to type instead.
    fn obey(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String>;
    fn help(&self, table: &Table) -> Vec<String>;
    /// After the outcome and the verdict.
    fn conclude(&self, table: &Table) -> Vec<String>;
}

pub fn voice_for(room: &Room) -> Box<dyn Voice> {
    if room.guesses.is_some() { Box::new(CodeVoice::default()) } else { Box::new(RaceVoice::default()) }
}
