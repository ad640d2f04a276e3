//! The times that a table keeps: the turn clock, each player's bank for the whole match, and how long they are away.

use std::time::{Duration, Instant};

use protocol::{Banks, Seat};

use super::TableChange;

#[derive(Default)]
pub struct Clocks {
    pub turn_ends: Option<Instant>,
    /// The turn clock stands still, through any action, until the server says otherwise.
    is_stopped: bool,
    /// The banks, and when the server told them.
    pub banks: Option<(Banks, Instant)>,
}

impl Clocks {
    pub fn set_turn(&mut self, seconds_left: Option<u64>, stopped: Option<bool>, now: Instant) {
        self.is_stopped = stopped == Some(true);
        self.start_turn(seconds_left.map(Duration::from_secs), now);
    }

    pub fn start_turn(&mut self, length: Option<Duration>, now: Instant) {
        self.turn_ends = if self.is_stopped { None } else { length.and_then(|it| now.checked_add(it)) };
    }
}

#[derive(Default)]
pub struct Presence {
    pub watchers: u32,
    pub is_taking_lesson: [bool; 2],
    away_since: [Option<Instant>; 2],
    /// For each absent player, when the server will let the other claim the win.
    pub(super) claimable_at: [Option<Instant>; 2],
}

impl Presence {
    /// Notes what the server says of a player, and gives the change if a person would notice one.
    pub fn set(
        &mut self,
        seat: Seat,
        is_present: bool,
        away_seconds: Option<u64>,
        claim_seconds: Option<u64>,
        now: Instant,
    ) -> Option<TableChange> {
        let was_present = !self.is_away(seat);
        let was_counting = self.claimable_at[seat].is_some();
        let left_at = now.checked_sub(Duration::from_secs(away_seconds.unwrap_or(0))).unwrap_or(now);
        self.away_since[seat] = if is_present { None } else { Some(left_at) };
        self.claimable_at[seat] = claim_seconds.and_then(|it| now.checked_add(Duration::from_secs(it)));
        if was_present != is_present {
            return Some(TableChange::Presence(seat));
        }
        (was_counting != self.claimable_at[seat].is_some()).then_some(TableChange::ClaimCount(seat))
    }

    /// Forgets the absence of a seat's last player, when the seat is taken or freed.
    pub fn forget(&mut self, seat: Seat) {
        self.away_since[seat] = None;
        self.claimable_at[seat] = None;
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.away_since[seat].is_some()
    }

    pub fn time_away(&self, seat: Seat, now: Instant) -> Option<Duration> {
        Some(now.saturating_duration_since(self.away_since[seat]?))
    }
}
