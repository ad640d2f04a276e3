//! What a bot's author reads: the news on standard output, and the bot's notes and faults on standard error.

use std::collections::VecDeque;
use std::io::{Write, stderr, stdout};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bots::BotCommand;
use protocol::printable;

use crate::cli::trouble::explain;
use crate::session::bot::Report;

/// How many of the last lines are kept while the full screen is up.
const HELD_LINES: usize = 1000;

pub struct Output {
    command: BotCommand,
    /// Where the question of a fault is saved.
    question: PathBuf,
    /// The lines that wait for the full screen to close, if there is one.
    held: Option<Mutex<VecDeque<String>>>,
    has_fault: AtomicBool,
}

impl Output {
    pub fn new(command: BotCommand, question: PathBuf, has_screen: bool) -> Self {
        Self { command, question, held: has_screen.then(Mutex::default), has_fault: false.into() }
    }

    pub fn take(&self, report: Report) {
        match report {
            Report::News(news) => drop(writeln!(stdout(), "{}", printable(&news))),
            Report::Note(note) => self.warn(format!("  | {note}")),
            Report::Fault(fault, question, log) => {
                self.has_fault.store(true, Relaxed);
                let lines = explain(&self.command, &fault, &question, &log, &self.question);
                lines.into_iter().for_each(|line| self.warn(line));
            }
        }
    }

    /// Prints what was held back, and says whether the bot had a fault.
    pub fn finish(&self) -> bool {
        if let Some(Ok(mut held)) = self.held.as_ref().map(Mutex::lock) {
            held.drain(..).for_each(|line| drop(writeln!(stderr(), "{line}")));
        }
        self.has_fault.load(Relaxed)
    }

    fn warn(&self, line: String) {
        let Some(Ok(mut held)) = self.held.as_ref().map(Mutex::lock) else {
            return drop(writeln!(stderr(), "{line}"));
        };
        if held.len() == HELD_LINES {
            held.pop_front();
        }
        held.push_back(line);
    }
}
