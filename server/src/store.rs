//! The way to the store. A store is whatever answers these jobs, in order, so rooms cannot tell which it is.

use std::time::Duration;

use protocol::{Reason, Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

/// A room has one job out at most, so this fills only when the disk stalls.
const QUEUE: usize = 8192;
const ANSWER_LIMIT: Duration = Duration::from_secs(15);

/// Lines to add to one room: all of them or none.
pub struct Entry {
    pub room: RoomCode,
    pub lines: String,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Opening,
    Unfinished,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// An opening's code belongs to another room.
    Taken,
    /// Nothing was written or read.
    Refused,
    /// The entry may or may not be stored. Only loading the room will tell.
    FateUnknown,
}

pub type IsAwake = Box<dyn Fn(&RoomCode) -> bool + Send>;

pub enum Job {
    Append(Entry, oneshot::Sender<Result<(), Failure>>),
    Load(RoomCode, oneshot::Sender<Result<Option<String>, Failure>>),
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

    /// All of a room's lines.
    pub async fn load(&self, room: &RoomCode) -> Result<String, Refusal> {
        let lines = self.ask(|answer| Job::Load(room.clone(), answer)).await.map_err(|_| unreadable())?;
        lines.ok_or_else(crate::lobby::no_such_room)
    }

    pub async fn tidy(&self, is_awake: IsAwake) {
        let _ = self.0.send(Job::Tidy(is_awake)).await;
    }

    /// Returns when the store has let go of its files.
    pub async fn close(&self) {
        let _ = self.0.send(Job::Close).await;
        self.0.closed().await;
    }

    async fn ask<T>(
        &self,
        job: impl FnOnce(oneshot::Sender<Result<T, Failure>>) -> Job,
    ) -> Result<T, Failure> {
        let (answer, answered) = oneshot::channel();
        let exchange = async {
            self.0.send(job(answer)).await.map_err(|_| Failure::Refused)?;
            answered.await.unwrap_or(Err(Failure::FateUnknown))
        };
        timeout(ANSWER_LIMIT, exchange).await.unwrap_or(Err(Failure::FateUnknown))
    }
}

pub fn unreadable() -> Refusal {
    Refusal::new(Reason::Unavailable, "The server cannot read that game from its disk right now.")
}

pub fn unwritable() -> Refusal {
    Refusal::new(Reason::Unavailable, "The server cannot save right now. Nothing is lost: try again soon.")
}
