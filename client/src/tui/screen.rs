//! The `Screen` trait, and what passes between a screen and the app.

use std::any::Any;

use crossterm::event::KeyEvent;
use invite::Invite;
use protocol::Name;

use super::prelude::*;
use crate::files::SeatId;
use crate::session::Plan;
use crate::session::study::Exercise;
use crate::text::moving::SecretLink;
use crate::tournament::Instruction;

/// A key press that has a binding, or a click. A click is never a repeat.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub command: Command,
    /// The press may be the repeat of a held key, and so must not spend a move.
    pub is_repeat: bool,
    /// The press is surely such a repeat, as it came sooner than a finger could manage.
    pub is_bounce: bool,
    /// The person has said yes to the screen's question about this press.
    pub is_confirmed: bool,
    pub now: Instant,
}

impl Press {
    /// A press that is no repeat, such as a click.
    pub fn new(command: Command, now: Instant) -> Self {
        Self { command, is_repeat: false, is_bounce: false, is_confirmed: false, now }
    }

    /// Asks first. After a yes, the screen gets this press again, with `is_confirmed` set.
    pub fn confirm(self, text: impl Into<String>, detail: impl Into<String>) -> Intent {
        Intent::Press(Self { is_confirmed: true, ..self }).after_asking(text, detail)
    }
}

/// What a screen asks of the app.
#[derive(Clone, Debug)]
pub enum Intent {
    Go(Step),
    /// Takes a choice in the menu, for the game at this place in `GAMES`.
    Choose(Choice, usize),
    /// Goes back to the part of the menu that led here.
    Back,
    /// Goes back to the screen that this one lies over.
    Close,
    /// Remembers the name, and goes on with the plan that needed it.
    Name(Name, Option<Plan>),
    /// Remembers the names of two at this keyboard, and goes on with their game.
    Pair([Name; 2], Plan),
    Forget(SeatId),
    /// Lays these exercises over the screen.
    Study(Vec<Exercise>),
    /// Gives the screen this press, which may be the answer to its question.
    Press(Press),
    /// Leaves the result of a tournament's game.
    NextGame(Instant),
    Organise(Instruction),
    /// Asks for another name for this player of a tournament.
    Rename(u32, Name),
    /// Saves a tournament's results, with its organiser's token.
    SaveResults(Invite, protocol::Bytes32),
    /// Puts this on the clipboard.
    Copy(String),
    /// Shows a private link.
    ShowSecret(Box<SecretLink>),
    /// Offers the phrases.
    Talk,
    Ask(Box<Confirmation>),
}

#[derive(Clone, Debug)]
pub struct Confirmation {
    pub text: String,
    pub detail: String,
    pub if_yes: Intent,
}

impl Intent {
    pub const MENU: Self = Self::Go(Step::Menu);

    pub fn open(plan: Plan) -> Self {
        Self::Go(Step::Open(plan))
    }

    pub fn after_asking(self, text: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::Ask(Box::new(Confirmation { text: text.into(), detail: detail.into(), if_yes: self }))
    }
}

/// The first of these times, for [`Screen::wake_at`].
pub fn earliest(times: impl IntoIterator<Item = Option<Instant>>) -> Option<Instant> {
    times.into_iter().flatten().min()
}

pub trait Screen: Any {
    /// The screen's keys, the most useful first: the hint bar shows as many as fit. The app adds those to quit and for help.
    fn bindings(&self, now: Instant) -> Vec<Binding>;
    fn press(&mut self, press: Press) -> Option<Intent>;
    /// Wraps an intent that leaves this screen in a question, if leaving has a cost.
    fn leave(&self, intent: Intent) -> Intent {
        intent
    }
    /// Draws the screen, and changes nothing.
    fn draw(&self, canvas: &mut Canvas, area: Rect);
    /// Shows a warning, or why the plan that this screen started has failed.
    fn show_error(&mut self, _why: String) {}
    /// Catches up with the saved seats, and with whose turn it is in them.
    fn refresh(&mut self, _profile: &Profile) {}
    /// Whether it lists saved games, and so wants to know whose turn it is in those by days.
    fn wants_turns(&self) -> bool {
        false
    }

    /// Whether a key means its character, and not the digit that shares the key.
    fn takes_text(&self) -> bool {
        false
    }
    /// Takes a key that has no binding.
    fn type_key(&mut self, _key: KeyEvent, _now: Instant) {}
    /// The pointer has come onto something that would give `command` if it were clicked.
    fn hover(&mut self, _command: Command) {}
    fn paste(&mut self, _text: &str, _now: Instant) {}
    /// Paragraphs for the help, above the keys.
    fn help(&self) -> Vec<String> {
        text::network_help()
    }
    /// When the picture will next change by itself.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }
    fn tick(&mut self, _now: Instant) {}
}
