//! Who is in a room, and the deadlines that follow from that.
//!
//! It reads no clock: its owner tells it how much time of play has passed, and nobody is charged for any other. Only
//! the banks and a turn by days are stored, so the rest starts afresh when a room is loaded.

use std::time::Duration;

use protocol::{Action, Banks, Next, Phase, Refusal, Seat, Snapshot};
use words::words;

use crate::{Meeting, Room};

/// A player from whom nothing has arrived for this long is absent, and a guest loses a seat not yet played in.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(30);
/// How long a player must wait for an absent one before claiming the win.
pub const CLAIM_AFTER: Duration = Duration::from_secs(60);

/// The time that a client needs to come back after the server has failed it.
const EXCUSED_FOR: Duration = Duration::from_secs(15);
/// The time added to a turn, because the clock moves in steps and the first may have begun before the turn did.
const GRACE: Duration = Duration::from_millis(150);

/// A time limit that can run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    Turn(Seat),
    /// A guest's time to come back, before play.
    SilentGuest,
    /// The time to agree, where that is limited.
    Agreement,
    /// The awaited player's time to come back for free. Their clock runs after it.
    Excuse,
}

#[derive(Debug, Default)]
pub struct Attendance {
    meeting: Meeting,
    /// What each seat has taken from its bank.
    spent: [Duration; 2],
    /// How long each player has been absent. `None` for one who is present.
    away_for: [Option<Duration>; 2],
    /// How much longer each player may be absent without being charged.
    excused_for: [Duration; 2],
    /// How much of the turn clock has been used.
    turn_taken: Duration,
    /// How long the whole turn has lasted: the throw and its orders. A game by days is timed by this.
    whole_turn_taken: Duration,
    /// How long a present player has waited for an absent one to act.
    waited: Duration,
    agreeing_for: Duration,
    guest_silent_for: Duration,
    has_had_a_player: bool,
    is_stopped: bool,
}

impl Attendance {
    /// The attendance of a room that nobody is in yet. No time passes until a player arrives, except in a game by days.
    pub fn new(meeting: Meeting, spent: [Duration; 2], whole_turn_taken: Duration) -> Self {
        Self {
            meeting,
            spent,
            whole_turn_taken,
            away_for: [Some(Duration::ZERO); 2],
            excused_for: [EXCUSED_FOR; 2],
            ..Self::default()
        }
    }

    /// Charges `time` to every clock that is running.
    pub fn pass(&mut self, room: &Room, time: Duration) {
        if self.stands_still(room) {
            return;
        }
        if let Some(seat) = awaited(room) {
            let charged = time.saturating_sub(self.excuse_of(room, seat));
            self.turn_taken += charged;
            self.whole_turn_taken += charged;
            self.spent[seat] += charged;
            if self.is_waited_for(room, seat) {
                self.waited += charged;
            }
        }
        self.away_for = self.away_for.map(|away| Some(away? + time));
        self.excused_for = self.excused_for.map(|left| left.saturating_sub(time));
        self.agreeing_for += time;
        self.guest_silent_for += time;
    }

    pub fn arrive(&mut self, room: &Room, seat: Seat) {
        self.has_had_a_player = true;
        self.away_for[seat] = None;
        self.excused_for[seat] = Duration::ZERO;
        if awaited(room) == Some(seat) {
            self.waited = Duration::ZERO;
        }
    }

    pub fn depart(&mut self, seat: Seat, silent_for: Duration) {
        self.away_for[seat] = Some(Duration::ZERO);
        if seat == Seat::B {
            self.guest_silent_for = silent_for;
        }
    }

    /// Stops every clock, or lets them go on.
    pub fn set_stopped(&mut self, is_stopped: bool) {
        self.is_stopped = is_stopped;
    }

    /// Starts every deadline afresh after an interruption, but for the banks and a turn by days. It may have cut
    /// players off, so those who are absent have time to come back.
    pub fn start_afresh(&mut self) {
        *self = Self {
            away_for: self.away_for.map(|away| away.and(Some(Duration::ZERO))),
            has_had_a_player: self.has_had_a_player,
            is_stopped: self.is_stopped,
            ..Self::new(self.meeting, self.spent, self.whole_turn_taken)
        };
    }

    /// Starts the time to agree, once both seats are filled.
    pub fn start_agreeing(&mut self) {
        self.agreeing_for = Duration::ZERO;
    }

    /// Starts the next turn, once an action has been stored together with what each seat has `spent`.
    pub fn start_turn(&mut self, room: &Room, spent: [Duration; 2]) {
        self.spent = spent;
        self.whole_turn_taken = self.whole_turn_taken_at(room.next.as_ref());
        self.turn_taken = Duration::ZERO;
        self.waited = Duration::ZERO;
    }

    pub fn has_had_a_player(&self) -> bool {
        self.has_had_a_player
    }

    pub fn is_present(&self, seat: Seat) -> bool {
        self.away_for[seat].is_none()
    }

    pub fn away_seconds(&self, seat: Seat) -> Option<u64> {
        Some(self.away_for[seat]?.as_secs())
    }

    pub fn spent(&self) -> [Duration; 2] {
        self.spent
    }

    /// How long the whole turn will have lasted once `next` is awaited. Each throw begins a new one.
    pub fn whole_turn_taken_at(&self, next: Option<&Next>) -> Duration {
        if next.is_some_and(|next| next.action != Action::Roll) {
            self.whole_turn_taken
        } else {
            Duration::ZERO
        }
    }

    pub fn whole_turn_taken(&self) -> Duration {
        self.whole_turn_taken
    }

