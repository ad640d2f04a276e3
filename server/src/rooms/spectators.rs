//! A room's spectators. They are told a few at a time, so that a crowd never stands in the players' way.

use std::collections::BTreeMap;
use std::sync::Arc;

use protocol::{Refusal, Support};

use crate::outbox::{Delivery, Outbox};
use crate::referee::ViewerId;

/// Spectators to tell at a time. So many writes take about a third of a millisecond, and fit in one turn of a tokio task.
const AT_A_TIME: usize = 48;

struct Spectator {
    support: Support,
    outbox: Arc<dyn Outbox>,
    /// How many deliveries there had been when this one was last told.
    told: usize,
}

#[derive(Default)]
pub struct Spectators {
    by_id: BTreeMap<ViewerId, Spectator>,
    feed: Feed,
    /// Who is next in this round, and how many deliveries there had been when it began.
    round: Option<(ViewerId, usize)>,
}

/// The deliveries that some spectator has yet to be told.
#[derive(Default)]
struct Feed {
    /// How many earlier ones everybody has heard.
    forgotten: usize,
    deliveries: Vec<Delivery>,
}

impl Feed {
    fn end(&self) -> usize {
        self.forgotten + self.deliveries.len()
    }

    fn tell(&self, spectator: &mut Spectator) {
        if spectator.told < self.end() {
            spectator.outbox.put(&self.deliveries[spectator.told - self.forgotten..]);
            spectator.told = self.end();
        }
    }
}

impl Spectators {
    pub fn add(&mut self, id: ViewerId, support: Support, outbox: Arc<dyn Outbox>) {
        self.by_id.insert(id, Spectator { support, outbox, told: self.feed.end() });
    }

    /// Removes a spectator, and says whether they were there.
    pub fn remove(&mut self, id: ViewerId) -> bool {
        self.by_id.remove(&id).is_some()
    }

    pub fn contains(&self, id: ViewerId) -> bool {
        self.by_id.contains_key(&id)
    }

    pub fn outbox(&self, id: ViewerId) -> Option<Arc<dyn Outbox>> {
        self.by_id.get(&id).map(|spectator| spectator.outbox.clone())
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = ViewerId> {
        self.by_id.keys().copied()
    }

    pub fn failing(&self, check: impl Fn(&Support) -> Result<(), Refusal>) -> Vec<(ViewerId, Refusal)> {
        self.by_id
            .iter()
            .filter_map(|(&id, spectator)| Some((id, check(&spectator.support).err()?)))
            .collect()
    }

    pub fn queue(&mut self, deliveries: impl IntoIterator<Item = Delivery>) {
        if !self.by_id.is_empty() {
            self.feed.deliveries.extend(deliveries);
        }
    }

    /// Tells one spectator everything so far, and gives their outbox.
    pub fn catch_up(&mut self, id: ViewerId) -> Option<&dyn Outbox> {
        let spectator = self.by_id.get_mut(&id)?;
        self.feed.tell(spectator);
        Some(&*spectator.outbox)
    }

    pub fn are_behind(&self) -> bool {
        !self.feed.deliveries.is_empty()
    }

    /// Tells the next few. What is queued during a round goes out with the rest, so a busy room writes less often.
    pub fn tell_a_few(&mut self) {
        if !self.are_behind() {
            return;
        }
        let (next, began_at) = self.round.unwrap_or((ViewerId::default(), self.feed.end()));
        let mut waiting = self.by_id.range_mut(next..);
        waiting.by_ref().take(AT_A_TIME).for_each(|(_, spectator)| self.feed.tell(spectator));
        self.round = waiting.next().map(|(&next, _)| (next, began_at));
        if self.round.is_none() {
            self.feed.deliveries.drain(..began_at - self.feed.forgotten);
            self.feed.forgotten = began_at;
        }
    }
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[derive(Default)]
    struct Recorder(Mutex<Vec<u32>>);

    impl Outbox for Recorder {
        fn put(&self, deliveries: &[Delivery]) {
            for delivery in deliveries {
                let Delivery::Text(text) = delivery else { panic!("only text was queued") };
                self.0.lock().push(text.parse().unwrap());
            }
        }
    }

    #[test]
    fn everyone_hears_all_since_coming_in_once_and_in_order() {
        let mut rng = StdRng::seed_from_u64(0);
        let mut spectators = Spectators::default();
        let mut queued = 0;
        let mut crowd = Vec::new();
        for _ in 0..2000 {
            match rng.random_range(0..4) {
                0 => {
                    let recorder = Arc::new(Recorder::default());
                    spectators.add(ViewerId(crowd.len() as u64), Support::default(), recorder.clone());
                    crowd.push((queued, recorder));
                }
                1 => {
                    spectators.queue(vec![Delivery::Text(queued.to_string().into())]);
                    queued += 1;
                }
                2 => drop(spectators.catch_up(ViewerId(rng.random_range(0..500)))),
                _ => spectators.tell_a_few(),
            }
        }
        while spectators.are_behind() {
            spectators.tell_a_few();
        }
        assert!(crowd.len() > 5 * AT_A_TIME);
        for (came_in_at, recorder) in crowd {
            assert_eq!(*recorder.0.lock(), Vec::from_iter(came_in_at..queued));
        }
    }
}
