//! Reviews, puzzles, lessons and coaching for clients that have no engine of their own, at a bounded cost.

mod cache;
mod coach;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use protocol::{Reason, Refusal};
use review::{Date, ReviewError, Reviewer};
use room::record::Record;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;
use tungstenite::Bytes;

use self::cache::Cache;
use self::coach::LargeGames;
pub use self::coach::{MAX_QUESTION_BYTES, Topic};
use crate::compute::Compute;
use crate::limits::Permit;

/// Well above a record of [`review::MAX_EVENTS`].
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// Requests that may hold a record in memory while they wait.
const WAITING: usize = 64;
/// Answers being worked out. The computer's moves take turns with these, so there are few.
const WORKING: usize = 2;
const WAIT_LIMIT: Duration = Duration::from_secs(8);

pub struct Analysis {
    compute: Arc<Compute>,
    waiting: Semaphore,
    working: Semaphore,
    /// By the hash of the record.
    reviews: Cache<[u8; 32]>,
    puzzles: Cache<Date>,
    /// The coach's, by the hash of the question.
    answers: Cache<(Topic, [u8; 32])>,
    large_games: LargeGames,
}

impl Analysis {
    pub fn new(compute: Arc<Compute>) -> Self {
        let (waiting, working) = (Semaphore::new(WAITING), Semaphore::new(WORKING));
        Self {
            compute,
            waiting,
            working,
            reviews: Cache::new(128),
            puzzles: Cache::new(16),
            answers: Cache::new(256),
            large_games: LargeGames::default(),
        }
    }

    /// The review, as JSON, of the record that `fetch` brings.
    pub async fn review(
        &self,
        fetch: impl Future<Output = Result<Bytes, Refusal>>,
        permit: &Permit,
    ) -> Result<Bytes, Refusal> {
        let _place = self.waiting.try_acquire().map_err(|_| busy())?;
        let record = fetch.await?;
        if record.len() > MAX_RECORD_BYTES {
            return Err(cannot_review(ReviewError::TooLong));
        }
        self.reviews.get_or_make(Sha256::digest(&record).into(), self.make_review(record, permit)).await
    }

    /// The puzzle of that date, as JSON.
    pub async fn puzzle(&self, date: Date, permit: &Permit) -> Result<Bytes, Refusal> {
        self.puzzles.get_or_make(date, self.make_puzzle(date, permit)).await
    }

    async fn make_puzzle(&self, date: Date, permit: &Permit) -> Result<Bytes, Refusal> {
        let _turn = self.take_turn(permit).await?;
        let mut attempts = review::puzzle_attempts(date);
        loop {
            let attempt;
            (attempt, attempts) = self.run(move || (attempts.next(), attempts)).await?;
            if let Some(puzzle) =
                attempt.ok_or_else(|| Refusal::new(Reason::NotNow, "That day has no puzzle."))?
            {
                return Ok(to_json(&puzzle));
            }
        }
    }

    async fn make_review(&self, record: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
        let _turn = self.take_turn(permit).await?;
        let start = move || {
            let unreadable =
                |why| Refusal::new(Reason::BadMessage, format!("That file cannot be reviewed: {why}."));
            Reviewer::new(Record::read_whole(&record).map_err(unreadable)?).map_err(cannot_review)
        };
        let (mut reviewer, mut has_more) = (self.run(start).await??, true);
        while has_more {
            (has_more, reviewer) = self.run(move || (reviewer.step(), reviewer)).await?;
        }
        Ok(to_json(&reviewer.finish()))
    }

    /// An address is charged only for work that is begun, so a class that must ask again loses nothing by it.
    async fn take_turn(&self, permit: &Permit) -> Result<SemaphorePermit<'_>, Refusal> {
        permit.may_ask_for_analysis()?;
        let turn = self.wait_for_turn().await?;
        permit.count_analysis().map(|()| turn)
    }

    async fn wait_for_turn(&self) -> Result<SemaphorePermit<'_>, Refusal> {
        timeout(WAIT_LIMIT, self.working.acquire()).await.ok().and_then(Result::ok).ok_or_else(busy)
    }

    async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        self.compute.run(job).await.map_err(|why| {
            tracing::error!("an analysis has failed: {why}");
            Refusal::new(Reason::NotNow, "The server failed to work that out.")
        })
    }
}

pub fn lessons() -> Bytes {
    static LESSONS: LazyLock<Bytes> = LazyLock::new(|| to_json(&review::lessons()));
    LESSONS.clone()
}

pub fn captains() -> Bytes {
    to_json(&captain::LADDER.each_ref().map(|it| json!({"id": it.id, "name": it.name, "style": it.style})))
}

fn to_json(answer: &impl Serialize) -> Bytes {
    serde_json::to_vec(answer).unwrap_or_default().into()
}

fn cannot_review(why: ReviewError) -> Refusal {
    Refusal::new(Reason::NotNow, why.to_string())
}

fn busy() -> Refusal {
    Refusal::new(Reason::ServerFull, "The server is busy with other reviews. Try again soon.")
}
