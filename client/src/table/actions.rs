//! What a player can do at a table. An action that is not awaited does nothing, and shows no error.

use protocol::{Action, Create, Direction, Join, Phase, RaceTerms, Request, Square, Terms};

use super::{Asked, Chore, LinkState, Seals, Table};
use crate::plan::{Kind, Opponent};
use crate::words;

impl Table {
    pub fn propose(&mut self, terms: RaceTerms) {
        let (Some(room), Some(ticket)) = (&self.room, &self.ticket) else { return };
        if room.phase != Phase::Agreeing || !self.is_ready() {
            return;
        }
        let salt = Some(ticket.salt.to_string());
        // A salt is spent once it is sent, so what it was shown against goes to disk first.
        if self.seals.is_none() {
            self.seals = Some(Seals::of(room));
            self.keep_seat();
        }
        self.ask(Asked::Action, Request::Agree { terms: Terms::Race(terms).into(), salt, after: None });
    }

    pub fn throw(&mut self) {
        self.take(Action::Roll, |after| Request::Roll { after });
    }

    /// The error says why not, and where the carrier can go.
    pub fn sail(&mut self, direction: Direction) -> Result<(), String> {
        let legal = self.room().and_then(|room| room.next.as_ref()?.directions.as_ref());
        if let Some(legal) = legal.filter(|legal| self.awaited().is_some() && !legal.contains(&direction)) {
            return Err(format!("There is no water that way, so go {}.", words::directions(legal)));
        }
        let action = self.awaited().filter(|action| *action == Action::Order).unwrap_or(Action::Move);
        self.take(action, |after| Request::Move { after, direction });
        Ok(())
    }

    /// The error says why that square cannot be hit.
    pub fn launch(&mut self, target: Square) -> Result<(), String> {
        let room = self
            .room()
            .filter(|_| self.awaited() == Some(Action::Order))
            .ok_or("There is no order to give now.")?;
        if let (Some(terms), Some(race), Some(next)) = (room.terms.race(), &room.race, &room.next) {
            games::race::launch(terms, race, next, target).map_err(|why| why.to_string())?;
        }
        let target = [target.0, target.1].map(|number| u64::from(number).into());
        self.take(Action::Order, |after| Request::Launch { after, target });
        Ok(())
    }

    /// The error says what is wrong with the guess.
    pub fn guess(&mut self, code: &[u8]) -> Result<(), String> {
        if let Some(terms) = self.room().and_then(|room| room.terms.code()) {
            games::mastermind::check_guess(terms, code).map_err(|why| why.to_string())?;
        }
        let code = code.iter().map(|&number| u64::from(number).into()).collect();
        self.take(Action::Guess, |after| Request::Guess { after, code });
        Ok(())
    }

    pub fn count_hint(&mut self) {
        self.ticket.iter_mut().for_each(|ticket| ticket.hints = ticket.hints.saturating_add(1));
        self.keep_seat();
    }

    pub fn resign(&mut self) {
        if self.link == LinkState::Up {
            self.ask(Asked::Action, Request::Resign);
        }
    }

    pub fn claim(&mut self) {
        if self.claim_at().is_some() {
            self.ask(Asked::Action, Request::Claim);
        }
    }

    /// Before play this gives the seat up. In play the seat is kept, to come back to.
    pub fn leave(&mut self) {
        let is_before_play = matches!(self.phase(), Some(Phase::Waiting | Phase::Agreeing));
        let has_nothing_to_keep =
            self.room().is_some_and(|room| room.guesses.as_ref().is_some_and(Vec::is_empty));
        if self.link == LinkState::Up {
            self.chores.push(Chore::Send(Request::Leave));
        }
        if is_before_play || has_nothing_to_keep || self.verdict.is_some() && self.has_offered_rematch() {
            self.chores.push(Chore::ForgetSeat);
        }
        self.link = LinkState::Over;
    }

    fn has_offered_rematch(&self) -> bool {
        self.ticket.as_ref().is_some_and(|ticket| ticket.next_salt.is_some())
    }

    pub(super) fn ask_to_enter(&mut self) {
        let request = match (&self.ticket, &self.code) {
            (None, Some(code)) => Request::Watch { room: code.to_string() },
            (Some(ticket), Some(code)) if ticket.seat.is_some() => {
                Request::Resume { room: code.to_string(), token: ticket.token.clone() }
            }
            (Some(ticket), Some(code)) => {
                let join = Join::new(code, Some(ticket.pledge()), ticket.token.parse().ok());
                // Kept first, so that neither a lost answer nor a crash loses the seat.
                self.keep_seat();
                Request::Join(join)
            }
            (Some(ticket), None) if ticket.kind == Kind::QUICK => {
                Request::QuickMatch { pledge: Some(ticket.pledge().to_string()) }
            }
            (Some(ticket), None) => {
                let Some(terms) = ticket.offer else { return };
                let mut create = Create::new(terms, terms.race().map(|_| ticket.pledge()));
                create.listed = ticket.kind.is_listed.then_some(true);
                (create.opponent, create.strength) = match ticket.kind.opponent {
                    Opponent::Computer(strength) => (Some(protocol::Opponent::Computer), Some(strength)),
                    Opponent::Keyboard => (Some(protocol::Opponent::Keyboard), None),
                    Opponent::Guest | Opponent::Anyone => (None, None),
                };
                Request::Create(create)
            }
            (None, None) => return,
        };
        self.ask(Asked::Entry, request);
    }

    pub(super) fn ask_for_record(&mut self) {
        self.ask(Asked::Record, Request::Record);
    }

    fn take(&mut self, action: Action, request: impl FnOnce(protocol::Number) -> Request) {
        if let Some(room) = self.room().filter(|_| self.awaited() == Some(action)) {
            self.ask(Asked::Action, request(room.seq.into()));
        }
    }
}
