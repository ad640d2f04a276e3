//! Reviews, replays, puzzles, lessons and coaching for clients that have no engine of their own, at a bounded cost.

mod coach;
mod replay;
mod report;
mod study;
mod workers;

use std::sync::{Arc, LazyLock};

use protocol::Refusal;
use review::{PuzzleId, ReviewError, Reviewer};
use room::record::Record;
use serde::Serialize;
use serde_json::json;
use tungstenite::Bytes;
use words::words;

pub use self::coach::{MAX_QUESTION_BYTES, Topic};
pub use self::study::MAX_STUDY_BYTES;
use self::workers::{Cache, Workers};
use crate::compute::Compute;
use crate::limits::{Permit, Quota};

/// The largest record that is taken, well above one of [`review::MAX_EVENTS`].
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// How many answers a set of workers makes at a time. It is few, as they share threads with the computer's moves.
const WORKERS: usize = 2;

pub struct Analysis {
    reviews: Cache,
    replays: Cache,
    puzzles: Cache,
    coaching: Cache,
    /// Answers to `/study`. These have their own workers, so that a try at a puzzle does not wait for a review.
    studies: Cache,
    /// QR codes. These have their own worker, so that a projector does not wait for its class's reviews.
    pictures: Cache,
    /// The workers for organisers' reports, which are apart so that a class's reviews do not wait for one.
    reporters: Arc<Workers>,
}

impl Analysis {
    pub fn new(compute: &Arc<Compute>) -> Self {
        let shared = Workers::new(compute, WORKERS);
        Self {
            reviews: Cache::new(&shared, 256),
            replays: Cache::new(&shared, 32),
            puzzles: Cache::new(&shared, 512),
            coaching: Cache::new(&shared, 256),
            studies: Cache::new(&Workers::new(compute, WORKERS), 128),
            pictures: Cache::new(&Workers::new(compute, 1), 16),
            reporters: Workers::new(compute, WORKERS),
        }
    }

    /// The review of that record, as JSON.
    pub async fn review(&self, record: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
        if record.len() > MAX_RECORD_BYTES {
            return Err(Refusal::not_now(ReviewError::TooLong));
        }
        let review = self.reviews.answer(record.clone(), permit, async move |worker| {
            permit.take(Quota::Analyses)?;
            let start = move || {
                let unreadable = |why| Refusal::bad_message(words!("refusal-cannot-review", why));
                Reviewer::new(Record::read_whole(&record).map_err(unreadable)?).map_err(Refusal::not_now)
            };
            let reviewer = worker.run(start).await??;
            Ok(to_json(&worker.run_steps(reviewer, Reviewer::step).await?.finish()))
        });
        review.await
    }

    /// The puzzle of that name, as JSON.
    pub async fn puzzle(&self, id: PuzzleId, permit: &Permit) -> Result<Bytes, Refusal> {
        let puzzle = self.puzzles.answer(id.to_string(), permit, async move |worker| {
            permit.take(Quota::Analyses)?;
            let mut attempts = review::puzzle_attempts(id);
            loop {
                let attempt;
                (attempt, attempts) = worker.run(move || (attempts.next(), attempts)).await?;
                if let Some(puzzle) =
                    attempt.ok_or_else(|| Refusal::not_now(words!("refusal-no-such-puzzle")))?
                {
                    return Ok(to_json(&puzzle));
                }
            }
        });
        puzzle.await
    }

    /// What `draw` makes of `text`.
    pub async fn picture(
        &self,
        text: &str,
        draw: fn(&str) -> String,
        permit: &Permit,
    ) -> Result<Bytes, Refusal> {
        let copy = text.to_owned();
        self.pictures
            .answer(text, permit, async move |worker| worker.run(move || draw(&copy).into()).await)
            .await
    }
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
