//! A referee as seen from outside. Commands go in through a handle, and answers come out in an outbox.

use std::sync::Arc;
use std::time::Duration;

use futures::SinkExt;
use futures::channel::mpsc;
use protocol::{Bytes32, Name, Refusal, Request, RoomCode, Support};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::metrics::Metrics;
use crate::outbox::{Briefing, Delivery, Outbox};
use crate::socket::Received;
use crate::store::{self, StoreError};

/// How many commands an inbox holds: enough for two players never to wait.
const INBOX: usize = 2;

/// Why a request was not carried out, or may not have been.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    Refused(Refusal),
    /// The store may or may not have taken the action, so it can be neither told nor refused.
    FateUnknown,
    /// The referee ended before it could carry out the request, or the code that it wanted is taken.
    #[serde(rename = "room_closed")]
    Closed,
}

impl Failure {
    /// The message that refuses the request in `text`. Any other failure gets none: the referee ends, and its viewers
    /// come back to learn more.
    pub fn refusal(self, text: &str, metrics: &Metrics) -> Option<Delivery> {
        let Self::Refused(refusal) = self else { return None };
        Some(Delivery::refusal(refusal, text, metrics))
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What a failed write means for the request that caused it.
impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Taken => Self::Closed,
            StoreError::Refused | StoreError::Damaged => store::unwritable().into(),
            StoreError::FateUnknown => Self::FateUnknown,
        }
    }
}

/// What a client said in its `hello`, and the way to it.
pub struct Client {
    pub name: Name,
    pub support: Support,
    pub outbox: Arc<dyn Outbox>,
}

impl Client {
    pub fn entering(&self, room: RoomCode, purpose: Purpose) -> EnterRequest {
        EnterRequest { room, purpose, support: self.support.clone(), outbox: self.outbox.clone() }
    }
}

#[derive(Clone)]
pub struct EnterRequest {
    pub room: RoomCode,
    pub purpose: Purpose,
    pub support: Support,
    pub outbox: Arc<dyn Outbox>,
}

impl EnterRequest {
    /// A request for a viewer inside this server, such as an observer. It supports all that the server does.
    pub fn by_server(room: RoomCode, purpose: Purpose, outbox: Arc<dyn Outbox>) -> Self {
        Self { room, purpose, support: room::support::own(), outbox }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// To take the free seat. With `needs_host`, only opposite someone who is here.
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
    /// To observe a room for its tournament. An observer hears what a spectator does, and is not counted as one.
    Observe(Option<Briefing>),
    /// To enter a tournament, with the client's first request to it. A room asks for its briefing with `watch`.
    Tournament {
        name: Name,
        request: Box<Request>,
    },
}

impl Purpose {
    /// The token of the seat that is asked for.
    pub fn token(&self) -> Option<Bytes32> {
        match *self {
            Self::Join { token, .. } => Some(token),
            Self::Resume { token } => token,
            Self::Watch | Self::Observe(_) | Self::Tournament { .. } => None,
        }
    }
}

/// The number of a viewer: one connection in one room or tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ViewerId(pub u64);

pub enum Command {
    Enter(Box<EnterRequest>, oneshot::Sender<Result<ViewerId, Failure>>),
    Viewer(ViewerId, Box<ViewerCommand>, Done),
    /// An outage has begun or ended.
    ClockChanged,
    /// The server is nearly full, so a room with nobody in it leaves memory.
    MakeSpace,
}

pub enum ViewerCommand {
    Request(Received),
    Disconnect(Departure),
}

/// How a viewer has gone. The default is of their own accord, just now.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Departure {
    pub silent_for: Duration,
    /// Whether the viewer's server is stopping or has died, which is no fault of theirs.
    pub is_excused: bool,
}

pub type Inbox = mpsc::Receiver<Command>;

/// Says that the answer is in the outbox, and whether the viewer is still in the room.
pub type Done = oneshot::Sender<bool>;

/// The way to a referee's inbox. It is a `futures` channel, which allocates by the message, where tokio's takes 32
/// slots.
#[derive(Clone)]
pub struct Handle(mpsc::Sender<Command>);

impl Handle {
    pub fn new() -> (Self, Inbox) {
        let (sender, inbox) = mpsc::channel(INBOX);
        (Self(sender), inbox)
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    /// Sends a command if the inbox has space. A referee with a full inbox is about to wake anyway.
    pub fn nudge(&mut self, command: Command) {
        let _ = self.0.try_send(command);
    }

    pub async fn enter(mut self, request: EnterRequest) -> Result<ViewerHandle, Failure> {
        let code = request.room.clone();
        let token = request.purpose.token();
        let (reply, replied) = oneshot::channel();
        let _ = self.0.feed(Command::Enter(Box::new(request), reply)).await;
        let viewer = replied.await.unwrap_or(Err(Failure::Closed))?;
        tracing::debug!(room = %code, viewer = viewer.0, "entered");
        Ok(ViewerHandle { code, token, room: self, viewer })
    }
}

/// One viewer's way to the room or the tournament that it is in.
pub struct ViewerHandle {
    pub code: RoomCode,
    pub token: Option<Bytes32>,
    room: Handle,
    viewer: ViewerId,
}

impl ViewerHandle {
    /// Sends a command, waits until its answer is in the outbox, and says whether the viewer is still in the room. It
    /// gives `true` if the room has closed, as the outbox then holds a `Resync`.
    pub async fn send(&mut self, command: ViewerCommand) -> bool {
        let (done, is_done) = oneshot::channel();
        let _ = self.room.0.feed(Command::Viewer(self.viewer, Box::new(command), done)).await;
        is_done.await.unwrap_or(true)
    }

    /// Leaves the room. Nothing more comes from it after this.
    pub async fn disconnect(mut self, departure: Departure) {
        self.send(ViewerCommand::Disconnect(departure)).await;
    }
}
