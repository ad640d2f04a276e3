//! A room's spectators. They are told a few at a time, so that a crowd never stands in the players' way.

use std::collections::BTreeMap;
use std::sync::Arc;

use protocol::Rules;

use super::door::ViewerId;
use crate::outlet::{Delivery, Outlet};

/// So many writes take about a third of a millisecond, and fit in one turn of a tokio task.
const AT_A_TIME: usize = 48;

pub struct Spectator {
    pub rules: Vec<Rules>,
    pub outlet: Arc<dyn Outlet>,
    /// How much of all the news there has been.
    told: usize,
}

#[derive(Default)]
pub struct Gallery {
    pub spectators: BTreeMap<ViewerId, Spectator>,
    feed: Feed,
    /// Who is next in this round, and how much news there had been when it began.
    round: Option<(ViewerId, usize)>,
}

/// The news that someone has yet to hear.
#[derive(Default)]
struct Feed {
    forgotten: usize,
    news: Vec<Delivery>,
}

impl Feed {
    fn end(&self) -> usize {
        self.forgotten + self.news.len()
    }

    fn tell(&self, spectator: &mut Spectator) {
        if spectator.told < self.end() {
            spectator.outlet.put(&self.news[spectator.told - self.forgotten..]);
            spectator.told = self.end();
        }
    }
}

impl Gallery {
    pub fn admit(&mut self, id: ViewerId, rules: Vec<Rules>, outlet: Arc<dyn Outlet>) {
        self.spectators.insert(id, Spectator { rules, outlet, told: self.feed.end() });
    }

    pub fn post(&mut self, news: impl Iterator<Item = Delivery>) {
        if !self.spectators.is_empty() {
            self.feed.news.extend(news);
        }
    }

    /// The outlet of a spectator who has now been told everything.
    pub fn caught_up(&mut self, id: ViewerId) -> Option<&dyn Outlet> {
        let spectator = self.spectators.get_mut(&id)?;
        self.feed.tell(spectator);
        Some(&*spectator.outlet)
    }

    pub fn has_news(&self) -> bool {
        !self.feed.news.is_empty()
    }

    /// News that comes during a round goes out with the rest, so a busy room writes less often.
    pub fn tell_a_few(&mut self) {
        let (next, began_at) = self.round.unwrap_or((ViewerId::default(), self.feed.end()));
        let mut waiting = self.spectators.range_mut(next..);
        waiting.by_ref().take(AT_A_TIME).for_each(|(_, spectator)| self.feed.tell(spectator));
        self.round = waiting.next().map(|(&next, _)| (next, began_at));
        if self.round.is_none() {
            self.feed.news.drain(..began_at - self.feed.forgotten);
            self.feed.forgotten = began_at;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[derive(Default)]
    struct Notebook(Mutex<Vec<u32>>);

    impl Outlet for Notebook {
        fn put(&self, deliveries: &[Delivery]) {
            for delivery in deliveries {
                let Delivery::Text(text) = delivery else { panic!("only text was posted") };
                self.0.lock().unwrap().push(text.parse().unwrap());
            }
        }
    }

    #[test]
    fn everyone_hears_all_since_coming_in_once_and_in_order() {
        let (mut rng, mut gallery) = (StdRng::seed_from_u64(0), Gallery::default());
        let (mut posted, mut crowd) = (0, Vec::new());
        for _ in 0..2000 {
            match rng.random_range(0..4) {
                0 => {
                    let notebook = Arc::new(Notebook::default());
                    gallery.admit(ViewerId(crowd.len() as u64), Vec::new(), notebook.clone());
                    crowd.push((posted, notebook));
                }
                1 => {
                    gallery.post([Delivery::Text(posted.to_string().into())].into_iter());
                    posted += 1;
                }
                2 => drop(gallery.caught_up(ViewerId(rng.random_range(0..500)))),
                _ => gallery.tell_a_few(),
            }
        }
        while gallery.has_news() {
            gallery.tell_a_few();
        }
        assert!(crowd.len() > 5 * AT_A_TIME);
        for (came_in_at, notebook) in crowd {
            assert_eq!(*notebook.0.lock().unwrap(), Vec::from_iter(came_in_at..posted));
        }
    }
}
