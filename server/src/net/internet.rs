//! The server's end of a tunnel to the internet.

use std::sync::Arc;
use std::time::Duration;

use invite::Address;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::timeout;
use tunnel::Status;
use words::Label;

use super::{Endpoint, listener};
use crate::accept::next_connection;
use crate::limits::TUNNEL;

pub const INVITED_ONLY: Label = Label("refusal-invited-only");

/// How long the clocks wait for a tunnel that has dropped. Players who are not using it should not wait for ever.
const HOLD_LIMIT: Duration = Duration::from_secs(120);

/// Whom a tunnel lets in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Anyone, to do all that the server offers.
    Public,
    /// Only people with a code or a token, to the game that it is for.
    Invited,
}

pub struct Internet {
    pub status: watch::Receiver<Status>,
    pub audience: Audience,
}

impl Internet {
    pub fn address(&self) -> Option<Address> {
        self.status.borrow().address.clone()
    }
}

/// Takes the tunnel's connections. They all come from loopback and can write any header, so they count as one address.
pub async fn accept_from_tunnel(endpoint: Arc<Endpoint>, port: TcpListener) {
    loop {
        let (stream, _) = next_connection(&port).await;
        listener::tune(&stream);
        listener::admit(&endpoint, std::future::ready(Ok(stream)), TUNNEL);
    }
}

/// Stops the clocks while an address of the tunnel is down, since no move can come through it. If it is gone for good,
/// the wait gives the host time to send a new one.
pub async fn hold_clocks_while_down(endpoint: Arc<Endpoint>, mut status: watch::Receiver<Status>) {
    let mut before = Vec::new();
    loop {
        let working = status.borrow_and_update().working.clone();
        if working.len() < before.len() {
            before.retain(|address| !working.contains(address));
            let _hold = endpoint.context.clock.hold();
            let is_back =
                status.wait_for(|status| before.iter().all(|address| status.working.contains(address)));
            let _ = timeout(HOLD_LIMIT, is_back).await;
            before.clear();
        } else if status.changed().await.is_ok() {
            before = working;
        } else {
            return;
        }
    }
}
