//! Who is here, and which deadlines follow from that. Only the banks are stored, so the rest starts afresh
//! when a room is loaded. All of it stands still until a player comes in.

use std::time::{Duration, Instant};

use protocol::{Banks, Phase, Reason, Refusal, Seat, Snapshot};

use crate::Room;

/// A player from whom nothing has arrived for this long is absent, and a guest loses a seat not yet played in.
pub const SILENCE_LIMIT: Duration = Duration::from_secs(30);
/// How long a player must be away, in play, before the other may claim the win.
pub const CLAIM_AFTER: Duration = Duration::from_secs(60);

/// Time for a client to notice that its server has frozen, and to find another.
const EXCUSED_FOR: Duration = Duration::from_secs(15);
const QUICK_AGREEMENT: Duration = Duration::from_secs(30);

/// What runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    Turn(Seat),
    /// A guest's time to come back, before play.
    SilentGuest,
    /// The time to agree, where that is limited.
    Agreement,
}

/// How long the players have to agree on terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Agreement {
    /// For as long as the guest stays.
    #[default]
    Unhurried,
    /// Strangers do not wait long for each other.
    Quick,
    /// As short, and both seats are kept to the end, so that the same is asked of each player.
    Paired,
}

#[derive(Debug)]
pub struct Attendance {
    away_since: [Option<Instant>; 2],
    /// A seat's turn clock starts no sooner than this.
    excused_until: [Instant; 2],
    guest_last_heard: Instant,
    awaiting_since: Instant,
    agreeing_since: Instant,
    /// What each seat had taken from its bank when the awaited action began.
    pub spent: [Duration; 2],
    is_paused: bool,
    /// The organiser has stopped the clocks.
    is_held: bool,
    pub agreement: Agreement,
}

impl Attendance {
    /// Nobody is here yet.
    pub fn new(now: Instant) -> Self {
        Self {
            away_since: [Some(now); 2],
            excused_until: [now; 2],
            guest_last_heard: now,
            awaiting_since: now,
            agreeing_since: now,
            spent: [Duration::ZERO; 2],
            is_paused: true,
            is_held: false,
            agreement: Agreement::default(),
        }
    }

