//! When a newcomer is taught: the lesson before play, and fuel once it matters.

use games::race::fuel_left;
use games::rules;
use protocol::{Action, Phase, Request, Seat};

use super::{Purpose, Table};

/// Fuel is low with this many moves left, or fewer.
pub const LOW_FUEL: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FuelWarning {
    Low(u8),
    Gone,
}

#[derive(Default)]
pub(super) struct Teaching {
    is_lesson_open: bool,
    last_fuel_warning: Option<FuelWarning>,
    /// The number of the event that brought that warning. The next event clears it, which hides the warning.
    warned_after: Option<u64>,
}

impl Table {
    /// Whether this player is a guest who can take the lesson now, and whose rules it teaches.
    pub fn offers_lesson(&self) -> bool {
        let rules = self.terms_shown().and_then(|terms| rules::find(terms.rules));
        self.has_time_for_lesson() && self.is_ready() && rules.is_some_and(has_lesson)
    }

    /// Whether this is a guest who has yet to agree to the terms, and has no time limit for that.
    fn has_time_for_lesson(&self) -> bool {
        let Some((room, Seat::B)) = self.seated() else { return false };
        let is_invited = room.series.is_none() && room.quick != Some(true) && room.tournament.is_none();
        room.phase == Phase::Agreeing && is_invited && self.proposal(Seat::B).is_none()
    }

    /// Notes whether the lesson lies over the table, and tells the room.
    pub fn set_lesson_open(&mut self, is_open: bool) {
        let was_open = std::mem::replace(&mut self.teaching.is_lesson_open, is_open);
        if was_open != is_open {
            self.announce_lesson();
        }
    }

    /// Whether the lesson is open, and may stay so.
    pub fn is_in_lesson(&self) -> bool {
        self.teaching.is_lesson_open && self.has_time_for_lesson()
    }

    pub(super) fn announce_lesson(&mut self) {
        if self.is_up() && self.has_time_for_lesson() {
            self.ask(Purpose::Lesson, Request::Lesson { taking: self.teaching.is_lesson_open });
        }
    }

    /// What this player is told of fuel while they choose this order. Each kind is told once at a table.
    pub fn fuel_warning(&self) -> Option<FuelWarning> {
        self.teaching.warned_after.and(self.teaching.last_fuel_warning)
    }

    pub(super) fn note_fuel(&mut self) {
        let seq = self.room().map(|room| room.seq);
        self.teaching.warned_after.take_if(|after| Some(*after) != seq);
        let Some((room, seat)) = self.room().zip(self.acting_seat()) else { return };
        if room.awaits(seat) != Some(Action::Order) || self.is_sailing_home() {
            return;
        }
        let fuel = self.rules().zip(self.race()).and_then(|(rules, race)| fuel_left(rules, race, seat));
        let warning = match (fuel, self.teaching.last_fuel_warning) {
            (Some(left @ 1..=LOW_FUEL), None) => FuelWarning::Low(left),
            (Some(0), None | Some(FuelWarning::Low(_))) => FuelWarning::Gone,
            _ => return,
        };
        self.teaching.last_fuel_warning = Some(warning);
        self.teaching.warned_after = seq;
    }
}

/// Whether the lesson, which is about orders and missiles, teaches these rules.
pub fn has_lesson(rules: &rules::RuleSet) -> bool {
    rules.earns == Action::Order
}
