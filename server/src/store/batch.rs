//! A store's end of the queue of jobs. It takes all that are waiting as one batch, and does the writes first, so that a
//! read sees every entry that was sent before it.

use std::future::pending;
use std::ops::ControlFlow;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use prometheus::Histogram;
use protocol::RoomCode;
use tokio::sync::mpsc::Receiver;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{ANSWER_LIMIT, Claim, Entry, HEALTHY_WITHIN, Health, IsLoaded, Job, Responder, StoreError};

const MAX_JOBS: usize = 1024;
/// After a batch of at least so many entries, the next is given this long to gather. A commit costs much the
/// same whatever it holds, and a quiet server never waits.
const GATHERING: (usize, Duration) = (4, Duration::from_millis(2));

/// A store's end of the queue.
pub struct Jobs {
    queue: Receiver<Job>,
    commit_seconds: Histogram,
    activity: Arc<Mutex<StoreActivity>>,
    unfinished_clean_up: Option<IsLoaded>,
    /// When the batch in hand began, and the answers to its entries.
    began: Instant,
    answers: Vec<Responder<()>>,
    is_closing: bool,
}

/// What the store is doing. The time of play reads this, and stands still while the store hangs or refuses.
#[derive(Clone, Copy, Default)]
pub struct StoreActivity {
    /// When the batch in hand began.
    pub busy_since: Option<Instant>,
    /// Whether an entry has failed since the store was last found healthy.
    pub has_refused: bool,
}

#[derive(Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    pub claims: Vec<(RoomCode, Responder<Option<Claim>>)>,
    pub reads: Vec<(RoomCode, Responder<Option<String>>)>,
    pub checks: Vec<oneshot::Sender<Health>>,
    /// A clean-up that was asked for. A store does a little of it in each batch, and clears this when there is no more.
    pub clean_up: Option<IsLoaded>,
}

impl Jobs {
    pub(super) fn new(
        queue: Receiver<Job>,
        commit_seconds: Histogram,
        activity: Arc<Mutex<StoreActivity>>,
    ) -> Self {
        Self {
            queue,
            commit_seconds,
            activity,
            unfinished_clean_up: None,
            began: Instant::now(),
            answers: Vec::new(),
            is_closing: false,
        }
    }

    /// The bare queue, for a test's store that takes one job at a time.
    #[cfg(test)]
    pub fn into_queue(self) -> Receiver<Job> {
        self.queue
    }

    /// Waits for a job, unless there is cleaning up to get on with.
    pub async fn next_batch(&mut self) -> Batch {
        let mut waiting = Vec::new();
        let clean_up = self.unfinished_clean_up.take();
        let must_receive = clean_up.is_none() || !self.queue.is_empty();
        if must_receive && self.queue.recv_many(&mut waiting, MAX_JOBS).await == 0 {
            self.is_closing = true;
        }
        let mut batch = Batch { clean_up, ..Batch::default() };
        self.began = Instant::now();
        self.activity.lock().busy_since = Some(self.began);
        for job in waiting {
            match job {
                Job::Append(entry, answer) => {
                    batch.entries.push(entry);
                    self.answers.push(answer);
                }
                Job::Claim(room, answer) => batch.claims.push((room, answer)),
                Job::Read(room, answer) => batch.reads.push((room, answer)),
                Job::Check(answer) => batch.checks.push(answer),
                Job::CleanUp(is_loaded) => batch.clean_up = Some(is_loaded),
                Job::Close => self.is_closing = true,
            }
        }
        batch
    }

    /// Waits for a store's `work`, which may hang with the disk. Past [`ANSWER_LIMIT`], the entries in hand are given
    /// up as of unknown fate, and later jobs fail until the work ends.
    pub async fn supervise<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Ok(done) = timeout(HEALTHY_WITHIN, &mut work).await {
            return done;
        }
        tracing::error!("the disk does not answer, so every game is held up");
        let giving_up = async {
            sleep(ANSWER_LIMIT - HEALTHY_WITHIN).await;
            self.answers.clear();
            while let Some(job) = self.queue.recv().await {
                match job {
                    Job::Append(_, answer) => drop(answer.send(Err(StoreError::Refused))),
                    Job::Close => self.is_closing = true,
                    _ => {}
                }
            }
            pending().await
        };
        let done = tokio::select! {
            done = work => done,
            never = giving_up => never,
        };
        tracing::info!("the disk answers again");
        done
    }

    pub fn answer_entries(&mut self, outcomes: Vec<Result<(), StoreError>>) {
        if outcomes.iter().any(Result::is_ok) {
            self.commit_seconds.observe(self.began.elapsed().as_secs_f64());
        }
        self.activity.lock().has_refused |= outcomes.contains(&Err(StoreError::Refused));
        for (answer, outcome) in self.answers.drain(..).zip(outcomes) {
            let _ = answer.send(outcome);
        }
    }

    /// Lets the next batch gather, and says whether there will be one.
    pub async fn finish(&mut self, batch: Batch) -> ControlFlow<()> {
        self.unfinished_clean_up = batch.clean_up;
        self.activity.lock().busy_since = None;
        if batch.entries.len() >= GATHERING.0 {
            sleep_until(self.began + GATHERING.1).await;
        }
        if self.is_closing { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Batch {
    pub fn answer_checks(&mut self, health: &Health) {
        for answer in self.checks.drain(..) {
            let _ = answer.send(health.clone());
        }
    }
}
