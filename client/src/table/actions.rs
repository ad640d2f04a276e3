//! What a player can do at a table, by hand or automatically. An action that is not awaited does nothing,
//! and shows no error.

use std::time::{Duration, Instant};

use games::outlook::launches_matter;
use protocol::{Action, Direction, Happening, Order, Phase, Phrase, RaceTerms, Request, Seat, Square, Terms};
use room::Room;
use words::say;

use super::{Commitments, Effect, Exit, LinkState, Purpose, SavedSeat, Table, TableChange};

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
        self.act(Action::Roll, |after| Request::Roll { after });
    }

    /// Sails one square. The error holds the directions in which there is water.
    pub fn sail(&mut self, direction: Direction) -> Result<(), Vec<Direction>> {
        let (Some(awaited), Some((_, _, next))) = (self.awaited(), self.position()) else { return Ok(()) };
        if let Some(legal) = next.directions.as_ref().filter(|legal| !legal.contains(&direction)) {
            return Err(legal.clone());
        }
        let action = if awaited == Action::Order { Action::Order } else { Action::Move };
        self.act(action, |after| Request::Move { after, direction });
        Ok(())
    }

    /// Launches a missile. The error says why that square cannot be hit.
    pub fn launch(&mut self, target: Square) -> Result<(), String> {
        let (Some(Action::Order), Some(room), Some((terms, race, next))) =
            (self.awaited(), self.room(), self.position())
        else {
            return Err(say!("turn-no-order"));
        };
        let engine = games::race::Engine::new(terms, room.seed());
        engine
            .and_then(|engine| engine.give(race, next, Order::Launch(target)))
            .map_err(|why| why.to_string())?;
        let target = [target.0, target.1].map(|number| u64::from(number).into());
        self.act(Action::Order, |after| Request::Launch { after, target });
        Ok(())
    }

    /// Sends a guess. The error says what is wrong with it.
    pub fn guess(&mut self, code: &[u8]) -> Result<(), String> {
        if let Some(terms) = self.room().and_then(|room| room.terms.code()) {
            games::mastermind::check_guess(terms, code).map_err(|why| why.to_string())?;
        }
        let code = code.iter().map(|&number| u64::from(number).into()).collect();
        self.act(Action::Guess, |after| Request::Guess { after, code });
        Ok(())
    }

    pub fn say(&mut self, phrase: Phrase) {
        if self.link == LinkState::Up {
            self.outbox.push(Effect::Ask(Purpose::Talk as u8, Request::Say { phrase }));
        }
    }

    pub fn resign(&mut self) {
        if self.link == LinkState::Up && self.is_playing() {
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
        if self.link == LinkState::Up {
            self.outbox.leave_room();
        }
        // What was sent before the link went may have begun the match, or been its first guess.
        let may_have_played = self.link != LinkState::Up && self.fairness.commitments.is_some();
        let is_empty = self.room().is_some_and(is_unplayed) && !may_have_played;
        if is_empty || self.verdict().is_some() && self.next_salt().is_some() {
            self.outbox.push(Effect::ForgetSeat);
        }
        self.link = LinkState::Closed;
    }

    pub(super) fn give_up_seat(&mut self, exit: Exit) -> TableChange {
        if self.link == LinkState::Up {
            self.outbox.leave_room();
        }
        self.outbox.push(Effect::ForgetSeat);
        self.exit(exit)
    }

    fn act(&mut self, action: Action, request: impl FnOnce(protocol::Number) -> Request) {
        if self.awaited() == Some(action)
            && let Some(room) = self.room()
        {
            self.ask(Purpose::Action, request(room.seq.into()));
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

    pub fn toggle_crossed(&mut self, number: u8) {
        let Some(SavedSeat { crossed, .. }) = &mut self.ticket.saved else { return };
        match crossed.binary_search(&number) {
            Ok(at) => drop(crossed.remove(at)),
            Err(at) => crossed.insert(at, number),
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

    /// The terms under discussion: the latest proposal, or else the offer.
    pub fn terms_on_offer(&self) -> Option<RaceTerms> {
        let room = self.room()?;
        let proposer = self.events().rev().find_map(|event| match event.what {
            Happening::Proposed { seat, .. } => Some(seat),
            _ => None,
        });
        let standing = proposer.into_iter().chain(Seat::BOTH).find_map(|seat| room.player(seat)?.proposal);
        standing.unwrap_or(room.terms).race()
    }

    /// The terms to show: this player's own changes come before whatever the other proposes.
    pub fn terms_shown(&self) -> Option<RaceTerms> {
        self.draft.or(self.terms_on_offer())
    }

    pub fn proposal(&self, seat: Seat) -> Option<RaceTerms> {
        self.room()?.player(seat)?.proposal?.race()
    }

    /// Whether the terms under discussion still need this player's word.
    pub fn may_propose(&self) -> bool {
        let is_owed = self.seat().is_some_and(|seat| self.proposal(seat) != self.terms_shown());
        let is_open = self.phase() == Some(Phase::Agreeing) && !self.is_in_tournament();
        is_open && self.is_ready() && is_owed && !self.lacks_salt()
    }

    /// Proposes terms. A proposal is also a yes, and stands until another takes its place.
    pub fn propose(&mut self, terms: RaceTerms) {
        let (Some(room), Some(saved)) = (&self.room, &self.ticket.saved) else { return };
        if room.phase != Phase::Agreeing || !self.is_ready() || self.lacks_salt() {
            return;
        }
        let is_own_salt = !self.is_pledged_elsewhere();
        let salt =
            if is_own_salt { Some(saved.salt) } else { self.public_salt() }.map(|salt| salt.to_string());
        self.last_proposal = Some(terms);
        // A salt is spent once it is sent, so what it was shown against goes to disk first.
        if is_own_salt && self.fairness.commitments.is_none() {
            self.fairness.commitments = Some(Commitments::of(room));
            self.save_seat();
        }
        self.ask(Purpose::Action, Request::Agree { terms: Terms::Race(terms).into(), salt, after: None });
    }

    pub fn edit_terms(&mut self, terms: RaceTerms) {
        self.draft = Some(terms);
        self.keep_proposal_current();
    }

    pub fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    pub fn drop_draft(&mut self) {
        self.draft = None;
    }

    /// What this player last chose, whether or not they have proposed it.
    pub(super) fn own_terms(&self) -> Option<RaceTerms> {
        self.draft.or(self.last_proposal).or(self.proposal(self.seat()?))
    }

    /// Sends the changes of a player who is ready, or they could be started on the old terms. A change that
    /// would itself start the match waits for their word.
    pub(super) fn keep_proposal_current(&mut self) {
        let Some((seat, draft)) = self.seat().zip(self.draft) else { return };
        if self.proposal(seat).is_some_and(|own| own != draft) && self.proposal(seat.other()) != Some(draft) {
            self.propose(draft);
        }
    }

    /// Agrees at once in a quick match, against a captain and in a tournament, where coming is a yes to the terms.
    pub(super) fn agree_if_implied(&mut self) {
        let Some((room, seat)) = self.seated() else { return };
        let is_implied = room.quick == Some(true) || room.captain.is_some() || room.tournament.is_some();
        if is_implied
            && self.proposal(seat).is_none()
            && let Some(terms) = room.terms.race()
        {
            self.propose(terms);
        }
    }
}
