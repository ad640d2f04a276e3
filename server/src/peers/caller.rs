//! A door to another server's rooms. Its task passes commands on, and puts what comes back in the outlets.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::sync::Arc;

use futures::StreamExt;
use futures::channel::mpsc::Receiver;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::wire::{self, Call, Reply, Sender};
use super::{Card, HANDSHAKE_LIMIT, NAME, Peer};
use crate::listener::Stream;
use crate::lobby::Lobby;
use crate::outlet::{Delivery, Outlet};
use crate::referee::{Command, Done, Door, Entrance, Errand, Purpose, Setback, ViewerId};

struct Viewer {
    outlet: Arc<dyn Outlet>,
    awaits: Option<Awaited>,
}

enum Awaited {
    /// With what it would mean if no answer came.
    Entry(oneshot::Sender<Result<ViewerId, Setback>>, Setback),
    Errand(Done),
}

#[derive(Default)]
struct Caller {
    viewers: HashMap<ViewerId, Viewer>,
    visits: u64,
}

pub fn spawn(lobby: &Arc<Lobby>, peer: Arc<Peer>) -> Door {
    let ((door, inbox), lobby) = (Door::new(), lobby.clone());
    lobby.clone().spawn_until_stopped(async move {
        let Err(why) = Caller::default().run(&peer.card, inbox).await;
        if why.kind() == io::ErrorKind::UnexpectedEof && lobby.peers.may_warn() {
            tracing::info!("{peer:?} has hung up");
        } else if lobby.peers.may_warn() {
            tracing::warn!("cannot reach {peer:?}: {why}");
        }
    });
    door
}

/// Whether that server can use the database. `None` if it does not say.
pub async fn sound(card: &Card) -> Option<bool> {
    let sounding = async {
        let (calls, mut replies) = wire::open(dial(card).await?);
        calls.send(Call::Sound);
        replies.next().await
    };
    match timeout(HANDSHAKE_LIMIT, sounding).await {
        Ok(Ok(Reply::Sounded { is_sure })) => Some(is_sure),
        _ => None,
    }
}

async fn dial(card: &Card) -> io::Result<impl Stream + use<>> {
    let connector = link::trusting_only(card.certificate.clone().into()).ok_or(io::ErrorKind::InvalidData)?;
    let stream = TcpStream::connect(&card.address).await?;
    stream.set_nodelay(true)?;
    let mut stream = connector.connect(NAME.try_into().map_err(io::Error::other)?, stream).await?;
    stream.write_all(&card.pass).await?;
    stream.flush().await.map(|()| stream)
}

impl Caller {
    async fn run(mut self, card: &Card, mut inbox: Receiver<Command>) -> io::Result<Infallible> {
        let (calls, mut replies) = wire::open(timeout(HANDSHAKE_LIMIT, dial(card)).await??);
        loop {
            tokio::select! {
                Some(command) = inbox.next() => self.pass_on(command, &calls),
                reply = replies.next() => self.hear(reply?),
            }
        }
    }

    fn pass_on(&mut self, command: Command, calls: &Sender<Call>) {
        match command {
            Command::Enter(entrance, reply) => {
                let Entrance { room, purpose, rules, outlet } = *entrance;
                let is_stored = matches!(purpose, Purpose::Join { .. });
                let if_lost = if is_stored { Setback::FateUnknown } else { Setback::RoomClosed };
                self.visits += 1;
                let visit = ViewerId(self.visits);
                self.viewers.insert(visit, Viewer { outlet, awaits: Some(Awaited::Entry(reply, if_lost)) });
                calls.send(Call::Enter { visit, room, purpose, rules });
            }
            Command::Visitor(visit, errand, done) => {
                let Some(viewer) = self.viewers.get_mut(&visit) else { return };
                viewer.awaits = Some(Awaited::Errand(done));
                calls.send(match *errand {
                    Errand::Ask { text, .. } => Call::Ask { visit, text: text.to_string() },
                    Errand::Depart { silent_for, is_excused } => {
                        Call::Depart { visit, silent_for, is_excused }
                    }
                });
            }
        }
    }

    fn hear(&mut self, reply: Reply) {
        let (Reply::Entered { visit, .. } | Reply::Deliver { visit, .. } | Reply::Done { visit, .. }) = reply
        else {
            return;
        };
        let Some(viewer) = self.viewers.get_mut(&visit) else { return };
        if let Reply::Deliver { deliveries, .. } = reply {
            return viewer.outlet.put(&deliveries);
        }
        let is_there = match (reply, viewer.awaits.take()) {
            (Reply::Entered { setback, .. }, Some(Awaited::Entry(entered, _))) => {
                let is_there = setback.is_none();
                let _ = entered.send(setback.map_or(Ok(visit), Err));
                is_there
            }
            (Reply::Done { is_there, .. }, Some(Awaited::Errand(done))) => {
                let _ = done.send(is_there);
                is_there
            }
            _ => true,
        };
        if !is_there {
            self.viewers.remove(&visit);
        }
    }
}

/// However the connection ends, nobody is left waiting for it.
impl Drop for Caller {
    fn drop(&mut self) {
        for (_, viewer) in self.viewers.drain() {
            match viewer.awaits {
                Some(Awaited::Entry(entered, if_lost)) => drop(entered.send(Err(if_lost))),
                _ => viewer.outlet.put(&[Delivery::Resync]),
            }
        }
    }
}