    /// Whether no player has come in yet. Whoever else wakes a room must not set its clocks going.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn arrive(&mut self, seat: Seat, now: Instant) {
        if std::mem::take(&mut self.is_paused) {
            self.start_afresh(now);
        }
        self.away_since[seat] = None;
        self.excused_until[seat] = self.excused_until[seat].min(now);
    }

    /// The player was cut off by a server's failure, so their turn clock waits a while for them.
    pub fn excuse(&mut self, seat: Seat, now: Instant) {
        self.excused_until[seat] = now + EXCUSED_FOR;
    }

    pub fn is_excused(&self, seat: Seat, now: Instant) -> bool {
        now < self.excused_until[seat]
    }

    pub fn depart(&mut self, seat: Seat, silent_for: Duration, now: Instant) {
        self.away_since[seat] = Some(now);
        if seat == Seat::B {
            self.guest_last_heard = now.checked_sub(silent_for).unwrap_or(now);
        }
    }

    pub fn is_present(&self, seat: Seat) -> bool {
        self.away_since[seat].is_none()
    }

    pub fn awaiting_since(&self) -> Instant {
        self.awaiting_since
    }

    /// Both seats have just been filled.
    pub fn start_agreeing(&mut self, now: Instant) {
        self.agreeing_since = now;
    }

    /// Every awaited action has the whole clock.
    pub fn start_turn(&mut self, now: Instant) {
        self.awaiting_since = now;
    }

    /// What each seat has taken from its bank by now.
    pub fn spent_by(&self, room: &Room, now: Instant) -> [Duration; 2] {
        let mut spent = self.spent;
        if let Some(next) = &room.next {
            spent[next.seat] += self.elapsed(self.turn_began(next.seat), now);
        }
        spent
    }

    /// Stops every clock, or lets them go again. Says whether that is a change.
    pub fn hold(&mut self, is_held: bool, room: &Room, now: Instant) -> bool {
        let is_a_change = self.is_held != is_held;
        if is_a_change {
            (self.spent, self.is_held) = (self.spent_by(room, now), is_held);
            self.start_afresh(now);
        }
        is_a_change
    }

    /// Forgives all time since the last action: when play starts, and while the store is down.
    pub fn start_afresh(&mut self, now: Instant) {
        self.away_since = self.away_since.map(|since| since.and(Some(now)));
        (self.guest_last_heard, self.awaiting_since, self.agreeing_since) = (now, now, now);
    }

    /// What runs out next, and when.
    pub fn deadline(&self, room: &Room) -> Option<(Instant, Deadline)> {
        if self.stands_still() {
            return None;
        }
        if room.phase == Phase::Agreeing {
            let vacating = self.away_since[Seat::B]
                .filter(|_| self.agreement != Agreement::Paired)
                .map(|_| (self.guest_last_heard + SILENCE_LIMIT, Deadline::SilentGuest));
            let abandoning = (self.agreement != Agreement::Unhurried)
                .then(|| (self.agreeing_since + QUICK_AGREEMENT, Deadline::Agreement));
            return abandoning.into_iter().chain(vacating).min_by_key(|(at, _)| *at);
        }
        let seat = room.next.as_ref()?.seat;
        Some((self.turn_began(seat) + self.time_to_act(room)?, Deadline::Turn(seat)))
    }

    /// All that the awaited action may take, by the turn clock and by the bank. `None` if neither limits it.
    pub fn time_to_act(&self, room: &Room) -> Option<Duration> {
        let spent = self.spent[room.next.as_ref()?.seat];
        turn_length(room).into_iter().chain(bank(room).map(|bank| bank.saturating_sub(spent))).min()
    }

    /// `None` before play, and in a match without them.
    pub fn banks(&self, room: &Room, now: Instant) -> Option<Banks> {
        let bank = bank(room)?;
        let millis =
            self.spent_by(room, now).map(|spent| bank.as_millis().saturating_sub(spent.as_millis()) as u32);
        let awaited = room.next.as_ref().map(|next| next.seat);
        Some(Banks::new(millis, awaited.filter(|_| !self.stands_still())))
    }

    pub fn check_claim(&self, claimant: Seat, now: Instant) -> Result<(), Refusal> {
        match self.away_for(claimant.other(), now) {
            Some(away) if away >= CLAIM_AFTER => Ok(()),
            _ => {
                Err(Refusal::new(Reason::NotNow, "The other player has not been away for a minute of play."))
            }
        }
    }

    pub fn away_for(&self, seat: Seat, now: Instant) -> Option<Duration> {
        self.away_since[seat].map(|since| self.elapsed(since, now))
    }

    pub fn seconds_left(&self, room: &Room, now: Instant) -> Option<u64> {
        let left =
            turn_length(room)?.saturating_sub(self.elapsed(self.turn_began(room.next.as_ref()?.seat), now));
        Some(left.as_secs_f64().round() as u64)
    }

    /// The room as someone who comes in now should see it.
    pub fn snapshot(&self, room: &Room, now: Instant) -> Snapshot {
        let mut snapshot = Snapshot::clone(room);
        (snapshot.seconds_left, snapshot.banks) = (self.seconds_left(room, now), self.banks(room, now));
        for (player, seat) in snapshot.players.iter_mut().zip(Seat::BOTH) {
            player.away_seconds = self.away_for(seat, now).map(|away| away.as_secs());
            player.present = player.away_seconds.is_none();
        }
        snapshot
    }

    fn turn_began(&self, seat: Seat) -> Instant {
        self.awaiting_since.max(self.excused_until[seat])
    }

    fn elapsed(&self, since: Instant, now: Instant) -> Duration {
        if self.stands_still() { Duration::ZERO } else { now.duration_since(since) }
    }

    fn stands_still(&self) -> bool {
        self.is_paused || self.is_held
    }
}

fn bank(room: &Room) -> Option<Duration> {
    let seconds = room.terms.race()?.bank_seconds;
    (seconds > 0 && room.race.is_some()).then(|| Duration::from_secs(seconds.into()))
}

/// `None` if no clock is running.
fn turn_length(room: &Room) -> Option<Duration> {
    let seconds = room.terms.race()?.turn_seconds;
    (seconds > 0 && room.next.is_some()).then(|| Duration::from_secs(seconds.into()))
}
