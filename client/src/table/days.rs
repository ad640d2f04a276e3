//! A game by days, in which being away is normal: whose turn it is, and what happened since the last visit.

use std::ops::Range;
use std::time::Duration;

use protocol::{Event, Happening, Phase, RaceTerms, Seat, Snapshot, Terms};

use super::{Effect, LastVisit, LinkState, NewRoom, Purpose, Table};

/// The days that are offered to a host who has not named any.
pub const USUAL_DAYS: u8 = 3;

/// The numbers of the events that happened while this player was away.
#[derive(Default)]
pub(super) struct Missed(Range<u64>);

/// How a saved game by days stands, for a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhoseTurn {
    /// The game awaits this player, who has this long if a clock is running.
    Own(Option<Duration>),
    Other,
    Ended,
}

impl WhoseTurn {
    pub fn of(room: &Snapshot, seat: Seat, visit: LastVisit) -> Self {
        let [own, other] = [seat, seat.other()].map(|seat| room.player(seat).and_then(|it| it.proposal));
        // A snapshot does not say which of two proposals is the later, but any new event is the other player's.
        let is_answered = room.seq > visit.seen || visit.is_own_turn;
        match room.phase {
            Phase::Finished => Self::Ended,
            Phase::Agreeing if own.is_none() || other.is_some() && is_answered => Self::Own(None),
            Phase::Playing if room.next.as_ref().is_some_and(|next| next.seat == seat) => {
                Self::Own(room.seconds_left.map(Duration::from_secs))
            }
            _ => Self::Other,
        }
    }
}

/// The terms with these days for each turn, which take the place of the other clocks.
pub fn with_days(terms: RaceTerms, turn_days: u8) -> RaceTerms {
    match turn_days {
        0 => RaceTerms { turn_days, ..terms },
        _ => RaceTerms { turn_days, turn_seconds: 0, bank_seconds: 0, ..terms },
    }
}

/// The terms with these clocks, either of which takes the place of the days.
pub fn with_clocks(terms: RaceTerms, turn_seconds: u16, bank_seconds: u16) -> RaceTerms {
    let turn_days = if turn_seconds > 0 || bank_seconds > 0 { 0 } else { terms.turn_days };
    RaceTerms { turn_days, turn_seconds, bank_seconds, ..terms }
}

impl Table {
    /// Whether the terms in play, or else those on show, are by days.
    pub fn is_by_days(&self) -> bool {
        let terms = if self.race().is_some() { self.race_terms() } else { self.terms_shown() };
        terms.is_some_and(|terms| terms.turn_days > 0)
    }

    /// Whether the game awaits this player's turn, or their answer to the terms.
    pub fn is_own_turn(&self) -> bool {
        self.seated().is_some_and(|(room, seat)| match room.phase {
            Phase::Agreeing => self.proposal(seat) != self.terms_on_offer(),
            _ => room.awaits(seat).is_some(),
        })
    }

    pub fn may_choose_days(&self) -> bool {
        self.kind().opponent.is_elsewhere()
    }

    /// The same room again with these days, while its host waits.
    pub fn remade_with_days(&self, days: u8) -> Option<NewRoom> {
        let room = self.as_waiting()?;
        Some(NewRoom { terms: Terms::Race(with_days(room.terms.race()?, days)), ..room })
    }

    pub fn may_call_off(&self) -> bool {
        self.waits_for_days() && !self.is_playing() && self.is_up()
    }

    /// Gives up the seat of a game by days that has not begun. Leaving would keep it.
    pub fn call_off(&mut self) {
        if self.may_call_off() {
            self.outbox.leave_room();
            self.outbox.push(Effect::ForgetSeat);
            self.link = LinkState::Closed;
        }
    }

    /// The events that happened while this player was away. They stay until the player moves or launches.
    pub fn missed(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.events().filter(|event| self.missed.0.contains(&event.seq))
    }

    /// Whether what was missed is still on its way.
    pub fn is_catching_up(&self) -> bool {
        self.is_by_days() && self.outbox.awaits(Purpose::Record)
    }

    /// Whether the server keeps this player's seat for days, however long they are silent.
    pub(super) fn waits_for_days(&self) -> bool {
        let Some((room, seat)) = self.seated() else { return false };
        match room.phase {
            Phase::Agreeing if let Some(own) = self.proposal(seat) => own.turn_days > 0,
            Phase::Waiting | Phase::Agreeing => seat == Seat::A && room.terms.is_by_days(),
            Phase::Playing => room.terms.is_by_days(),
            Phase::Finished => false,
        }
    }

    /// Notes which events a snapshot has passed over. A device that has just been given the seat has seen none.
    pub(super) fn note_missed(&mut self, room: &Snapshot) {
        if let Some(saved) = self.saved()
            && room.terms.is_by_days()
            && room.race.is_some()
            && let seen = saved.days.unwrap_or_default().seen
            && seen < room.seq
        {
            self.missed = Missed(seen + 1..room.seq + 1);
        }
    }

    pub(super) fn forget_missed_after(&mut self, what: &Happening) {
        if let Happening::Moved { seat, .. } | Happening::Launched { seat, .. } = *what
            && Some(seat) == self.seat()
        {
            self.missed = Missed::default();
        }
    }

    /// Saves how far the player has seen, once there is no gap in what they were shown.
    pub(super) fn save_visit(&mut self) {
        let Some((room, saved)) = self.room().zip(self.saved()) else { return };
        let is_whole = self.fairness.transcript.is_complete(room);
        let seen = if is_whole { room.seq } else { saved.days.unwrap_or_default().seen };
        let visit = self.waits_for_days().then_some(LastVisit { seen, is_own_turn: self.is_own_turn() });
        if visit != saved.days
            && !self.is_over()
            && let Some(saved) = &mut self.ticket.saved
        {
            saved.days = visit;
            self.save_seat();
        }
    }
}
