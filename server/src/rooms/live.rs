//! A room in memory. Only this file changes what is stored of it, and always in one way: decide, store, apply, tell.

use std::sync::Arc;
use std::time::{Duration, Instant};

use games::Few;
use protocol::{Cause, Event, Happening, Message, Name, Phase, RoomCode, Seat, Snapshot, Support};
use room::support::Needs;
use room::{Act, Attendance, Deadline, Room};

use super::clocks::Clocks;
use super::viewers::Viewers;
use crate::clock::now;
use crate::outbox::{Delivery, NewKey};
use crate::referee::{Context, Failure, Ledger, ViewerId};
use crate::store::lines::{NewRoom, PrivateLine, SeatKey, Setup, StoredRoom};

pub struct LiveRoom {
    pub context: Arc<Context>,
    pub viewers: Viewers,
    ledger: Ledger,
    stored: StoredRoom,
    clocks: Clocks,
    /// The `number` of each seat's latest [`NewKey`], by which an older one is known.
    key_numbers: [u32; 2],
    /// Whether the last event began a level.
    is_new_level: bool,
}

impl LiveRoom {
    pub fn new(context: Arc<Context>, ledger: Ledger, stored: StoredRoom, idle: Duration) -> Self {
        let clocks = Clocks::new(&stored, idle, context.clock.read());
        Self {
            context,
            viewers: Viewers::default(),
            ledger,
            stored,
            clocks,
            key_numbers: [0; 2],
            is_new_level: false,
        }
    }

    /// Carries out one act of a seat.
    pub async fn act(&mut self, seat: Seat, act: Act) -> Result<(), Failure> {
        let events = self.stored.room.decide(&self.stored.secret, seat, act)?;
        self.commit(&events, None).await
    }

    /// Gives the free seat to a guest, whose key is stored together with the event.
    pub async fn seat_guest(&mut self, join: Act, key: SeatKey) -> Result<(), Failure> {
        let events = self.stored.room.decide(&self.stored.secret, Seat::B, join)?;
        self.commit(&events, Some(&key)).await?;
        self.stored.keys[Seat::B] = Some(key);
        self.clocks.seat_guest(&self.stored.room);
        Ok(())
    }

    /// Takes a player out of the game. If that ends the room, the last event gives `cause`.
    pub async fn leave(&mut self, seat: Seat, cause: Cause) -> Result<(), Failure> {
        // A room that was made for these two takes no other guest, so either one's leaving ends it, as a host's does.
        let leaver = if self.stored.setup.is_for_two() { Seat::A } else { seat };
        let mut events = self.stored.room.decide(&self.stored.secret, leaver, Act::Leave)?;
        if let Some(Event { what: Happening::Finished(outcome), .. }) = events.last_mut() {
            outcome.cause = Some(cause);
            outcome.by = (cause != Cause::NotAgreed).then_some(seat);
        }
        self.commit(&events, None).await
    }

    /// Stores events, applies them, and tells them.
    async fn commit(&mut self, events: &[Event], guest: Option<&SeatKey>) -> Result<(), Failure> {
        let Some(last) = events.last() else { return Ok(()) };
        let encoded: Few<String> = events.iter().map(Event::to_json).collect();
        let spent = self.clocks.spent_from_banks(&self.stored);
        let mut lines = String::with_capacity(encoded.iter().map(|json| json.len() + 1).sum());
        lines.extend(guest.map(|key| PrivateLine::Token { seat: Seat::B, key: key.clone() }.encode()));
        lines.extend(encoded.iter().flat_map(|json| [json, "\n"]));
        lines.extend(spent.map(|spent| PrivateLine::spent(spent).encode()));
        lines.extend(self.turn_line(self.attendance().whole_turn_taken_at(last.next.as_ref())));
        self.store(lines, matches!(last.what, Happening::Finished(_))).await?;

        self.context.metrics.actions.inc();
        for (event, json) in events.iter().zip(encoded) {
            log(event.seq, &json);
            self.apply(event);
            self.viewers.tell(Delivery::Text(json.into()));
        }
        self.clocks.start_turn(&self.stored.room, spent.unwrap_or_default());
        self.tell_clocks();
        Ok(())
    }

