//! The way to the store. A store is whatever answers these jobs, in order, so rooms cannot tell which it is.

mod batch;

use std::sync::Arc;
use std::time::Duration;

use protocol::{Reason, Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

pub use self::batch::Batch;
use crate::peers::Peer;

/// A room has one job out at most, so this fills only when the disk stalls.
const QUEUE: usize = 8192;
const ANSWER_LIMIT: Duration = Duration::from_secs(15);

pub const FIRST_EPOCH: i64 = 0;

/// Lines to add to one room: all of them or none.
pub struct Entry {
    pub room: RoomCode,
    /// As the room's claim gave it.
    pub epoch: i64,
    pub lines: String,
    pub stage: Stage,
}

impl Entry {
    pub fn opening(room: RoomCode, lines: String) -> Self {
        Self { room, epoch: FIRST_EPOCH, lines, stage: Stage::Opening }
    }
}

#[derive(Clone)]
pub enum Claim {
    /// This server now runs the room, and nothing that was sent for it earlier can still be stored.
    Here {
        lines: String,
        epoch: i64,
        /// They may be held up on a server that has frozen.
        excuses_players: bool,
    },
    Elsewhere(Arc<Peer>),
    /// Another server took it just now.
    Contested,
}

impl Claim {
    /// From a store that only one server uses.
    pub fn undisputed(lines: String) -> Self {
        Self::Here { lines, epoch: FIRST_EPOCH, excuses_players: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Opening,
    Unfinished,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// An opening's code belongs to another room, or the room to another server.
    Taken,
    /// Nothing was written or read.
    Refused,
    /// The entry may or may not be stored. Only loading the room will tell.
    FateUnknown,
}

pub type IsAwake = Box<dyn Fn(&RoomCode) -> bool + Send + Sync>;

pub type Answer<T> = oneshot::Sender<Result<T, Failure>>;

pub enum Job {
    Append(Entry, Answer<()>),
    Claim(RoomCode, Answer<Option<Claim>>),
    Read(RoomCode, Answer<Option<String>>),
    /// Delete the rooms that have been kept long enough, except those that are awake.
    Tidy(IsAwake),
    Close,
}

pub struct Store(mpsc::Sender<Job>);

impl Store {
    pub fn new() -> (Self, mpsc::Receiver<Job>) {
        let (sender, jobs) = mpsc::channel(QUEUE);
        (Self(sender), jobs)
    }

    /// `Ok` means that the entry is on disk.
    pub async fn append(&self, entry: Entry) -> Result<(), Failure> {
        self.ask(|answer| Job::Append(entry, answer)).await
    }

    pub async fn claim(&self, room: &RoomCode) -> Result<Claim, Refusal> {
        found(self.ask(|answer| Job::Claim(room.clone(), answer)).await)
    }

    /// All of a room's lines, whoever runs it.
    pub async fn read(&self, room: &RoomCode) -> Result<String, Refusal> {
        found(self.ask(|answer| Job::Read(room.clone(), answer)).await)
    }

    pub async fn tidy(&self, is_awake: IsAwake) {
        let _ = self.0.send(Job::Tidy(is_awake)).await;
    }

    /// Returns when the store has let go of its files.
    pub async fn close(&self) {
        let _ = self.0.send(Job::Close).await;
        self.0.closed().await;
    }

    async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T, Failure> {
        let (answer, answered) = oneshot::channel();
        let exchange = async {
            self.0.send(job(answer)).await.map_err(|_| Failure::Refused)?;
            answered.await.unwrap_or(Err(Failure::FateUnknown))
        };
        timeout(ANSWER_LIMIT, exchange).await.unwrap_or(Err(Failure::FateUnknown))
    }
}

fn found<T>(outcome: Result<Option<T>, Failure>) -> Result<T, Refusal> {
    outcome.map_err(|_| unreadable())?.ok_or_else(crate::lobby::no_such_room)
}

pub fn unreadable() -> Refusal {
    Refusal::new(Reason::Unavailable, "The server cannot read its saved games right now. Try again soon.")
}

pub fn unwritable() -> Refusal {
    Refusal::new(Reason::Unavailable, "The server cannot save right now. Nothing is lost: try again soon.")
}
