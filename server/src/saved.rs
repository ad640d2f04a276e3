//! A room as the store holds it: the lines of its record, and among them private lines that start with `!`.

use games::dice::{Secret, hash};
use protocol::{Bytes32, Header, Seat};
use room::Room;
use serde::{Deserialize, Serialize};

const PRIVATE: char = '!';

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Private {
    Secret { secret: Bytes32 },
    Token { seat: Seat, hash: Bytes32 },
}

impl Private {
    fn line(&self) -> String {
        format!("{PRIVATE}{}\n", serde_json::to_string(self).unwrap_or_default())
    }
}

/// A room with what only the server may know.
pub struct Saved {
    pub room: Room,
    pub secret: Secret,
    pub token_hashes: [Option<Bytes32>; 2],
}

pub fn opening(header: &Header, secret: &Secret, token: Bytes32) -> String {
    let secret = Private::Secret { secret: secret.reveal() };
    format!("{}\n{}{}", header.to_json(), secret.line(), token_line(Seat::A, token))
}

pub fn token_line(seat: Seat, token: Bytes32) -> String {
    Private::Token { seat, hash: hash(token) }.line()
}

/// The lines that anyone may see.
pub fn record(lines: &str) -> String {
    lines.split_inclusive('\n').filter(|line| !line.starts_with(PRIVATE)).collect()
}

impl Saved {
    pub fn restore(lines: &str) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let mut lines = lines.lines();
        let mut room = Room::open(serde_json::from_str(lines.next().unwrap_or_default())?);
        let (mut found_secret, mut token_hashes) = (None, [None; 2]);
        for line in lines {
            match line.strip_prefix(PRIVATE).map(serde_json::from_str).transpose()? {
                Some(Private::Secret { secret }) => found_secret = Some(Secret::new(secret)),
                Some(Private::Token { seat, hash }) => token_hashes[seat] = Some(hash),
                None => room.apply(&serde_json::from_str(line)?)?,
            }
        }
        Ok(Self { room, secret: found_secret.ok_or("it has no secret")?, token_hashes })
    }

    /// A token lasts until its seat is vacated.
    pub fn seat_of(&self, token: Bytes32) -> Option<Seat> {
        let wanted = Some(hash(token));
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.token_hashes[seat] == wanted && self.room.player(seat).is_some())
    }
}
