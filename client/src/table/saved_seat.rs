//! What a player needs to come back to a seat, and to check the dice afterwards.

use games::dice::hash;
use protocol::{Bytes32, Name, RoomCode, Seat, Snapshot, Terms};
use serde::{Deserialize, Serialize};

use super::{Location, RoomKind};

/// Format 2 added `tournament`, format 3 `store`, and format 4 `has_link`, `link_seal` and `days`.
const FORMAT: u32 = 4;

/// A seat, as it is stored in its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub format: u32,
    pub name: Name,
    #[serde(rename = "venue")]
    pub location: Location,
    pub room: Option<RoomCode>,
    /// The terms that the room was made with, if this player made it.
    pub offer: Option<Terms>,
    pub token: String,
    /// `None` until the server has given the seat.
    pub seat: Option<Seat>,
    pub opponent: Option<Name>,
    pub salt: Bytes32,
    /// What fixes the dice, as it was seen before the salt was shown.
    #[serde(rename = "seals")]
    pub commitments: Option<Commitments>,
    #[serde(default)]
    pub hints: u32,
    /// The numbers that a Mastermind player has crossed out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crossed: Vec<u8>,
    /// What else they have crossed out of the grid: a place, from 1, and a number.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crossed_cells: Vec<(u8, u8)>,
    #[serde(default)]
    pub kind: RoomKind,
    /// The code that was first given out, if `room` is a reopened one or a rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invite: Option<RoomCode>,
    /// A salt that is pledged for a rematch, a reopened room or a tournament's next game, and not shown yet.
    pub next_salt: Option<Bytes32>,
    /// The file that vouches for the server, if the system's roots do not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub certificate: Option<String>,
    /// A place in a tournament. The seat then outlasts its games: `token` is the tournament's, and `room` is the
    /// game in hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Membership>,
    /// The id of the store that holds the seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub store: Option<Bytes32>,
    /// Whether a private link was made or opened, so that another device may have played this seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_link: bool,
    /// A room and the seal that a private link brought for it, until this device has seen that room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link_seal: Option<(RoomCode, Bytes32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<LastVisit>,
}

/// How a game by days stood when this device last looked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastVisit {
    /// The number of the last event that the player was shown.
    pub seen: u64,
    pub is_own_turn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub code: RoomCode,
    /// Empty until the server has said.
    pub title: String,
    pub role: Role,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Organiser,
    /// A player whom the server may not have let in yet.
    Newcomer,
    Player,
}

/// The values that fix the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitments {
    pub commitment: Bytes32,
    pub pledges: [Option<Bytes32>; 2],
}

impl Commitments {
    pub fn of(room: &Snapshot) -> Self {
        Self { commitment: room.commitment, pledges: Seat::BOTH.map(|seat| room.player(seat)?.pledge) }
    }

    pub fn seal(self) -> Bytes32 {
        invite::seal(self.commitment, self.pledges)
    }
}

impl SavedSeat {
    /// A host's `token` is replaced by the server's.
    pub fn new(name: Name, location: Location, token: Bytes32, salt: Bytes32) -> Self {
        Self {
            format: FORMAT,
            name,
            location,
            room: None,
            offer: None,
            token: token.to_string(),
            seat: None,
            opponent: None,
            salt,
            commitments: None,
            hints: 0,
            crossed: Vec::new(),
            crossed_cells: Vec::new(),
            kind: RoomKind::INVITE,
            invite: None,
            next_salt: None,
            certificate: None,
            tournament: None,
            store: None,
            has_link: false,
            link_seal: None,
            days: None,
        }
    }

    pub fn is_known_format(&self) -> bool {
        (1..=FORMAT).contains(&self.format)
    }

    pub fn set_store(&mut self, store: Option<Bytes32>) {
        self.format = FORMAT;
        self.store = store;
    }

    pub fn enrol(&mut self, code: RoomCode, role: Role) {
        self.tournament = Some(Membership { code, title: String::new(), role, is_finished: false });
    }

    /// Forgets a tournament's game, and keeps the place in the tournament.
    pub fn forget_game(&mut self) {
        self.room = None;
        self.seat = None;
        self.opponent = None;
        self.commitments = None;
        self.crossed.clear();
        self.crossed_cells.clear();
    }

    pub fn pledge(&self) -> Bytes32 {
        hash(self.salt)
    }

    /// Whether the seat's pledge in this room is of a salt that was drawn on another device.
    pub fn is_pledged_elsewhere(&self, room: &Snapshot) -> bool {
        let pledge = self.seat.and_then(|seat| room.player(seat)?.pledge);
        self.has_link && pledge.is_some_and(|pledge| pledge != self.pledge())
    }
}
