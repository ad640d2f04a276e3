//! A bound on brief connections that have no permit, such as those that are being turned away.

use std::collections::VecDeque;
use std::net::IpAddr;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::admission::network_of;

/// A fixed number of places. A newcomer always gets one, from someone else if need be, so connections that say nothing
/// shut nobody out.
pub struct Places {
    count: usize,
    oldest_first: Mutex<VecDeque<(IpAddr, CancellationToken)>>,
}

impl Places {
    pub const fn new(count: usize) -> Self {
        Self { count, oldest_first: Mutex::new(VecDeque::new()) }
    }

    /// Runs `exchange` until it ends or loses its place. The oldest place of the address with the most is lost first.
    pub async fn run(&self, peer: IpAddr, exchange: impl Future) {
        let ended = self.take(network_of(peer));
        let _on_end = ended.drop_guard_ref();
        ended.run_until_cancelled(exchange).await;
    }

    fn take(&self, address: IpAddr) -> CancellationToken {
        let mut places = self.oldest_first.lock();
        places.retain(|(_, ended)| !ended.is_cancelled());
        if places.len() >= self.count {
            let held_by = |address| places.iter().filter(|(holder, _)| *holder == address).count();
            let loser = places.iter().rev().max_by_key(|(holder, _)| held_by(*holder));
            loser.inspect(|(_, ended)| ended.cancel());
        }
        let ended = CancellationToken::new();
        places.push_back((address, ended.clone()));
        ended
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_with_the_most_loses_its_oldest() {
        let places = Places::new(3);
        let taken = [1, 2, 2, 2, 2, 3].map(|last| places.take([192, 0, 2, last].into()));
        assert_eq!(taken.map(|ended| ended.is_cancelled()), [false, true, true, true, false, false]);
    }
}
