//! What every screen is to the app.

use std::path::PathBuf;
use std::time::Instant;

use crossterm::event::KeyEvent;
use link::Address;
use protocol::{CodeTerms, Name, Page, Seat};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::keys::{Binding, Command};
use crate::files::SeatId;
use crate::menu::Choice;
use crate::plan::{Plan, Venue};
use crate::words;

/// A key press that has a binding.
#[derive(Clone, Copy)]
pub struct Press {
    pub command: Command,
    /// It may be the repeat of a held key, and so must not spend a move.
    pub is_repeat: bool,
    /// It surely is.
    pub is_bounce: bool,
    pub now: Instant,
}

/// What a screen asks of the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Go {
    Menu,
    Quit,
    Choose(Choice),
    Open(Plan),
    /// Remembers the name, and goes on with the plan that needed it.
    Name(Name, Option<Plan>),
    Lobby(Address),
    /// Offers the Mastermind games, starting from this one.
    Difficulties(Venue, Option<CodeTerms>),
    Replay(PathBuf, Option<Seat>),
    Forget(SeatId),
    Resign,
    Ask(Box<Question>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: &'static str,
    pub detail: &'static str,
    pub if_yes: Go,
}

impl Go {
    pub fn after_asking(self, text: &'static str, detail: &'static str) -> Self {
        Self::Ask(Box::new(Question { text, detail, if_yes: self }))
    }
}

pub trait Screen {
    /// The most useful first: the hint bar shows as many as fit.
    fn bindings(&self, now: Instant) -> Vec<Binding>;
    fn press(&mut self, press: Press) -> Option<Go>;
    /// Drawing changes nothing.
    fn draw(&self, canvas: &mut Canvas, area: Rect);
    /// Shows why the plan that this screen started has failed.
    fn complain(&mut self, why: String);

    /// A key with no binding.
    fn type_key(&mut self, _key: KeyEvent, _now: Instant) {}
    fn paste(&mut self, _text: &str, _now: Instant) {}
    /// Paragraphs for the help, above the keys.
    fn help(&self) -> Vec<&'static str> {
        [words::RACE_RULES].into_iter().chain(words::NETWORK_HELP).collect()
    }
    /// The server and the page whose rooms this screen wants to be shown.
    fn browsing(&self) -> Option<(&Address, Option<String>)> {
        None
    }
    fn show_page(&mut self, _page: Result<Page, String>, _now: Instant) -> Option<Go> {
        None
    }
    /// Whether it opens one match after another, and wants each table back when it is over.
    fn is_following(&self) -> bool {
        false
    }
    /// When the picture will next change by itself.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }
    fn tick(&mut self, _now: Instant) {}
}
