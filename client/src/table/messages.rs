//! How a table applies what the link receives.

use std::time::{Duration, Instant};

use link::Update;
use protocol::{Event, Happening, Message, Phase, Phrase, Reason, Refusal, Request, Seat};
use room::{MAX_EVENTS, Room};
use words::{Label, say};

use super::fairness::{MustLeave, check_board};
use super::{DiceVerdict, Effect, Exit, LinkState, Presence, Purpose, Table, TableChange};

/// How long automatic play waits after a level, for the players to see who has won it.
const LEVEL_PAUSE: Duration = Duration::from_millis(1800);
/// How long to wait for a finished room's record, from a server that is there and does not give it.
const RECORD_LIMIT: Duration = Duration::from_secs(20);

/// How long a newcomer keeps asking a server that says to come back later.
pub const UNAVAILABLE_LIMIT: Duration = Duration::from_secs(20);
/// How long a newcomer keeps asking when a whole class has used up the allowance of its one address.
pub const TOO_FAST_LIMIT: Duration = Duration::from_secs(120);
pub const RETRY_AFTER: Duration = Duration::from_secs(2);
const REFUSAL_PAUSE: Duration = Duration::from_secs(1);

impl Table {
    pub fn receive(&mut self, update: Update, now: Instant) -> Option<TableChange> {
        let message = match update {
            _ if self.link == LinkState::Closed => return None,
            Update::Down(why) => return self.link_lost(&why),
            Update::Event(event, json) => return self.receive_event(event, json, now),
            Update::Tunnel(status) => {
                self.ticket.set_tunnel(status);
                return Some(TableChange::Tunnel);
            }
            Update::Message(message) => message,
        };
        match message {
            Message::Welcome { store, internet, .. } => {
                self.ticket.welcome(store, internet.as_deref());
                self.ask_to_enter();
            }
            Message::Rooms(page) => self.receive_rooms(&page.rooms, now),
            Message::Seated { room, seat, token } => return self.receive_seat(room, seat, token, now),
            Message::Snapshot(snapshot) => return self.receive_snapshot(Room::from(*snapshot), now),
            Message::Refused(refusal) => return self.receive_refusal(refusal, now),
            Message::Record { text } => {
                // A record of another room was asked for before a move to a rematch.
                if !self.fairness.transcript.merge(&text, self.ticket.code.as_ref()) {
                    return None;
                }
                let was_catching_up = self.is_catching_up();
                self.outbox.forget(Purpose::Record);
                self.save_visit();
                self.reach_verdict();
                return was_catching_up.then_some(TableChange::CaughtUp);
            }
            Message::Presence { seat, present, away_seconds, claim_seconds } => {
                return self.presence.set(seat, present, away_seconds, claim_seconds, now);
            }
            Message::Lesson { seat, taking } => {
                let was_taking = std::mem::replace(&mut self.presence.is_taking_lesson[seat], taking);
                return (was_taking != taking).then_some(TableChange::Lesson(seat));
            }
            Message::Renamed { seat, name } => {
                self.room.as_mut()?.rename(seat, &name);
                return Some(TableChange::Renamed(seat));
            }
            Message::Watchers { count } => self.presence.watchers = count,
            Message::Clock { seconds_left, stopped } => {
                self.clocks.set_turn(Some(seconds_left), stopped, now)
            }
            Message::Banks(banks) => self.clocks.banks = Some((banks, now)),
            Message::Said { seat, phrase } if !self.is_muted && phrase != Phrase::Unknown => {
                return Some(TableChange::Said(seat, phrase));
            }
            Message::RematchOffered { seat } => return Some(self.receive_rematch_offer(seat)),
            Message::RematchLapsed => return self.receive_rematch_lapse(),
            // The server moves the players itself.
            Message::NextRoom { room } if !self.is_player() => self.go_to(room, now),
            Message::Stopping if self.room.is_some() => return self.suspend(LinkState::Stopped),
            Message::Replaced => return self.give_way(now),
            _ => {}
        }
        None
    }

