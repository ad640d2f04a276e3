//! The private link that moves a seat to another device. Its secret follows the `#`, which a browser sends to nobody.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use protocol::{Bytes32, RoomCode};
use sha2::{Digest, Sha256};

use crate::{Invite, InviteError, visible};

const FORMAT: &str = "1";
const SEAT: &str = "#seat=";
const PLACE: &str = "#place=";

/// Whoever has it plays as its maker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatLink {
    /// The room or, for a place, the tournament.
    pub invite: Invite,
    pub is_place: bool,
    pub token: Bytes32,
    /// A room, and the [`seal`] of what fixed its dice before the player's salt was shown.
    pub seal: Option<(RoomCode, Bytes32)>,
}

/// All that fixes a room's dice, short enough for a link.
pub fn seal(commitment: Bytes32, pledges: [Option<Bytes32>; 2]) -> Bytes32 {
    let [first, second] = pledges.map(|pledge| pledge.unwrap_or_default().0);
    Bytes32(Sha256::digest([commitment.0, first, second].concat()).into())
}

impl SeatLink {
    /// The link, if `text` holds one.
    pub fn find(text: &str) -> Result<Option<Self>, InviteError> {
        let text = visible(text);
        let lower = text.to_ascii_lowercase();
        let Some((at, marker)) = [SEAT, PLACE].into_iter().find_map(|it| Some((lower.find(it)?, it))) else {
            return Ok(None);
        };
        let is_part = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        let fragment = text[at + marker.len()..].split(|c| !is_part(c)).next().unwrap_or_default();
        // A full stop at the end is the sentence's.
        let parts: Vec<&str> = fragment.trim_end_matches('.').split('.').collect();
        let is_place = marker == PLACE;
        let (code, token, seal) = match parts[..] {
            [FORMAT, code, token] => (code, token, None),
            [FORMAT, code, token, seal] if !is_place => (code, token, Some((code, seal))),
            [FORMAT, code, token, room, seal] if is_place => (code, token, Some((room, seal))),
            [format, ..] if format != FORMAT && format.parse::<u32>().is_ok() => {
                return Err(InviteError::NewerLink);
            }
            _ => return Err(InviteError::CutLink),
        };
        let seal = match seal {
            Some((room, seal)) => Some((read_code(room)?, read_bytes(seal)?)),
            None => None,
        };
        let address = last_word(&lower[..at]).parse().map_err(|_| InviteError::CutLink)?;
        let invite = Invite { address, code: read_code(code)? };
        Ok(Some(Self { invite, is_place, token: read_bytes(token)?, seal }))
    }
}

pub(crate) fn last_word(text: &str) -> &str {
    text.rsplit(char::is_whitespace).next().unwrap_or_default()
}

fn read_code(text: &str) -> Result<RoomCode, InviteError> {
    text.parse().map_err(|_| InviteError::CutLink)
}

fn read_bytes(text: &str) -> Result<Bytes32, InviteError> {
    let bytes = BASE64.decode(text).ok().and_then(|bytes| bytes.try_into().ok());
    bytes.map(Bytes32).ok_or(InviteError::CutLink)
}

impl fmt::Display for SeatLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Invite { address, code } = &self.invite;
        let marker = if self.is_place { PLACE } else { SEAT };
        write!(f, "{}/{marker}{FORMAT}.{code}.{}", address.url("http"), BASE64.encode(self.token.0))?;
        match &self.seal {
            Some((room, seal)) if self.is_place => write!(f, ".{room}.{}", BASE64.encode(seal.0)),
            Some((_, seal)) => write!(f, ".{}", BASE64.encode(seal.0)),
            None => Ok(()),
        }
    }
}
