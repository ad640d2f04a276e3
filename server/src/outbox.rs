//! The way from a room or a tournament to one of its viewers.

use protocol::{Bytes32, Message, Name, Refusal, RoomCode, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tokio::sync::mpsc;
use tungstenite::Utf8Bytes;

use crate::metrics::Metrics;

/// Where a viewer's deliveries are put: a socket, the line to another server, or a tournament's observer.
pub trait Outbox: Send + Sync {
    /// Adds deliveries in order, and never waits. A socket whose client is too far behind cuts it off instead.
    fn put(&self, deliveries: &[Delivery]);
}

/// The outbox of a viewer inside the server. It drops what does not fit.
impl Outbox for mpsc::Sender<Delivery> {
    fn put(&self, deliveries: &[Delivery]) {
        deliveries.iter().for_each(|delivery| drop(self.try_send(delivery.clone())));
    }
}

/// Something for a connection to write, or to do once it has written what came before.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    /// A message that was encoded once, and is shared by everyone who gets it.
    Text(#[serde(serialize_with = "write_text", deserialize_with = "read_text")] Utf8Bytes),
    /// The player's seat has moved to this room.
    Follow(RoomCode),
    /// A tournament has a seat for the player in this room.
    Seat { room: RoomCode, token: Bytes32 },
    /// A tournament's player is done with the room that they are in.
    Unseat,
    /// A tournament's answer to a room that has asked for it.
    #[serde(rename = "orders")]
    Briefing(Box<Briefing>),
    /// Close the connection: the viewer has been told why. To an observer it means that the room is leaving memory.
    Dismiss,
    /// The viewer may have missed something, and must come back to find out.
    Resync,
}

/// What a tournament tells one of its rooms. A room stores none of it, so no stored copy can go out of date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Briefing {
    pub is_paused: bool,
    /// A player whom the organiser has removed, and who loses.
    pub removed: Option<Seat>,
    /// What the players are called now, in the order of their seats.
    #[serde(default)]
    pub names: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new_keys: Vec<NewKey>,
}

/// The new token, as a hash, of a player whose place the organiser has given back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewKey {
    pub seat: Seat,
    pub hash: Bytes32,
    /// How often that place has been given back.
    pub number: u32,
}

impl Briefing {
    /// A briefing that hides both names, for a room whose tournament is gone or does not know it.
    pub fn anonymous() -> Self {
        Self { names: vec![room::name::anonymous(1), room::name::anonymous(2)], ..Self::default() }
    }
}

impl Delivery {
    /// The message that refuses the request in `text`.
    pub fn refusal(refusal: Refusal, text: &str, metrics: &Metrics) -> Self {
        // The refusal's message stays out of the log, as it may quote the client.
        tracing::debug!(reason = ?refusal.reason, "a request is refused");
        metrics.count(&refusal);
        Message::Refused(refusal.answering(text)).into()
    }
}

impl From<Message> for Delivery {
    fn from(message: Message) -> Self {
        Self::Text(message.to_json().into())
    }
}

fn write_text<S: Serializer>(text: &Utf8Bytes, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

fn read_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Utf8Bytes, D::Error> {
    String::deserialize(deserializer).map(Utf8Bytes::from)
}
