use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

const DAY: u64 = 24 * 60 * 60;

/// A day of the calendar, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    pub days_since_1970: u32,
}

impl Date {
    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> u8 {
        // 1970 began on a Thursday.
        (self.days_since_1970 % 7 + 3) as u8 % 7
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let midnight = humantime::parse_rfc3339(&format!("{}T00:00:00Z", text.trim())).ok();
        let since_1970 = midnight.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        let days = since_1970.and_then(|time| (time.as_secs() / DAY).try_into().ok());
        days.map(|days_since_1970| Self { days_since_1970 }).ok_or("A date is written like 2026-12-25.")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let midnight = SystemTime::UNIX_EPOCH + Duration::from_secs(u64::from(self.days_since_1970) * DAY);
        write!(f, "{:.10}", humantime::format_rfc3339_seconds(midnight).to_string())
    }
}
