//! Who is away, and when that lets the other player claim the win.

use std::time::{Duration, Instant};

use protocol::{Phase, Request, Seat};
use room::CLAIM_AFTER;

use super::{Change, Purpose, Table};

impl Table {
    /// When this player may claim the win, if the other stays away.
    pub fn claim_at(&self) -> Option<Instant> {
        let since = self.away_since[self.me()?.other()]?;
        (self.phase() == Some(Phase::Playing) && self.is_ready()).then(|| since + CLAIM_AFTER)
    }

    pub fn may_claim(&self, now: Instant) -> bool {
        self.claim_at().is_some_and(|at| at <= now)
    }

    pub fn claim(&mut self, now: Instant) {
        if self.may_claim(now) {
            self.ask(Purpose::Action, Request::Claim);
        }
    }

    pub(super) fn receive_presence(&mut self, seat: Seat, away_since: Option<Instant>) -> Option<Change> {
        let before = std::mem::replace(&mut self.away_since[seat], away_since);
        (before.is_some() != away_since.is_some()).then_some(Change::Presence(seat))
    }
}

pub(super) fn away_since(is_present: bool, seconds: Option<u64>, now: Instant) -> Option<Instant> {
    (!is_present).then(|| now.checked_sub(Duration::from_secs(seconds.unwrap_or(0))).unwrap_or(now))
}
