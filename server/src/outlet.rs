//! The way out to one client.

use protocol::{Message, RoomCode};
use tokio_tungstenite::tungstenite::Utf8Bytes;

/// Something for a connection to write, or to do once it has written what came before.
#[derive(Clone, Debug)]
pub enum Delivery {
    /// Encoded once, and shared by everyone who gets it.
    Text(Utf8Bytes),
    /// The player's seat has moved to this room.
    Follow(RoomCode),
    /// The viewer has been told why it has no place here any more.
    Dismiss,
    /// The viewer may have missed something, and must come back to find out.
    Resync,
}

impl From<Message> for Delivery {
    fn from(message: Message) -> Self {
        Self::Text(message.to_json().into())
    }
}

pub trait Outlet: Send + Sync {
    /// Keeps their order and never waits. A client that is too far behind is cut off instead.
    fn put(&self, deliveries: &[Delivery]);
}
