//! Requests that have not been answered yet. A server answers in order, so a refusal is of the oldest.

use std::collections::VecDeque;
use std::time::Instant;

use protocol::Request;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Entry,
    Reopening,
    Record,
    Search,
    Action,
    Talk,
}

#[derive(Default)]
pub struct Pending {
    sent: VecDeque<(Purpose, Request)>,
    /// Refused for now, and to be sent again at that time.
    postponed: Vec<(Instant, Purpose, Request)>,
}

impl Pending {
    pub fn push(&mut self, purpose: Purpose, request: Request) {
        self.sent.push_back((purpose, request));
    }

    pub fn has(&self, purpose: Purpose) -> bool {
        self.sent.iter().any(|sent| sent.0 == purpose)
            || self.postponed.iter().any(|later| later.1 == purpose)
    }

    pub fn answered(&mut self, purpose: Purpose) {
        match self.sent.iter().position(|sent| sent.0 == purpose) {
            Some(place) => drop(self.sent.remove(place)),
            None => self.postponed.retain(|later| later.1 != purpose),
        }
    }

    pub fn oldest(&self) -> Option<Purpose> {
        self.sent.front().map(|sent| sent.0)
    }

    pub fn drop_oldest(&mut self) {
        self.sent.pop_front();
    }

    pub fn postpone_oldest(&mut self, until: Instant) {
        self.postponed.extend(self.sent.pop_front().map(|(purpose, request)| (until, purpose, request)));
    }

    pub fn retry_at(&self) -> Option<Instant> {
        self.postponed.iter().map(|later| later.0).min()
    }

    pub fn take_due(&mut self, now: Instant) -> Vec<(Purpose, Request)> {
        let due = self.postponed.extract_if(.., |later| later.0 <= now);
        due.map(|(_, purpose, request)| (purpose, request)).collect()
    }

    /// Only the old room's record, or its refusal, is still to come.
    pub fn change_room(&mut self) {
        self.postponed.clear();
        self.sent.retain(|sent| sent.0 == Purpose::Record);
    }
}
