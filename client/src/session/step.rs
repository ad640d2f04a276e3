//! The steps that lead from a command or a menu choice to a game. A front end asks or shows what a step says,
//! and the answer gives the next step.

use std::path::PathBuf;
use std::sync::Arc;

use captain::Captain;
use games::rules::{ISLANDS, RuleSet};
use invite::{Address, Invite, InviteError, ReturnPass, SeatLink};
use protocol::{Bytes32, CodeTerms, Review, Rules, Seat};
use review::PuzzleId;
use room::record::Record;

use super::bot::Bot;
use super::study::{MadePuzzle, PendingPuzzle};
use super::{Choice, Job, PickList, Transfer};
use crate::files::{Reading, SeatId, Switch};
use crate::table::{CaptainId, Location, NewRoom, OpponentKind, RoomKind};
use crate::text::parse::{self, Destination};
use crate::tournament::NewTournament;

#[derive(Clone, Debug)]
pub enum Step {
    Menu,
    Choose(Choice),
    Quit,
    Open(Plan),

    /// Says where a tournament's results have been saved.
    ResultsSaved(String),
    /// Makes a room whose levels are still to be chosen, before it opens or in it.
    Host(NewRoom),
    /// A server's lobby. When following, `first` is watched before any other match.
    Lobby {
        address: Address,
        is_following: bool,
        first: Option<Plan>,
    },
    Replay(Box<Reading>),
    /// Replays a saved record, as seen from this seat.
    PastGame(PathBuf, Option<Seat>),
    Run(Job),
    Review(Box<Review>, Option<Seat>),
    Puzzle(Box<MadePuzzle>),
    /// The lesson, and the game that follows it. Before a game it is shown only to those who have not seen it.
    Lesson(Option<Box<Step>>),
    Voyage,
    /// The player's progress, with what saving or merging it has just done.
    Progress(Option<String>),
    AskFile(Transfer),
    Pick(PickList),
    /// Asks whether the others are here or far away. A script is not asked, and gets the first.
    AskWhere(PickList),
    /// Turns a setting on or off, and goes back to the settings.
    Toggle(Switch),
    /// Changes to the language with this tag, or to the system's.
    SetLanguage(Option<&'static str>),
    AskName,
    /// Asks for an invite, for [`Step::from_invite`].
    AskInvite(fn(Invite) -> Plan),
    /// Asks for a server, and goes on there with the game that the menu is set to.
    AskServer(fn(Address, &RuleSet) -> Step),
    /// Asks which Mastermind game to play there. After a game, it has that game's terms.
    AskDifficulty(Location, Option<CodeTerms>),
}

impl Step {
    pub fn create(room: NewRoom) -> Self {
        Self::Open(Plan::Create(room))
    }

    pub fn resume(seat: SeatId) -> Self {
        Self::Open(Plan::Resume { seat, otherwise: None })
    }

    pub fn review(record: Record, me: Option<Seat>) -> Self {
        Self::Run(Job::Review(Box::new(record), me))
    }

    pub fn puzzle(id: PuzzleId) -> Self {
        PendingPuzzle::named(id).step()
    }

    pub fn todays_puzzle() -> Self {
        Self::puzzle(PuzzleId::Daily(super::today()))
    }

    pub fn challenge(captain: &'static Captain) -> Self {
        let kind = RoomKind::against(OpponentKind::Captain(CaptainId(captain.id)));
        Self::create(NewRoom::race(Location::Solo(None), &ISLANDS, kind)).after_lesson(&ISLANDS)
    }

    pub fn after_lesson(self, rules: &RuleSet) -> Self {
        if rules.id == ISLANDS.id { Self::Lesson(Some(Box::new(self))) } else { self }
    }

    pub fn lobby(address: Address) -> Self {
        Self::Lobby { address, is_following: false, first: None }
    }

    /// Where typed text leads: an invite to its room, a private link or a pass to its seat, and an address alone to
    /// that server's lobby.
    pub fn from_invite(typed: &str, plan: fn(Invite) -> Plan) -> Result<Self, InviteError> {
        if let Some(link) = SeatLink::find(typed)? {
            return Ok(Self::Open(Plan::TakeSeat(link)));
        }
        if let Some((invite, pass)) = ReturnPass::find(typed)?
            && let Ok(Destination::Room(invite)) = parse::destination(&invite)
        {
            return Ok(Self::Open(Plan::take_place(invite, &pass)));
        }
        Ok(match parse::destination(typed)? {
            Destination::Room(invite) if let Some(token) = Invite::organiser_token(typed)? => {
                Self::Open(Plan::EnterTournament(invite, Some(token)))
            }
            Destination::Room(invite) => Self::Open(plan(invite)),
            Destination::Lobby(address) => Self::lobby(address),
        })
    }
}

/// Which room or tournament to enter, and how, before anything is opened.
#[derive(Clone, Debug)]
pub enum Plan {
    Create(NewRoom),
    /// Takes the free seat, or goes back to a saved seat in that room.
    Join(Invite),
    Watch(Invite),
    /// Goes back to a saved seat, in a room or a tournament. `otherwise` is made if the seat turns out to be gone.
    Resume {
        seat: SeatId,
        otherwise: Option<NewRoom>,
    },
    /// Takes over the seat or the place of a private link.
    TakeSeat(SeatLink),
    Demo(Rules),
    /// Watches a bot, or plays against it, on a server inside this program.
    Bot(Arc<Bot>, NewRoom),
    CreateTournament(NewTournament),
    /// Enters as a player or, with its token, as the organiser. Goes back to a saved place there, if there is one.
    EnterTournament(Invite, Option<Bytes32>),
    WatchTournament(Invite),
}

impl Plan {
    pub fn tournament(invite: Invite, is_player: bool) -> Self {
        if is_player { Self::EnterTournament(invite, None) } else { Self::WatchTournament(invite) }
    }

    fn take_place(invite: Invite, pass: &ReturnPass) -> Self {
        Self::TakeSeat(SeatLink { token: pass.token(&invite.code), invite, is_place: true, seal: None })
    }

    /// What to do instead, if the answer to the question about a name is an organiser's pass.
    pub fn with_pass(&self, typed: &str) -> Option<Self> {
        let Self::Join(invite) = self else { return None };
        Some(Self::take_place(invite.clone(), &typed.parse().ok()?))
    }

    /// Whether the game plays itself, and the person only looks on.
    pub fn is_demo(&self) -> bool {
        match self {
            Self::Bot(bot, _) => bot.author().is_watching,
            _ => matches!(self, Self::Demo(_)),
        }
    }

    /// Whether two will play at this keyboard, and so need a name each.
    pub fn needs_pair(&self) -> bool {
        matches!(self, Self::Create(room) if room.kind.opponent == OpponentKind::Keyboard)
    }

    /// Whether a player elsewhere will see a name.
    pub fn needs_name(&self) -> bool {
        match self {
            Self::Create(room) => room.terms.race().is_some() && room.kind.opponent.is_elsewhere(),
            Self::Join(_) => true,
            _ => false,
        }
    }
}