    /// The line that says how long a turn by days has lasted. Every entry of such a game ends with one, since the store
    /// measures idle time from the last entry.
    fn turn_line(&self, taken: Duration) -> Option<String> {
        self.room().is_in_play_by_days().then(|| PrivateLine::turn(taken).encode())
    }

    async fn store(&mut self, lines: String, is_finished: bool) -> Result<(), Failure> {
        let outcome = self.ledger.append(lines, is_finished).await;
        if !self.ledger.is_in_doubt() && (outcome.is_err() || self.is_store_refusing()) {
            self.clocks.set_store_refusing(outcome.is_err());
            self.tell_clocks();
        }
        outcome
    }

    /// Applies an event, and dismisses the spectators whose clients could not follow it.
    fn apply(&mut self, event: &Event) {
        let was_agreeing = self.stored.room.phase == Phase::Agreeing;
        if let Err(why) = self.stored.room.apply(event) {
            tracing::error!(room = %self.room().room, "the room is closed, to be loaded afresh: {why}");
            self.ledger.doubt();
        }
        self.is_new_level = matches!(event.what, Happening::LevelStarted { .. });
        if let Happening::Proposed { terms, .. } = event.what {
            let needs = Needs::of(terms);
            self.viewers.dismiss_spectators(|support| needs.check_readable(support));
        } else if self.is_new_level && was_agreeing {
            let needs = Needs::of(self.stored.room.terms);
            self.viewers.dismiss_spectators(|support| needs.check_playable(support));
        }
    }

    /// Stores the room that follows this one, and says where it is.
    pub async fn open_next_room(&mut self, new: &NewRoom) -> Result<RoomCode, Failure> {
        let code = self.context.store_room(new).await?;
        self.store(PrivateLine::NextRoom { room: code.clone() }.encode(), true).await?;
        self.stored.next_room = Some(code.clone());
        self.viewers.tell(Message::NextRoom { room: code.clone() });
        Ok(code)
    }

    /// Changes a player's name in memory. The tournament stores it.
    pub fn rename(&mut self, seat: Seat, name: Name) {
        if self.stored.room.rename(seat, &name) {
            self.viewers.tell(Message::Renamed { seat, name });
        }
    }

    /// Gives a seat to another token, in memory, and sends away whoever sat there. The tournament stores it.
    pub fn change_key(&mut self, new: NewKey) {
        let Some(key) = &mut self.stored.keys[new.seat] else { return };
        // A briefing is either brought by the observer or asked for, so an older one can arrive after a newer.
        if new.number <= self.key_numbers[new.seat] {
            return;
        }
        self.key_numbers[new.seat] = new.number;
        if std::mem::replace(&mut key.hash, new.hash) != new.hash && self.viewers.dismiss_player(new.seat) {
            self.clocks.depart(&self.stored, new.seat, Duration::ZERO);
        }
    }

    /// Notes that a player is here, with a client that has this support.
    pub fn arrive(&mut self, seat: Seat, support: &Support) {
        if let Some(key) = &mut self.stored.keys[seat] {
            key.support.clone_from(support);
        }
        self.clocks.arrive(&self.stored, seat);
    }

    /// Removes a viewer, and gives the seat if they had one.
    pub fn remove_viewer(&mut self, viewer: ViewerId, silent_for: Duration) -> Option<Seat> {
        let seat = self.viewers.remove(viewer)?;
        self.clocks.depart(&self.stored, seat, silent_for);
        self.tell_clocks();
        Some(seat)
    }

    /// Charges the clocks for the time since the last piece of work.
    pub fn begin_work(&mut self) {
        self.clocks.charge(&self.stored.room, self.context.clock.read());
    }

