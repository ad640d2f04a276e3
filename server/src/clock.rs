//! The server's two clocks: the runtime's, and the time of play, by which every deadline of a game runs.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use tokio::time::sleep;

/// The time of play moves in steps of about this.
pub const STEP: Duration = Duration::from_millis(100);
/// A step that took this long shows that the process stood still.
const LATE: Duration = Duration::from_millis(300);
/// A standstill of this length is an outage, which players are told of.
const OUTAGE: Duration = Duration::from_secs(1);
/// After the machine has slept, its network and its clients need this long to come back.
const WAKING_UP: Duration = Duration::from_secs(15);
/// A step this long means that the machine has slept, on systems whose monotonic clock runs during sleep.
const SLEEP: Duration = Duration::from_secs(30);

/// The runtime's clock, which a test can pause and advance.
pub fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}

/// The time of play. It moves only by steps in which the server could have taken a move, so whatever stops the
/// server stops it too.
#[derive(Default)]
pub struct PlayClock {
    reading: Mutex<ClockReading>,
    /// Counts the [`Hold`]s, each of which is a reference to it.
    holds: Arc<()>,
}

#[derive(Clone, Copy, Default)]
pub struct ClockReading {
    /// The time of play since the server started.
    pub time: Duration,
    /// How often an outage has begun or ended, so it is odd during one.
    pub changes: u32,
}

/// Keeps the clock still until it is dropped.
pub struct Hold(#[expect(dead_code, reason = "the clock counts the references")] Arc<()>);

impl ClockReading {
    pub fn is_in_outage(self) -> bool {
        self.changes % 2 == 1
    }
}

impl PlayClock {
    pub fn read(&self) -> ClockReading {
        *self.reading.lock()
    }

    pub fn hold(&self) -> Hold {
        Hold(self.holds.clone())
    }

    /// Moves the clock, and calls `on_change` when an outage begins or ends. Only the `calendar` shows that the
    /// machine has slept.
    pub async fn run<F: Future<Output = bool>>(
        &self,
        calendar: fn() -> SystemTime,
        can_take_moves: impl Fn() -> F,
        on_change: impl Fn(),
    ) {
        let mut moved_at = now();
        let mut awake_at = now();
        loop {
            let began = now();
            let date = calendar();
            sleep(STEP).await;
            let step = now() - began;
            if step > SLEEP || calendar().duration_since(date).is_ok_and(|passed| passed > step + OUTAGE) {
                awake_at = now() + WAKING_UP;
            }
            let has_no_hold = Arc::strong_count(&self.holds) == 1;
            let counts = step < LATE && now() >= awake_at && has_no_hold && can_take_moves().await;
            if counts {
                moved_at = now();
            }
            if self.advance(if counts { step } else { Duration::ZERO }, now() >= moved_at + OUTAGE) {
                on_change();
            }
        }
    }

    /// Adds a step, and says whether an outage has begun or ended.
    fn advance(&self, step: Duration, is_in_outage: bool) -> bool {
        let mut reading = self.reading.lock();
        let is_a_change = reading.is_in_outage() != is_in_outage;
        reading.time += step;
        reading.changes = reading.changes.wrapping_add(is_a_change.into());
        is_a_change
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::future::ready;

    use super::*;

    thread_local! {
        static DATE: Cell<SystemTime> = const { Cell::new(SystemTime::UNIX_EPOCH) };
    }

    /// The seconds of play and the changes that 10 s, then `trouble`, then 20 s more come to.
    async fn around(trouble: impl AsyncFnOnce(&PlayClock, &Cell<bool>)) -> (u64, u32) {
        let clock = PlayClock::default();
        let is_able = Cell::new(true);
        let changes = Cell::new(0);
        let story = async {
            sleep(Duration::from_millis(10_050)).await;
            trouble(&clock, &is_able).await;
            sleep(Duration::from_millis(20_300)).await;
        };
        tokio::select! {
            () = clock.run(|| DATE.get(), || ready(is_able.get()), || changes.set(changes.get() + 1)) => {}
            () = story => {}
        }
        assert_eq!(clock.read().changes, changes.get());
        (clock.read().time.as_secs(), changes.get())
    }

    #[tokio::test(start_paused = true)]
    async fn it_stands_still_for_as_long_as_the_server_does() {
        let seven = Duration::from_secs(7);
        assert_eq!(around(async |_, _| sleep(seven).await).await, (37, 0));
        assert_eq!(around(async |_, _| tokio::time::advance(seven).await).await, (30, 2));
        assert_eq!(around(async |_, _| tokio::time::advance(seven / 10).await).await, (30, 0));
        let unable = async |_: &PlayClock, is_able: &Cell<bool>| {
            is_able.set(false);
            sleep(seven).await;
            is_able.set(true);
        };
        assert_eq!(around(unable).await, (30, 2));
        let held = async |clock: &PlayClock, _: &Cell<bool>| {
            let _hold = clock.hold();
            sleep(seven).await;
        };
        assert_eq!(around(held).await, (30, 2));
    }

    #[tokio::test(start_paused = true)]
    async fn it_waits_for_the_network_after_a_shut_lid() {
        assert_eq!(around(async |_, _| DATE.set(DATE.get() + Duration::from_secs(60))).await, (15, 2));
        assert_eq!(around(async |_, _| tokio::time::advance(Duration::from_secs(60)).await).await, (15, 2));
    }
}
