//! Where rooms and tournaments are kept, each as lines of JSON under its code. So their codes never collide, and
//! owning, importing and deleting work alike for both. Below, "room" stands for either.
//!
//! A store is whatever answers a [`Job`], in order: SQLite, PostgreSQL, or the simulation's faulty disk.

mod batch;
pub mod lines;
#[cfg(feature = "program")]
pub mod postgres;
pub mod sqlite;
pub mod tournament_lines;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use prometheus::Histogram;
use protocol::{Reason, Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};
use words::words;

#[cfg(test)]
pub use self::batch::Batch;
pub use self::batch::Jobs;
use self::batch::StoreActivity;
use crate::settings::Settings;

/// How many jobs may wait. A room has one out at most, so the queue fills only when the disk stalls.
const QUEUE: usize = 8192;
/// How long a job may take. No clock runs meanwhile, so it is better to wait than to cut the players off.
const ANSWER_LIMIT: Duration = Duration::from_secs(60);
/// A batch that takes longer than this is holding moves up.
const HUNG_AFTER: Duration = Duration::from_millis(500);
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// A store that takes longer than this is not fit to play on.
const HEALTHY_WITHIN: Duration = Duration::from_secs(3);

const FIRST_EPOCH: i64 = 0;

/// What the lines under a code are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StoredKind {
    Room,
    Tournament,
}

impl StoredKind {
    /// Tells them apart by the first line, even if it is damaged. Only a tournament's is private, or has a `type`.
    pub fn of(lines: &str) -> Self {
        let first = lines.lines().next().unwrap_or_default();
        let is_tournament = first.starts_with(lines::PRIVATE) || first.contains(r#""type":"tournament""#);
        if is_tournament { Self::Tournament } else { Self::Room }
    }
}

/// Lines to add to one room. All of them are stored, or none.
pub struct Entry {
    pub room: RoomCode,
    /// The epoch of the [`Claim`] under which this is written.
    pub epoch: i64,
    pub lines: String,
    pub stage: RoomStage,
}

/// Where an entry leaves its room. That decides how long the room is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStage {
    New,
    Unfinished,
    Finished,
}

/// A room's lines, with the right to add to them. No entry that was sent under an earlier claim can still be stored.
#[derive(Clone)]
pub struct Claim {
    pub lines: String,
    pub epoch: i64,
    /// The time since the room's last entry, by the store's own clock, which runs only while a server does.
    pub idle: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// A new room's code belongs to another room, or the room to another server.
    Taken,
    /// Nothing was written or read.
    Refused,
    /// This room cannot be read, though others can.
    Damaged,
    /// The entry may or may not be stored. Only loading the room will tell.
    FateUnknown,
}

/// How long a room is kept after its last entry.
#[derive(Clone, Copy)]
pub struct Retention {
    pub unfinished: Duration,
    pub finished: Duration,
}

pub type IsLoaded = Box<dyn Fn(&RoomCode) -> bool + Send + Sync>;

pub type Responder<T> = oneshot::Sender<Result<T, StoreError>>;

/// Whether an entry would be stored now. The error says why not, for an operator.
pub type Health = Result<(), String>;

pub enum Job {
    Append(Entry, Responder<()>),
    Claim(RoomCode, Responder<Option<Claim>>),
    Read(RoomCode, Responder<Option<String>>),
    /// Find out whether an entry would be stored now.
    Check(oneshot::Sender<Health>),
    /// Delete the rooms that have been kept long enough, except those that are loaded.
    CleanUp(IsLoaded),
    Close,
}

#[derive(Clone)]
pub struct Store {
    queue: mpsc::Sender<Job>,
    activity: Arc<Mutex<StoreActivity>>,
}

impl Store {
    pub fn new(commit_seconds: Histogram) -> (Self, Jobs) {
        let (queue, receiver) = mpsc::channel(QUEUE);
        let activity = Arc::<Mutex<StoreActivity>>::default();
        (Self { queue, activity: activity.clone() }, Jobs::new(receiver, commit_seconds, activity))
    }

    /// Whether the store seems able to take an entry now. After a refusal this checks, which can take a while.
    pub async fn is_taking_entries(&self) -> bool {
        let StoreActivity { busy_since, has_refused } = *self.activity.lock();
        if self.queue.is_closed() || busy_since.is_some_and(|since| since.elapsed() > HUNG_AFTER) {
            return false;
        }
        if has_refused && self.check().await.is_err() {
            sleep(CHECK_EVERY).await;
            return false;
        }
        if has_refused {
            self.activity.lock().has_refused = false;
        }
        true
    }

    /// Stores an entry. `Ok` means that it is on disk. The store bounds the wait with [`Jobs::supervise`], so that
    /// an action sets no timer.
    pub async fn append(&self, entry: Entry) -> Result<(), StoreError> {
        let place = self.queue.reserve().await.map_err(|_| StoreError::Refused)?;
        let (answer, answered) = oneshot::channel();
        place.send(Job::Append(entry, answer));
        answered.await.unwrap_or(Err(StoreError::FateUnknown))
    }

