//! Rate limits.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use protocol::{Reason, Refusal};
use words::Words;

use crate::clock::now;

/// A rate: so many things in a period, all at once or spread out. It keeps only when it will be full again.
#[derive(Clone, Copy)]
pub struct Allowance {
    period: Duration,
    cost: Duration,
    full_at: Instant,
}

/// An [`Allowance`] that tasks share, for what is simply skipped past its rate, such as a warning.
pub struct Throttle {
    count: u32,
    period: Duration,
    allowance: Mutex<Option<Allowance>>,
}

impl Throttle {
    pub const fn new(count: u32, period: Duration) -> Self {
        Self { count, period, allowance: Mutex::new(None) }
    }

    pub fn allows(&self) -> bool {
        self.allowance
            .lock()
            .get_or_insert(Allowance::new(self.count, self.period, now()))
            .take(now(), "")
            .is_ok()
    }
}

impl Allowance {
    /// Allows `count` in each `period`, or everything if `count` is 0.
    pub fn new(count: u32, period: Duration, now: Instant) -> Self {
        Self { period, cost: period.checked_div(count).unwrap_or_default(), full_at: now }
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }

    /// When one may next be spent.
    pub fn ready_at(&self, now: Instant) -> Instant {
        now + (self.full_at + self.cost).saturating_duration_since(now + self.period)
    }

    /// Refuses as `too_fast`, with this message, if none is left.
    pub fn check(&self, now: Instant, message: impl Into<Words>) -> Result<(), Refusal> {
        if self.ready_at(now) == now { Ok(()) } else { Err(Refusal::new(Reason::TooFast, message)) }
    }

    /// Spends one, or refuses as [`Self::check`] does.
    pub fn take(&mut self, now: Instant, message: impl Into<Words>) -> Result<(), Refusal> {
        self.check(now, message).inspect(|()| self.spend(1, now))
    }

    /// Spends `count`, even if that leaves a debt, which is paid off first.
    pub fn spend(&mut self, count: u32, now: Instant) {
        self.full_at = self.full_at.max(now) + self.cost * count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_gives_a_burst_and_then_refills_evenly() {
        let start = Instant::now();
        let mut allowance = Allowance::new(4, Duration::from_secs(1), start);
        let mut taken_at =
            |ms| (0..9).filter(|_| allowance.take(start + Duration::from_millis(ms), "").is_ok()).count();
        assert_eq!([taken_at(0), taken_at(249), taken_at(500), taken_at(60_000)], [4, 0, 2, 4]);
    }
}
