//! The pass with which a player takes a place that the organiser has given back. It is a token short enough to type.

use std::fmt;
use std::str::FromStr;

use protocol::{Bytes32, RoomCode};
use sha2::{Digest, Sha256};
use words::{Words, words};

#[derive(Clone, PartialEq, Eq)]
pub struct Pass(String);

impl Pass {
    pub const LENGTH: usize = 10;

    pub fn draw(random: Bytes32) -> Self {
        let alphabet = RoomCode::ALPHABET.as_bytes();
        // Three bytes to a character leave no bias that matters.
        let numbers = random.0.chunks(3).map(|it| it.iter().fold(0, |n, &byte| n << 8 | usize::from(byte)));
        Self(numbers.take(Self::LENGTH).map(|n| char::from(alphabet[n % alphabet.len()])).collect())
    }

    /// The player's token in this tournament.
    pub fn token(&self, tournament: &RoomCode) -> Bytes32 {
        Bytes32(Sha256::digest(format!("pass:{tournament}:{}", self.0)).into())
    }

    /// The pass as a link holds it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The pass as it is shown to be typed, such as `KQ7M2 XB3GK`.
    pub fn in_halves(&self) -> String {
        let (first, second) = self.0.split_at(Self::LENGTH / 2);
        format!("{first} {second}")
    }
}

/// Reads a pass as it is typed: case, spaces and dashes do not matter.
impl FromStr for Pass {
    type Err = Words;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let code = typed.parse::<RoomCode>().ok().filter(|code| code.as_str().len() == Self::LENGTH);
        let pass = code.ok_or(words!("refusal-pass-length"))?.to_string();
        if !pass.chars().all(|c| RoomCode::ALPHABET.contains(c)) {
            return Err(words!("refusal-pass-letters"));
        }
        Ok(Self(pass))
    }
}

/// Shows nothing of the pass, so that it cannot reach a log.
impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pass(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_gives_the_same_token_however_it_is_typed() {
        for typed in ["KQ7M2XB3GK", " kq7m2 xb3gk\n", "Kq7m2-Xb3gk"] {
            let token = typed.parse::<Pass>().unwrap().token(&"bcd234".parse().unwrap());
            assert_eq!(token.to_string(), "150774cde17fa5a9fcd9eb6e1a35ecf9e1db5553d38f5b7f681ac0b16a3834a1");
        }
        for bad in ["", "KQ7M2X", "KQ7M2XB3GKK", "KQ7M2XB3G0", "KQ7M2XB3GÄ"] {
            assert!(bad.parse::<Pass>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_pass_that_is_drawn_can_be_typed_as_it_is_shown() {
        for _ in 0..100 {
            let pass = Pass::draw(Bytes32(rand::random()));
            assert_eq!(pass.in_halves().parse(), Ok(pass));
        }
    }
}
