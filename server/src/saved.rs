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

#[cfg(test)]
mod tests {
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
        let saved = Saved::restore(LINES).unwrap();
        let house = House { seat: Seat::A, opponent: Opponent::Computer, strength: Strength::Hard };
        assert!(saved.setup == Setup { listed: true, quick: true, house: Some(house), series: Some([2, 1]) });
        assert_eq!(saved.next_room, "X4VN6V".parse().ok());
        assert_eq!(saved.seat_of(Bytes32([0; 32])), Some(Seat::B));
        let rules = saved.keys.map(|key| key.map(|key| key.rules));
        assert_eq!(rules, [None, Some(vec![Rules::Classic, Rules::Missiles])]);
        assert_eq!(record(LINES).lines().count(), 2);
    }
}
