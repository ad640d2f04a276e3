//! The pass with which an organiser gives a player their place back. It is short enough for a child to type.

use std::fmt;
use std::str::FromStr;

use protocol::{Bytes32, RoomCode};
use sha2::{Digest, Sha256};

use crate::seat_link::last_word;
use crate::{Invite, InviteError, MAX_BYTES, visible};

const LENGTH: usize = 10;
const MARKER: &str = "#pass=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReturnPass(String);

impl ReturnPass {
    pub fn draw(random: Bytes32) -> Self {
        let alphabet = RoomCode::ALPHABET.as_bytes();
        // Three bytes to a letter leave no bias to speak of.
        let letter = |bytes: &[u8]| {
            let number = bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
            char::from(alphabet[number % alphabet.len()])
        };
        Self(random.0.chunks(3).take(LENGTH).map(letter).collect())
    }

    /// The token that the pass stands for in this tournament.
    pub fn token(&self, tournament: &RoomCode) -> Bytes32 {
        Bytes32(Sha256::digest(format!("pass:{tournament}:{}", self.0)).into())
    }

    pub fn link(&self, invite: &Invite) -> String {
        format!("{}{MARKER}{}", invite.short_link(), self.0)
    }

    /// The pass and the text of its invite, if `text` holds a pass's link, or is an invite and then a pass.
    pub fn find(text: &str) -> Result<Option<(String, Self)>, InviteError> {
        let text = visible(text);
        if let Some(at) = text.to_ascii_lowercase().find(MARKER) {
            let mut words = text[at + MARKER.len()..].split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
            return Ok(Some((last_word(&text[..at]).into(), words.next().unwrap_or_default().parse()?)));
        }
        let text = text.trim_end().trim_end_matches('.');
        let split = |(at, _)| Some((text[..at].trim_end().into(), text[at..].parse().ok()?));
        Ok(if text.len() > MAX_BYTES { None } else { text.match_indices(' ').find_map(split) })
    }
}

impl FromStr for ReturnPass {
    type Err = InviteError;

    fn from_str(typed: &str) -> Result<Self, InviteError> {
        let pass = typed.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase();
        let is_sound = pass.len() == LENGTH && pass.chars().all(|c| RoomCode::ALPHABET.contains(c));
        is_sound.then_some(Self(pass)).ok_or(InviteError::BadPass)
    }
}

/// Writes the pass in two halves, as it is read aloud.
impl fmt::Display for ReturnPass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(LENGTH / 2);
        write!(f, "{first} {second}")
    }
}
