//! How a table takes in what the link reports.

use std::time::{Duration, Instant};

use link::{LinkError, Update};
use protocol::{Ending, Event, Happening, Message, Phase, Reason, Refusal, RoomCode, Seat, Snapshot};
use room::record::Record;
use room::{MAX_EVENTS, Room};

use super::{Asked, Chore, LinkState, News, Parting, Seals, Table, UNAVAILABLE_LIMIT, Verdict};
use crate::plan::{Kind, Plan, Venue};

const RETRY_AFTER: Duration = Duration::from_secs(2);
const NEW_INVITE: &str = "Your friend left, so here is a new invite.";
const LOOKING_AGAIN: &str = "That match did not start, so the search goes on.";
const TAMPERED: &str =
    "WARNING: the server changed what fixes the dice, so this game is not fair and you have left it.";

impl Table {
    pub fn hear(&mut self, update: Update, now: Instant) -> Option<News> {
        let message = match update {
            _ if self.link == LinkState::Over => return None,
            Update::Down(why) => return self.lose_link(&why),
            Update::Heard(message) => message,
        };
        match message {
            Message::Welcome { .. } => self.ask_to_enter(),
            Message::Seated { room, seat, token } => return self.take_seat(room, seat, token, now),
            Message::Snapshot(snapshot) => return Some(self.enter(*snapshot, now)),
            Message::Event(event) => return self.take_event(event, now),
            Message::Refused(refusal) => return self.take_refusal(refusal, now),
            Message::Record { text } => self.take_record(&text),
            Message::Presence { seat, present, away_seconds } => {
                let was_present = self.away_since[seat].is_none();
                self.away_since[seat] = away_since(present, away_seconds, now);
                return (present != was_present).then_some(News::Presence(seat));
            }
            Message::Watchers { count } => self.watchers = count,
            Message::Clock { seconds_left } => self.turn_ends = after(now, seconds_left),
            Message::Stopping if self.room.is_some() => return self.pause(LinkState::Stopped),
            Message::Replaced => {
                return Some(self.part(fail("This game was opened somewhere else, and goes on there.")));
            }
            other => return self.hear_company(other, now),
        }
        None
    }

    fn lose_link(&mut self, why: &LinkError) -> Option<News> {
        if self.room.is_none() && (self.returning.is_none() || self.is_new_address()) {
            return Some(self.part(fail(why)));
        }
        self.pause(if self.link == LinkState::Stopped { LinkState::Stopped } else { LinkState::Lost })
    }

    /// Whether a stored seat is being looked for at an address that has not had it before, and may be mistyped.
    fn is_new_address(&self) -> bool {
        self.ticket.as_ref().is_some_and(|ticket| ticket.venue != self.venue)
    }

    fn pause(&mut self, state: LinkState) -> Option<News> {
        self.unanswered.clear();
        (self.retry_at, self.turn_ends) = (None, None);
        let is_news = std::mem::replace(&mut self.link, state) != state;
        (is_news && self.verdict.is_none()).then_some(News::LinkLost)
    }

    fn take_seat(&mut self, code: RoomCode, seat: Seat, token: String, now: Instant) -> Option<News> {
        let ticket = self.ticket.as_mut()?;
        let is_another = ticket.seat.is_some_and(|old| old != seat || ticket.room.as_ref() != Some(&code));
        if is_another {
            // Another seat needs a salt that has not been shown, and only asking for a rematch makes one.
            let Some(salt) = ticket.next_salt.take() else { return Some(self.give_up_seat(fail(TAMPERED))) };
            ticket.salt = salt;
        }
        (ticket.room, ticket.seat, ticket.token) = (Some(code.clone()), Some(seat), token);
        if is_another {
            self.move_to(code, now);
        } else {
            self.code = Some(code);
        }
        None
    }

    fn take_record(&mut self, text: &str) {
        self.answered(Asked::Record);
        let Ok(record) = Record::read_whole(text.as_bytes()) else { return self.conclude(true) };
        // It may have been asked for before a move to a rematch.
        if self.code.as_ref() == Some(&record.header.room) {
            self.transcript.merge(record);
        }
        self.conclude(false);
    }

    fn enter(&mut self, snapshot: Snapshot, now: Instant) -> News {
        self.answered(Asked::Entry);
        let away = |seat| snapshot.player(seat).and_then(|it| away_since(it.present, it.away_seconds, now));
        self.away_since = Seat::BOTH.map(away);
        self.turn_ends = snapshot.seconds_left.and_then(|seconds| after(now, seconds));
        self.watchers = snapshot.watchers.unwrap_or(0);
        self.rematch_offered = snapshot.rematch_offered;
        (self.link, self.last_event_at) = (LinkState::Up, now);
        let room = Room::from(snapshot);
        let is_first = self.room.replace(room.clone()).is_none();

        if let Some(parting) = self.review(&room, !is_first) {
            return self.give_up_seat(parting);
        }
        self.ticket.iter_mut().for_each(|ticket| ticket.venue = self.venue.clone());
        self.note_opponent(&room);
        self.transcript.begin(&room);
        if !self.transcript.is_complete(&room) {
            self.ask_for_record();
        }
        self.conclude(false);
        self.catch_up_with_rematch(now);
        if is_first { News::Entered } else { News::Returned }
    }

