//! What can happen to a tournament. These are stored, so their serialised form only grows.

use protocol::{Bytes32, Name, RoomCode};
use serde::{Deserialize, Serialize};

use crate::SeatScore;

/// A player's number, from 1 in the order of entering.
pub type PlayerId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentEvent {
    /// The timer has come this far.
    Time {
        millis: u64,
    },
    /// A player has entered. `key` is the hash of the player's token.
    Entered {
        player: PlayerId,
        name: Name,
        key: Bytes32,
    },
    /// The server plays for this player, in a rehearsal.
    Pretend {
        player: PlayerId,
    },
    Renamed {
        player: PlayerId,
        name: Name,
    },
    Removed {
        player: PlayerId,
    },
    /// A player's token is now the one with this hash.
    GivenBack {
        player: PlayerId,
        key: Bytes32,
    },
    /// Whoever enters from now on is given a made-up name.
    NamesMadeUp,
    Door {
        open: bool,
    },
    /// The timer runs, for the first time or after a pause.
    Started,
    Paused,
    Length {
        seconds: u64,
    },
    /// A game has been made. The players are in the order of their seats.
    Paired {
        room: RoomCode,
        players: Vec<PlayerId>,
    },
    /// A game has ended, with a score for each seat, or none if the game does not count.
    Scored {
        room: RoomCode,
        scores: Vec<SeatScore>,
    },
    Finished,
    /// An event from a newer server.
    #[serde(other)]
    Unknown,
}
