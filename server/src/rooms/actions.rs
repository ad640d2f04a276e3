//! The way in from a player on this server. The room reads their socket itself, so that an action wakes one task.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use futures::future::BoxFuture;
use protocol::Request;
use tokio_tungstenite::tungstenite::Utf8Bytes;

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
    /// Anything but an action is left to the connection, and nothing more comes until that has been answered.
    fn poll_action(&self, cx: &mut Context<'_>) -> Poll<Received>;

    /// Leaves the next frame to the connection, whatever it is.
    fn pass_on(&self, cx: &mut Context<'_>);

    /// The connection reads for itself again.
    fn release(&self);
}

/// Awaits a room's `work`. Meanwhile its players' connections are given what comes, so that a ping is answered even
/// while the disk stalls.
pub async fn pass_on_during(sources: [Option<Arc<dyn ActionSource>>; 2], mut work: BoxFuture<'_, ()>) {
    poll_fn(|cx| {
        let progress = work.as_mut().poll(cx);
        if progress.is_pending() {
            sources.iter().flatten().for_each(|source| source.pass_on(cx));
        }
        progress
    })
    .await;
}

/// A room's hold on a player's socket.
pub struct Actions(pub Arc<dyn ActionSource>);

impl Drop for Actions {
    fn drop(&mut self) {
        self.0.release();
    }
}