    fn take_event(&mut self, event: Event, now: Instant) -> Option<News> {
        let mut room = self.room.take()?;
        let is_in_order = room.apply(&event).is_ok() && event.seq <= 2 * MAX_EVENTS;
        self.room = Some(room.clone());
        if !is_in_order {
            return Some(self.part(fail("The server lost count of the game, so join again to catch up.")));
        }
        self.transcript.note(&event);
        self.last_event_at = now;
        let clock = room.terms.race().map_or(0, |terms| terms.turn_seconds);
        self.turn_ends = after(now, clock.into()).filter(|_| clock > 0 && room.next.is_some());
        if self.is_own_doing(&event.what) {
            self.answered(Asked::Action);
        }
        if let Some(parting) = self.review(&room, true) {
            return Some(self.give_up_seat(parting));
        }
        if let Happening::Joined { seat, .. } | Happening::Vacated { seat } = event.what {
            self.away_since[seat] = None;
            self.note_opponent(&room);
        }
        self.conclude(false);
        Some(News::Event(event))
    }

    fn is_own_doing(&self, what: &Happening) -> bool {
        match what {
            Happening::Proposed { seat, .. }
            | Happening::Rolled { seat, .. }
            | Happening::Moved { seat, .. }
            | Happening::Launched { seat, .. } => self.me().is_none_or(|me| me == *seat),
            other => matches!(other, Happening::Guessed { .. } | Happening::Finished(_)),
        }
    }

    fn take_refusal(&mut self, refusal: Refusal, now: Instant) -> Option<News> {
        let is_worth_waiting =
            refusal.reason.is_passing() && (self.room.is_some() || self.returning.is_some());
        let may_be_taken_over = refusal.reason == Reason::Unavailable
            && matches!(self.venue, Venue::Remote(_))
            && now < self.last_event_at + UNAVAILABLE_LIMIT;
        match self.unanswered.pop_front() {
            Some(Asked::Action) => {
                self.held_until = now + RETRY_AFTER / 2;
                let is_only_late = matches!(refusal.reason, Reason::Stale | Reason::NotYourTurn);
                return (!is_only_late).then_some(News::Refused(refusal));
            }
            Some(Asked::Talk) => return Some(News::Refused(refusal)),
            Some(_) if is_worth_waiting => self.retry_at = Some(now + RETRY_AFTER),
            Some(Asked::Entry) if may_be_taken_over => self.retry_at = Some(now + RETRY_AFTER),
            Some(Asked::Record) => self.conclude(true),
            None if self.link == LinkState::Up && refusal.reason == Reason::TooFast => {
                return Some(News::Refused(refusal));
            }
            // A refused hello is tried again on the next connection, once the server has closed this one.
            Some(Asked::Entry) if self.verdict.is_some() => {}
            // The players have agreed on rules that this spectator does not know.
            None if refusal.reason == Reason::UnsupportedRules => return Some(self.part(fail(refusal))),
            None if self.link == LinkState::Up || is_worth_waiting => {}
            Some(Asked::Entry) | None => {
                let parting = self.turned_away(&refusal);
                return Some(self.part(parting));
            }
        }
        None
    }

    fn turned_away(&mut self, refusal: &Refusal) -> Parting {
        if self.is_new_address() && refusal.reason != Reason::BadToken {
            return fail(refusal);
        }
        let is_seat_gone = matches!(refusal.reason, Reason::NoSuchRoom | Reason::BadToken | Reason::RoomFull);
        if is_seat_gone || self.seat().is_none() {
            self.chores.push(Chore::ForgetSeat);
        }
        let fallback = self.returning.take().flatten().filter(|_| is_seat_gone && self.room.is_none());
        match (refusal.reason, fallback, self.invite()) {
            (_, Some(plan), _) => Parting::StartAgain(plan, None),
            (Reason::RoomFull, _, Some(invite)) if refusal.phase != Some(Phase::Finished) => {
                Parting::Full(Plan::Watch(invite))
            }
            (Reason::BadToken, ..) => {
                fail("You were away for too long and your seat was freed, so join again.")
            }
            (Reason::NoSuchRoom, ..) if self.seat().is_some() => {
                fail("That game is no longer on its server.")
            }
            _ => fail(refusal),
        }
    }

