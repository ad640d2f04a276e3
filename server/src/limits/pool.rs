//! A semaphore that no one address can use up.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tungstenite::Bytes;

use super::{Overload, Permit};

/// Units of something that all addresses share, of which each may hold only a part.
pub struct Pool {
    all: Arc<Semaphore>,
    per_address: usize,
    parts: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
}

/// Some units of a pool, given back on drop.
pub struct Share {
    _of_address: OwnedSemaphorePermit,
    _of_all: OwnedSemaphorePermit,
}

struct BytesWithShare {
    bytes: Bytes,
    _share: Share,
}

impl Share {
    /// The same bytes, which keep this share until their last copy is dropped.
    pub fn hold_with(self, bytes: Bytes) -> Bytes {
        Bytes::from_owner(BytesWithShare { bytes, _share: self })
    }
}

impl AsRef<[u8]> for BytesWithShare {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Pool {
    pub fn new(all: usize, per_address: usize) -> Self {
        Self { all: Arc::new(Semaphore::new(all)), per_address, parts: Mutex::default() }
    }

    /// Waits for one unit. An address first queues for its own part, so its long queue is ahead of nobody else.
    pub async fn take_one(&self, permit: &Permit, wait_limit: Duration) -> Option<Share> {
        let queueing = async {
            let _of_address = self.part(permit).acquire_owned().await.ok()?;
            let _of_all = self.all.clone().acquire_owned().await.ok()?;
            Some(Share { _of_address, _of_all })
        };
        timeout(wait_limit, queueing).await.ok()?
    }

    /// Takes units without waiting. More than an address may hold counts as all that it may.
    pub fn try_take(&self, permit: &Permit, units: usize) -> Result<Share, Overload> {
        let units = units.min(self.per_address) as u32;
        let _of_address = self.part(permit).try_acquire_many_owned(units).map_err(|_| Overload::Address)?;
        let _of_all = self.all.clone().try_acquire_many_owned(units).map_err(|_| Overload::Server)?;
        Ok(Share { _of_address, _of_all })
    }

    fn part(&self, permit: &Permit) -> Arc<Semaphore> {
        let mut parts = self.parts.lock();
        if let Some(part) = parts.get(&permit.address()).and_then(Weak::upgrade) {
            return part;
        }
        // Idle addresses are forgotten before the map would grow.
        if parts.len() == parts.capacity() {
            parts.retain(|_, part| part.strong_count() > 0);
        }
        let part = Arc::new(Semaphore::new(self.per_address));
        parts.insert(permit.address(), Arc::downgrade(&part));
        part
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;
    use crate::limits::Admission;
    use crate::settings::Settings;

    #[tokio::test]
    async fn an_address_with_a_long_queue_is_ahead_of_nobody() {
        let admission = Admission::new(&Settings::default());
        let [greedy, other] = [1, 2].map(|last| admission.admit([192, 0, 2, last].into()).unwrap());
        let pool = Pool::new(1, 1);
        let first = pool.take_one(&greedy, Duration::MAX).await;
        let mut waiting =
            [&greedy, &greedy, &other].map(|permit| pool.take_one(permit, Duration::MAX).boxed());
        assert!(waiting.iter_mut().all(|wait| wait.now_or_never().is_none()));
        drop(first);
        let served = waiting.each_mut().map(|wait| wait.now_or_never());
        assert_eq!(served.each_ref().map(Option::is_some), [false, false, true]);
    }
}
