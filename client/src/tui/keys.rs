//! Key bindings. A screen's one list of them drives its keys, its hint bar and its help.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, F, Home, Left, Right, Tab, Up,
};
use protocol::{Control, Direction, Square};
use words::{Label, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A key with no binding, or a click on nothing. It still closes the help, or a banner.
    Dismiss,
    Arrow(Direction),
    /// A click on one of several things, by a number that the screen gave it.
    Pick(usize),
    /// A click on the board.
    Square(Square),
    /// The wheel, or a click, brings this row into view.
    Scroll(usize),
    /// Clicks in Mastermind: on a number to put in, on a place in the guess, and on a row.
    Number(u8),
    Place(usize),
    Row(usize),
    /// Goes to the next thing, or with `Up` to the one before.
    Tab(Direction),
    Copy,
    Accept,
    Erase,
    First,
    Last,
    Throw,
    Auto,
    Resign,
    Claim,
    Missile,
    Rematch,
    Say(usize),
    Talk,
    Mute,
    List,
    Computer,
    /// Seeks the game that somebody else is waiting for.
    Switch,
    Watch,
    New,
    Follow,
    Hint,
    Coach,
    Cross,
    /// Opens or closes Mastermind's grid.
    Grid,
    /// A click in that grid, on a place and a number.
    Cell(usize, u8),
    Recall,
    Review,
    /// An organiser's order to a tournament.
    Control(Control),
    OwnLink,
    /// Shows the private link that moves this player's seat.
    Move,
    TakeBack,
    Days,
    CallOff,
    Save,
    Merge,
    Puzzle,
    Lesson,
    Back,
    Quit,
    Help,
}

impl Command {
    /// Whether it is given several times in a row, so that quick clicks all count.
    pub fn is_repeatable(self) -> bool {
        use Command::*;
        matches!(self, Arrow(_) | Square(_) | Number(_) | Place(_) | Throw | Erase)
    }
}

#[derive(Clone, Copy)]
pub struct Binding {
    /// What the key that is named in `label` does, if that is a letter.
    letter: Option<Command>,
    keys: &'static [(KeyCode, Command)],
    pub label: &'static str,
    pub hint: Label,
}

pub const UP: Command = Command::Arrow(Direction::Up);
pub const DOWN: Command = Command::Arrow(Direction::Down);
pub const LEFT: Command = Command::Arrow(Direction::Left);
pub const RIGHT: Command = Command::Arrow(Direction::Right);

pub const UP_DOWN: Binding =
    Binding::new("↑↓", Label("key-choose"), &[(Up, UP), (Down, DOWN), (BackTab, UP), (Tab, DOWN)]);
pub const ARROWS: Binding =
    Binding::new("↑↓←→", Label("key-choose"), &[(Up, UP), (Down, DOWN), (Left, LEFT), (Right, RIGHT)]);
pub const LEFT_RIGHT: Binding = Binding::new("←→", Label("key-change"), &[(Left, LEFT), (Right, RIGHT)]);
pub const TAB: Binding = Binding::new(
    "Tab",
    Label("key-next"),
    &[(Tab, Command::Tab(Direction::Down)), (BackTab, Command::Tab(Direction::Up))],
);
pub const ENDS: Binding =
    Binding::new("Home End", Label("key-ends"), &[(Home, Command::First), (End, Command::Last)]);
pub const ENTER: Binding = Binding::new("Enter", Label("key-go"), &[(Enter, Command::Accept)]);
pub const PICK: Binding =
    Binding::new("Enter", Label("key-go"), &[(Enter, Command::Accept), (Char(' '), Command::Accept)]);
pub const ERASE: Binding =
    Binding::new("Del", Label("key-forget"), &[(Delete, Command::Erase), (Backspace, Command::Erase)]);
pub const THROW: Binding = Binding::new("Space", Label("key-throw"), &[(Char(' '), Command::Throw)]);
#[rustfmt::skip]
pub const SAIL: Binding = Binding::new("↑↓←→ or UDLR", Label("key-sail"), &[
    (Up, UP), (Down, DOWN), (Left, LEFT), (Right, RIGHT),
    (Char('u'), UP), (Char('d'), DOWN), (Char('l'), LEFT), (Char('r'), RIGHT),
]);
pub const RESIGN: Binding = letter("G", Label("key-give-up"), Command::Resign);
pub const HINT: Binding = letter("H", Label("key-hint"), Command::Hint);
pub const LESSON: Binding = letter("H", Label("key-how-to-play"), Command::Lesson);
pub const COACH: Binding = letter("C", Label("key-coach"), Command::Coach);
pub const REVIEW: Binding = letter("R", Label("key-review"), Command::Review);
pub const END_REVIEW: Binding =
    Binding::new("Esc", Label("key-back"), &[(Esc, Command::Review), (Char('r'), Command::Review)]);
pub const MISSILE: Binding = letter("M", Label("key-missile"), Command::Missile);
pub const CANCEL: Binding =
    Binding::new("M", Label("key-put-away"), &[(Char('m'), Command::Missile), (Esc, Command::Missile)]);
