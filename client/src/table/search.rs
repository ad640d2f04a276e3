//! The search for a quick match. The server pairs players only at the moment when one asks, so whoever waits also
//! looks at its list of rooms.

use std::time::{Duration, Instant};

use games::rules::{self, RuleSet};
use protocol::{Listing, Phase, RoomCode, Rules, Seat, Strength};
use room::Room;
use room::support::{self, Needs};

use super::{NewRoom, Purpose, RoomKind, Table};

const SEARCH_EVERY: Duration = Duration::from_secs(3);
const OFFER_COMPUTER_AFTER: Duration = Duration::from_secs(15);
/// How long the host of a listed game has to propose terms.
const HOST_ANSWERS_WITHIN: Duration = Duration::from_secs(30);

/// How a search stands.
#[derive(Default)]
pub(super) struct QuickSearch {
    /// When to look at the server's list again.
    look_at: Option<Instant>,
    /// The listed games whose hosts did not answer.
    unanswered: Vec<RoomCode>,
    /// The rules of somebody who waits for another quick match.
    other_rules: Option<Rules>,
}

impl QuickSearch {
    pub fn put_off(&mut self, now: Instant) {
        self.look_at = Some(now + SEARCH_EVERY);
    }
}

impl Table {
    /// When a quick match has waited long enough for the computer to be offered instead.
    pub fn computer_offer_at(&self) -> Option<Instant> {
        self.is_searching().then(|| self.last_event_at + OFFER_COMPUTER_AFTER)
    }

    /// The same game against the computer, for a player who is tired of waiting.
    pub fn computer_instead(&self) -> Option<NewRoom> {
        Some(NewRoom::against_computer(rules::find(self.rules_sought())?, Strength::Normal))
    }

    pub(super) fn rules_sought(&self) -> Rules {
        self.saved().and_then(|saved| saved.offer?.race()).map_or(Rules::Classic, |terms| terms.rules)
    }

    /// Whether a quick match has led to somebody's listed game, whose terms are still to be agreed.
    pub fn has_found_listed_game(&self) -> bool {
        let is_listed_game =
            |room: &Room| room.phase == Phase::Agreeing && room.series.is_none() && room.quick != Some(true);
        self.kind() == RoomKind::QUICK && self.room().is_some_and(is_listed_game)
    }

    pub(super) fn search_due(&self) -> Option<Instant> {
        let may_ask = self.is_ready() && !self.outbox.awaits(Purpose::Search);
        if self.is_searching() && may_ask { self.search.look_at } else { None }
    }

    /// When to stop waiting for the host of a listed game, who may have walked away.
    pub(super) fn host_deadline(&self) -> Option<Instant> {
        let is_silent = self.proposal(Seat::A).is_none() || self.presence.is_away(Seat::A);
        (self.has_found_listed_game() && is_silent && self.is_ready())
            .then(|| self.last_event_at + HOST_ANSWERS_WITHIN)
    }

    pub(super) fn pass_over_host(&mut self, now: Instant) {
        self.search.unanswered.extend(self.code().cloned());
        self.go_to(None, now);
    }

    /// Whether the search goes on after a host who did not answer.
    pub fn has_passed_over_host(&self) -> bool {
        self.is_searching() && !self.search.unanswered.is_empty()
    }

    /// The game for which somebody else waits, while this player waits for another.
    pub fn other_game_sought(&self) -> Option<&'static RuleSet> {
        if self.is_searching() { rules::find(self.search.other_rules?) } else { None }
    }

    /// The quick match that would pair this player with them.
    pub fn other_game_instead(&self) -> Option<NewRoom> {
        Some(NewRoom::race(self.location().clone(), self.other_game_sought()?, RoomKind::QUICK))
    }

    pub(super) fn receive_rooms(&mut self, rooms: &[Listing], now: Instant) {
        self.outbox.forget(Purpose::Search);
        let (true, Some(own)) = (self.is_searching(), self.code()) else { return };
        let is_free = |room: &&Listing| {
            room.phase == Phase::Waiting
                && room.players.iter().all(|host| host.present)
                && !room.terms.is_by_days()
                && Needs::of(room.terms).check_playable(&support::own()).is_ok()
                && !self.search.unanswered.contains(&room.room)
        };
        let free = rooms.iter().filter(is_free).filter_map(|room| Some((room, room.terms.race()?.rules)));
        let (sought, others): (Vec<_>, Vec<_>) = free.partition(|(_, rules)| *rules == self.rules_sought());
        // Of two who wait for a quick match, only the one with the later code moves.
        let found =
            sought.iter().find(|(room, _)| room.quick != Some(true) || room.room.as_str() < own.as_str());
        let other = others.iter().find(|(room, _)| room.quick == Some(true));
        self.search.other_rules = other.map(|(_, rules)| *rules);
        if let Some((room, _)) = found {
            self.go_to(room.room.clone(), now);
        }
    }

    fn is_searching(&self) -> bool {
        self.kind() == RoomKind::QUICK && self.phase() == Some(Phase::Waiting)
    }
}
