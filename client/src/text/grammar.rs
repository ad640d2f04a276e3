//! Numbers, plurals, lists and times.

use std::time::Duration;

pub use games::grammar::{count, list, number};

pub fn span(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => count(seconds / 3600, "hour"),
    }
}
