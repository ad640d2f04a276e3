//! Reviews, replays, puzzles, lessons and coaching for clients that have no engine of their own, at a bounded cost.

mod cache;
mod coach;
mod replay;
mod report;
mod study;
mod workers;

use std::sync::{Arc, LazyLock};

use protocol::{Reason, Refusal};
use review::{PuzzleId, ReviewError, Reviewer};
use room::record::Record;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use tungstenite::Bytes;
use words::words;

use self::cache::Cache;
pub use self::coach::{MAX_QUESTION_BYTES, Topic};
pub use self::study::MAX_STUDY_BYTES;
use self::workers::{Worker, Workers};
use crate::compute::Compute;
use crate::limits::{Permit, Quota};

/// The largest record that is taken, well above one of [`review::MAX_EVENTS`].
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// Answers that are worked out at a time. The computer's moves take turns with them, so there are few.
const WORKERS: usize = 2;

pub struct Analysis {
    workers: Workers,
    /// Reviews and replays, by the hash of the record.
    reviews: Cache<[u8; 32]>,
    replays: Cache<[u8; 32]>,
    puzzles: Cache<PuzzleId>,
    /// The coach's answers, by the hash of the question.
    answers: Cache<(Topic, [u8; 32])>,
    /// Workers of their own, so that a try at a puzzle does not wait for a classmate's review.
    tutors: Workers,
    /// Their answers, by the hash of the question.
    studies: Cache<[u8; 32]>,
    /// A worker of its own, so that a projector's QR code does not wait for its class's reviews.
    painter: Workers,
    pictures: Cache<String>,
    /// Workers of their own, so that a class's reviews do not wait for its teacher's report.
    reporters: Workers,
}

impl Analysis {
    pub fn new(compute: Arc<Compute>) -> Self {
        Self {
            workers: Workers::new(compute.clone(), WORKERS),
            reviews: Cache::new(256),
            replays: Cache::new(32),
            puzzles: Cache::new(512),
            answers: Cache::new(256),
            tutors: Workers::new(compute.clone(), WORKERS),
            studies: Cache::new(128),
            reporters: Workers::new(compute.clone(), WORKERS),
            painter: Workers::new(compute, 1),
            pictures: Cache::new(16),
        }
    }

    /// The review of that record, as JSON.
    pub async fn review(&self, record: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
        if record.len() > MAX_RECORD_BYTES {
            return Err(Refusal::not_now(ReviewError::TooLong));
        }
        let key = Sha256::digest(&record).into();
        self.workers.answer(&self.reviews, key, permit, |worker| make_review(worker, record, permit)).await
    }

    /// The puzzle of that name, as JSON.
    pub async fn puzzle(&self, id: PuzzleId, permit: &Permit) -> Result<Bytes, Refusal> {
        self.workers.answer(&self.puzzles, id, permit, |worker| make_puzzle(worker, id, permit)).await
    }

    /// What `draw` makes of `text`.
    pub async fn picture(
        &self,
        text: String,
        draw: fn(&str) -> Bytes,
        permit: &Permit,
    ) -> Result<Bytes, Refusal> {
        let key = text.clone();
        let make = async move |worker: Worker| worker.run(move || draw(&text)).await;
        self.painter.answer(&self.pictures, key, permit, make).await
    }
}

async fn make_puzzle(worker: Worker, id: PuzzleId, permit: &Permit) -> Result<Bytes, Refusal> {
    permit.take(Quota::Analyses)?;
    let mut attempts = review::puzzle_attempts(id);
    loop {
        let attempt;
        (attempt, attempts) = worker.run(move || (attempts.next(), attempts)).await?;
        if let Some(puzzle) = attempt.ok_or_else(|| Refusal::not_now(words!("refusal-no-such-puzzle")))? {
            return Ok(to_json(&puzzle));
        }
    }
}

async fn make_review(worker: Worker, record: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
    permit.take(Quota::Analyses)?;
    let start = move || {
        let unreadable = |why| Refusal::new(Reason::BadMessage, words!("refusal-cannot-review", why));
        Reviewer::new(Record::read_whole(&record).map_err(unreadable)?).map_err(Refusal::not_now)
    };
    let mut reviewer = worker.run(start).await??;
    let mut has_more = true;
    while has_more {
        (has_more, reviewer) = worker.run(move || (reviewer.step(), reviewer)).await?;
    }
    Ok(to_json(&reviewer.finish()))
}

pub fn lessons() -> Bytes {
    static LESSONS: LazyLock<Bytes> = LazyLock::new(|| to_json(&review::lessons()));
    LESSONS.clone()
}

pub fn captains() -> Bytes {
    #[derive(Serialize)]
    struct Listed {
        id: &'static str,
        name: &'static str,
        #[serde(flatten, with = "protocol::worded::AsStyle")]
        style: words::Words,
        face: serde_json::Value,
    }
    let inks = captain::face::INKS.map(|(letter, colour)| (letter, format!("#{colour:06x}")));
    let inks = serde_json::Value::from_iter(inks);
    to_json(&captain::LADDER.each_ref().map(|it| Listed {
        id: it.id,
        name: it.name,
        style: it.style.into(),
        face: json!({"rows": it.face, "inks": inks}),
    }))
}

fn to_json(answer: &impl Serialize) -> Bytes {
    serde_json::to_vec(answer).unwrap_or_default().into()
}
