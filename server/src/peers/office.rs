//! Takes calls from other servers, and visits this one's rooms for their viewers.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use games::dice::hash;
use link::Address;
use protocol::{Bytes32, Request};
use tokio::io::AsyncReadExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use super::wire::{self, Call, Reply, Sender};
use super::{Card, HANDSHAKE_LIMIT, NAME};
use crate::listener::{PAUSE_AFTER_ERROR, Stream};
use crate::lobby::Lobby;
use crate::outlet::{Delivery, Outlet};
use crate::referee::{Entrance, Errand, Setback, ViewerId};
use crate::{Config, OpenError, now};

/// Callers who have proved nothing yet. Past this many, a new one is dropped.
static STRANGERS: Semaphore = Semaphore::const_new(32);

pub struct Office {
    pub card: Card,
    listener: TcpListener,
    acceptor: TlsAcceptor,
    pass_hash: Bytes32,
}

/// A viewer who is connected to another server.
struct Visitor {
    visit: ViewerId,
    replies: Arc<Sender<Reply>>,
}

impl Office {
    pub async fn open(config: &Config) -> Result<Self, OpenError> {
        let listen = config.peer_listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        let opening = async {
            let listener = TcpListener::bind(listen).await?;
            let bound = listener.local_addr()?;
            let ip = Address::of_listener(bound).host().parse().unwrap_or(bound.ip());
            let address =
                config.peer_address.clone().unwrap_or_else(|| SocketAddr::new(ip, bound.port()).to_string());

            let (made, pass) = (rcgen::generate_simple_self_signed([NAME.into()])?, Bytes32(rand::random()));
            let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
            let tls = ServerConfig::builder_with_provider(link::cryptography())
                .with_safe_default_protocol_versions()?
                .with_no_client_auth()
                .with_single_cert(vec![made.cert.der().clone()], key)?;
            let card = Card { address, certificate: made.cert.der().to_vec(), pass: pass.0.into() };
            Ok(Self { card, listener, acceptor: Arc::new(tls).into(), pass_hash: hash(pass) })
        };
        opening.await.map_err(|why: Box<dyn std::error::Error + Send + Sync>| {
            OpenError::new(format!(
                "cannot listen for other servers on {listen}: {why}; try another --peer-listen"
            ))
        })
    }

    pub async fn receive(self, lobby: Arc<Lobby>) {
        let office = Arc::new(self);
        loop {
            let Ok((stream, from)) = office.listener.accept().await else {
                sleep(PAUSE_AFTER_ERROR).await;
                continue;
            };
            let Ok(stranger) = STRANGERS.try_acquire() else { continue };
            let (office, lobby) = (office.clone(), lobby.clone());
            lobby.clone().spawn_until_stopped(async move {
                let proved = timeout(HANDSHAKE_LIMIT, office.check(stream)).await;
                drop(stranger);
                match proved {
                    Ok(Ok(stream)) => drop(take_calls(&lobby, stream).await),
                    _ if lobby.peers.may_warn() => {
                        tracing::warn!("{from} did not prove that it is one of the servers")
                    }
                    _ => {}
                }
            });
        }
    }

    async fn check(&self, stream: TcpStream) -> io::Result<impl Stream + use<>> {
        stream.set_nodelay(true)?;
        let (mut stream, mut pass) = (self.acceptor.accept(stream).await?, Bytes32::default());
        stream.read_exact(&mut pass.0).await?;
        // The time that hashes take to compare says nothing of the pass.
        if hash(pass) == self.pass_hash { Ok(stream) } else { Err(io::ErrorKind::PermissionDenied.into()) }
    }
}

async fn take_calls(lobby: &Arc<Lobby>, stream: impl Stream) -> io::Result<Infallible> {
    let (replies, mut calls) = wire::open(stream);
    let (replies, mut visits) = (Arc::new(replies), HashMap::<ViewerId, mpsc::Sender<Errand>>::new());
    loop {
        let (visit, errand) = match calls.next().await? {
            Call::Enter { visit, room, purpose, rules } => {
                let (visitor, (errands, inbox)) =
                    (Arc::new(Visitor { visit, replies: replies.clone() }), mpsc::channel(1));
                let entrance = Entrance { room, purpose, rules, outlet: visitor.clone() };
                lobby.spawn_until_stopped(visitor.attend(lobby.clone(), entrance, inbox));
                // Ended visits are cleared out when the table is full, which costs little for each.
                if visits.len() == visits.capacity() {
                    visits.retain(|_, errands| !errands.is_closed());
                    visits.reserve(visits.len());
                }
                visits.insert(visit, errands);
                continue;
            }
            Call::Ask { visit, text } => match Request::parse(&text) {
                Ok(request) => (visit, Errand::Ask { request, text: text.into(), heard_at: now() }),
                // The caller is of a later release, and knows more requests.
                Err(refusal) => {
                    let deliveries = vec![lobby.refuse(refusal, &text)];
                    replies.send(Reply::Deliver { visit, deliveries });
                    replies.send(Reply::Done { visit, is_there: true });
                    continue;
                }
            },
            Call::Depart { visit, silent_for, is_excused } => {
                (visit, Errand::Depart { silent_for, is_excused })
            }
            Call::Sound => {
                replies.send(Reply::Sounded { is_sure: lobby.check_tenure().is_ok() });
                continue;
            }
        };
        if visits.get_mut(&visit).is_none_or(|errands| errands.try_send(errand).is_err()) {
            replies.send(Reply::Done { visit, is_there: false });
        }
    }
}

impl Visitor {
    async fn attend(
        self: Arc<Self>,
        lobby: Arc<Lobby>,
        entrance: Entrance,
        mut errands: mpsc::Receiver<Errand>,
    ) {
        let entered = Box::pin(lobby.enter_here(entrance)).await;
        let setback = entered.as_ref().err().map(|setback| match setback {
            // The caller looks again, so that a visit never goes through more than two servers.
            Setback::Elsewhere(_) => Setback::RoomClosed,
            other => other.clone(),
        });
        self.replies.send(Reply::Entered { visit: self.visit, setback });
        let Ok(mut stay) = entered else { return };
        while let Some(errand) = errands.next().await {
            let is_departing = matches!(errand, Errand::Depart { .. });
            stay.send(Box::new(errand)).await;
            let is_there = stay.settle().await && !is_departing;
            self.replies.send(Reply::Done { visit: self.visit, is_there });
            if !is_there {
                return;
            }
        }
        // It is the other server that has gone, which is no fault of the viewer's.
        stay.depart(Duration::ZERO, true).await;
    }
}

impl Outlet for Visitor {
    fn put(&self, deliveries: &[Delivery]) {
        self.replies.send(Reply::Deliver { visit: self.visit, deliveries: deliveries.to_vec() });
    }
}