    /// The seat whose turn clock and bank are running.
    pub fn running(&self, room: &Room) -> Option<Seat> {
        let seat = awaited(room)?;
        (!self.stands_still(room) && self.excuse_of(room, seat).is_zero()).then_some(seat)
    }

    /// What runs out next, and how soon.
    pub fn deadline(&self, room: &Room) -> Option<(Duration, Deadline)> {
        if self.stands_still(room) {
            return None;
        }
        if room.phase == Phase::Agreeing {
            return self.deadline_before_play(room);
        }
        let seat = awaited(room)?;
        if self.running(room).is_none() {
            return Some((self.excuse_of(room, seat), Deadline::Excuse));
        }
        Some((self.time_left(room, GRACE)?, Deadline::Turn(seat)))
    }

    /// The time that the awaited action has left, by the turn clock and by the bank. `None` if neither limits it.
    pub fn time_to_act(&self, room: &Room) -> Option<Duration> {
        self.time_left(room, Duration::ZERO)
    }

    /// The seconds left on the turn clock.
    pub fn seconds_left(&self, room: &Room) -> Option<u64> {
        Some(self.left_of_turn(room, Duration::ZERO)?.as_secs_f64().round() as u64)
    }

    /// Each player's time for the match. `None` before play, and in a match without banks.
    pub fn banks(&self, room: &Room) -> Option<Banks> {
        let bank = bank(room)?;
        let millis = self.spent.map(|spent| bank.as_millis().saturating_sub(spent.as_millis()) as u32);
        Some(Banks { millis, running: self.running(room) })
    }

    /// How long until the win can be claimed from `absent`. `None` unless it will come to that if nothing changes.
    pub fn claim_seconds(&self, room: &Room, absent: Seat) -> Option<u64> {
        let left = CLAIM_AFTER.saturating_sub(self.waited);
        let is_counting = self.running(room) == Some(absent) && self.is_waited_for(room, absent);
        let comes_first = self.time_to_act(room).is_none_or(|time| left < time);
        (is_counting && comes_first).then(|| left.as_millis().div_ceil(1000) as u64)
    }

    pub fn check_claim(&self, room: &Room, claimant: Seat) -> Result<(), Refusal> {
        let other = claimant.other();
        let message = if self.meeting == Meeting::Tournament {
            words!("refusal-claim-in-tournament")
        } else if room.is_in_play_by_days() {
            words!("refusal-claim-by-days")
        } else if awaited(room) == Some(other) && self.waited + GRACE >= CLAIM_AFTER {
            return Ok(());
        } else {
            words!("refusal-claim-too-soon")
        };
        Err(Refusal::not_now(message))
    }

    /// The room as someone who comes in now should see it.
    pub fn snapshot(&self, room: &Room) -> Snapshot {
        let mut snapshot = Snapshot::clone(room);
        snapshot.seconds_left = self.seconds_left(room);
        let is_stopped = snapshot.seconds_left.is_some() && self.running(room).is_none();
        snapshot.clock_stopped = is_stopped.then_some(true);
        snapshot.banks = self.banks(room);
        for (player, seat) in snapshot.players.iter_mut().zip(Seat::BOTH) {
            player.present = self.is_present(seat);
            player.away_seconds = self.away_seconds(seat);
            player.claim_seconds = self.claim_seconds(room, seat);
        }
        snapshot
    }

    fn deadline_before_play(&self, room: &Room) -> Option<(Duration, Deadline)> {
        let may_lose_seat = !self.is_present(Seat::B) && !self.meeting.keeps_silent_guest(room);
        let vacating = may_lose_seat
            .then(|| (SILENCE_LIMIT.saturating_sub(self.guest_silent_for), Deadline::SilentGuest));
        let abandoning = self
            .meeting
            .time_to_agree()
            .map(|time| (time.saturating_sub(self.agreeing_for), Deadline::Agreement));
        abandoning.into_iter().chain(vacating).min_by_key(|(left, _)| *left)
    }

    fn time_left(&self, room: &Room, grace: Duration) -> Option<Duration> {
        let spent = self.spent[awaited(room)?];
        let of_bank = bank(room).map(|bank| (bank + grace).saturating_sub(spent));
        self.left_of_turn(room, grace).into_iter().chain(of_bank).min()
    }

    /// What is left on the turn clock. `None` if no action is awaited on one.
    fn left_of_turn(&self, room: &Room, grace: Duration) -> Option<Duration> {
        let (length, taken) = match room.terms.days_per_turn() {
            Some(days) => (days, self.whole_turn_taken),
            None => (Duration::from_secs(room.terms.race()?.turn_seconds.into()), self.turn_taken),
        };
        (!length.is_zero() && room.next.is_some()).then(|| (length + grace).saturating_sub(taken))
    }

    /// Whether that player is absent while the other is here, where that can lead to a claim.
    fn is_waited_for(&self, room: &Room, seat: Seat) -> bool {
        let has_claims = self.meeting != Meeting::Tournament && !room.is_in_play_by_days();
        has_claims && !self.is_present(seat) && self.is_present(seat.other())
    }

    fn excuse_of(&self, room: &Room, seat: Seat) -> Duration {
        if self.is_present(seat) || room.is_in_play_by_days() {
            Duration::ZERO
        } else {
            self.excused_for[seat]
        }
    }

    fn stands_still(&self, room: &Room) -> bool {
        self.is_stopped || !(self.has_had_a_player || room.is_in_play_by_days())
    }
}

fn awaited(room: &Room) -> Option<Seat> {
    Some(room.next.as_ref()?.seat)
}

fn bank(room: &Room) -> Option<Duration> {
    let seconds = room.terms.race()?.bank_seconds;
    (seconds > 0 && room.race.is_some()).then(|| Duration::from_secs(seconds.into()))
}
