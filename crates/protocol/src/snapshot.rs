use wire::wire;

use crate::{Bytes32, Game, Guess, Name, Next, Opponent, Outcome, RoomCode, Seat, Square, Terms};

/// Everything public about a room, as of event `seq`.
#[wire]
pub struct Snapshot {
    pub room: RoomCode,
    pub game: Game,
    pub seq: u64,
    pub phase: Phase,
    /// The agreed terms, or the host's offer until play starts.
    pub terms: Terms,
    pub commitment: Bytes32,
    pub next: Option<Next>,
    pub seconds_left: Option<u64>,
    /// The turn clock stands still.
    pub clock_stopped: Option<bool>,
    pub banks: Option<Banks>,
    /// The filled seats, in order.
    pub players: Vec<Player>,
    pub watchers: Option<u32>,
    #[serde(flatten)]
    pub race: Option<Race>,
    pub guesses: Option<Vec<Guess>>,
    pub result: Option<Outcome>,
    pub listed: Option<bool>,
    pub opponent: Option<Opponent>,
    /// The id of the named captain who plays for the computer.
    pub captain: Option<String>,
    /// The matches that each seat's player has won before this rematch.
    pub series: Option<[u32; 2]>,
    /// Whose offer of a rematch stands.
    pub rematch_offered: Option<Seat>,
    /// Where the rematch is, or where the host went on waiting.
    pub next_room: Option<RoomCode>,
    /// The code that the host of a reopened room first gave out, which leads here.
    pub invite: Option<RoomCode>,
    /// Whether `quick_match` made the room.
    pub quick: Option<bool>,
    /// The tournament that made the room.
    pub tournament: Option<RoomCode>,
}

impl Snapshot {
    /// A room that holds only its maker.
    pub fn new(header: Header) -> Self {
        Self {
            room: header.room,
            game: header.game,
            seq: 0,
            phase: Phase::Waiting,
            terms: header.terms,
            commitment: header.commitment,
            next: None,
            seconds_left: None,
            clock_stopped: None,
            banks: None,
            players: vec![Player::new(header.name, header.pledge)],
            watchers: None,
            race: None,
            guesses: None,
            result: None,
            listed: None,
            opponent: None,
            captain: None,
            series: None,
            rematch_offered: None,
            next_room: None,
            invite: None,
            quick: None,
            tournament: None,
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat as usize)
    }
}

/// The time that each player has left for the whole match.
#[wire(Copy)]
pub struct Banks {
    pub millis: [u32; 2],
    /// The seat whose time is running down. Absent while both stand still.
    pub running: Option<Seat>,
}

#[wire(Copy)]
pub enum Phase {
    Waiting,
    Agreeing,
    Playing,
    Finished,
}

#[wire]
pub struct Player {
    pub name: Name,
    pub present: bool,
    pub away_seconds: Option<u64>,
    /// How long until the other player may claim the win. Absent unless that time is running down, or has run out.
    pub claim_seconds: Option<u64>,
    pub taking_lesson: Option<bool>,
    pub pledge: Option<Bytes32>,
    pub salt: Option<Bytes32>,
    pub proposal: Option<Terms>,
}

impl Player {
    pub fn new(name: Name, pledge: Option<Bytes32>) -> Self {
        Self {
            name,
            present: true,
            away_seconds: None,
            claim_seconds: None,
            taking_lesson: None,
            pledge,
            salt: None,
            proposal: None,
        }
    }
}

/// A Missile Crisis match, from the start of play.
#[wire(Default)]
pub struct Race {
    pub level: u8,
    /// The board, as one string a row and one character a square: ` `, `#` for land, `~` for water or `x` for closed
    /// water.
    pub board: Vec<String>,
    /// Every square visited on this level, harbour first.
    pub paths: [Vec<Square>; 2],
    pub score: [u8; 2],
    /// How many throws the match has had.
    pub throw: u32,
    /// How many missiles each player has left, under rules with missiles.
    pub missiles: Option<[u8; 2]>,
}

impl Race {
    pub fn carrier(&self, seat: Seat) -> Option<Square> {
        self.paths[seat].last().copied()
    }
}

/// The first line of a record: the room before any event. `name` and `pledge` are seat 0's.
#[wire]
pub struct Header {
    pub format: u32,
    pub room: RoomCode,
    pub game: Game,
    pub commitment: Bytes32,
    pub terms: Terms,
    pub name: Name,
    pub pledge: Option<Bytes32>,
}

impl Header {
    pub const FORMAT: u32 = 1;

    pub fn new(
        room: RoomCode,
        commitment: Bytes32,
        terms: Terms,
        name: Name,
        pledge: Option<Bytes32>,
    ) -> Self {
        Self { format: Self::FORMAT, room, game: terms.game(), commitment, terms, name, pledge }
    }

    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}
