//! The messages of Missile Crisis, protocol 1: one JSON object per WebSocket text frame.
//!
//! A client sends [`Request`]s and hears [`Message`]s. Requests hold values as they were sent, so that the
//! server can name what is wrong with them; messages hold checked ones.
//!
//! This crate is internal: its items may change in any release. What is kept is their JSON, which `docs/reference/protocol.md`
//! and `schema.json` describe.

mod advice;
mod event;
mod finding;
mod message;
mod refusal;
mod report;
mod request;
mod review;
#[cfg(test)]
mod schema;
mod snapshot;
mod support;
mod terms;
mod tournament;
mod values;
mod watching;
pub mod worded;

pub use advice::{Advice, Idea, Line, Moment, Order, Passage, Practice, Problem, Tip, Verdict};
pub use event::{Action, Cause, Ending, Event, Guess, Happening, Next, Outcome};
pub use finding::{Listing, Opponent, Page, Phrase, Strength};
pub use message::Message;
pub use refusal::{Reason, Refusal};
pub use report::{Figure, Report};
pub use request::{Create, Hello, Join, Request, Seek};
pub use review::{Chance, Find, Mistake, Review};
pub use snapshot::{Banks, Header, Phase, Player, Race, Snapshot};
pub use support::Support;
pub use terms::{CodeTerms, Game, Goal, Offer, RaceTerms, Rules, Terms};
pub use tournament::{
    Boards, Control, CreateTournament, Enter, Follow, Organise, Place, Results, Standing, Standings,
    TournamentGame, TournamentPhase,
};
pub use values::{Bytes32, Direction, Name, Number, RoomCode, Seat, Square, printable};
pub use watching::{Odds, Replay};

/// The protocol that this crate speaks.
pub const VERSION: u64 = 1;
/// The port that an address without one stands for.
pub const DEFAULT_PORT: u16 = 1962;

/// Encodes a message. These types have only string keys and finite numbers, so encoding them cannot fail.
fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
