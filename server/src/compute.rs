//! Work that keeps a core busy: the computer's moves, hints, reviews and puzzles.

use std::num::NonZero;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

/// However much is asked for, it leaves a core to the matches. Jobs take their turns in order, so each should be
/// short.
pub struct Compute {
    threads: Semaphore,
}

impl Default for Compute {
    fn default() -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self { threads: Semaphore::new((cores - 1).max(1)) }
    }
}

impl Compute {
    /// Fails if the job panics.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let _turn = self.threads.acquire().await;
        spawn_blocking(job).await
    }
}
