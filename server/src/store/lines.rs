//! A room as the store holds it: the lines of its record, and among them private lines that start with `!`.

use std::time::Duration;

use captain::Captain;
use games::dice::{Secret, hash};
use protocol::{
    Bytes32, Event, Game, Happening, Header, Name, Opponent, Reason, Refusal, RoomCode, Seat, Strength,
    Support, Terms,
};
use room::Room;
use room::support::{self, Needs};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use words::words;

pub const PRIVATE: char = '!';

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PrivateLine {
    Secret {
        secret: Bytes32,
    },
    Token {
        seat: Seat,
        #[serde(flatten)]
        key: SeatKey,
    },
    Setup(Setup),
    NextRoom {
        room: RoomCode,
    },
    /// What each seat has taken from its bank.
    Spent {
        millis: [u64; 2],
    },
    /// How long a turn by days had lasted when this was written. The store knows how long ago that was.
    Turn {
        millis: u64,
    },
    #[serde(other)]
    Unknown,
}

impl PrivateLine {
    pub fn spent(spent: [Duration; 2]) -> Self {
        Self::Spent { millis: spent.map(|time| time.as_millis() as u64) }
    }

    pub fn turn(taken: Duration) -> Self {
        Self::Turn { millis: taken.as_millis() as u64 }
    }

    pub fn encode(&self) -> String {
        private_line(self)
    }
}

pub fn private_line(value: &impl Serialize) -> String {
    format!("{PRIVATE}{}\n", serde_json::to_string(value).unwrap_or_default())
}

/// What is known of whoever holds a seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct SeatKey {
    pub hash: Bytes32,
    #[serde(flatten)]
    pub support: Support,
}

impl SeatKey {
    pub fn new(token: Bytes32, support: Support) -> Self {
        Self { hash: hash(token), support }
    }
}

/// What kind of room this is.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub listed: bool,
    pub quick: bool,
    #[serde(rename = "house")]
    pub server_seat: Option<ServerSeat>,
    pub series: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reopened: Option<Reopened>,
    /// The id of the named captain who plays the server's seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captain: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub skips_pauses: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<RoomCode>,
}

/// How a room came from the one whose code its host gave out.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reopened {
    pub invite: RoomCode,
    pub times: u32,
}

impl Setup {
    /// The seat that the server plays as this kind of opponent.
    pub fn seat_of(&self, opponent: Opponent) -> Option<Seat> {
        self.server_seat.filter(|it| it.opponent == opponent).map(|it| it.seat)
    }

    /// Whether both seats were filled when the room was made.
    pub fn is_for_two(&self) -> bool {
        self.server_seat.is_some() || self.series.is_some() || self.tournament.is_some()
    }
}

/// A seat with no connection of its own: the computer's, or a friend's at the same keyboard.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerSeat {
    pub seat: Seat,
    pub opponent: Opponent,
    pub strength: Strength,
}

/// A player who is in a room from its start.
#[derive(Clone)]
pub struct NewPlayer {
    pub name: Name,
    pub pledge: Option<Bytes32>,
    pub key: Option<SeatKey>,
}

/// A room that is about to be made.
pub struct NewRoom {
    pub terms: Terms,
    pub setup: Setup,
    pub host: NewPlayer,
    pub guest: Option<NewPlayer>,
}

impl NewRoom {
    pub fn lines(&self, code: &RoomCode, secret: &Secret) -> String {
        let Self { terms, setup, host, guest } = self;
        let header = Header::new(code.clone(), secret.commitment(), *terms, host.name.clone(), host.pledge);
        let mut private = vec![PrivateLine::Secret { secret: secret.reveal() }];
        private.extend((*setup != Setup::default()).then(|| PrivateLine::Setup(setup.clone())));
        for (seat, player) in Seat::BOTH.into_iter().zip([host].into_iter().chain(guest)) {
            private.extend(player.key.clone().map(|key| PrivateLine::Token { seat, key }));
        }
        let joined = guest.clone().map(|NewPlayer { name, pledge, .. }| {
            Event::new(1, Happening::Joined { seat: Seat::B, name, pledge }, None).to_json() + "\n"
        });
        [header.to_json() + "\n"]
            .into_iter()
            .chain(private.iter().map(PrivateLine::encode))
            .chain(joined)
            .collect()
    }
}

/// The lines that anyone may see.
pub fn record(lines: &str) -> String {
    lines.split_inclusive('\n').filter(|line| !line.starts_with(PRIVATE)).collect()
}

/// The tournament that made the room.
pub fn tournament_of(lines: &str) -> Option<RoomCode> {
    let mut opening = lines.lines().skip(1).map_while(|line| parse(line.strip_prefix(PRIVATE)?).ok());
    opening.find_map(|line| if let PrivateLine::Setup(setup) = line { setup.tournament } else { None })
}

