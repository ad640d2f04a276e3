//! A tournament on the wire: what is asked of it, and what it tells.

use wire::wire;

use crate::{Bytes32, Game, Name, Number, Offer, RoomCode, Snapshot, Terms};

#[wire]
pub struct CreateTournament {
    pub title: String,
    pub game: Game,
    pub terms: Offer,
    pub seconds: Number,
}

impl CreateTournament {
    pub fn new(title: impl Into<String>, terms: Terms, seconds: u64) -> Self {
        Self { title: title.into(), game: terms.game(), terms: terms.into(), seconds: seconds.into() }
    }
}

#[wire]
pub struct Enter {
    pub tournament: String,
    /// The token of a player who has entered before.
    pub token: Option<String>,
    /// A new player's own choice of token, so that the same `enter` sent again makes no second player.
    pub new_token: Option<String>,
}

impl Enter {
    pub fn first(tournament: &RoomCode, new_token: Bytes32) -> Self {
        Self { tournament: tournament.to_string(), token: None, new_token: Some(new_token.into()) }
    }

    pub fn again(tournament: &RoomCode, token: Bytes32) -> Self {
        Self { tournament: tournament.to_string(), token: Some(token.into()), new_token: None }
    }
}

#[wire]
pub struct Follow {
    pub tournament: String,
    /// Whether this connection is sent `boards`, until its next `follow`.
    pub boards: Option<bool>,
}

impl Follow {
    pub fn new(tournament: &RoomCode, boards: bool) -> Self {
        Self { tournament: tournament.to_string(), boards: boards.then_some(true) }
    }
}

#[wire]
pub struct Organise {
    pub tournament: String,
    pub token: String,
    pub action: Control,
    /// The player to `rename`, `remove` or `give_back`.
    pub player: Option<Number>,
    /// The new name, with `rename`.
    pub name: Option<String>,
    /// The length that the tournament has so far, with `add_time`, so that a request sent twice counts once.
    pub after: Option<Number>,
    /// The time to add, with `add_time`.
    pub seconds: Option<Number>,
    /// The player's token from now on, with `give_back`.
    pub new_token: Option<String>,
}

impl Organise {
    pub fn new(tournament: &RoomCode, token: Bytes32, action: Control) -> Self {
        let tournament = tournament.to_string();
        let token = token.into();
        Self {
            tournament,
            token,
            action,
            player: None,
            name: None,
            after: None,
            seconds: None,
            new_token: None,
        }
    }
}

/// What an organiser can do.
#[wire(Copy)]
pub enum Control {
    /// Changes nothing. From then on, this connection's standings hold every player.
    Oversee,
    Start,
    Pause,
    Resume,
    AddTime,
    End,
    Rename,
    Remove,
    /// Gives a player's place to whoever has `new_token`, and makes their old token void.
    GiveBack,
    MakeUpNames,
    CloseDoor,
    OpenDoor,
    /// Fills an empty tournament with pretend children, whom the server plays.
    Rehearse,
    /// Removes every pretend child.
    SendAway,
    #[serde(other)]
    Unknown,
}

#[wire(Copy)]
pub enum TournamentPhase {
    Waiting,
    Playing,
    Paused,
    Finished,
}

#[wire]
pub struct Standings {
    pub tournament: RoomCode,
    pub title: String,
    pub phase: TournamentPhase,
    pub game: Game,
    pub terms: Terms,
    /// The whole length, with any time that was added.
    pub seconds: u64,
    /// The time left. Absent before the start and after the end.
    pub seconds_left: Option<u64>,
    /// How long the games in play have left to count, once the time is up.
    pub closing_seconds: Option<u64>,
    /// Whether new players may enter.
    pub open: bool,
    pub made_up_names: bool,
    /// How often a name has been changed or removed, if ever. Results that were fetched before may hold the old one.
    pub renames: Option<u32>,
    /// In a rehearsal, how many pretend children are left.
    pub pretend: Option<u32>,
    /// How many players there are, however few `players` holds.
    pub entrants: u32,
    /// The players, in order of rank.
    pub players: Vec<Standing>,
    /// The rooms of games in play.
    pub rooms: Vec<RoomCode>,
}

impl Standings {
    /// The standings of a tournament that nobody has entered.
    pub fn new(tournament: RoomCode, title: String, terms: Terms, seconds: u64) -> Self {
        Self {
            tournament,
            title,
            phase: TournamentPhase::Waiting,
            game: terms.game(),
            terms,
            seconds,
            seconds_left: None,
            closing_seconds: None,
            open: true,
            made_up_names: false,
            renames: None,
            pretend: None,
            entrants: 0,
            players: Vec::new(),
            rooms: Vec::new(),
        }
    }
}

#[wire]
pub struct Standing {
    pub player: u32,
    pub name: Name,
    /// The rank, from 1. Players who are tied share one.
    pub rank: u32,
    pub points: u32,
    pub played: u32,
    /// Ranks equal `points`. In a race it is the levels won, and more is better. In Mastermind it is the guesses on
    /// codes that were found, and fewer is better.
    pub tiebreak: u32,
    /// Ranks equal `points` and `tiebreak`, and more is better. In a race, the points that the opponents of each game
    /// have now. In Mastermind, the guesses on codes that were not found.
    #[serde(default)]
    pub second_tiebreak: u32,
    pub present: bool,
    /// The name that the player gave, if it has been changed. Only the organiser is told.
    pub entered_as: Option<Name>,
}

impl Standing {
    pub fn new(player: u32, name: Name) -> Self {
        Self {
            player,
            name,
            rank: 1,
            points: 0,
            played: 0,
            tiebreak: 0,
            second_tiebreak: 0,
            present: false,
            entered_as: None,
        }
    }
}

/// What one player is told of themselves, however far down the standings they are.
#[wire]
pub struct Place {
    #[serde(flatten)]
    pub standing: Standing,
    /// How long until the next code can be dealt, after one that was not found.
    pub wait_seconds: Option<u64>,
    /// Their latest game, which may be in play.
    pub game: Option<TournamentGame>,
}

/// One game, as one of its players had it.
#[wire]
pub struct TournamentGame {
    pub room: RoomCode,
    /// The opponent's current name. Absent in Mastermind, and for a player who was removed.
    pub opponent: Option<Name>,
    /// The points that it earned. Absent while the game is in play, and if it did not count.
    pub points: Option<u32>,
}

/// Some of the games in play, for a projector.
#[wire(Default)]
pub struct Boards {
    /// The games, oldest first. Mastermind's guesses have their answers and an empty `code`.
    pub games: Vec<Snapshot>,
    /// The one of them that is most worth showing large.
    pub closest: Option<RoomCode>,
}

/// Every player and every game, over HTTP.
#[wire]
pub struct Results {
    #[serde(flatten)]
    pub standings: Standings,
    /// The games that counted, for each of `players`.
    pub games: Vec<Vec<TournamentGame>>,
}
