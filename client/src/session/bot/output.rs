//! What a bot's author reads: the news on standard output, and the bot's notes and faults on standard error.

use std::collections::VecDeque;
use std::io::{Write, stderr, stdout};

use bots::{Fault, Question};
use protocol::printable;

use super::{Bot, explain};
use crate::table::Table;

/// How many of the last lines are kept while the full screen is up.
const HELD_LINES: usize = 1000;
const FAULT: &str = "The bot had a fault. Quit to read about it.";

#[derive(Debug, Default)]
pub struct Output {
    pub faults: u32,
    /// The lines that wait for the full screen to close.
    held: VecDeque<String>,
    /// The bot's latest note or its fault, for the one line that the full screen has room for.
    caption: Option<String>,
}

impl Bot {
    /// Prints the news of a game, unless a front end is there to tell it.
    pub(super) fn tell(&self, news: impl IntoIterator<Item = impl Into<String>>) {
        if self.author.is_none() {
            news.into_iter().for_each(|news| drop(writeln!(stdout(), "{}", printable(&news.into()))));
        }
    }

    /// Passes on the lines of the bot's standard error.
    pub(super) fn note(&self, log: Vec<String>) {
        log.iter().for_each(|note| self.warn(format!("  | {note}"), note));
    }

    pub(super) fn note_fault(&self, fault: &Fault, question: &Question, log: &[String]) {
        self.output.lock().faults += 1;
        explain(&self.command, fault, question, log, &self.question)
            .into_iter()
            .for_each(|line| self.warn(line, FAULT));
    }

    /// Marks the table of the bot's author as a trial's, and gives it the caption.
    pub fn annotate(&self, table: &mut Table) {
        table.notes.is_trial = true;
        // A rematch is not the game that had the fault.
        table.notes.caption =
            self.output.lock().caption.clone().filter(|line| line != FAULT || table.is_over());
    }

    /// Prints what was held back, and says whether the bot had a fault.
    pub fn finish(&self) -> bool {
        let mut output = self.output.lock();
        output.held.drain(..).for_each(|line| drop(writeln!(stderr(), "{line}")));
        output.faults > 0
    }

    fn warn(&self, line: String, caption: &str) {
        if !self.author().has_screen {
            return drop(writeln!(stderr(), "{line}"));
        }
        let mut output = self.output.lock();
        if output.held.len() == HELD_LINES {
            output.held.pop_front();
        }
        output.held.push_back(line);
        output.caption = Some(caption.into());
    }
}
