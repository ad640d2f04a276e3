//! The way in from a player on this server. The room reads their socket itself, so that an action wakes one task.

use std::task::{Context, Poll};
use std::time::Instant;

use protocol::Request;
use tungstenite::Utf8Bytes;

/// A request as it arrived.
pub struct Received {
    pub request: Request,
    /// For the `id` that a refusal repeats, and for another server.
    pub text: Utf8Bytes,
    pub at: Instant,
}

impl Received {
    /// Whether it is play, which a session would only pass on to the room.
    pub fn is_action(&self) -> bool {
        use Request::{Guess, Launch, Move, Roll};
        matches!(self.request, Roll { .. } | Move { .. } | Launch { .. } | Guess { .. })
    }
}

pub trait ActionSource: Send + Sync {
    /// Also says that the last action has been answered. Anything but an action is left to the connection.
    fn poll_action(&self, cx: &mut Context<'_>) -> Poll<Received>;

    /// The connection reads for itself until the next poll.
    fn stop_reading(&self);

    /// The room owes no answer, and will not poll again. Another room may poll only after this.
    fn release(&self);
}