/// The record of a room that was full from its start, with these names in the order of its seats.
pub fn rename(record: &str, names: &[Name]) -> String {
    let renamed = |(line, name): (&str, &Name)| {
        if let Ok(mut header) = parse::<Header>(line) {
            header.name = name.clone();
            return header.to_json() + "\n";
        }
        let Ok(mut event) = parse::<Event>(line) else { return line.into() };
        let Happening::Joined { name: given, .. } = &mut event.what else { return line.into() };
        *given = name.clone();
        event.to_json() + "\n"
    };
    let lines = record.split_inclusive('\n');
    lines.clone().zip(names).map(renamed).chain(lines.skip(names.len()).map(String::from)).collect()
}

/// A room with what only the server may know.
pub struct StoredRoom {
    pub room: Room,
    pub secret: Secret,
    pub keys: [Option<SeatKey>; 2],
    pub setup: Setup,
    pub next_room: Option<RoomCode>,
    /// What each seat had taken from its bank when the room was loaded.
    pub spent: [Duration; 2],
    /// How long a turn by days had lasted at the room's last entry before it was loaded.
    pub turn_taken: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("it holds {0} that this server does not know; run a newer server")]
    Newer(&'static str),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl RestoreError {
    /// Logs the error, and gives what a client is told.
    pub fn report(self, code: &RoomCode) -> Refusal {
        tracing::error!("room {code} cannot be loaded: {self}");
        match self {
            Self::Newer(_) => Refusal::new(Reason::UnsupportedRules, words!("refusal-game-newer")),
            Self::Damaged(_) => super::damaged(),
        }
    }
}

impl StoredRoom {
    pub fn restore(lines: &str) -> Result<Self, RestoreError> {
        let mut lines = lines.lines();
        let header = lines.next().unwrap_or_default();
        check_terms(header)?;
        let mut room = Room::open(parse(header)?);
        if room.game == Game::Unknown {
            return Err(RestoreError::Newer("a game"));
        }
        let mut found_secret = None;
        let mut keys = [None, None];
        let mut setup = Setup::default();
        let mut next_room = None;
        let mut spent = [Duration::ZERO; 2];
        let mut turn_taken = Duration::ZERO;
        for line in lines {
            match line.strip_prefix(PRIVATE).map(parse).transpose()? {
                Some(PrivateLine::Secret { secret }) => found_secret = Some(Secret::new(secret)),
                Some(PrivateLine::Token { seat, key }) => keys[seat] = Some(key),
                Some(PrivateLine::Setup(found)) => setup = found,
                Some(PrivateLine::NextRoom { room }) => next_room = Some(room),
                Some(PrivateLine::Spent { millis }) => spent = millis.map(Duration::from_millis),
                Some(PrivateLine::Turn { millis }) => turn_taken = Duration::from_millis(millis),
                Some(PrivateLine::Unknown) => return Err(RestoreError::Newer("a line")),
                None => {
                    room.apply(&read_event(line)?).map_err(|why| RestoreError::Damaged(why.to_string()))?
                }
            }
        }
        if setup
            .server_seat
            .is_some_and(|it| it.opponent == Opponent::Unknown || it.strength == Strength::Unknown)
        {
            return Err(RestoreError::Newer("an opponent"));
        }
        if setup.captain.as_deref().is_some_and(|id| Captain::find(id).is_none()) {
            return Err(RestoreError::Newer("a captain"));
        }
        let secret = found_secret.ok_or_else(|| RestoreError::Damaged("it has no secret".into()))?;
        Ok(Self { room, secret, keys, setup, next_room, spent, turn_taken })
    }

    /// A seat's player, for the next room: with the same name and token.
    pub fn player_again(&self, seat: Seat, pledge: Option<Bytes32>) -> Result<NewPlayer, Refusal> {
        let empty = || Refusal::not_now(words!("refusal-seat-empty"));
        let name = self.room.player(seat).ok_or_else(empty)?.name.clone();
        Ok(NewPlayer { name, pledge, key: self.keys[seat].clone() })
    }

    /// The seat that a token opens. A token lasts until its seat is vacated.
    pub fn seat_of(&self, token: Bytes32) -> Option<Seat> {
        let wanted = hash(token);
        let has_that_key = |seat: Seat| self.keys[seat].as_ref().is_some_and(|key| key.hash == wanted);
        Seat::BOTH.into_iter().find(|&seat| has_that_key(seat) && self.room.player(seat).is_some())
    }
}

