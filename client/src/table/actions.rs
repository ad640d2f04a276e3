//! What a player can do at a table, by hand or automatically. An action that is not awaited does nothing,
//! and shows no error.

use std::time::{Duration, Instant};

use games::outlook::launches_matter;
use games::race::Engine;
use protocol::{Action, Direction, Order, Phase, Phrase, Request, Square};
use room::{Act, Room};
use words::say;

use super::{Effect, Exit, LinkState, Purpose, Table, TableChange};

const THROW_PAUSE: Duration = Duration::from_millis(300);
const SAILING_HOME_PAUSE: Duration = Duration::from_millis(120);

pub struct AutoPlay {
    pub is_on: bool,
    /// False for a script, which gives every order itself.
    pub may_sail_home: bool,
    pub paused_until: Instant,
}

impl Table {
    pub fn throw(&mut self) {
        self.act(Action::Roll, |after| Request::Roll { after: after.into() });
    }

    /// Sails one square. The error holds the directions in which there is water.
    pub fn sail(&mut self, direction: Direction) -> Result<(), Vec<Direction>> {
        let (Some(awaited), Some((_, _, next))) = (self.awaited(), self.position()) else { return Ok(()) };
        if let Some(legal) = next.directions.as_ref().filter(|legal| !legal.contains(&direction)) {
            return Err(legal.clone());
        }
        let action = if awaited == Action::Order { Action::Order } else { Action::Move };
        self.act(action, |after| Request::order(after, Order::Sail(direction)));
        Ok(())
    }

    /// Launches a missile. The error says why that square cannot be hit.
    pub fn launch(&mut self, target: Square) -> Result<(), String> {
        let (Some(Action::Order), Some(room), Some((terms, race, next))) =
            (self.awaited(), self.room(), self.position())
        else {
            return Err(say!("turn-no-order"));
        };
        Engine::new(terms, room.seed())?.give(race, next, Order::Launch(target))?;
        self.act(Action::Order, |after| Request::order(after, Order::Launch(target)));
        Ok(())
    }

    /// Does what a program has chosen. An act that is not legal does nothing, and any that is no turn gives up.
    pub fn play(&mut self, act: Act) {
        match act {
            Act::Roll => self.throw(),
            Act::Order(Order::Sail(direction)) => drop(self.sail(direction)),
            Act::Order(Order::Launch(target)) => drop(self.launch(target)),
            Act::Guess(code) => drop(self.guess(&code)),
            _ => self.resign(),
        }
    }

    /// Sends a guess. The error says what is wrong with it.
    pub fn guess(&mut self, code: &[u8]) -> Result<(), String> {
        if let Some(terms) = self.room().and_then(|room| room.terms.code()) {
            games::mastermind::check_guess(terms, code)?;
        }
        self.act(Action::Guess, |after| Request::guess(after, code));
        Ok(())
    }

    pub fn say(&mut self, phrase: Phrase) {
        if self.is_up() {
            self.outbox.push(Effect::Ask(Purpose::Talk as u8, Request::Say { phrase }));
        }
    }

    pub fn resign(&mut self) {
        if self.is_up() && self.is_playing() {
            self.ask(Purpose::Action, Request::Resign);
        }
    }

    /// Leaves the room. Before play that gives the seat up, and in play the seat is kept to come back to.
    pub fn leave(&mut self) {
        if self.link == LinkState::Closed || self.waits_for_days() || self.lacks_salt() {
            self.link = LinkState::Closed;
            return;
        }
        let is_unplayed = |room: &Room| {
            matches!(room.phase, Phase::Waiting | Phase::Agreeing)
                || room.guesses.as_ref().is_some_and(Vec::is_empty)
        };
        if self.is_up() {
            self.outbox.leave_room();
        }
        // What was sent before the link went may have begun the match, or been its first guess.
        let may_have_played = !self.is_up() && self.fairness.commitments.is_some();
        let is_empty = self.room().is_some_and(is_unplayed) && !may_have_played;
        if is_empty || self.verdict().is_some() && self.next_salt().is_some() {
            self.outbox.push(Effect::ForgetSeat);
        }
        self.link = LinkState::Closed;
    }

    /// Leaves the room for good, and closes the table.
    pub(super) fn give_up_seat(&mut self, exit: Exit) -> Option<TableChange> {
        if self.is_up() {
            self.outbox.leave_room();
        }
        self.outbox.push(Effect::ForgetSeat);
        self.exit(exit)
    }

    fn act(&mut self, action: Action, request: impl FnOnce(u64) -> Request) {
        if self.awaited() == Some(action)
            && let Some(room) = self.room()
        {
            self.ask(Purpose::Action, request(room.seq));
        }
    }

    pub fn claim(&mut self, now: Instant) {
        if self.may_claim(now) {
            self.ask(Purpose::Action, Request::Claim);
        }
    }

    pub fn count_hint(&mut self) {
        if let Some(saved) = &mut self.ticket.saved {
            saved.hints = saved.hints.saturating_add(1);
        }
        self.save_seat();
    }

    /// Whether the table gives this player's orders, as no launch can matter any more.
    pub fn is_sailing_home(&self) -> bool {
        let Some((terms, race, _)) = self.position() else { return false };
        let is_wanted = self.auto.is_on && self.auto.may_sail_home && self.has_missiles();
        is_wanted && self.course().is_some() && !launches_matter(terms.goal, race)
    }

    pub(super) fn auto_play_at(&self) -> Option<Instant> {
        let pause = match self.awaited()? {
            _ if self.is_sailing_home() => SAILING_HOME_PAUSE,
            Action::Roll if self.auto.is_on => THROW_PAUSE,
            _ => return None,
        };
        Some(self.auto.paused_until.max(self.last_event_at + pause))
    }

    pub(super) fn auto_play(&mut self) {
        match (self.awaited(), self.course()) {
            (Some(Action::Order), Some(course)) => drop(self.sail(course)),
            _ => self.throw(),
        }
    }

    /// Holds automatic play back, but never for so long that a short clock runs out.
    pub(super) fn pause(&mut self, wanted: Duration, now: Instant) {
        self.auto.paused_until = now + self.turn_length().map_or(wanted, |turn| wanted.min(turn * 3 / 10));
    }
}