    /// The careful client's part: notes what fixes the dice, and gives a reason to leave if that changes.
    fn review(&mut self, room: &Room, has_waited: bool) -> Option<Parting> {
        let (seen, has_started) = (Seals::of(room), room.race.is_some());
        let Some(ticket) = &self.ticket else {
            let is_still_secret =
                room.players.iter().any(|player| player.pledge.is_some() && player.salt.is_none());
            if room.phase == Phase::Agreeing && is_still_secret
                || room.guesses.as_ref().is_some_and(Vec::is_empty)
            {
                self.seals = Some(seen);
            }
            // One guest may have made way for another while this spectator was away.
            self.seals.take_if(|noted| noted.commitment == seen.commitment && *noted != seen);
            return None;
        };
        if room.guesses.is_some() {
            self.seals.get_or_insert(seen);
        }
        let is_called_off =
            room.result.as_ref().is_some_and(|end| end.reason == Ending::Abandoned) && !has_started;
        let is_own_pledge_kept =
            room.guesses.is_some() || seen.pledges[ticket.seat?] == Some(ticket.pledge());
        let has_changed = self.seals.map_or(has_started, |noted| noted != seen);
        // A guest can leave just as the host's salt is on its way, which spends it through nobody's fault.
        let has_guest_gone = has_changed && !has_started && self.seals?.commitment == seen.commitment;

        // The server pairs players only when one asks, so whoever is left waiting must ask again.
        let has_lost_place = ticket.kind == Kind::QUICK && room.phase == Phase::Waiting && has_waited;

        Some(match ticket.offer {
            _ if is_called_off && room.series.is_some() => {
                fail("The other player has left, so there is no rematch.")
            }
            // Someone who never accepted may have walked away, and should not keep others waiting again.
            Some(_) if ticket.kind == Kind::QUICK && is_called_off && self.seals.is_none() => {
                fail("That match was not accepted in time, so it was called off.")
            }
            Some(terms) if is_called_off || has_guest_gone || has_lost_place => {
                let note = if ticket.kind == Kind::QUICK { LOOKING_AGAIN } else { NEW_INVITE };
                Parting::StartAgain(
                    Plan::Create { venue: self.venue.clone(), terms, kind: ticket.kind },
                    Some(note),
                )
            }
            None if is_called_off || has_guest_gone => {
                fail("The host has left, so this game has ended. Ask for a new invite.")
            }
            _ if has_changed || !is_own_pledge_kept => fail(TAMPERED),
            _ => return None,
        })
    }

    fn give_up_seat(&mut self, parting: Parting) -> News {
        self.leave();
        self.chores.push(Chore::ForgetSeat);
        self.part(parting)
    }

    fn note_opponent(&mut self, room: &Room) {
        if let Some(ticket) = &mut self.ticket {
            ticket.opponent =
                ticket.seat.and_then(|seat| room.player(seat.other())).map(|it| it.name.clone());
        }
        self.keep_seat();
    }

    /// Checks a finished room, once every event is here or there is no hope of that.
    pub(super) fn conclude(&mut self, is_last_chance: bool) {
        let Some(room) = self.room.as_ref().filter(|room| room.phase == Phase::Finished) else { return };
        let may_get_more =
            !is_last_chance && (self.unanswered.contains(&Asked::Record) || self.retry_at.is_some());
        if self.verdict.is_some() || may_get_more && !self.transcript.is_complete(room) {
            return;
        }
        let verdict = self.transcript.verdict(room, self.seals);
        let record = self.transcript.record().filter(|_| self.transcript.is_complete(room));
        self.chores.push(match (record, self.seat()) {
            (Some(record), Some(seat)) => Chore::KeepRecord {
                record: Box::new(record),
                seat,
                is_foul: matches!(verdict, Verdict::Foul(_)),
            },
            _ => Chore::ForgetSeat,
        });
        self.verdict = Some(verdict);
    }

    pub(super) fn answered(&mut self, asked: Asked) {
        if let Some(place) = self.unanswered.iter().position(|waiting| *waiting == asked) {
            self.unanswered.remove(place);
        }
    }

    fn part(&mut self, parting: Parting) -> News {
        self.link = LinkState::Over;
        News::Over(parting)
    }
}

fn fail(why: impl ToString) -> Parting {
    Parting::Failed(why.to_string())
}

fn after(now: Instant, seconds: u64) -> Option<Instant> {
    now.checked_add(Duration::from_secs(seconds))
}

fn away_since(is_present: bool, seconds: Option<u64>, now: Instant) -> Option<Instant> {
    (!is_present).then(|| now.checked_sub(Duration::from_secs(seconds.unwrap_or(0))).unwrap_or(now))
}
