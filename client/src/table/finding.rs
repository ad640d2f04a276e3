//! When a table should be left for another.

use std::time::{Duration, Instant};

use protocol::Phase;
use room::CLAIM_AFTER;

use super::Table;
use crate::plan::{Kind, Opponent, Plan};

const QUICK_PATIENCE: Duration = Duration::from_secs(15);
const LINGER_AT_END: Duration = Duration::from_secs(10);

impl Table {
    /// When a quick match has waited long enough for the computer to be offered instead.
    pub fn computer_offer_at(&self) -> Option<Instant> {
        let is_waiting = self.kind() == Kind::QUICK && self.phase() == Some(Phase::Waiting);
        is_waiting.then(|| self.last_event_at + QUICK_PATIENCE)
    }

    /// When someone who follows a server's matches should move on from this one.
    pub fn move_on_at(&self) -> Instant {
        self.last_event_at
            + if self.verdict.is_some() && self.rematch_offered.is_none() {
                LINGER_AT_END
            } else {
                CLAIM_AFTER
            }
    }

    /// The same room again, listed if this one is not and the other way round.
    pub fn relisted(&self) -> Option<Plan> {
        let (kind, terms) = (self.kind(), self.ticket.as_ref()?.offer?);
        let kind = Kind { is_listed: !kind.is_listed, ..kind };
        let is_open = kind.opponent == Opponent::Guest && self.phase() == Some(Phase::Waiting);
        is_open.then(|| Plan::Create { venue: self.venue.clone(), terms, kind })
    }
}
