//! A room's clocks: charging the time of play to them, stopping them, and what the viewers have yet to be told.

use std::time::{Duration, Instant};

use protocol::{Action, Message, Opponent, Seat};
use room::{Attendance, Meeting, Room};

use crate::clock::{ClockReading, STEP, now};
use crate::store::lines::StoredRoom;

const PROBE_STORE_AFTER: Duration = Duration::from_secs(1);

pub struct Clocks {
    attendance: Attendance,
    /// The server's clock as the room last read it.
    seen: ClockReading,
    /// Whether a tournament's organiser has stopped the clocks.
    is_paused: bool,
    /// When to try the store again, while it is refusing this room.
    probe_store_at: Option<Instant>,
    told: Told,
}

/// What the viewers know.
struct Told {
    /// Whether they think that a clock is running. `None` if they must be told either way.
    is_running: Option<bool>,
    /// The absent player against whom they are counting down a claim.
    claim: Option<Seat>,
    knows_banks: bool,
    knows_presence: [bool; 2],
}

impl Clocks {
    /// The clocks of a room that the store has held for `idle` since its last entry.
    pub fn new(stored: &StoredRoom, idle: Duration, seen: ClockReading) -> Self {
        let meeting = match &stored.setup {
            setup if setup.tournament.is_some() => Meeting::Tournament,
            setup if setup.quick => Meeting::QuickMatch,
            setup if setup.series.is_some() => Meeting::Rematch,
            _ => Meeting::Invite,
        };
        let mut attendance = Attendance::new(meeting, stored.spent, stored.turn_taken + idle);
        attendance.set_stopped(seen.is_in_outage());
        let told =
            Told { is_running: Some(false), claim: None, knows_banks: true, knows_presence: [true; 2] };
        Self { attendance, seen, is_paused: false, probe_store_at: None, told }
    }

    pub fn attendance(&self) -> &Attendance {
        &self.attendance
    }

    /// Charges the time up to `reading`.
    pub fn charge(&mut self, room: &Room, reading: ClockReading) {
        let seen = std::mem::replace(&mut self.seen, reading);
        self.attendance.pass(room, reading.time - seen.time);
        if reading.changes != seen.changes {
            self.restart();
        }
    }

    /// Lets the time up to `reading` go uncharged.
    pub fn forgive(&mut self, reading: ClockReading) {
        self.seen.time = reading.time;
    }

    /// Starts every deadline afresh, at the start or the end of an interruption.
    pub fn restart(&mut self) {
        self.attendance
            .set_stopped(self.seen.is_in_outage() || self.is_paused || self.probe_store_at.is_some());
        self.attendance.start_afresh();
        self.told.is_running = None;
        for seat in Seat::BOTH {
            self.told.knows_presence[seat] &= self.attendance.is_present(seat);
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if self.is_paused != is_paused {
            self.is_paused = is_paused;
            self.restart();
        }
    }

    /// Notes whether the store is refusing this room's entries. The clocks stop meanwhile, even if other rooms play on.
    pub fn set_store_refusing(&mut self, is_refusing: bool) {
        self.probe_store_at = is_refusing.then(|| now() + PROBE_STORE_AFTER);
        self.restart();
    }

    pub fn probe_store_at(&self) -> Option<Instant> {
        self.probe_store_at
    }

    /// When the next deadline passes if the clock runs on, or the store is to be tried.
    pub fn due_at(&self, room: &Room) -> Option<Instant> {
        self.probe_store_at.or_else(|| Some(now() + self.attendance.deadline(room)?.0.max(STEP)))
    }

    /// Notes that a guest has joined. The event says that they are here, so no notice does.
    pub fn seat_guest(&mut self, room: &Room) {
        self.attendance.start_agreeing();
        self.attendance.arrive(room, Seat::B);
    }

    /// Notes that a player is here, and with them any seat that the server plays.
    pub fn arrive(&mut self, stored: &StoredRoom, seat: Seat) {
        for seat in [seat].into_iter().chain(stored.setup.server_seat.map(|it| it.seat)) {
            if !self.attendance.is_present(seat) {
                self.attendance.arrive(&stored.room, seat);
                self.told.knows_presence[seat] = false;
            }
        }
    }

    /// Notes that a player has gone, and with them any friend at the same keyboard.
    pub fn depart(&mut self, stored: &StoredRoom, seat: Seat, silent_for: Duration) {
        for seat in [seat].into_iter().chain(stored.setup.seat_of(Opponent::Keyboard)) {
            self.attendance.depart(seat, silent_for);
            self.told.knows_presence[seat] = false;
        }
    }

    /// Notes that an action has been stored, and with it what each seat has `spent`.
    pub fn start_turn(&mut self, room: &Room, spent: [Duration; 2]) {
        self.attendance.start_turn(room, spent);
        self.told.knows_banks = false;
        if room.is_in_play_by_days() && room.next.as_ref().is_some_and(|next| next.action == Action::Roll) {
            self.told.is_running = None;
        }
    }

    /// What each seat has taken from its bank, in a match with banks. The computer's pauses cost it nothing.
    pub fn spent_from_banks(&self, stored: &StoredRoom) -> Option<[Duration; 2]> {
        if stored.room.terms.race()?.bank_seconds == 0 {
            return None;
        }
        let mut spent = self.attendance.spent();
        if let Some(computer) = stored.setup.seat_of(Opponent::Computer) {
            spent[computer] = Duration::ZERO;
        }
        Some(spent)
    }

    /// Calls `tell` with a notice of each thing that the viewers do not know.
    pub fn announce(&mut self, room: &Room, mut tell: impl FnMut(Message)) {
        let Self { attendance, told, .. } = self;
        let is_running = attendance.running(room).is_some();
        let has_stopped_or_started = told.is_running != Some(is_running);
        if has_stopped_or_started && let Some(seconds_left) = attendance.seconds_left(room) {
            tell(Message::Clock { seconds_left, stopped: (!is_running).then_some(true) });
        }
        if (has_stopped_or_started || !told.knows_banks)
            && let Some(banks) = attendance.banks(room)
        {
            tell(Message::Banks(banks));
        }
        let mut claim = None;
        for seat in Seat::BOTH {
            let away_seconds = attendance.away_seconds(seat);
            let claim_seconds = attendance.claim_seconds(room, seat);
            let is_known = told.knows_presence[seat] && claim_seconds.is_some() == (told.claim == Some(seat));
            if !is_known && room.player(seat).is_some() {
                tell(Message::Presence {
                    seat,
                    present: away_seconds.is_none(),
                    away_seconds,
                    claim_seconds,
                });
            }
            if claim_seconds.is_some() {
                claim = Some(seat);
            }
        }
        *told = Told { is_running: Some(is_running), claim, knows_banks: true, knows_presence: [true; 2] };
    }
}
