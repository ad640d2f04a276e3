//! Takes calls from other servers, and enters this one's rooms for their viewers.

use std::collections::HashMap;
use std::convert::Infallible;
use std::error::Error;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use protocol::Request;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::peer::{Acceptor, Contact, HANDSHAKE_LIMIT, PeerStream};
use super::wire::{self, PeerCall, PeerReply, Sender};
use crate::accept::next_connection;
use crate::limits::Throttle;
use crate::open_error::OpenError;
use crate::outbox::{Delivery, Outbox};
use crate::referee::{Context, Departure, EnterRequest, Registry, ViewerCommand, ViewerId};
use crate::settings::Settings;
use crate::socket::Received;

static WARNINGS: Throttle = Throttle::new(3, Duration::from_secs(10));
/// Limits the callers that have not yet proved themselves. Past this many, a new one is dropped.
static HANDSHAKES: Semaphore = Semaphore::const_new(32);

pub struct PeerListener {
    pub contact: Contact,
    listener: TcpListener,
    acceptor: Acceptor,
}

/// A viewer who is connected to another server.
struct RemoteViewer {
    id: ViewerId,
    replies: Arc<Sender<PeerReply>>,
}

impl PeerListener {
    pub fn bind(settings: &Settings) -> Result<Self, OpenError> {
        let listen = settings.peer_listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        let bind = || {
            let listener = os::bind(listen)?;
            let bound = listener.local_addr()?;
            let ip = os::reachable_address(bound).ip();
            let address = settings
                .peer_address
                .clone()
                .unwrap_or_else(|| SocketAddr::new(ip, bound.port()).to_string());
            Acceptor::generate(address).map(|(acceptor, contact)| Self { contact, listener, acceptor })
        };
        bind().map_err(|why: Box<dyn Error + Send + Sync>| {
            OpenError::new(format!(
                "cannot listen for other servers on {listen}: {why}; try another --peer-listen"
            ))
        })
    }

    pub async fn serve(self, registry: Arc<Registry>) {
        let acceptor = Arc::new(self.acceptor);
        loop {
            let (stream, from) = next_connection(&self.listener).await;
            let Ok(handshake) = HANDSHAKES.try_acquire() else { continue };
            let acceptor = acceptor.clone();
            let rooms = registry.clone();
            registry.context.tasks.spawn_until_stopped(async move {
                let proved = timeout(HANDSHAKE_LIMIT, acceptor.accept(stream)).await;
                drop(handshake);
                if let Ok(Ok(stream)) = proved {
                    // A lost connection is logged by the server that called.
                    let _ = answer_calls(&rooms, stream).await;
                } else if WARNINGS.allows() {
                    tracing::warn!("{from} did not prove that it is one of the servers");
                }
            });
        }
    }
}

async fn answer_calls(registry: &Arc<Registry>, stream: PeerStream) -> io::Result<Infallible> {
    let Context { clock, tasks, metrics, ownership, .. } = &*registry.context;
    let (replies, mut calls) = wire::open(stream);
    let replies = Arc::new(replies);
    let mut viewers = HashMap::<ViewerId, mpsc::Sender<ViewerCommand>>::new();
    loop {
        let (viewer, command) = match calls.next_holding(clock).await? {
            PeerCall::Enter { viewer, room, purpose, support } => {
                let remote = Arc::new(RemoteViewer { id: viewer, replies: replies.clone() });
                let request = EnterRequest { room, purpose, support, outbox: remote.clone() };
                let (commands, inbox) = mpsc::channel(1);
                tasks.spawn_until_stopped(remote.run(registry.clone(), request, inbox));
                // Viewers who have gone are cleared out only when the map is full, which spreads the cost.
                if viewers.len() == viewers.capacity() {
                    viewers.retain(|_, commands| !commands.is_closed());
                    viewers.reserve(viewers.len());
                }
                viewers.insert(viewer, commands);
                continue;
            }
            PeerCall::Request { viewer, text } => match Request::parse(&text) {
                Ok(request) => (viewer, ViewerCommand::Request(Received::now(request, text.into()))),
                // The caller is of a later release, and knows more requests.
                Err(refusal) => {
                    let deliveries = vec![Delivery::refusal(refusal, &text, metrics)];
                    replies.send(PeerReply::Deliver { viewer, deliveries });
                    replies.send(PeerReply::Done { viewer, is_there: true });
                    continue;
                }
            },
            PeerCall::Disconnect { viewer, departure } => (viewer, ViewerCommand::Disconnect(departure)),
            PeerCall::Status => {
                replies.send(PeerReply::Status { is_sure: ownership.is_sure() });
                continue;
            }
        };
        if viewers.get_mut(&viewer).is_none_or(|commands| commands.try_send(command).is_err()) {
            replies.send(PeerReply::Done { viewer, is_there: false });
        }
    }
}

impl RemoteViewer {
    async fn run(
        self: Arc<Self>,
        registry: Arc<Registry>,
        request: EnterRequest,
        mut commands: mpsc::Receiver<ViewerCommand>,
    ) {
        // This never forwards to a third server. If the room has moved, the caller looks for it again.
        let entered = Box::pin(registry.enter_here(request)).await;
        self.replies.send(PeerReply::Entered { viewer: self.id, error: entered.as_ref().err().cloned() });
        let Ok(mut viewer) = entered else { return };
        while let Some(command) = commands.next().await {
            let is_disconnecting = matches!(command, ViewerCommand::Disconnect(_));
            let is_there = viewer.send(command).await && !is_disconnecting;
            self.replies.send(PeerReply::Done { viewer: self.id, is_there });
            if !is_there {
                return;
            }
        }
        // It is the other server that has gone, which is no fault of the viewer's.
        viewer.disconnect(Departure { is_excused: true, ..Departure::default() }).await;
    }
}

impl Outbox for RemoteViewer {
    fn put(&self, deliveries: &[Delivery]) {
        self.replies.send(PeerReply::Deliver { viewer: self.id, deliveries: deliveries.to_vec() });
    }
}
