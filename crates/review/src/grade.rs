//! How well one turn was played, and a whole match.

use std::collections::BTreeMap;

use captain::Effort;
use protocol::{Idea, Moment, Order, Tip};

use crate::candidate::{Rater, percent};
use crate::ideas::{missed, tip};
use crate::level::Level;

/// The least loss that counts as a mistake. A smaller loss is too near the error of the ratings, and is not worth a
/// child's time.
const SMALLEST_MISTAKE: f32 = 0.05;
/// How much better than an obvious turn a turn must be to be praised.
pub const SMALLEST_FIND: f32 = 0.1;
/// The loss, in log odds, at which a turn earns nothing. In an even level it is 12 points.
const WHOLE_LOSS: f32 = 0.5;
/// The weight of a turn in which nothing is at stake. What is at stake adds up to 1 more.
const LEAST_WEIGHT: f32 = 0.5;
/// How many turns' worth must have been at stake for a figure to be given.
const FEWEST_STAKES: f32 = 1.5;

/// A turn of a match, beside the others that could have been taken. Chances are the mover's, in the level.
#[derive(Clone)]
pub struct Grade {
    /// The number of the event of its first order.
    pub seq: u64,
    pub moment: Moment,
    pub orders: Vec<Order>,
    pub effort: Effort,
    pub best: f32,
    pub played: f32,
    /// The chances after the two obvious turns, the better first.
    pub obvious: [f32; 2],
    /// What it missed, if it is a mistake.
    pub missed: Option<Idea>,
}

impl Grade {
    pub fn new(seq: u64, moment: Moment, orders: Vec<Order>, effort: Effort) -> Option<Self> {
        let level = Level::at(&moment).ok()?;
        let mut rater = Rater::new(&level, effort).ok()?;
        let played = rater.rate(&orders).ok()?;
        let best = rater.best().ok()?;
        let obvious = rater.obvious()?.map(|it| it.chance);
        let missed = (best.chance - played.chance >= SMALLEST_MISTAKE).then(|| missed(&played, &best));
        Some(Self {
            seq,
            moment,
            orders,
            effort,
            best: best.chance.max(played.chance),
            played: played.chance,
            obvious,
            missed,
        })
    }

    /// Grades the turn again, by a deeper search.
    pub fn deepen(&mut self) {
        if let Some(deeper) = Self::new(self.seq, self.moment.clone(), self.orders.clone(), Effort::DEEP) {
            *self = deeper;
        }
    }

    /// Whether it deserves praise. Sailing straight on never does, as that may have been no choice.
    pub fn is_find(&self) -> bool {
        let has_launch = self.orders.iter().any(|order| matches!(order, Order::Launch(_)));
        self.missed.is_none() && self.played - self.obvious[usize::from(has_launch)] >= SMALLEST_FIND
    }

    /// Seat 0's chance in the match, if the mover has this chance in the level.
    pub fn match_of_a(&self, level_chance: f32) -> f64 {
        let Moment { terms, race, next } = &self.moment;
        let own = captain::match_chance(*terms, race, next.seat, level_chance.into());
        [own, 1.0 - own][next.seat]
    }

    /// The chance in the match that the turn lost.
    pub fn cost(&self) -> f64 {
        (self.match_of_a(self.best) - self.match_of_a(self.played)).abs()
    }
}

/// One player's graded turns, from one match or pooled from several.
#[derive(Clone, Default)]
pub struct Grades(pub(crate) Vec<Grade>);

impl Grades {
    pub fn pool(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// How well the turns were played, from 0 to 100, if enough of them mattered.
    ///
    /// Losses are in log odds, in which a slip weighs about the same whether the dice have put the player ahead or behind.
    /// A turn weighs more if an obvious turn, or the played one, would lose much.
    pub fn quality(&self) -> Option<u8> {
        let mut stakes = 0.0;
        let mut weights = 0.0;
        let mut earned = 0.0;
        for grade in &self.0 {
            let loss = |chance| log_odds(grade.best) - log_odds(chance);
            let stake = loss(grade.played.min(grade.obvious[1])).min(1.0);
            stakes += stake;
            weights += LEAST_WEIGHT + stake;
            earned += (LEAST_WEIGHT + stake) * (1.0 - loss(grade.played) / WHOLE_LOSS).max(0.0);
        }
        (stakes >= FEWEST_STAKES).then(|| percent(earned / weights))
    }

    /// The idea whose being missed lost most chance in the level.
    pub fn most_missed(&self) -> Option<Tip> {
        let mut losses = BTreeMap::<Idea, f32>::new();
        for grade in &self.0 {
            if let Some(idea) = grade.missed {
                *losses.entry(idea).or_default() += grade.best - grade.played;
            }
        }
        losses.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(idea, _)| tip(idea))
    }

    /// The places of the mistakes, the costliest first.
    pub(crate) fn mistakes(&self) -> Vec<usize> {
        let mistakes = self.0.iter().enumerate().filter(|(_, grade)| grade.missed.is_some());
        let mut costs = Vec::from_iter(mistakes.map(|(place, grade)| (place, grade.cost())));
        costs.sort_by(|a, b| b.1.total_cmp(&a.1));
        costs.into_iter().map(|(place, _)| place).collect()
    }
}

/// The log odds of a chance. It is first kept 1% from certainty, where the ratings say little.
fn log_odds(chance: f32) -> f32 {
    let chance = 0.01 + 0.98 * chance;
    (chance / (1.0 - chance)).ln()
}