fn read_event(line: &str) -> Result<Event, RestoreError> {
    // The terms are checked before parsing, which would drop a new term or fail on a new goal.
    if line.contains(r#""type":"proposed""#) {
        check_terms(line)?;
    }
    let event: Event = parse(line)?;
    if event.what == Happening::Unknown { Err(RestoreError::Newer("an event")) } else { Ok(event) }
}

/// Fails if the terms on this line need a newer server.
pub fn check_terms(line: &str) -> Result<(), RestoreError> {
    let needs = Needs::of_json(&parse::<Value>(line)?["terms"]);
    needs.check_playable(&support::own()).map_err(|_| RestoreError::Newer("a rule set or a term"))
}

pub fn parse<'a, T: Deserialize<'a>>(line: &'a str) -> Result<T, RestoreError> {
    // The parser's message is dropped, as it could quote a name or a secret and this goes in the log.
    serde_json::from_str(line)
        .map_err(|why| RestoreError::Damaged(format!("a line is malformed at column {}", why.column())))
}

#[cfg(test)]
mod tests {
    use protocol::Rules;

    use super::*;

    /// A rematch with the computer, as format 1 holds it. Every later server must read these very lines.
    const LINES: &str = r#"{"format":1,"room":"B3GKKP","game":"missile_crisis","commitment":"66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925","terms":{"from":4,"to":4,"goal":"strait","rules":"missiles","turn_seconds":0},"name":"Hard computer"}
!{"type":"secret","secret":"0000000000000000000000000000000000000000000000000000000000000000"}
!{"type":"setup","listed":true,"quick":true,"house":{"seat":0,"opponent":"computer","strength":"hard"},"series":[2,1]}
!{"type":"token","seat":1,"hash":"66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925","rules":["classic","missiles"]}
{"type":"joined","seat":1,"name":"Ada","seq":1}
!{"type":"next_room","room":"X4VN6V"}
"#;

    #[test]
    fn every_private_line_is_read_and_kept_out_of_the_record() {
        let stored = StoredRoom::restore(LINES).unwrap();
        let seat = ServerSeat { seat: Seat::A, opponent: Opponent::Computer, strength: Strength::Hard };
        assert!(
            stored.setup
                == Setup {
                    listed: true,
                    quick: true,
                    server_seat: Some(seat),
                    series: Some([2, 1]),
                    ..Setup::default()
                }
        );
        assert_eq!(stored.next_room, "X4VN6V".parse().ok());
        assert_eq!(stored.seat_of(Bytes32([0; 32])), Some(Seat::B));
        let rules = stored.keys.map(|key| key.map(|key| key.support.rules));
        assert_eq!(rules, [None, Some(vec![Rules::Classic, Rules::Missiles])]);
        assert_eq!(record(LINES).lines().count(), 2);
    }

    #[test]
    fn a_game_by_days_opens_in_the_middle_of_its_turn() {
        let stored = StoredRoom::restore(include_str!("../../../tests/samples/room-format-1.1.txt")).unwrap();
        assert!(stored.room.is_in_play_by_days());
        assert_eq!((stored.room.seq, stored.turn_taken), (6, Duration::from_hours(5)));
    }

    #[test]
    fn a_reopened_room_keeps_its_invite() {
        let lines = LINES.replace(r#""series":[2,1]"#, r#""reopened":{"invite":"KQ7M2X","times":3}"#);
        let reopened = StoredRoom::restore(&lines).unwrap().setup.reopened.unwrap();
        assert_eq!((reopened.invite.as_str(), reopened.times), ("KQ7M2X", 3));
    }

    #[test]
    fn a_room_from_a_newer_server_is_not_refereed() {
        let proposal = |terms| format!(r#"{LINES}{{"type":"proposed","seat":1,"terms":{terms},"seq":2}}"#);
        let known = r#"{"from":4,"to":4,"goal":"strait","rules":"missiles","turn_seconds":0}"#;
        assert!(StoredRoom::restore(&proposal(known.to_owned())).is_ok());
        for lines in [
            LINES.replacen("missiles", "storms", 1),
            LINES.replace("strait", "moon"),
            LINES.replace(r#""turn_seconds":0"#, r#""turn_seconds":0,"handicap":2"#),
            LINES.replace("missile_crisis", "chess"),
            LINES.replace(r#""hard""#, r#""perfect""#),
            LINES.replace(r#""quick":true"#, r#""captain":"nobody""#),
            LINES.replace("next_room", "prize"),
            LINES.replace("joined", "boarded"),
            proposal(known.replace("missiles", "storms")),
            proposal(known.replace("strait", "moon")),
        ] {
            assert!(matches!(StoredRoom::restore(&lines), Err(RestoreError::Newer(_))), "{lines}");
        }
    }
}
