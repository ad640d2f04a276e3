//! Key bindings. A screen's one list of them drives its keys, its hint bar and its help.

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, F, Home, Left, Right, Tab, Up,
};
use protocol::Control;

use super::prelude::*;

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
    /// Opens or closes a tournament's players, lists or unlists a room, or shows a private link as text.
    List,
    /// Plays the computer, in place of a quick match or from an exercise.
    Computer,
    /// Seeks the game that somebody else is waiting for.
    Switch,
    Watch,
    New,
    Follow,
    Hint,
    Coach,
    /// Crosses out a number in Mastermind.
    Cross,
    /// Opens or closes Mastermind's grid.
    Grid,
    /// A click in that grid, on a place and a number.
    Cell(usize, u8),
    /// Puts the last guess back, to be changed.
    Recall,
    Review,
    /// An organiser's order to a tournament.
    Control(Control),
    /// Shows or hides the organiser's link.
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
    /// The name of its key, or of its group of keys.
    pub label: &'static str,
    pub hint: Label,
    /// What the key that `label` names does.
    command: Option<Command>,
    /// Another key that does the same.
    alias: Option<KeyCode>,
    /// What each key of a group does.
    group: &'static [(KeyCode, Command)],
}

pub const UP: Command = Command::Arrow(Direction::Up);
pub const DOWN: Command = Command::Arrow(Direction::Down);
pub const LEFT: Command = Command::Arrow(Direction::Left);
pub const RIGHT: Command = Command::Arrow(Direction::Right);

pub const UP_DOWN: Binding =
    group("↑↓", Label("key-choose"), &[(Up, UP), (Down, DOWN), (BackTab, UP), (Tab, DOWN)]);
pub const LEFT_RIGHT: Binding = group("←→", Label("key-change"), &[(Left, LEFT), (Right, RIGHT)]);
pub const ARROWS: Binding =
    group("↑↓←→", Label("key-choose"), &[(Up, UP), (Down, DOWN), (Left, LEFT), (Right, RIGHT)]);
#[rustfmt::skip]
pub const SAIL: Binding = group("↑↓←→ or UDLR", Label("key-sail"), &[
    (Up, UP), (Down, DOWN), (Left, LEFT), (Right, RIGHT),
    (Char('u'), UP), (Char('d'), DOWN), (Char('l'), LEFT), (Char('r'), RIGHT),
]);
pub const TAB: Binding = group(
    "Tab",
    Label("key-next"),
    &[(Tab, Command::Tab(Direction::Down)), (BackTab, Command::Tab(Direction::Up))],
);
pub const ENDS: Binding =
    group("Home End", Label("key-ends"), &[(Home, Command::First), (End, Command::Last)]);
pub const ENTER: Binding = bind("Enter", Label("key-go"), Command::Accept);
pub const PICK: Binding = ENTER.or(Char(' '));
pub const ERASE: Binding = bind("Del", Label("key-forget"), Command::Erase).or(Backspace);
pub const THROW: Binding = bind("Space", Label("key-throw"), Command::Throw);
pub const RESIGN: Binding = bind("G", Label("key-give-up"), Command::Resign);
pub const HINT: Binding = bind("H", Label("key-hint"), Command::Hint);
pub const LESSON: Binding = bind("H", Label("key-how-to-play"), Command::Lesson);
pub const REVIEW: Binding = bind("R", Label("key-review"), Command::Review);
pub const MISSILE: Binding = bind("M", Label("key-missile"), Command::Missile);
pub const COPY: Binding = bind("C", Label("key-copy-the-link"), Command::Copy);
pub const MOVE: Binding = bind("O", Label("key-other-device"), Command::Move);
pub const YES: Binding = bind("Y", Label("key-yes"), Command::Accept).or(Enter);
pub const NO: Binding = bind("N", Label("key-no"), Command::Back).or(Esc);
pub const BACK: Binding = bind("Esc", Label("key-menu"), Command::Back);
pub const GO_BACK: Binding = BACK.to(Label("key-back"));
pub const QUIT: Binding = bind("Q", Label("key-quit"), Command::Quit);
pub const HELP: Binding = bind("?", Label("key-help"), Command::Help).or(F(1));

/// Sets a replay going, or pauses it.
pub fn play(is_playing: bool) -> Binding {
    THROW.to(if is_playing { Label("key-pause") } else { Label("key-play-back") })
}

/// The binding of the one key that `label` names.
pub const fn bind(label: &'static str, hint: Label, command: Command) -> Binding {
    Binding { command: Some(command), ..group(label, hint, &[]) }
}

/// The binding of several keys that share a hint.
pub const fn group(label: &'static str, hint: Label, group: &'static [(KeyCode, Command)]) -> Binding {
    Binding { label, hint, command: None, alias: None, group }
}

/// The binding of Esc, which closes what `letter` has opened, as that letter does too.
pub const fn close(letter: char, command: Command) -> Binding {
    bind("Esc", Label("key-back"), command).or(Char(letter))
}

/// The keys or buttons of a table whose conditions hold.
pub fn offered<T>(table: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    table.into_iter().filter(|row| row.0).map(|row| row.1).collect()
}

impl Binding {
    /// The same keys with another hint.
    pub const fn to(self, hint: Label) -> Self {
        Self { hint, ..self }
    }

    pub const fn or(self, alias: KeyCode) -> Self {
        Self { alias: Some(alias), ..self }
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
        let first = self.command.or(self.group.first().map(|key| key.1));
        first.filter(|command| !matches!(command, Command::Arrow(_)))
    }

    pub fn command(&self, key: KeyCode) -> Option<Command> {
        let key = key.as_char().map_or(key, |letter| Char(letter.to_ascii_lowercase()));
        let named = match self.label {
            "Enter" => Enter,
            "Space" => Char(' '),
            "Esc" => Esc,
            "Del" => Delete,
            label => Char(label.chars().next()?.to_ascii_lowercase()),
        };
        let in_group = self.group.iter().find(|bound| bound.0 == key).map(|bound| bound.1);
        if key == named || Some(key) == self.alias { self.command.or(in_group) } else { in_group }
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

    /// Notes a key, and gives the press of its command.
    pub fn press(&mut self, key: KeyCode, command: Command, now: Instant) -> Press {
        let last = self.last.filter(|(last, ..)| *last == key);
        let is_repeat = last.is_some_and(|(_, at, pause)| now < at + pause);
        let is_bounce = last.is_some_and(|(_, at, _)| now < at + Self::LATER_PAUSE);
        self.last = Some((key, now, if is_repeat { Self::LATER_PAUSE } else { Self::FIRST_PAUSE }));
        Press { is_repeat, is_bounce, ..Press::new(command, now) }
    }
}