    fn receive_snapshot(&mut self, room: Room, now: Instant) -> Option<TableChange> {
        self.link = LinkState::Up;
        self.outbox.forget(Purpose::Entry);
        self.ticket.settle();
        if let Some(saved) = &mut self.ticket.saved {
            saved.invite = room.invite.clone().or(saved.invite.take());
        }
        self.presence = Presence::default();
        self.presence.watchers = room.watchers.unwrap_or(0);
        for (seat, player) in Seat::BOTH.into_iter().zip(&room.players) {
            self.presence.set(seat, player.present, player.away_seconds, player.claim_seconds, now);
            self.presence.is_taking_lesson[seat] = player.taking_lesson == Some(true);
        }
        self.clocks.set_turn(room.seconds_left, room.clock_stopped, now);
        self.clocks.banks = room.banks.zip(Some(now));
        self.rematch_offered = room.rematch_offered;
        self.last_event_at = now;
        self.search.put_off(now);
        let is_first = self.room.replace(room.clone()).is_none();

        if let Err(why) =
            self.fairness.check(&room, self.ticket.saved.as_ref(), !is_first).and(check_board(&room))
        {
            return self.leave_for(why, &room, now);
        }
        self.learn_seat(&room);
        self.save_opponent(&room);
        self.fairness.transcript.begin(&room);
        self.note_missed(&room);
        self.save_visit();
        if !self.fairness.transcript.is_complete(&room) {
            self.ask(Purpose::Record, Request::Record);
        }
        self.check_result();
        self.agree_if_implied();
        self.keep_proposal_current();
        self.note_fuel();
        // The server forgets a lesson when the connection ends, so it is told again.
        if self.is_in_lesson() {
            self.announce_lesson();
        }
        self.catch_up_with_rematch(&room, now);
        Some(if is_first { TableChange::Entered } else { TableChange::Returned })
    }

    fn receive_event(&mut self, event: Event, json: String, now: Instant) -> Option<TableChange> {
        let room = self.room.as_mut()?;
        let board = room.check_level(&event.what).map_err(|_| MustLeave::Unfair(Label("foul-false-board")));
        if room.result.is_some() || room.apply(&event).is_err() || event.seq > 2 * MAX_EVENTS {
            return self.exit(Exit::failed(say!("trouble-out-of-order")));
        }
        let room = room.clone();
        self.fairness.transcript.add(event.clone(), Some(json));
        self.last_event_at = now;
        // In a game by days one clock covers a whole turn, and the server says when it starts.
        if !room.terms.is_by_days() || room.result.is_some() {
            self.clocks.start_turn(room.next.as_ref().and(self.turn_length()), now);
        }
        if self.is_own_action(&event.what) {
            self.outbox.forget(Purpose::Action);
        }
        if let Err(why) = self.fairness.check(&room, self.ticket.saved.as_ref(), true).and(board) {
            return self.leave_for(why, &room, now);
        }
        match event.what {
            Happening::Joined { seat, .. } | Happening::Vacated { seat } => {
                self.presence.forget(seat);
                self.save_opponent(&room);
                self.agree_if_implied();
            }
            Happening::Proposed { seat, terms, .. } if Some(seat) == self.seat() => {
                self.receive_own_proposal(terms);
            }
            Happening::LevelWon { .. } => self.pause(LEVEL_PAUSE, now),
            _ => {}
        }
        self.note_fuel();
        self.forget_missed_after(&event.what);
        self.save_visit();
        self.check_result();
        Some(TableChange::Event(event))
    }

    fn is_own_action(&self, what: &Happening) -> bool {
        match what {
            Happening::Proposed { seat, .. }
            | Happening::Rolled { seat, .. }
            | Happening::Moved { seat, .. }
            | Happening::Launched { seat, .. } => self.me().is_none_or(|me| me == *seat),
            other => matches!(other, Happening::Guessed { .. } | Happening::Finished(_)),
        }
    }

    fn save_opponent(&mut self, room: &Room) {
        if let Some(saved) = &mut self.ticket.saved
            && room.tournament.is_none()
        {
            saved.opponent = saved.seat.and_then(|seat| room.player(seat.other())).map(|it| it.name.clone());
        }
        self.save_seat();
    }

