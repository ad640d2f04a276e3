//! When the person last did anything. Both front ends note it, and a kiosk reads it from another thread.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

static LAST_INPUT: Mutex<Option<Instant>> = Mutex::new(None);

pub fn note_input() {
    *LAST_INPUT.lock() = Some(Instant::now());
}

/// The time since the last input or, before any, since this was first asked.
pub fn time_since_input() -> Duration {
    LAST_INPUT.lock().get_or_insert_with(Instant::now).elapsed()
}
