//! The journal's own time, by which rooms grow old and turns by days run out. It runs only while a server does, so
//! neither a holiday nor a calendar that is set wrong deletes a room or loses a game.

use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::Sqlite;
use super::error::Error;
use super::tables::seconds;
use super::tails::Tails;

/// How often the time is saved. A kill sets it back by about this at most.
const SAVE_EVERY: Duration = Duration::from_mins(1);
/// The longest gap between two jobs that counts as running time. The server cleans up every 10 s, so in a longer one it
/// was suspended or hung.
const LONGEST_GAP: Duration = Duration::from_secs(30);

pub struct Clock {
    time: Duration,
    read_at: Instant,
}

impl Clock {
    pub fn new(time: Duration, now: Instant) -> Self {
        Self { time, read_at: now }
    }

    pub fn read(&mut self, now: Instant) -> Duration {
        let gap = now - std::mem::replace(&mut self.read_at, now);
        if gap <= LONGEST_GAP {
            self.time += gap;
        }
        self.time
    }
}

/// The time at which the last server stopped.
pub fn read(db: &Connection, tails: &Tails) -> rusqlite::Result<Duration> {
    let saved: i64 = db.query_one("SELECT seconds FROM clock", [], |row| row.get(0))?;
    let saved = Duration::from_secs(saved.unsigned_abs());
    Ok(tails.iter().map(|(_, tail)| tail.touched).fold(saved, Duration::max))
}

impl Sqlite {
    pub(super) fn save_time_if_due(&mut self, now: Duration) -> Result<(), Error> {
        if now >= self.saved_time + SAVE_EVERY { self.save_time(now) } else { Ok(()) }
    }

    pub(super) fn save_time(&mut self, now: Duration) -> Result<(), Error> {
        // The nearest second is saved, so that many short runs lose nothing in all.
        let nearest = seconds(now + Duration::from_millis(500));
        self.db.write(|db| db.execute("UPDATE clock SET seconds = ?", [nearest]).map(drop))?;
        self.saved_time = now;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stands_still_while_the_server_is_suspended() {
        let start = Instant::now();
        let mut clock = Clock::new(Duration::from_secs(100), start);
        let readings =
            [10, 20, 90_000, 90_010].map(|at| clock.read(start + Duration::from_secs(at)).as_secs());
        assert_eq!(readings, [110, 120, 120, 130]);
    }
}
