//! What a front end asks of a game in play. Nothing here changes the table.

use std::time::{Duration, Instant};

use games::board::{Board, WATER};
use games::rules::{self, RuleSet};
use protocol::{
    Action, Advice, CodeTerms, Direction, Event, Guess, Happening, Next, Phase, Race, RaceTerms, Seat, Square,
};
use room::Room;
use room::record::Record;

use super::{DiceVerdict, OpponentKind, Table};

/// What happens to a player's game while they are away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// Before play, leaving ends the room for the other player too.
    EndsRoom,
    /// The turn clock or the bank runs on.
    Clock,
    /// The other player may claim the win.
    Claim,
    /// The game waits.
    Waits,
    /// The game is by days, so being away is normal.
    Days,
}

impl Table {
    /// What being away would cost. `None` if there is nothing to lose or to come back to.
    pub fn absence(&self) -> Option<Absence> {
        let (room, seat) = self.seated()?;
        let has_person = self.kind().opponent.is_elsewhere();
        let is_host = seat == Seat::A && self.kind().opponent == OpponentKind::Guest;
        match room.phase {
            _ if self.waits_for_days() => Some(Absence::Days),
            _ if self.lacks_salt() => None,
            Phase::Agreeing if self.is_in_tournament() => Some(Absence::Clock),
            Phase::Waiting | Phase::Agreeing => {
                (is_host || has_person && room.series.is_some()).then_some(Absence::EndsRoom)
            }
            Phase::Finished => None,
            Phase::Playing if let Some(guesses) = &room.guesses => {
                (!guesses.is_empty()).then_some(Absence::Waits)
            }
            // A server inside this program stops with it.
            Phase::Playing if !self.location().is_remote() => Some(Absence::Waits),
            Phase::Playing if self.turn_length().is_some() || self.has_banks() => Some(Absence::Clock),
            Phase::Playing if has_person && room.tournament.is_none() => Some(Absence::Claim),
            Phase::Playing => Some(Absence::Waits),
        }
    }

    pub fn code_rows(&self) -> Option<(CodeTerms, &[Guess])> {
        code_rows(self.room()?)
    }

    /// Whether the count, objections and hints are offered during play. Both front ends go by this alone.
    pub fn has_coach(&self) -> bool {
        self.code_rows().is_some() && self.room().is_some_and(|room| room.tournament.is_none())
    }

    /// The numbers that this player has crossed out.
    pub fn crossed(&self) -> &[u8] {
        self.saved().map_or(&[], |saved| &saved.crossed)
    }

    /// The terms, the race and what it awaits, while a level is in play.
    pub fn position(&self) -> Option<(RaceTerms, &Race, &Next)> {
        Some((self.race_terms()?, self.race()?, self.room()?.next.as_ref()?))
    }

    pub fn race_terms(&self) -> Option<RaceTerms> {
        self.room()?.terms.race()
    }

    pub fn race(&self) -> Option<&Race> {
        self.room()?.race.as_ref()
    }

    pub fn last_throws(&self) -> Vec<(Seat, u8)> {
        last_throws(self.events())
    }

    /// The move that brings this player's carrier nearer to its goal.
    pub fn course(&self) -> Option<Direction> {
        captain::course(self.race_terms()?, self.race()?, self.acting_seat()?)
    }