    pub async fn claim(&self, room: &RoomCode) -> Result<Option<Claim>, StoreError> {
        let claimed = self.ask(ANSWER_LIMIT, |answer| Job::Claim(room.clone(), answer)).await;
        claimed.unwrap_or(Err(StoreError::Refused))
    }

    /// All of a room's lines, whoever runs it.
    pub async fn read(&self, room: &RoomCode) -> Result<String, Refusal> {
        found(self.ask(ANSWER_LIMIT, |answer| Job::Read(room.clone(), answer)).await.ok_or_else(unreadable)?)
    }

    pub async fn check(&self) -> Health {
        self.ask(HEALTHY_WITHIN, Job::Check).await.unwrap_or_else(|| {
            Err(if self.queue.is_closed() { "its task has ended" } else { "it does not answer" }.into())
        })
    }

    pub async fn clean_up(&self, is_loaded: IsLoaded) {
        let _ = self.queue.send(Job::CleanUp(is_loaded)).await;
    }

    /// Closes the store, and returns when it has let go of its files.
    pub async fn close(&self) {
        let _ = self.queue.send(Job::Close).await;
        self.queue.closed().await;
    }

    /// Sends a job, and gives its answer if one comes within `limit`.
    async fn ask<T>(&self, limit: Duration, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        let exchange = async {
            self.queue.send(job(answer)).await.ok()?;
            answered.await.ok()
        };
        timeout(limit, exchange).await.ok()?
    }
}

impl Entry {
    /// The first entry under a code.
    pub fn first(room: RoomCode, lines: String) -> Self {
        Self { room, epoch: FIRST_EPOCH, lines, stage: RoomStage::New }
    }
}

impl Claim {
    /// The claim to a room that no other server has had.
    pub fn first(lines: String) -> Self {
        Self { lines, epoch: FIRST_EPOCH, idle: Duration::ZERO }
    }
}

impl From<&Settings> for Retention {
    fn from(settings: &Settings) -> Self {
        Self { unfinished: settings.keep_dormant, finished: settings.keep_finished }
    }
}

/// The entries whose check has passed.
fn passing<'a>(entries: &'a [Entry], checks: &[Result<(), StoreError>]) -> Vec<&'a Entry> {
    entries.iter().zip(checks).filter(|(_, check)| check.is_ok()).map(|(entry, _)| entry).collect()
}

/// The outcome of a read, as a client is told it.
pub fn found<T>(outcome: Result<Option<T>, StoreError>) -> Result<T, Refusal> {
    match outcome {
        Ok(found) => found.ok_or_else(no_such_room),
        Err(StoreError::Damaged) => Err(damaged()),
        Err(_) => Err(unreadable()),
    }
}

/// Whether a refusal to enter a room would come again, however long one waited.
pub fn is_lasting(refusal: &Refusal) -> bool {
    !matches!(refusal.reason, Reason::Unavailable | Reason::ServerFull) || *refusal == damaged()
}

pub fn no_such_room() -> Refusal {
    Refusal::new(Reason::NoSuchRoom, words!("refusal-no-such-game"))
}

pub fn damaged() -> Refusal {
    Refusal::new(Reason::Unavailable, words!("refusal-game-damaged"))
}

pub fn unreadable() -> Refusal {
    Refusal::new(Reason::Unavailable, words!("refusal-cannot-read"))
}

pub fn unwritable() -> Refusal {
    Refusal::new(Reason::Unavailable, words!("refusal-cannot-save"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::metrics::Metrics;

    #[test]
    fn a_tournament_is_known_whichever_byte_of_its_first_line_is_damaged() {
        let lines = include_str!("../../../tests/samples/tournament-format-1.txt");
        for at in 0..lines.find('\n').unwrap() {
            let damaged = format!("{}?{}", &lines[..at], &lines[at + 1..]);
            assert!(StoredKind::of(&damaged) == StoredKind::Tournament, "{at}");
        }
        let header = serde_json::json!({"format": 1, "name": r#""type":"tournament""#});
        assert!(StoredKind::of(&header.to_string()) == StoredKind::Room);
    }

    #[tokio::test(start_paused = true)]
    async fn a_store_that_hangs_or_has_ended_is_not_healthy() {
        let (store, jobs) = Store::new(Metrics::default().commit_seconds);
        assert_eq!(store.check().await, Err("it does not answer".into()));
        drop(jobs);
        assert_eq!(store.check().await, Err("its task has ended".into()));
    }

    #[tokio::test(start_paused = true)]
    async fn no_entry_waits_longer_than_a_minute_for_a_disk_that_hangs() {
        let (store, mut jobs) = Store::new(Metrics::default().commit_seconds);
        tokio::spawn(async move {
            jobs.next_batch().await;
            jobs.supervise(std::future::pending::<()>()).await;
        });
        let append = async |delay| {
            sleep(delay).await;
            timeout(
                ANSWER_LIMIT + CHECK_EVERY,
                store.append(Entry::first("KQ7M2X".parse().unwrap(), "".into())),
            )
            .await
        };
        let outcomes = tokio::join!(append(Duration::ZERO), append(CHECK_EVERY), append(2 * ANSWER_LIMIT));
        let refused = || Ok(Err(StoreError::Refused));
        assert_eq!(outcomes, (Ok(Err(StoreError::FateUnknown)), refused(), refused()));
    }
}
