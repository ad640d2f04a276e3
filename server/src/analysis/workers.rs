use std::sync::Arc;
use std::time::Duration;

use protocol::{Reason, Refusal};
use tungstenite::Bytes;
use words::words;

use super::cache::Cache;
use crate::compute::Compute;
use crate::limits::{Permit, Pool, Share};

/// Long enough for a class that all ask at once.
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

impl Workers {
    pub fn new(compute: Arc<Compute>, count: usize) -> Self {
        Self { compute, turns: Pool::new(count, 1) }
    }

    /// The answer in `cache`, which needs no turn, or else what `make` gives.
    pub async fn answer<K: PartialEq, F: Future<Output = Result<Bytes, Refusal>>>(
        &self,
        cache: &Cache<K>,
        key: K,
        permit: &Permit,
        make: impl FnOnce(Worker) -> F,
    ) -> Result<Bytes, Refusal> {
        if let Some(answer) = cache.get(&key) {
            return Ok(answer);
        }
        let worker = self.take(permit).await;
        // A classmate may have asked the same.
        if let Some(answer) = cache.get(&key) {
            return Ok(answer);
        }
        let worker = worker?;
        // The turn lasts until the answer is in the cache.
        let _turn = worker.turn.clone();
        let answer = make(worker).await?;
        cache.put(key, answer.clone());
        Ok(answer)
    }

    /// Waits for a turn.
    pub async fn take(&self, permit: &Permit) -> Result<Worker, Refusal> {
        let busy = || Refusal::new(Reason::ServerFull, words!("refusal-busy-with-work"));
        let turn = self.turns.take_one(permit, WAIT_LIMIT).await.ok_or_else(busy)?;
        Ok(Worker { compute: self.compute.clone(), turn: Arc::new(turn) })
    }
}

impl Worker {
    /// One short step of the work. It holds the turn until it ends, even if whoever asked has gone.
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
        let workers = Workers::new(Arc::default(), 2);
        let cache = Cache::new(1);
        cache.put("known", "answer".into());
        let (finish, finished) = mpsc::channel::<()>();
        let slow = async |worker: Worker| worker.run(move || finished.recv()).await.map(|_| Bytes::new());
        assert!(workers.answer(&cache, "slow", &permit, slow).now_or_never().is_none());

        let ask = |key| workers.answer(&cache, key, &permit, async |_| Ok("new".into()));
        assert_eq!(ask("other").now_or_never(), None);
        assert_eq!(ask("known").now_or_never(), Some(Ok("answer".into())));
        drop(finish);
        assert_eq!(ask("other").await, Ok("new".into()));
    }
}