    pub fn rules(&self) -> Option<&'static RuleSet> {
        rules_in_play(self.room()?)
    }

    /// The rules to explain: those in play, or else those on offer.
    pub fn rules_shown(&self) -> &'static RuleSet {
        self.rules().or_else(|| rules::find(self.terms_shown()?.rules)).unwrap_or(&rules::CLASSIC)
    }

    /// Whether the players have a stock of missiles.
    pub fn has_missiles(&self) -> bool {
        self.race().is_some_and(|race| race.missiles.is_some())
    }

    /// Where this player may launch now.
    pub fn targets(&self) -> Vec<Square> {
        self.awaited().and(self.position()).map_or(Vec::new(), |(_, race, next)| targets(race, next))
    }

    /// Whether this player may ask for hints, which is never against a person.
    pub fn has_hints(&self) -> bool {
        let is_computer = self.room().is_some_and(|room| room.opponent == Some(protocol::Opponent::Computer));
        is_computer && self.is_player() && self.has_missiles()
    }

    /// Whether this is a match on the voyage that has had no hint.
    pub fn may_earn_star(&self) -> bool {
        self.room().is_some_and(|room| room.captain.is_some()) && self.hints() == Some(0)
    }

    /// Whether a hint now would cost the star.
    pub fn is_star_at_stake(&self) -> bool {
        self.may_earn_star() && self.may_hint()
    }

    fn may_hint(&self) -> bool {
        self.has_hints() && self.awaited() == Some(Action::Order)
    }

    /// The best order, if this player has one to give and may be told. It is counted with the seat.
    pub fn hint(&mut self) -> Option<Advice> {
        if !self.may_hint() {
            return None;
        }
        let advice = review::hint(&self.room()?.moment()?)?;
        self.count_hint();
        Some(advice)
    }

    /// What is left on the turn clock, if it is running.
    pub fn turn_left(&self, now: Instant) -> Option<Duration> {
        Some(self.clocks.turn_ends?.saturating_duration_since(now))
    }

    /// What is left in a player's bank, if a match with banks is in play.
    pub fn bank_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        if self.phase() != Some(Phase::Playing) {
            return None;
        }
        let (banks, told_at) = self.clocks.banks?;
        let spent = if banks.running == Some(seat) { now.duration_since(told_at) } else { Duration::ZERO };
        Some(Duration::from_millis(banks.millis[seat].into()).saturating_sub(spent))
    }

    /// What is left in the bank that is running down.
    pub fn running_bank(&self, now: Instant) -> Option<Duration> {
        self.bank_left(self.clocks.banks?.0.running?, now)
    }

    /// Whether a clock is running for something that this player must do by hand.
    pub fn is_on_the_clock(&self) -> bool {
        let has_clock = self.clocks.turn_ends.is_some() || self.has_banks();
        has_clock && !self.is_by_days() && self.must_act_by_hand()
    }

    /// Whether the room awaits something of this player that automatic play will not do.
    pub fn must_act_by_hand(&self) -> bool {
        let awaited = self.room().zip(self.acting_seat()).and_then(|(room, seat)| room.awaits(seat));
        !self.is_sailing_home() && awaited.is_some_and(|action| action != Action::Roll || !self.auto.is_on)
    }

    /// The length of a turn, if the terms limit it.
    pub(super) fn turn_length(&self) -> Option<Duration> {
        let seconds = self.race_terms()?.turn_seconds;
        (seconds > 0).then(|| Duration::from_secs(seconds.into()))
    }

    pub(super) fn has_banks(&self) -> bool {
        self.race_terms().is_some_and(|terms| terms.bank_seconds > 0)
    }

    /// When this player may claim the win, if the other stays away.
    pub fn claim_at(&self) -> Option<Instant> {
        if self.phase() != Some(Phase::Playing) || !self.is_ready() {
            return None;
        }
        self.presence.claimable_at[self.me()?.other()]
    }

    pub fn claim_in(&self, now: Instant) -> Option<Duration> {
        Some(self.claim_at()?.saturating_duration_since(now))
    }

    pub fn may_claim(&self, now: Instant) -> bool {
        self.claim_at().is_some_and(|at| at <= now)
    }

    pub fn may_review(&self) -> bool {
        let is_sound = matches!(self.verdict(), Some(DiceVerdict::Fair | DiceVerdict::Consistent));
        is_sound && self.rules().is_some() && !self.is_in_tournament()
    }

    /// The record of a finished race, if it may be reviewed.
    pub fn record(&self) -> Option<Record> {
        if self.may_review() { self.fairness.transcript.record() } else { None }
    }
}

/// The terms and the guesses so far, if `room` is a Mastermind game whose terms can be played.
pub fn code_rows(room: &Room) -> Option<(CodeTerms, &[Guess])> {
    room.terms.check().ok()?.code().zip(room.guesses.as_deref())
}

/// The rules of a room's race, once it has started.
pub fn rules_in_play(room: &Room) -> Option<&'static RuleSet> {
    room.race.as_ref().and(rules::find(room.terms.race()?.rules))
}

/// Whether this is something that a player chose: a move, a launch or a guess.
pub fn is_order(what: &Happening) -> bool {
    matches!(what, Happening::Moved { .. } | Happening::Launched { .. } | Happening::Guessed { .. })
}

/// The throws of the current level, the newest first.
pub fn last_throws<'a>(events: impl DoubleEndedIterator<Item = &'a Event>) -> Vec<(Seat, u8)> {
    const ENOUGH: usize = 24;
    let this_level = events.rev().take_while(|event| !matches!(event.what, Happening::LevelStarted { .. }));
    let throws = this_level.filter_map(|event| match event.what {
        Happening::Rolled { seat, die, .. } => Some((seat, die)),
        _ => None,
    });
    throws.take(ENOUGH).collect()
}

/// Every square of the board, with its terrain.
pub fn squares(race: &Race) -> impl Iterator<Item = (Square, char)> {
    (0..=u8::MAX).zip(&race.board).flat_map(|(row, terrains)| {
        (0..=u8::MAX).map(move |column| Square(row, column)).zip(terrains.chars())
    })
}

/// Where the awaited player may launch.
pub fn targets(race: &Race, next: &Next) -> Vec<Square> {
    let Some(protected) = &next.protected else { return Vec::new() };
    let is_open = |(square, terrain): &(Square, char)| *terrain == WATER && !protected.contains(square);
    squares(race).filter(is_open).map(|(square, _)| square).collect()
}

/// The way from a square to one beside it.
pub fn heading(race: &Race, from: Square, to: Square) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| Board::new(race.level).sail(from, way) == Some(to))
}