    /// Sends the viewers all that the work has caused. Its time is not charged, as the room could take no move
    /// meanwhile.
    pub fn end_work(&mut self) {
        self.clocks.forgive(self.context.clock.read());
        self.tell_clocks();
        self.viewers.flush();
        self.viewers.tell_a_few_spectators();
    }

    /// Starts every deadline afresh, after an interruption.
    pub fn restart_clocks(&mut self) {
        self.clocks.restart();
    }

    /// Stops or starts the clocks for a tournament's pause.
    pub async fn set_paused(&mut self, is_paused: bool) -> Result<(), Failure> {
        let was_running = self.attendance().running(self.room()).is_some();
        self.clocks.set_paused(is_paused);
        self.tell_clocks();
        // The banks are stored now, as a server is often restarted in a pause, which would refund the turn so far.
        match self.clocks.spent_from_banks(&self.stored) {
            Some(spent) if is_paused && was_running => {
                self.store(PrivateLine::spent(spent).encode(), false).await
            }
            _ => Ok(()),
        }
    }

    /// When [`Self::meet_deadline`] next has something to do.
    pub fn due_at(&self) -> Option<Instant> {
        self.clocks.due_at(self.room())
    }

    /// Acts on a deadline that has passed. If the store refuses, the clocks stop and it is tried again.
    pub async fn meet_deadline(&mut self) {
        let _ = match self.attendance().deadline(self.room()) {
            Some((Duration::ZERO, Deadline::Turn(seat))) => self.act(seat, Act::RunOutOfTime).await,
            Some((Duration::ZERO, Deadline::SilentGuest)) => self.leave(Seat::B, Cause::Silent).await,
            Some((Duration::ZERO, Deadline::Agreement)) => self.leave(Seat::A, Cause::NotAgreed).await,
            _ if self.clocks.probe_store_at().is_some_and(|at| at <= now()) => {
                let lines = self.turn_line(self.attendance().whole_turn_taken()).unwrap_or_default();
                self.store(lines, self.room().phase == Phase::Finished).await
            }
            _ => Ok(()),
        };
    }

    /// Tells the viewers what has changed of the clocks and of who is present.
    pub fn tell_clocks(&mut self) {
        self.clocks.announce(&self.stored.room, |notice| {
            // Unlike a stored event, a notice may be untrue if another server has taken the room.
            if self.context.ownership.is_sure() {
                self.viewers.tell(notice);
            }
        });
    }

    /// The room as someone who comes in now should see it.
    pub fn snapshot(&self) -> Snapshot {
        let setup = self.setup();
        let mut snapshot = self.attendance().snapshot(self.room());
        snapshot.watchers = Some(self.viewers.watchers());
        snapshot.listed = setup.listed.then_some(true);
        snapshot.opponent = setup.server_seat.map(|seat| seat.opponent);
        snapshot.captain.clone_from(&setup.captain);
        snapshot.series = setup.series;
        snapshot.next_room.clone_from(&self.stored.next_room);
        snapshot.invite = setup.reopened.as_ref().map(|reopened| reopened.invite.clone());
        snapshot.quick = setup.quick.then_some(true);
        snapshot.tournament.clone_from(&setup.tournament);
        snapshot
    }

    pub fn stored(&self) -> &StoredRoom {
        &self.stored
    }

    pub fn room(&self) -> &Room {
        &self.stored.room
    }

    pub fn setup(&self) -> &Setup {
        &self.stored.setup
    }

    pub fn attendance(&self) -> &Attendance {
        self.clocks.attendance()
    }

    pub fn is_new_level(&self) -> bool {
        self.is_new_level
    }

    pub fn is_store_refusing(&self) -> bool {
        self.clocks.probe_store_at().is_some()
    }

    pub fn is_in_doubt(&self) -> bool {
        self.ledger.is_in_doubt()
    }
}

/// Logs an event's type and seat. The rest of it may hold a name or a secret.
fn log(seq: u64, json: &str) {
    if tracing::enabled!(tracing::Level::DEBUG) {
        let event: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
        tracing::debug!(seq, event = event["type"].as_str(), seat = event["seat"].as_u64(), "stored");
    }
}
