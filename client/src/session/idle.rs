//! When the person last did anything. Both front ends note it, and a kiosk reads it from another thread.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static LAST_INPUT_MILLIS: AtomicU64 = AtomicU64::new(0);

pub fn note_input() {
    LAST_INPUT_MILLIS.store(START.elapsed().as_millis() as u64, Ordering::Relaxed);
}

pub fn time_since_input() -> Duration {
    START.elapsed().saturating_sub(Duration::from_millis(LAST_INPUT_MILLIS.load(Ordering::Relaxed)))
}
