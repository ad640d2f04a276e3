//! What a refusal means, which depends on the request that it answers.

use std::time::{Duration, Instant};

use protocol::{Phase, Reason, Refusal};

use super::{Change, Effect, Exit, LinkState, Location, Pending, Table};

/// How long a newcomer keeps asking a server that is unavailable. One of several may be taking over.
pub const UNAVAILABLE_LIMIT: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(2);

impl Table {
    pub(super) fn receive_refusal(&mut self, refusal: Refusal, now: Instant) -> Option<Change> {
        let is_worth_waiting = refusal.reason.is_passing() && (self.room.is_some() || self.is_resuming);
        let may_be_taken_over = refusal.reason == Reason::Unavailable
            && matches!(self.location, Location::Remote(_))
            && now < self.last_event_at + UNAVAILABLE_LIMIT;
        match self.pending.pop_front() {
            Some(Pending::Action) => {
                self.paused_until = now + RETRY_AFTER / 2;
                let is_only_late = matches!(refusal.reason, Reason::Stale | Reason::NotYourTurn);
                return (!is_only_late).then_some(Change::Refused(refusal));
            }
            Some(Pending::Talk) => return Some(Change::Refused(refusal)),
            Some(_) if is_worth_waiting => self.retry_at = Some(now + RETRY_AFTER),
            Some(Pending::Entry) if may_be_taken_over => self.retry_at = Some(now + RETRY_AFTER),
            Some(Pending::Record) => self.check_result(true),
            None if self.link == LinkState::Up && refusal.reason == Reason::TooFast => {
                return Some(Change::Refused(refusal));
            }
            // A refused hello is tried again on the next connection, once the server has closed this one.
            Some(Pending::Entry) if self.verdict.is_some() => {}
            // The players have agreed on rules that this spectator does not know.
            None if refusal.reason == Reason::UnsupportedRules => {
                return Some(self.exit(Exit::failed(refusal)));
            }
            None if self.link == LinkState::Up || is_worth_waiting => {}
            Some(Pending::Entry) | None => {
                let exit = self.entry_refused(&refusal);
                return Some(self.exit(exit));
            }
        }
        None
    }

    fn entry_refused(&mut self, refusal: &Refusal) -> Exit {
        if self.is_new_address() && refusal.reason != Reason::BadToken {
            return Exit::failed(refusal);
        }
        let is_seat_gone = matches!(refusal.reason, Reason::NoSuchRoom | Reason::BadToken | Reason::RoomFull);
        if is_seat_gone || self.seat().is_none() {
            self.effects.push(Effect::ForgetSeat);
        }
        let fallback = self.fallback.take().filter(|_| is_seat_gone && self.room.is_none());
        match (refusal.reason, fallback, self.invite()) {
            (_, Some(fallback), _) => fallback,
            (Reason::RoomFull, _, Some(invite)) if refusal.phase != Some(Phase::Finished) => {
                Exit::Full(invite)
            }
            (Reason::BadToken, ..) => {
                Exit::failed("You were away for too long and your seat was freed, so join again.")
            }
            (Reason::NoSuchRoom, ..) if self.seat().is_some() => {
                Exit::failed("That game is no longer on its server.")
            }
            _ => Exit::failed(refusal),
        }
    }
}
