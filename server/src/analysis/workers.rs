//! Limits how many answers are worked out at a time, and caches them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use protocol::{Reason, Refusal};
use sha2::{Digest, Sha256};
use tungstenite::Bytes;
use words::words;

use crate::compute::Compute;
use crate::limits::{Permit, Pool, Share};

/// How long a request waits for a worker: long enough for a class that all ask at once.
const WAIT_LIMIT: Duration = Duration::from_secs(30);

/// Works out a few answers at a time, and one for each address, so that addresses take turns.
pub struct Workers {
    compute: Arc<Compute>,
    turns: Pool,
}

/// The right to work out one answer.
pub struct Worker {
    compute: Arc<Compute>,
    turn: Arc<Share>,
}

/// The most recently used answers, by the hash of the question. Refusals are not cached, so they push nothing out.
pub struct Cache {
    workers: Arc<Workers>,
    capacity: usize,
    newest_first: Mutex<VecDeque<([u8; 32], Bytes)>>,
}

impl Cache {
    pub fn new(workers: &Arc<Workers>, capacity: usize) -> Self {
        Self { workers: workers.clone(), capacity, newest_first: Mutex::default() }
    }

    /// The cached answer to `question`, or else what `make` gives once a worker is free.
    pub async fn answer<F: Future<Output = Result<Bytes, Refusal>>>(
        &self,
        question: impl AsRef<[u8]>,
        permit: &Permit,
        make: impl FnOnce(Worker) -> F,
    ) -> Result<Bytes, Refusal> {
        let key = Sha256::digest(question).into();
        if let Some(answer) = self.get(key) {
            return Ok(answer);
        }
        let worker = self.workers.take(permit).await;
        // A classmate may have asked the same meanwhile.
        if let Some(answer) = self.get(key) {
            return Ok(answer);
        }
        let worker = worker?;
        // The turn lasts until the answer is in the cache.
        let _turn = worker.turn.clone();
        let answer = make(worker).await?;
        let mut answers = self.newest_first.lock();
        answers.truncate(self.capacity - 1);
        answers.push_front((key, answer.clone()));
        Ok(answer)
    }

    fn get(&self, key: [u8; 32]) -> Option<Bytes> {
        let mut answers = self.newest_first.lock();
        let at = answers.iter().position(|(known, _)| *known == key)?;
        let (_, answer) = answers.remove(at)?;
        answers.push_front((key, answer.clone()));
        Some(answer)
    }
}

impl Workers {
    pub fn new(compute: &Arc<Compute>, count: usize) -> Arc<Self> {
        Arc::new(Self { compute: compute.clone(), turns: Pool::new(count, 1) })
    }

    /// Waits for a free worker.
    pub async fn take(&self, permit: &Permit) -> Result<Worker, Refusal> {
        let busy = || Refusal::new(Reason::ServerFull, words!("refusal-busy-with-work"));
        let turn = self.turns.take_one(permit, WAIT_LIMIT).await.ok_or_else(busy)?;
        Ok(Worker { compute: self.compute.clone(), turn: Arc::new(turn) })
    }
}

impl Worker {
    /// Runs one short step of the work on another thread. The worker stays taken until it ends, even if the caller has
    /// gone.
    pub async fn run<T: Send + 'static>(
        &self,
        step: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.turn.clone();
        let step = move || {
            let _turn = turn;
            step()
        };
        self.compute.run(step).await.map_err(|why| {
            tracing::error!("an analysis has failed: {why}");
            Refusal::not_now(words!("refusal-failed"))
        })
    }

    /// Runs `step` on `state` until it says that there is no more to do.
    pub async fn run_steps<T: Send + 'static>(
        &self,
        mut state: T,
        step: fn(&mut T) -> bool,
    ) -> Result<T, Refusal> {
        let mut has_more = true;
        while has_more {
            (has_more, state) = self.run(move || (step(&mut state), state)).await?;
        }
        Ok(state)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures::FutureExt;

    use super::*;
    use crate::limits::Admission;
    use crate::settings::Settings;

    #[tokio::test]
    async fn a_cancelled_step_keeps_its_turn_and_a_cached_answer_needs_none() {
        let permit = Admission::new(&Settings::default()).admit([192, 0, 2, 1].into()).unwrap();
        let cache = Cache::new(&Workers::new(&Arc::default(), 2), 1);
        cache.answer("known", &permit, async |_| Ok("answer".into())).await.unwrap();
        let (finish, finished) = mpsc::channel::<()>();
        let slow = async |worker: Worker| worker.run(move || finished.recv()).await.map(|_| Bytes::new());
        assert!(cache.answer("slow", &permit, slow).now_or_never().is_none());

        let ask = |key| cache.answer(key, &permit, async |_| Ok("new".into()));
        assert_eq!(ask("other").now_or_never(), None);
        assert_eq!(ask("known").now_or_never(), Some(Ok("answer".into())));
        drop(finish);
        assert_eq!(ask("other").await, Ok("new".into()));
    }
}
