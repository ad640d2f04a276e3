//! The simulation's only source of chance.

use std::cell::RefCell;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

pub struct Faults {
    rng: RefCell<StdRng>,
    /// Scales every fault's odds, so that some seeds are mild and some are wild.
    severity: f64,
}

impl Faults {
    pub fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        Self { severity: rng.random_range(0.1..2.0), rng: rng.into() }
    }

    pub fn stop(&mut self) {
        self.severity = 0.0;
    }

    /// Whether a fault with these odds happens now.
    pub fn happens(&self, odds: f64) -> bool {
        self.rng.borrow_mut().random_bool(odds * self.severity)
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.rng.borrow_mut().random_range(..choices.len())]
    }

    pub fn up_to(&self, most: Duration) -> Duration {
        Duration::from_millis(self.rng.borrow_mut().random_range(1..=most.as_millis() as u64))
    }

    /// A delay: mostly a few milliseconds, and with these `odds` long enough to pass the server's time limits.
    pub fn delay(&self, odds: f64) -> Duration {
        self.up_to(Duration::from_millis(if self.happens(odds) { 25_000 } else { 30 }))
    }

    pub fn fork(&self) -> StdRng {
        StdRng::from_seed(self.rng.borrow_mut().random())
    }
}
