//! What a room does for the tournament that made it.

use protocol::{Cause, Phase, Reason, Refusal, Terms};
use room::Act;

use super::RoomTask;
use crate::clock::now;
use crate::rooms::{Orders, RoomError};

impl RoomTask {
    pub(super) async fn follow_orders(&mut self, orders: Orders) -> Result<(), RoomError> {
        if self.attendance.hold(orders.is_paused, &self.stored.room, now()) {
            self.restart_clocks();
        }
        let room = &self.stored.room;
        match (orders.removed, room.phase) {
            (Some(seat), Phase::Agreeing) => self.leave(seat, Cause::Left).await,
            (Some(seat), Phase::Playing) if room.race.is_some() => self.act(seat.other(), Act::Claim).await,
            (Some(seat), Phase::Playing) => self.act(seat, Act::Resign).await,
            _ => Ok(()),
        }
    }

    /// The terms that a proposal stands for. A bot that knows nothing of banks leaves that term out.
    pub(super) fn settle_terms(&self, mut proposed: Terms) -> Result<Terms, Refusal> {
        let (Some(_), Terms::Race(fixed)) = (&self.stored.setup.tournament, self.stored.room.terms) else {
            return Ok(proposed);
        };
        if let Terms::Race(proposed) = &mut proposed
            && proposed.bank_seconds == 0
        {
            proposed.bank_seconds = fixed.bank_seconds;
        }
        if proposed == Terms::Race(fixed) {
            Ok(proposed)
        } else {
            Err(Refusal::new(Reason::BadTerms, "Only the tournament's terms can be agreed."))
        }
    }
}
