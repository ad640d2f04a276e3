//! Work that keeps a core busy: the computer's moves, hints, reviews and puzzles.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

/// Runs jobs on all cores but one, which is left to the matches. Jobs take turns in order, so each should be short.
pub struct Compute {
    threads: Arc<Semaphore>,
    /// The queue of [`Self::run_unhurried`].
    unhurried: Semaphore,
}

impl Default for Compute {
    fn default() -> Self {
        Self::new(available_parallelism().map_or(1, NonZero::get).max(2) - 1)
    }
}

impl Compute {
    fn new(threads: usize) -> Self {
        Self { threads: Arc::new(Semaphore::new(threads)), unhurried: Semaphore::new(threads) }
    }

    /// Runs a job that no player is waiting for, such as the odds or a move against a bot. These queue apart, so that
    /// few of them are ever ahead of a player's job.
    pub async fn run_unhurried<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let _place = self.unhurried.acquire().await;
        self.run(job).await
    }

    /// Runs a job in its turn. Fails if it panics.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let turn = self.threads.clone().acquire_owned().await;
        spawn_blocking(move || {
            // A thread runs on when its caller is cancelled, so the thread holds the turn.
            let _turn = turn;
            job()
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_persons_job_goes_ahead_of_a_queue_of_bots() {
        let compute = Compute::new(1);
        let (done, order) = mpsc::channel();
        let job = |name| {
            let done = done.clone();
            move || done.send(name)
        };
        let bots = futures::future::join_all(
            [job("bot"), job("bot"), job("bot")].map(|job| compute.run_unhurried(job)),
        );
        let _ = futures::future::join(bots, compute.run(job("person"))).await;
        assert!(order.try_iter().take(2).any(|name| name == "person"));
    }

    #[tokio::test]
    async fn a_cancelled_job_keeps_its_turn_until_its_thread_ends() {
        let compute = Compute::new(1);
        let (finish, finished) = mpsc::channel::<()>();
        assert!(compute.run(move || finished.recv()).now_or_never().is_none());
        assert_eq!(compute.threads.available_permits(), 0);
        drop(finish);
        assert_eq!(compute.run(|| 7).await.unwrap(), 7);
    }
}