#[rustfmt::skip]
pub const TALK: Binding = Binding::new("T", Label("key-talk"), &[
    (Char('t'), Command::Talk), (Char('1'), Command::Say(0)), (Char('2'), Command::Say(1)), (Char('3'), Command::Say(2)),
    (Char('4'), Command::Say(3)), (Char('5'), Command::Say(4)), (Char('6'), Command::Say(5)),
]);
pub const COPY: Binding = letter("C", Label("key-copy-the-link"), Command::Copy);
pub const MOVE: Binding = letter("O", Label("key-other-device"), Command::Move);
pub const NEW: Binding = letter("N", Label("key-new-game"), Command::New);
pub const NAMES: Binding = letter("N", Label("key-make-up-names"), Command::Control(Control::MakeUpNames));
#[rustfmt::skip]
pub const REMOVE: Binding = Binding::new("Del", Label("key-remove"), &[
    (Delete, Command::Control(Control::Remove)), (Backspace, Command::Control(Control::Remove)),
]);
pub const END_PLAYERS: Binding =
    Binding::new("Esc", Label("key-back"), &[(Esc, Command::List), (Char('l'), Command::List)]);
pub const HIDE_LINK: Binding =
    Binding::new("Esc", Label("key-hide-it"), &[(Esc, Command::OwnLink), (Char('k'), Command::OwnLink)]);
pub const YES: Binding =
    Binding::new("Y", Label("key-yes"), &[(Char('y'), Command::Accept), (Enter, Command::Accept)]);
pub const NO: Binding =
    Binding::new("N", Label("key-no"), &[(Char('n'), Command::Back), (Esc, Command::Back)]);
pub const BACK: Binding = Binding::new("Esc", Label("key-menu"), &[(Esc, Command::Back)]);
pub const GO_BACK: Binding = BACK.to(Label("key-back"));
pub const QUIT: Binding = letter("Q", Label("key-quit"), Command::Quit);
pub const HELP: Binding =
    Binding::new("?", Label("key-help"), &[(Char('?'), Command::Help), (F(1), Command::Help)]);

/// Sets a replay going, or pauses it.
pub fn play(is_playing: bool) -> Binding {
    THROW.to(if is_playing { Label("key-pause") } else { Label("key-play-back") })
}

/// The binding of one letter, which is its label.
pub const fn letter(label: &'static str, hint: Label, command: Command) -> Binding {
    Binding { letter: Some(command), keys: &[], label, hint }
}

impl Binding {
    pub const fn new(label: &'static str, hint: Label, keys: &'static [(KeyCode, Command)]) -> Self {
        Self { letter: None, keys, label, hint }
    }

    pub const fn to(self, hint: Label) -> Self {
        Self { hint, ..self }
    }

    /// The label as this language's keyboards have it.
    pub fn name(&self) -> String {
        match self.label {
            "Enter" => say!("keyboard-enter"),
            "Space" => say!("keyboard-space"),
            "Esc" => say!("keyboard-escape"),
            "Del" => say!("keyboard-delete"),
            "Tab" => say!("keyboard-tab"),
            "Home End" => say!("keyboard-home-end"),
            "Any key" => say!("keyboard-any"),
            "↑↓←→ or UDLR" => say!("keyboard-arrows-or-letters"),
            label => label.into(),
        }
    }

    /// What a click on its hint does. Arrows have no one meaning.
    pub fn click(&self) -> Option<Command> {
        self.letter
            .or(self.keys.first().map(|key| key.1))
            .filter(|command| !matches!(command, Command::Arrow(_)))
    }

    pub fn command(&self, key: KeyCode) -> Option<Command> {
        let key = key.as_char().map_or(key, |letter| Char(letter.to_ascii_lowercase()));
        let own = self.label.chars().next().map(|letter| Char(letter.to_ascii_lowercase())).zip(self.letter);
        own.iter().chain(self.keys).find(|bound| bound.0 == key).map(|bound| bound.1)
    }
}

/// Tells a key that is held down from one that is pressed. Terminals report both the same way, so it goes by
/// the rhythm: a pause after the first press, and then quick repeats.
#[derive(Default)]
pub struct Repeats {
    last: Option<(KeyCode, Instant, Duration)>,
}

impl Repeats {
    const FIRST_PAUSE: Duration = Duration::from_millis(700);
    pub const LATER_PAUSE: Duration = Duration::from_millis(120);

    /// Whether this is the same key again, sooner than a finger could manage.
    pub fn is_bounce(&self, key: KeyCode, now: Instant) -> bool {
        self.last.is_some_and(|(last, at, _)| last == key && now < at + Self::LATER_PAUSE)
    }

    pub fn may_be_held(&mut self, key: KeyCode, now: Instant) -> bool {
        let is_repeat = self.last.is_some_and(|(last, at, pause)| last == key && now < at + pause);
        self.last = Some((key, now, if is_repeat { Self::LATER_PAUSE } else { Self::FIRST_PAUSE }));
        is_repeat
    }
}
