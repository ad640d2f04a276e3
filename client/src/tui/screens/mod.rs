//! The screens. Each implements [`Screen`].

mod helm;
pub mod list;
pub mod lobby;
pub mod menu;
pub mod progress;
pub mod prompt;
pub mod replay;
pub mod review;
pub mod study;
pub mod table;
pub mod tournament;
pub mod voyage;
pub mod working;

use protocol::RoomCode;

use crate::tui::prelude::*;

/// A code in two halves, as it is read aloud.
fn in_halves(code: &RoomCode) -> String {
    let (first, second) = code.as_str().split_at(code.as_str().len() / 2);
    format!("{first} {second}")
}

/// Moves a selection among `count` items, round the ends.
fn cycle(selected: usize, direction: Direction, count: usize) -> usize {
    let ahead =
        if matches!(direction, Direction::Down | Direction::Right) { 1 } else { count.saturating_sub(1) };
    (selected + ahead) % count.max(1)
}

/// Words that a screen shows for a while.
struct Note {
    words: Span<'static>,
    /// When it goes. With no time, it stays until the screen takes it away.
    until: Option<Instant>,
}

impl Note {
    fn lasting(words: Span<'static>) -> Self {
        Self { words, until: None }
    }

    fn is_in(&self, colour: Color) -> bool {
        self.words.style.fg == Some(colour)
    }

    fn is_over(&self, now: Instant) -> bool {
        self.until.is_some_and(|until| until <= now)
    }
}
