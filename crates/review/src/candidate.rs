//! The turns that a player could take, each with its rating.

use captain::{Captain, Effort, Judge};
use protocol::{Order, Refusal};
use words::words;

use crate::level::{Level, Turn};

/// The gap within which two turns count as equal. The ratings are not sure enough to tell them apart.
const AS_GOOD_WITHIN: f32 = 0.03;
/// The captain who fires as soon as it slows the other ship, as most beginners do.
const HASTY: &str = "fizz";

#[derive(Clone)]
pub struct Candidate {
    pub turn: Turn,
    pub after: Level,
    /// The mover's chance to win the level.
    pub chance: f32,
}

impl Candidate {
    pub fn is_as_good_as(&self, other: &Self) -> bool {
        other.chance - self.chance < AS_GOOD_WITHIN
    }
}

/// Rates the turns of one moment alike.
pub struct Rater<'a> {
    level: &'a Level,
    judge: Judge<'a>,
}

impl<'a> Rater<'a> {
    pub fn new(level: &'a Level, effort: Effort) -> Result<Self, Refusal> {
        Ok(Self { level, judge: level.judge(effort).ok_or_else(cannot_rate)? })
    }

    /// The most promising turns, the best first.
    pub fn promising(&mut self) -> Vec<Candidate> {
        self.judge.turns().iter().filter_map(|(orders, _)| self.rate(orders).ok()).collect()
    }

    pub fn best(&mut self) -> Result<Candidate, Refusal> {
        self.promising().into_iter().next().ok_or_else(cannot_rate)
    }

    /// The two turns that need no thought, the better first: sailing straight on, and blocking at once.
    pub fn obvious(&mut self) -> Option<[Candidate; 2]> {
        let level = self.level;
        let mut turn_of = |captain| self.rate(&level.orders_of(captain, 0)?).ok();
        let mut both = [turn_of(None)?, turn_of(Captain::find(HASTY))?];
        both.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Some(both)
    }

    /// Rates a whole turn, or says why it is not legal.
    pub fn rate(&mut self, orders: &[Order]) -> Result<Candidate, Refusal> {
        let mut after = self.level.clone();
        let turn = after.give(orders)?;
        if after.awaits_order() {
            return Err(Refusal::bad_message("That turn lacks an order."));
        }
        let chance = if after.winner.is_some() { Some(1.0) } else { self.judge.rate(&after.race) };
        Ok(Candidate { turn, after, chance: chance.ok_or_else(cannot_rate)? })
    }
}

fn cannot_rate() -> Refusal {
    Refusal::bad_message(words!("advice-cannot-rate"))
}

pub fn percent(chance: impl Into<f64>) -> u8 {
    (100.0 * chance.into()).round() as u8
}
