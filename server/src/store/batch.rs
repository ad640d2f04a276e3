//! The jobs that were waiting, which a store does together: writes first, so that a read sees every entry
//! that was sent before it.

use std::ops::ControlFlow;
use std::time::Duration;

use protocol::RoomCode;
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, sleep_until};

use super::{Answer, Claim, Entry, Failure, IsAwake, Job};
use crate::metrics::Commits;

const MAX_JOBS: usize = 1024;
/// After a batch of at least so many entries, the next is given this long to gather. A commit costs much the
/// same whatever it holds, and a quiet server never waits.
const GATHERING: (usize, Duration) = (4, Duration::from_millis(2));

pub struct Batch {
    pub entries: Vec<Entry>,
    pub claims: Vec<(RoomCode, Answer<Option<Claim>>)>,
    pub reads: Vec<(RoomCode, Answer<Option<String>>)>,
    answers: Vec<Answer<()>>,
    began: Instant,
    is_last: bool,
}

impl Batch {
    /// Waits for a job, unless there is `tidying` to get on with.
    pub async fn next(jobs: &mut Receiver<Job>, tidying: &mut Option<IsAwake>) -> Self {
        let mut waiting = Vec::new();
        let is_last =
            (tidying.is_none() || !jobs.is_empty()) && jobs.recv_many(&mut waiting, MAX_JOBS).await == 0;
        let (entries, claims, reads, answers) = Default::default();
        let mut batch = Self { entries, claims, reads, answers, began: Instant::now(), is_last };
        for job in waiting {
            match job {
                Job::Append(entry, answer) => {
                    batch.entries.push(entry);
                    batch.answers.push(answer);
                }
                Job::Claim(room, answer) => batch.claims.push((room, answer)),
                Job::Read(room, answer) => batch.reads.push((room, answer)),
                Job::Tidy(is_awake) => *tidying = Some(is_awake),
                Job::Close => batch.is_last = true,
            }
        }
        batch
    }

    pub fn answer(&mut self, outcomes: Vec<Result<(), Failure>>, commits: &Commits) {
        if outcomes.iter().any(Result::is_ok) {
            commits.succeeded(self.began.elapsed());
        } else if outcomes.iter().any(|outcome| *outcome != Err(Failure::Taken)) {
            commits.failed();
        }
        for (answer, outcome) in self.answers.drain(..).zip(outcomes) {
            let _ = answer.send(outcome);
        }
    }

    /// Lets the next batch gather, and says whether there will be one.
    pub async fn rest(self) -> ControlFlow<()> {
        if self.entries.len() >= GATHERING.0 {
            sleep_until(self.began + GATHERING.1).await;
        }
        if self.is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
