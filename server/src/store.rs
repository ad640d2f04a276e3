//! The way to the store. A store is whatever answers these jobs, in order, so rooms cannot tell which it is.

use std::ops::ControlFlow;
use std::time::Duration;

use protocol::{Reason, Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

/// A room has one job out at most, so this fills only when the disk stalls.
const QUEUE: usize = 8192;
const MAX_BATCH: usize = 1024;
/// After a batch of at least so many, the next is given this long to gather. A commit costs much the same
/// whatever it holds, and a quiet server never waits.
const GATHERING: (usize, Duration) = (4, Duration::from_millis(2));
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

pub type Answer<T> = oneshot::Sender<Result<T, Failure>>;

pub enum Job {
    Append(Entry, Answer<()>),
    Load(RoomCode, Answer<Option<String>>),
    /// Delete the rooms that have been kept long enough, except those that are awake.
    Tidy(IsAwake),
    Close,
}

/// The jobs that were waiting, which a store does together.
#[derive(Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    pub loads: Vec<(RoomCode, Answer<Option<String>>)>,
    pub tidy: Option<IsAwake>,
    answers: Vec<Answer<()>>,
    next_at: Option<Instant>,
    is_last: bool,
}

impl Batch {
    pub async fn next(jobs: &mut mpsc::Receiver<Job>) -> Self {
        let mut waiting = Vec::new();
        let is_last = jobs.recv_many(&mut waiting, MAX_BATCH).await == 0;
        let next_at = (waiting.len() >= GATHERING.0).then(|| Instant::now() + GATHERING.1);
        let mut batch = Self { is_last, next_at, ..Self::default() };
        for job in waiting {
            match job {
                Job::Append(entry, answer) => {
                    batch.entries.push(entry);
                    batch.answers.push(answer);
                }
                Job::Load(room, answer) => batch.loads.push((room, answer)),
                Job::Tidy(is_awake) => batch.tidy = Some(is_awake),
                Job::Close => batch.is_last = true,
            }
        }
        batch
    }

    /// Gives each entry its outcome, and says whether the store goes on.
    pub async fn finish(self, outcomes: Vec<Result<(), Failure>>) -> ControlFlow<()> {
        for (answer, outcome) in self.answers.into_iter().zip(outcomes) {
            let _ = answer.send(outcome);
        }
        if let Some(at) = self.next_at {
            sleep_until(at).await;
        }
        if self.is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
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

    async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T, Failure> {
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
