//! A room's task as seen from outside. Requests go in at its door, and answers come out at an outlet.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::SinkExt;
use futures::channel::mpsc;
use protocol::{Bytes32, Name, Refusal, Request, RoomCode, Rules};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::outlet::Outlet;
use crate::peers::Peer;

/// Two players never have to wait for a place.
const INBOX: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setback {
    Refused(Refusal),
    /// The store may or may not have taken the action, so it can be neither told nor refused.
    FateUnknown,
    /// The task ended before it saw the request.
    RoomClosed,
    #[serde(skip)]
    Elsewhere(Arc<Peer>),
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

#[derive(Clone)]
pub struct Entrance {
    pub room: RoomCode,
    pub purpose: Purpose,
    pub rules: Vec<Rules>,
    pub outlet: Arc<dyn Outlet>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ViewerId(pub u64);

pub enum Command {
    Enter(Box<Entrance>, oneshot::Sender<Result<ViewerId, Setback>>),
    Visitor(ViewerId, Box<Errand>, Done),
}

pub enum Errand {
    /// The text is for the `id` that a refusal repeats, and for another server.
    Ask { request: Request, text: Utf8Bytes, heard_at: Instant },
    /// A viewer is excused if it is their server that is going.
    Depart { silent_for: Duration, is_excused: bool },
}

/// Once the answer is in the outlet, this says whether the viewer is still in the room.
pub type Done = oneshot::Sender<bool>;

/// This channel takes memory by the message, where tokio's takes it 32 slots at a time.
#[derive(Clone)]
pub struct Door(mpsc::Sender<Command>);

impl Door {
    pub fn new() -> (Self, mpsc::Receiver<Command>) {
        let (sender, inbox) = mpsc::channel(INBOX);
        (Self(sender), inbox)
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    pub async fn enter(mut self, entrance: Entrance) -> Result<Visit, Setback> {
        let code = entrance.room.clone();
        let token = match entrance.purpose {
            Purpose::Join { token, .. } => Some(token),
            Purpose::Resume { token } => token,
            Purpose::Watch => None,
        };
        let (reply, replied) = oneshot::channel();
        let _ = self.0.feed(Command::Enter(Box::new(entrance), reply)).await;
        let viewer = replied.await.unwrap_or(Err(Setback::RoomClosed))?;
        Ok(Visit { code, token, door: self, viewer, done: None })
    }
}

/// One viewer's stay in a room.
pub struct Visit {
    pub code: RoomCode,
    pub token: Option<Bytes32>,
    door: Door,
    viewer: ViewerId,
    done: Option<oneshot::Receiver<bool>>,
}

impl Visit {
    /// Does not wait for the answer, so that the answer need wake nobody. [`Self::settle`] does.
    pub async fn send(&mut self, errand: Box<Errand>) {
        let (done, is_done) = oneshot::channel();
        self.done = Some(is_done);
        let _ = self.door.0.feed(Command::Visitor(self.viewer, errand, done)).await;
    }

    /// Waits until the last errand is done, and says whether the viewer is still there. A room that has
    /// closed has said so in the outlet.
    pub async fn settle(&mut self) -> bool {
        match self.done.take() {
            Some(done) => done.await.unwrap_or(true),
            None => true,
        }
    }

    /// After this, nothing more comes from the room.
    pub async fn depart(mut self, silent_for: Duration, is_excused: bool) {
        self.settle().await;
        self.send(Box::new(Errand::Depart { silent_for, is_excused })).await;
        self.settle().await;
    }
}
