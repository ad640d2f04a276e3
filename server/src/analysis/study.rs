//! Problems, practice and progress, for the page. A question holds all that it needs, so no room is read, nothing is
//! stored, and any server can answer.

use progress::Progress;
use protocol::{Moment, Order, Problem, Refusal};
use serde::Deserialize;
use tungstenite::Bytes;

use super::workers::Worker;
use super::{Analysis, to_json};
use crate::limits::{Permit, Quota};

/// The largest question. A player's progress of some 8,000 puzzles and matches fits.
pub const MAX_STUDY_BYTES: usize = 1 << 20;
/// The bytes of a question that take about 5 ms to read.
const BYTES_FOR_A_UNIT: usize = 64 << 10;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum StudyQuestion {
    Verdict { problem: Box<Problem>, orders: Vec<Order> },
    Problem { moment: Moment, orders: Vec<Order> },
    Practice { moment: Moment, orders: Vec<Order>, seed: u32 },
    Report { facts: Progress, now: u64 },
}

impl StudyQuestion {
    /// The work that an answer takes, in units of about 5 ms.
    fn cost(&self) -> u32 {
        match self {
            Self::Verdict { .. } => 8,
            Self::Problem { .. } => 16,
            Self::Practice { .. } => 2,
            Self::Report { .. } => 1,
        }
    }

    fn answer(self) -> Result<Bytes, Refusal> {
        Ok(match self {
            Self::Verdict { problem, orders } => to_json(&review::judge(&problem, &orders)?),
            Self::Problem { moment, orders } => to_json(&review::problem(&moment, &orders)?),
            Self::Practice { moment, orders, seed } => to_json(&review::practise(&moment, &orders, seed)?),
            Self::Report { facts, now } => to_json(&facts.report(now)),
        })
    }
}

impl Analysis {
    /// The answer, as JSON, to the question in `body`.
    pub async fn study(&self, body: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
        self.studies.answer(body.clone(), permit, |worker| answer(worker, body, permit)).await
    }
}

async fn answer(worker: Worker, body: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
    permit.check(Quota::Coaching)?;
    permit.spend(Quota::Coaching, (body.len() / BYTES_FOR_A_UNIT) as u32);
    let question: StudyQuestion = (worker.run(move || serde_json::from_slice(&body)).await?)
        .map_err(|why| Refusal::bad_message(format!("That question cannot be read: {why}.")))?;
    permit.spend(Quota::Coaching, question.cost());
    worker.run(|| question.answer()).await?
}
