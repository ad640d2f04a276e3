//! What the menu offers and what each choice does, in either front end.

use super::{PickList, Plan, Step};
use crate::files::Files;
use crate::table::{Location, NewRoom, Opponent, RoomKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Host,
    Join,
    Watch,
    Mastermind,
    Demo,
    Computer,
    Keyboard,
    Quick,
    Lobby,
    HostOnServer,
    PastGames,
    Name,
    Quit,
}

/// With its title, the word that picks it, and what it does.
const CHOICES: [(Choice, &str, &str, &str); 14] = [
    (Choice::Resume, "Resume", "resume", "Go back to a game that you left."),
    (Choice::Host, "Host", "host", "Start a game and invite a friend."),
    (Choice::Join, "Join", "join", "Play a friend who has an invite for you."),
    (Choice::Watch, "Watch", "watch", "See a game that others are playing."),
    (Choice::Mastermind, "Mastermind", "mastermind", "Find the hidden code, all by yourself."),
    (Choice::Demo, "Demo", "demo", "See two computers play, right now."),
    (Choice::Computer, "Play the computer", "computer", "Easy, normal or hard. It needs no network."),
    (Choice::Keyboard, "Two at one keyboard", "keyboard", "Take turns with a friend who is here."),
    (Choice::Quick, "Quick match", "quick", "Play whoever else is waiting on a server."),
    (Choice::Lobby, "Find a game", "find", "See the games on a server, to join or to watch."),
    (Choice::HostOnServer, "Host on a server", "server", "Start a game for a friend who is far away."),
    (Choice::PastGames, "Past games", "past", "See your wins, and play a game back."),
    (Choice::Name, "Change name", "name", "Choose what others call you."),
    (Choice::Quit, "Quit", "exit", "Leave Missile Crisis."),
];

impl Choice {
    pub fn available(files: &Files) -> Vec<Self> {
        let is_available = |choice: &Self| match choice {
            Self::Resume => !files.seats().is_empty(),
            Self::PastGames => files.has_records(),
            _ => true,
        };
        CHOICES.iter().map(|row| row.0).filter(is_available).collect()
    }

    pub fn step(self, files: &Files) -> Step {
        match self {
            Self::Resume => Step::Pick(PickList::seats(files.seats())),
            Self::Host => Step::Host(NewRoom::race(Location::Hosted(None), RoomKind::INVITE)),
            Self::Join => Step::AskInvite(Plan::Join),
            Self::Watch => Step::AskInvite(Plan::Watch),
            Self::Mastermind => Step::AskDifficulty(Location::Solo(None), None),
            Self::Demo => Step::Open(Plan::Demo),
            Self::Computer => Step::Pick(PickList::computers()),
            Self::Keyboard => {
                Step::Host(NewRoom::race(Location::Solo(None), RoomKind::against(Opponent::Keyboard)))
            }
            Self::Quick => Step::AskServer(|server| {
                Step::create(NewRoom::race(Location::Remote(server), RoomKind::QUICK))
            }),
            Self::Lobby => Step::AskServer(Step::lobby),
            Self::HostOnServer => Step::AskServer(|server| {
                Step::Host(NewRoom::race(Location::Remote(server), RoomKind::INVITE))
            }),
            Self::PastGames => Step::Pick(PickList::past_games(&files.past_games())),
            Self::Name => Step::AskName,
            Self::Quit => Step::Quit,
        }
    }

    pub fn title(self) -> &'static str {
        CHOICES[self as usize].1
    }

    pub fn word(self) -> &'static str {
        CHOICES[self as usize].2
    }

    pub fn about(self) -> &'static str {
        CHOICES[self as usize].3
    }
}
