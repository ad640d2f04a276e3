//! Which events an act causes.

use games::dice::{SIDES, Secret, hash};
use games::race::{self, Engine};
use games::{Few, PlayStatus, Ruling, mastermind};
use protocol::{
    Action, Bytes32, Ending, Event, Happening, Name, Next, Order, Outcome, Phase, RaceTerms, Reason, Refusal,
    Seat, Terms,
};
use smallvec::smallvec;
use words::words;

use self::Consequences::{Finished, Open};
use crate::{Act, Room};

/// The most events that a room may have before it is abandoned, which bounds the size of a record.
pub const MAX_EVENTS: u64 = 20_000;

/// What follows from an act: some happenings, and then the action that is awaited or the room's end.
enum Consequences {
    Open(Few<Happening>, Option<Next>),
    Finished(Few<Happening>, Option<Seat>, Ending),
}

impl From<Ruling> for Consequences {
    fn from(Ruling { happenings, status }: Ruling) -> Self {
        match status {
            PlayStatus::Awaiting(next) => Self::Open(happenings, Some(next)),
            PlayStatus::Over { winner } => Self::Finished(happenings, winner, Ending::Played),
        }
    }
}

impl Room {
    /// The events that `act` causes, in order. An act may cause none, as leaving in play does.
    pub fn decide(&self, secret: &Secret, seat: Seat, act: Act) -> Result<Few<Event>, Refusal> {
        // Under rules that are not known nothing is decided, so the room stays whole for a version that knows them.
        let engine = self.terms.race().map(|terms| Engine::new(terms, self.seed())).transpose()?;
        let consequences = match act {
            Act::Join { name, pledge } => self.join(name, pledge)?,
            Act::Agree { terms, salt } => self.agree(seat, terms, salt)?,
            Act::Roll | Act::Order(_) | Act::Guess(_) => self.play(engine, secret, seat, act)?.into(),
            Act::Resign => self.lose(seat, Ending::Resigned)?,
            Act::Claim if self.player(seat.other()).is_none() => {
                return Err(Refusal::not_now(words!("refusal-claim-alone")));
            }
            Act::Claim => self.lose(seat.other(), Ending::Forfeit)?,
            Act::RunOutOfTime if self.is_on_the_clock(seat) => self.lose(seat, Ending::Timeout)?,
            Act::RunOutOfTime => return Err(Refusal::not_now("No clock is running for that player.")),
            Act::Leave => self.leave(seat),
        };
        Ok(self.to_events(secret, consequences))
    }

    /// The die of throw number `throw`.
    pub fn die(&self, secret: &Secret, throw: u32) -> u8 {
        secret.draw(self.seed().salts, throw.into(), SIDES)
    }

    fn join(&self, name: Name, pledge: Option<Bytes32>) -> Result<Consequences, Refusal> {
        let message = match self.phase {
            Phase::Waiting => {
                return Ok(Open(smallvec![Happening::Joined { seat: Seat::B, name, pledge }], None));
            }
            Phase::Finished => words!("refusal-game-ended"),
            Phase::Agreeing | Phase::Playing => words!("refusal-game-full"),
        };
        Err(Refusal { phase: Some(self.phase), ..Refusal::new(Reason::RoomFull, message) })
    }

    fn agree(&self, seat: Seat, terms: Terms, salt: Option<Bytes32>) -> Result<Consequences, Refusal> {
        let (Phase::Agreeing, Some(player), Some(other), Some(race_terms)) =
            (self.phase, self.player(seat), self.player(seat.other()), terms.race())
        else {
            return Err(Refusal::not_now(words!("refusal-terms-not-now")));
        };
        if salt.map(hash) != player.pledge {
            let message = match (player.pledge, salt) {
                (None, _) => "A seat that pledged nothing shows no salt.",
                (_, None) => "You pledged a salt, and must show it.",
                _ => "That salt is not the one that you pledged.",
            };
            return Err(Refusal::new(Reason::BadSalt, message));
        }
        // The room does not hold this salt until the proposal is applied.
        let mut seed = self.seed();
        seed.salts[seat] = salt.unwrap_or_default();
        let engine = Engine::new(race_terms, seed)?;
        let proposed = Happening::Proposed { seat, terms, salt };
        if other.proposal != Some(terms) {
            return Ok(Open(smallvec![proposed], None));
        }
        let mut start = engine.start();
        start.happenings.insert(0, proposed);
        Ok(start.into())
    }

