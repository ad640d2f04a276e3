//! The steps that lead from a command or a menu choice to a game. A front end asks or shows what a step says,
//! and the answer gives the next step.

use std::path::PathBuf;

use games::rules::{self, RuleSet};
use link::{Address, Invite, InviteError};
use protocol::{CodeTerms, Seat};
use room::record::Record;

use super::Plan;
use crate::files::{PastGame, SeatId};
use crate::table::{Location, NewRoom, SavedSeat};
use crate::text;
use crate::text::parse::{self, Destination};

#[derive(Clone, Debug)]
pub enum Step {
    Menu,
    Quit,
    Open(Plan),
    /// Makes a room whose levels are still to be chosen, before it opens or in it.
    Host(NewRoom),
    /// A server's lobby. When following, `first` is watched before any other match.
    Lobby {
        address: Address,
        is_following: bool,
        first: Option<Plan>,
    },
    Replay(Box<Record>),
    /// Replays a saved record, as seen from this seat.
    PastGame(PathBuf, Option<Seat>),
    Pick(PickList),
    AskName,
    /// The answer goes to [`Step::from_invite`].
    AskInvite(fn(Invite) -> Plan),
    AskServer(fn(Address) -> Step),
    /// Asks which Mastermind game to play there. After a game, it has that game's terms.
    AskDifficulty(Location, Option<CodeTerms>),
}

impl Step {
    pub fn create(room: NewRoom) -> Self {
        Self::Open(Plan::Create(room))
    }

    pub fn lobby(address: Address) -> Self {
        Self::Lobby { address, is_following: false, first: None }
    }

    /// An invite leads to its room, and an address alone to that server's lobby.
    pub fn from_invite(typed: &str, plan: fn(Invite) -> Plan) -> Result<Self, InviteError> {
        Ok(match parse::destination(typed)? {
            Destination::Room(invite) => Self::Open(plan(invite)),
            Destination::Lobby(address) => Self::lobby(address),
        })
    }
}

#[derive(Clone, Debug)]
pub struct PickList {
    pub title: &'static str,
    pub tip: &'static str,
    pub totals: Option<String>,
    pub items: Vec<PickItem>,
}

#[derive(Clone, Debug)]
pub struct PickItem {
    pub text: String,
    pub step: Step,
}

impl PickItem {
    /// The saved seat that it resumes, which can also be forgotten.
    pub fn seat(&self) -> Option<&SeatId> {
        if let Step::Open(Plan::Resume { seat, .. }) = &self.step { Some(seat) } else { None }
    }
}

impl PickList {
    pub fn seats(seats: Vec<(SeatId, Result<SavedSeat, String>)>) -> Self {
        let item = |(seat, saved): (_, Result<_, _>)| PickItem {
            text: saved
                .map_or_else(|_| "A game that cannot be read".into(), |saved| text::saved_seat(&saved)),
            step: Step::Open(Plan::Resume { seat, otherwise: None }),
        };
        let items = seats.into_iter().map(item).collect();
        Self {
            title: "Resume a game",
            tip: "The newest is first. A game may have ended since you left.",
            totals: None,
            items,
        }
    }

    pub fn past_games(games: &[PastGame]) -> Self {
        let item = |game: &PastGame| PickItem {
            text: text::past_game(game),
            step: Step::PastGame(game.path.clone(), game.seat),
        };
        Self {
            title: "Past games",
            tip: "",
            totals: Some(text::totals(games)),
            items: games.iter().map(item).collect(),
        }
    }

    /// The newest rule set comes first.
    pub fn computers() -> Self {
        let items = |rules: &&RuleSet| {
            parse::STRENGTHS.map(|(name, strength)| PickItem {
                text: format!("{}, {name}", rules.title),
                step: Step::create(NewRoom::against_computer(rules, strength)),
            })
        };
        let tip = "Missiles give you real choices. Classic is all luck.";
        Self {
            title: "Play the computer",
            tip,
            totals: None,
            items: rules::ALL.iter().rev().flat_map(items).collect(),
        }
    }
}
