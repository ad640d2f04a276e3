//! A room's task as seen from outside. Only plain data goes through.

use std::time::Duration;

use futures::channel::{mpsc, oneshot};
use futures::{SinkExt, StreamExt};
use protocol::{Bytes32, Message, Name, Refusal, Request, RoomCode, Rules};
use tokio_tungstenite::tungstenite::Utf8Bytes;

/// Something for a connection to write, or a reason for it to close.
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
    Stop,
}

impl From<Message> for Delivery {
    fn from(message: Message) -> Self {
        Self::Text(message.to_json().into())
    }
}

#[derive(Clone, Debug)]
pub enum Setback {
    Refused(Refusal),
    /// The store may or may not have taken the action, so it can be neither told nor refused.
    FateUnknown,
    /// The task ended before it saw the request.
    RoomClosed,
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

#[derive(Clone)]
pub struct Entrance {
    pub purpose: Purpose,
    pub rules: Vec<Rules>,
}

#[derive(Clone)]
pub enum Purpose {
    /// With `needs_host`, only opposite someone who is here.
    Join {
        name: Name,
        pledge: Option<Bytes32>,
        token: Bytes32,
        needs_host: bool,
    },
    Resume {
        token: Option<Bytes32>,
    },
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ViewerId(pub u64);

pub type Admission = (ViewerId, mpsc::Receiver<Delivery>);
type Reply<T> = oneshot::Sender<Result<T, Setback>>;

pub enum Command {
    Enter(Box<Entrance>, Reply<Admission>),
    Ask(ViewerId, Request, Reply<()>),
    Depart(ViewerId, Duration),
}

/// These channels take memory by the message, where tokio's take it 32 slots at a time.
#[derive(Clone)]
pub struct Door(mpsc::Sender<Command>);

impl Door {
    /// The inbox holds one command from each holder of the door.
    pub fn new() -> (Self, mpsc::Receiver<Command>) {
        let (sender, inbox) = mpsc::channel(0);
        (Self(sender), inbox)
    }

    pub async fn enter(mut self, code: RoomCode, entrance: Entrance) -> Result<Visit, Setback> {
        let token = match entrance.purpose {
            Purpose::Join { token, .. } => Some(token),
            Purpose::Resume { token } => token,
            Purpose::Watch => None,
        };
        let (viewer, deliveries) = self.call(|reply| Command::Enter(Box::new(entrance), reply)).await?;
        Ok(Visit { code, token, door: self, viewer, deliveries })
    }

    async fn call<T>(&mut self, command: impl FnOnce(Reply<T>) -> Command) -> Result<T, Setback> {
        let (reply, replied) = oneshot::channel();
        // When two holders send at once, one can have its answer before its place in the inbox is free again.
        self.0.feed(command(reply)).await.map_err(|_| Setback::RoomClosed)?;
        replied.await.unwrap_or(Err(Setback::RoomClosed))
    }
}

/// One viewer's stay in a room.
pub struct Visit {
    pub code: RoomCode,
    pub token: Option<Bytes32>,
    door: Door,
    viewer: ViewerId,
    deliveries: mpsc::Receiver<Delivery>,
}

impl Visit {
    /// When this returns, the events that the request caused are among the deliveries.
    pub async fn ask(&mut self, request: Request) -> Result<(), Setback> {
        self.door.call(|reply| Command::Ask(self.viewer, request, reply)).await
    }

    pub async fn deliveries(&mut self) -> Vec<Delivery> {
        let mut batch = vec![self.deliveries.next().await.unwrap_or(Delivery::Resync)];
        batch.extend(self.ready_deliveries());
        batch
    }

    pub fn ready_deliveries(&mut self) -> Vec<Delivery> {
        std::iter::from_fn(|| self.deliveries.try_recv().ok()).take(super::audience::BACKLOG + 1).collect()
    }

    pub async fn depart(mut self, silent_for: Duration) {
        let _ = self.door.0.feed(Command::Depart(self.viewer, silent_for)).await;
    }
}
