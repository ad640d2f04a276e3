//! A room as the store holds it: the lines of its record, and among them private lines that start with `!`.

use games::dice::{Secret, hash};
use protocol::{Bytes32, Event, Happening, Header, Name, Opponent, RoomCode, Rules, Seat, Strength, Terms};
use room::Room;
use serde::{Deserialize, Serialize};

const PRIVATE: char = '!';

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Private {
    Secret {
        secret: Bytes32,
    },
    Token {
        seat: Seat,
        #[serde(flatten)]
        key: Key,
    },
    Setup(Setup),
    NextRoom {
        room: RoomCode,
    },
}

impl Private {
    pub fn line(&self) -> String {
        format!("{PRIVATE}{}\n", serde_json::to_string(self).unwrap_or_default())
    }
}

/// What is known of whoever holds a seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Key {
    hash: Bytes32,
    #[serde(default = "classic_only")]
    pub rules: Vec<Rules>,
}

impl Key {
    pub fn new(token: Bytes32, rules: Vec<Rules>) -> Self {
        Self { hash: hash(token), rules }
    }
}

pub fn classic_only() -> Vec<Rules> {
    vec![Rules::Classic]
}

/// What kind of room this is.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub listed: bool,
    pub quick: bool,
    pub house: Option<House>,
    pub series: Option<[u32; 2]>,
}

/// A seat with no connection of its own.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct House {
    pub seat: Seat,
    pub opponent: Opponent,
    pub strength: Strength,
}

/// A player who is in a room from its start.
#[derive(Clone)]
pub struct Founder {
    pub name: Name,
    pub pledge: Option<Bytes32>,
    pub key: Option<Key>,
}

/// A room that is about to be made.
pub struct Opening {
    pub terms: Terms,
    pub setup: Setup,
    pub host: Founder,
    pub guest: Option<Founder>,
}

impl Opening {
    pub fn lines(&self, code: &RoomCode, secret: &Secret) -> String {
        let Self { terms, setup, host, guest } = self;
        let header = Header::new(code.clone(), secret.commitment(), *terms, host.name.clone(), host.pledge);
        let mut private = vec![Private::Secret { secret: secret.reveal() }];
        private.extend((*setup != Setup::default()).then_some(Private::Setup(*setup)));
        for (seat, founder) in Seat::BOTH.into_iter().zip([host].into_iter().chain(guest)) {
            private.extend(founder.key.clone().map(|key| Private::Token { seat, key }));
        }
        let joined = guest.clone().map(|Founder { name, pledge, .. }| {
            Event::new(1, Happening::Joined { seat: Seat::B, name, pledge }, None).to_json() + "\n"
        });
        [header.to_json() + "\n"].into_iter().chain(private.iter().map(Private::line)).chain(joined).collect()
    }
}

/// The lines that anyone may see.
pub fn record(lines: &str) -> String {
    lines.split_inclusive('\n').filter(|line| !line.starts_with(PRIVATE)).collect()
}

/// A room with what only the server may know.
pub struct Saved {
    pub room: Room,
    pub secret: Secret,
    pub keys: [Option<Key>; 2],
    pub setup: Setup,
    pub next_room: Option<RoomCode>,
}

impl Saved {
    pub fn restore(lines: &str) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let mut lines = lines.lines();
        let mut room = Room::open(serde_json::from_str(lines.next().unwrap_or_default())?);
        let (mut found_secret, mut keys, mut setup, mut next_room) =
            (None, [None, None], Setup::default(), None);
        for line in lines {
            match line.strip_prefix(PRIVATE).map(serde_json::from_str).transpose()? {
                Some(Private::Secret { secret }) => found_secret = Some(Secret::new(secret)),
                Some(Private::Token { seat, key }) => keys[seat] = Some(key),
                Some(Private::Setup(found)) => setup = found,
                Some(Private::NextRoom { room }) => next_room = Some(room),
                None => room.apply(&serde_json::from_str(line)?)?,
            }
        }
        Ok(Self { room, secret: found_secret.ok_or("it has no secret")?, keys, setup, next_room })
    }

    /// A token lasts until its seat is vacated.
    pub fn seat_of(&self, token: Bytes32) -> Option<Seat> {
        let wanted = hash(token);
        let is_held = |seat: Seat| self.keys[seat].as_ref().is_some_and(|key| key.hash == wanted);
        Seat::BOTH.into_iter().find(|&seat| is_held(seat) && self.room.player(seat).is_some())
    }
}
