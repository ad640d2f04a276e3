use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::OnceCell;
use tungstenite::Bytes;

/// The latest few answers. Those who ask for the same one at once share the work.
pub struct Cache<K> {
    capacity: usize,
    answers: Mutex<VecDeque<(K, Arc<OnceCell<Bytes>>)>>,
}

impl<K: PartialEq> Cache<K> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, answers: Mutex::default() }
    }

    /// A failure is not kept.
    pub async fn get_or_make<E>(
        &self,
        key: K,
        make: impl Future<Output = Result<Bytes, E>>,
    ) -> Result<Bytes, E> {
        self.cell(key).get_or_try_init(|| make).await.cloned()
    }

    fn cell(&self, key: K) -> Arc<OnceCell<Bytes>> {
        let mut answers = self.answers.lock();
        let found = answers.iter().position(|(known, _)| *known == key).and_then(|at| answers.remove(at));
        let (key, cell) = found.unwrap_or_else(|| (key, Arc::default()));
        answers.truncate(self.capacity - 1);
        answers.push_front((key, cell.clone()));
        cell
    }
}
