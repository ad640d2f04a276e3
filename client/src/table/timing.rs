//! What a table does by itself when the time has come, and when a front end should offer something else.

use std::time::{Duration, Instant};

use protocol::{Action, Phase};
use room::CLAIM_AFTER;

use super::{LinkState, Table};

const RECORD_LIMIT: Duration = Duration::from_secs(20);
const AUTO_PAUSE: Duration = Duration::from_millis(300);
const SAILING_HOME_PAUSE: Duration = Duration::from_millis(120);
const STAY_AFTER_END: Duration = Duration::from_secs(10);

impl Table {
    pub fn wake_at(&self) -> Option<Instant> {
        [self.pending.retry_at(), self.auto_play_at(), self.record_deadline(), self.search_due()]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| self.link != LinkState::Closed)
    }

    pub fn tick(&mut self, now: Instant) {
        if self.link == LinkState::Closed {
            return;
        }
        for (purpose, request) in self.pending.take_due(now) {
            self.ask(purpose, request);
        }
        if self.record_deadline().is_some_and(|at| at <= now) {
            self.check_result(true);
        }
        if self.search_due().is_some_and(|at| at <= now) {
            self.search(now);
        }
        if self.auto_play_at().is_some_and(|at| at <= now) {
            match self.course().filter(|_| self.awaited() == Some(Action::Order)) {
                Some(course) => drop(self.sail(course)),
                None => self.throw(),
            }
        }
    }

    /// When to stop waiting for a finished room's record, from a server that is there and does not give it.
    fn record_deadline(&self) -> Option<Instant> {
        let is_waiting =
            self.phase() == Some(Phase::Finished) && self.verdict.is_none() && self.link == LinkState::Up;
        is_waiting.then(|| self.last_event_at + RECORD_LIMIT)
    }

    fn auto_play_at(&self) -> Option<Instant> {
        let pause = match self.awaited()? {
            _ if self.is_sailing_home() => SAILING_HOME_PAUSE,
            Action::Roll if self.is_auto_throw => AUTO_PAUSE,
            _ => return None,
        };
        Some(self.paused_until.max(self.last_event_at + pause))
    }

    /// Holds automatic throwing back, but never for so long that a short clock runs out.
    pub(super) fn pause(&mut self, wanted: Duration, now: Instant) {
        self.paused_until = now + self.turn_clock().map_or(wanted, |clock| wanted.min(clock * 3 / 10));
    }

    pub(super) fn turn_clock(&self) -> Option<Duration> {
        let seconds = self.room()?.terms.race()?.turn_seconds;
        (seconds > 0).then(|| Duration::from_secs(seconds.into()))
    }

    /// Whether the clock is running for something that this player must do by hand.
    pub fn is_on_the_clock(&self) -> bool {
        let awaited = self.room().zip(self.acting_seat()).and_then(|(room, seat)| room.awaits(seat));
        (self.turn_ends.is_some() || self.has_banks())
            && !self.is_sailing_home()
            && awaited.is_some_and(|action| action != Action::Roll || !self.is_auto_throw)
    }

    /// When someone who follows a server's matches should move on from this one.
    pub fn move_on_at(&self) -> Instant {
        self.last_event_at
            + if self.verdict.is_some() && self.rematch_offered.is_none() {
                STAY_AFTER_END
            } else {
                CLAIM_AFTER
            }
    }
}