    fn leave_for(&mut self, why: MustLeave, room: &Room, now: Instant) -> Option<TableChange> {
        match why {
            MustLeave::CalledOff => self.go_on_from(room, now),
            MustLeave::Unfair(why) => self.give_up_seat(Exit::failed(why)),
        }
    }

    pub(super) fn record_deadline(&self) -> Option<Instant> {
        let is_unchecked = self.is_over() && self.verdict().is_none();
        (is_unchecked && self.is_up()).then(|| self.last_event_at + RECORD_LIMIT)
    }

    /// Checks a finished room, unless events are missing that its record may yet bring.
    fn check_result(&mut self) {
        let is_complete = self.room().is_some_and(|room| self.fairness.transcript.is_complete(room));
        if is_complete || !self.outbox.awaits(Purpose::Record) {
            self.reach_verdict();
        }
    }

    /// Checks a finished room by the events that are here, and saves its record if they are all here.
    pub(super) fn reach_verdict(&mut self) {
        let Some(room) = &self.room else { return };
        if room.phase != Phase::Finished || self.verdict().is_some() {
            return;
        }
        let transcript = &self.fairness.transcript;
        let verdict = self.fairness.judge(room);
        let is_foul = matches!(verdict, DiceVerdict::Foul(_));
        self.outbox.push(match self.seat() {
            Some(seat) if transcript.is_complete(room) => {
                Effect::SaveRecord { room: room.room.clone(), text: transcript.to_text(), seat, is_foul }
            }
            _ => Effect::ForgetSeat,
        });
        self.fairness.verdict = Some(verdict);
    }

    fn receive_refusal(&mut self, refusal: Refusal, now: Instant) -> Option<TableChange> {
        let has_been_in = self.room.is_some() || self.ticket.is_resuming;
        let Some(purpose) = Purpose::of(&refusal) else {
            return match refusal.reason {
                // The players have agreed on rules that this spectator does not know.
                Reason::UnsupportedRules => self.exit(Exit::failed(refusal)),
                _ if self.is_up() => None,
                // A refused hello is sent again on the next connection, once the server has closed this one.
                reason if reason.is_passing() && has_been_in => None,
                _ => self.entry_refused(&refusal),
            };
        };
        let is_too_fast = refusal.reason == Reason::TooFast;
        let limit = if is_too_fast { TOO_FAST_LIMIT } else { UNAVAILABLE_LIMIT };
        let is_patient = self.location().is_remote() && now < self.last_event_at + limit;
        let may_retry = refusal.reason.is_passing() && !matches!(purpose, Purpose::Talk | Purpose::Search);
        if may_retry && (has_been_in || is_patient) {
            // A server that cannot store may stay so, and the player must know why nothing happens.
            let is_brief = matches!(purpose, Purpose::Record | Purpose::Lesson)
                || is_too_fast && purpose == Purpose::Action;
            let was_delayed = self.delay().is_some();
            self.outbox.retry(purpose, now + RETRY_AFTER, (!is_brief).then_some(refusal));
            return (!was_delayed && self.delay().is_some()).then_some(TableChange::Delayed);
        }
        self.outbox.forget(purpose);
        match purpose {
            Purpose::Action => {
                self.pause(REFUSAL_PAUSE, now);
                let is_only_late = matches!(refusal.reason, Reason::Stale | Reason::NotYourTurn);
                (!is_only_late && self.is_up()).then_some(TableChange::Refused(refusal))
            }
            Purpose::Talk => Some(TableChange::Refused(refusal)),
            // Another guest has just sat down, and must not play against a salt that was shown.
            Purpose::Reopening => {
                let exit = self.start_again()?;
                self.link = LinkState::Up;
                self.give_up_seat(exit)
            }
            Purpose::Record => {
                self.reach_verdict();
                None
            }
            // A result stays on show though its room has gone.
            Purpose::Entry if self.verdict().is_none() => self.entry_refused(&refusal),
            _ => None,
        }
    }
}
