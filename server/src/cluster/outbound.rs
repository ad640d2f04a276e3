//! The connection to another server: passes commands on to its rooms, and puts what comes back in the outboxes.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::sync::Arc;

use futures::StreamExt;
use futures::channel::mpsc::Receiver;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::peer::{HANDSHAKE_LIMIT, Peer};
use super::wire::{self, PeerCall, PeerReply};
use crate::outbox::{Delivery, Outbox};
use crate::referee::{Command, Done, EnterRequest, Failure, Purpose, ViewerCommand, ViewerId};

/// This server's viewers who are in the other's rooms.
#[derive(Default)]
struct Forwarded {
    by_id: HashMap<ViewerId, ForwardedViewer>,
    last_id: u64,
}

struct ForwardedViewer {
    outbox: Arc<dyn Outbox>,
    awaits: Option<Awaited>,
}

enum Awaited {
    /// The answer to entering, and the failure to give if the connection is lost first.
    Entered(oneshot::Sender<Result<ViewerId, Failure>>, Failure),
    Done(Done),
}

pub async fn forward(peer: &Peer, mut inbox: Receiver<Command>) -> io::Result<Infallible> {
    let (calls, mut replies) = wire::open(timeout(HANDSHAKE_LIMIT, peer.connect()).await??);
    let mut viewers = Forwarded::default();
    loop {
        tokio::select! {
            Some(command) = inbox.next() => {
                if let Some(call) = viewers.call_for(command) {
                    calls.send(call);
                }
            }
            reply = replies.next() => viewers.receive(reply?),
        }
    }
}

impl Forwarded {
    /// The call that passes a command on, or `None` for a viewer who is no longer in a room.
    fn call_for(&mut self, command: Command) -> Option<PeerCall> {
        Some(match command {
            Command::ClockChanged | Command::MakeSpace => return None,
            Command::Enter(request, reply) => {
                let EnterRequest { room, purpose, support, outbox, .. } = *request;
                let is_stored = matches!(purpose, Purpose::Join { .. } | Purpose::Tournament { .. });
                let if_lost = if is_stored { Failure::FateUnknown } else { Failure::Closed };
                self.last_id += 1;
                let viewer = ViewerId(self.last_id);
                self.by_id.insert(
                    viewer,
                    ForwardedViewer { outbox, awaits: Some(Awaited::Entered(reply, if_lost)) },
                );
                PeerCall::Enter { viewer, room, purpose, support }
            }
            Command::Viewer(viewer, command, done) => {
                self.by_id.get_mut(&viewer)?.awaits = Some(Awaited::Done(done));
                match *command {
                    ViewerCommand::Request(received) => {
                        PeerCall::Request { viewer, text: received.text.to_string() }
                    }
                    ViewerCommand::Disconnect(departure) => PeerCall::Disconnect { viewer, departure },
                }
            }
        })
    }

    fn receive(&mut self, reply: PeerReply) {
        let (PeerReply::Entered { viewer: id, .. }
        | PeerReply::Deliver { viewer: id, .. }
        | PeerReply::Done { viewer: id, .. }) = reply
        else {
            return;
        };
        let Some(viewer) = self.by_id.get_mut(&id) else { return };
        if let PeerReply::Deliver { deliveries, .. } = reply {
            return viewer.outbox.put(&deliveries);
        }
        let is_there = match (reply, viewer.awaits.take()) {
            (PeerReply::Entered { error, .. }, Some(Awaited::Entered(entered, _))) => {
                let is_there = error.is_none();
                let _ = entered.send(error.map_or(Ok(id), Err));
                is_there
            }
            (PeerReply::Done { is_there, .. }, Some(Awaited::Done(done))) => {
                let _ = done.send(is_there);
                is_there
            }
            _ => true,
        };
        if !is_there {
            self.by_id.remove(&id);
        }
    }
}

/// Gives a failure to every viewer who is still entering, and tells the others to connect again.
impl Drop for Forwarded {
    fn drop(&mut self) {
        for (_, viewer) in self.by_id.drain() {
            match viewer.awaits {
                Some(Awaited::Entered(entered, if_lost)) => drop(entered.send(Err(if_lost))),
                _ => viewer.outbox.put(&[Delivery::Resync]),
            }
        }
    }
}
