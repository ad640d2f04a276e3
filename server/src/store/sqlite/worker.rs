//! The task that answers a server's jobs from the journal.

use std::time::{Duration, Instant};

use tokio::task::{JoinError, spawn_blocking};

use super::Sqlite;
use super::clock::Clock;
use crate::store::batch::Batch;
use crate::store::{Jobs, StoreError};

impl Sqlite {
    /// Starts the journal's task. It lets go of its files before it drops `jobs`.
    pub fn spawn(self, mut jobs: Jobs) {
        tokio::spawn(async move {
            if let Err(why) = self.serve(&mut jobs).await {
                tracing::error!(
                    "the journal's task has ended, so actions are refused until a restart: {why}"
                );
            }
        });
    }

    /// Answers jobs. Only whole batches cross to the blocking thread and back, so rooms are woken from their own thread.
    async fn serve(mut self, jobs: &mut Jobs) -> Result<(), JoinError> {
        let mut clock = Clock::new(self.saved_time, Instant::now());
        loop {
            let mut batch = jobs.next_batch().await;
            let now = clock.read(Instant::now());
            let outcomes;
            (self, batch, outcomes) = jobs
                .supervise(spawn_blocking(move || {
                    let outcomes = self.work(&mut batch, now);
                    (self, batch, outcomes)
                }))
                .await?;
            jobs.answer_entries(outcomes);
            // Cleaning up comes last, so that this batch's entries do not wait for it.
            if self.is_behind(now) || batch.clean_up.is_some() {
                (self, batch) = jobs
                    .supervise(spawn_blocking(move || {
                        self.catch_up(batch.entries.len(), now);
                        batch.clean_up.take_if(|is_loaded| !self.clean_up(is_loaded, now));
                        (self, batch)
                    }))
                    .await?;
            }
            if jobs.finish(batch).await.is_break() {
                // If this fails, the time is set back as by a kill.
                return spawn_blocking(move || drop(self.save_time(now))).await;
            }
        }
    }

    /// Gives the outcome of each entry, and answers the rest.
    fn work(&mut self, batch: &mut Batch, now: Duration) -> Vec<Result<(), StoreError>> {
        let outcomes = self.append(&batch.entries, now);
        for (room, answer) in batch.claims.drain(..) {
            let _ = answer.send(self.claim(&room, now));
        }
        for (room, answer) in batch.reads.drain(..) {
            let _ = answer.send(self.load(&room));
        }
        if !batch.checks.is_empty() {
            batch.answer_checks(&self.check_health(now));
        }
        outcomes
    }
}