    fn play(&self, engine: Option<Engine>, secret: &Secret, seat: Seat, act: Act) -> Result<Ruling, Refusal> {
        let next = self.next.as_ref().ok_or_else(not_in_play)?;
        if next.seat != seat {
            return Err(Refusal::new(Reason::NotYourTurn, words!("refusal-other-turn")));
        }
        match (next.action, act, engine, &self.race) {
            (Action::Roll, Act::Roll, Some(engine), Some(state)) => {
                Ok(engine.roll(state, seat, self.die(secret, state.throw + 1)))
            }
            (_, Act::Order(Order::Launch(_)), Some(engine), _) if !engine.rules.has_missiles() => {
                Err(Refusal::not_now(words!("refusal-without-missiles")))
            }
            (Action::Move | Action::Order, Act::Order(order), Some(engine), Some(state)) => {
                engine.give(state, next, order)
            }
            (Action::Guess, Act::Guess(code), ..) if let Terms::Code(terms) = self.terms => {
                let turn = self.guesses.as_ref().map_or(0, Vec::len) as u8 + 1;
                mastermind::guess(terms, secret, turn, code)
            }
            (Action::Roll, ..) => Err(Refusal::not_now(words!("refusal-throw-first"))),
            (Action::Move, ..) => Err(Refusal::not_now(words!("refusal-move-first"))),
            (Action::Order, ..) => Err(Refusal::not_now(words!("refusal-order-first"))),
            _ => Err(Refusal::not_now("This game is played by guessing.")),
        }
    }

    fn is_on_the_clock(&self, seat: Seat) -> bool {
        let has_clock = |it: RaceTerms| it.turn_seconds > 0 || it.bank_seconds > 0 || it.turn_days > 0;
        self.awaits(seat).is_some() && self.terms.race().is_some_and(has_clock)
    }

    fn lose(&self, loser: Seat, reason: Ending) -> Result<Consequences, Refusal> {
        if self.phase != Phase::Playing {
            return Err(not_in_play());
        }
        let winner = self.player(loser.other()).is_some().then_some(loser.other());
        Ok(Finished(Few::new(), winner, reason))
    }

    fn leave(&self, seat: Seat) -> Consequences {
        // Once the host's salt is shown the room cannot take another guest, who could pick a salt to suit it.
        let salt_is_spent = self.player(Seat::A).is_some_and(|host| host.salt.is_some());
        match (self.phase, seat) {
            (Phase::Playing | Phase::Finished, _) | (Phase::Waiting, Seat::B) => Open(Few::new(), None),
            (Phase::Agreeing, Seat::B) if !salt_is_spent => {
                Open(smallvec![Happening::Vacated { seat }], None)
            }
            _ => Finished(Few::new(), None, Ending::Abandoned),
        }
    }

    /// Gives the happenings their numbers, and ends them with what is awaited or with the outcome.
    fn to_events(&self, secret: &Secret, consequences: Consequences) -> Few<Event> {
        let (mut happenings, next, ending) = match consequences {
            Open(happenings, _)
                if !happenings.is_empty() && self.seq + happenings.len() as u64 >= MAX_EVENTS =>
            {
                (happenings, None, Some((None, Ending::Abandoned)))
            }
            Open(happenings, next) => (happenings, next, None),
            Finished(happenings, winner, reason) => (happenings, None, Some((winner, reason))),
        };
        if let Some((winner, reason)) = ending {
            let mut outcome = Outcome::new(winner, reason, secret.reveal());
            outcome.code = self.terms.code().map(|terms| mastermind::draw_code(terms, secret));
            outcome.score = self.terms.race().is_some().then(|| self.score_after(&happenings));
            happenings.push(Happening::Finished(outcome));
        }
        let mut events: Few<Event> =
            (self.seq + 1..).zip(happenings).map(|(seq, what)| Event::new(seq, what, None)).collect();
        if let Some(last) = events.last_mut() {
            last.next = next;
        }
        events
    }

    fn score_after(&self, happenings: &[Happening]) -> [u8; 2] {
        let mut state = self.race.clone().unwrap_or_default();
        happenings.iter().for_each(|what| race::apply(&mut state, what));
        state.score
    }
}

fn not_in_play() -> Refusal {
    Refusal::not_now(words!("refusal-not-in-play"))
}
