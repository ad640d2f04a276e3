//! The time that each player has left for the whole match.

use std::time::{Duration, Instant};

use protocol::{Phase, Seat};
use room::support::BANK_SECONDS;

use super::Table;

impl Table {
    /// Whether the server lets a match have them.
    pub fn may_have_banks(&self) -> bool {
        self.server_has(BANK_SECONDS)
    }

    /// `None` unless a match with banks is in play.
    pub fn bank_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let (banks, told_at) = self.banks.filter(|_| self.phase() == Some(Phase::Playing))?;
        let spent = if banks.running == Some(seat) { now.duration_since(told_at) } else { Duration::ZERO };
        Some(Duration::from_millis(banks.millis[seat].into()).saturating_sub(spent))
    }

    /// What is left of the bank that is running down.
    pub fn running_bank(&self, now: Instant) -> Option<Duration> {
        self.bank_left(self.banks?.0.running?, now)
    }

    pub(super) fn has_banks(&self) -> bool {
        self.room().and_then(|room| room.terms.race()).is_some_and(|terms| terms.bank_seconds > 0)
    }
}
