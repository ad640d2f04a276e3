//! A turn, thought about as a whole: by the positions that it can end in.
//!
//! Every end is searched to the same depth. So two ways to one position have one value, and a first order is worth
//! what the best second makes of it.

use games::ocean::Cell;

use crate::search::{Search, shortlist};
use crate::state::{Play, SearchState};

/// How many launches into each ocean are tried for each order of the turn.
const WIDTH: usize = 12;
/// How far behind the best an end may first seem, and still be searched.
const MARGIN: f64 = 0.05;
/// The bonus for sailing on, so that the expert neither dawdles nor fires for nothing.
const TIE: f64 = 0.0005;

/// How hard a turn is thought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How many orders are searched beyond the end of the turn.
    pub depth: u8,
    /// How many first orders are tried with every second, and how many ends are searched.
    pub breadth: usize,
}

impl Effort {
    /// Looks at the rest of this turn, and no more.
    pub const QUICK: Self = Self { depth: 0, breadth: 3 };
    /// The effort with which the expert plays.
    pub const EXPERT: Self = Self { depth: 4, breadth: 6 };
    /// The effort for a verdict that a person will read.
    pub const DEEP: Self = Self { depth: 6, breadth: 6 };
}

/// One way to give the orders in hand.
#[derive(Clone, Copy)]
pub struct Variation {
    pub first: Play,
    pub second: Option<Play>,
    pub end: SearchState,
    /// The orders still in hand at the end. Only a ship on the strait keeps one, as no play leads on from there.
    pub orders_left: u8,
}

impl Search<'_> {
    /// The best play. `None` where the chance is known exactly, and sailing straight keeps it.
    pub fn best_play(&mut self, state: &SearchState, orders: u8, effort: Effort) -> Option<Play> {
        if orders == 0 || self.guesser.exact(state, orders).is_some() {
            return None;
        }
        let onward = Play::Sail(*state.moves().first()?);
        let mut variations = self.promising_variations(state, orders, effort.breadth);
        let &first = variations.first()?;
        let (sailing, guess) = *self.variations_from(state, orders, onward, 1).first()?;
        if guess + TIE >= self.guesser.guess(&first.end, 0) {
            variations.push(sailing);
        }
        if variations.iter().all(|variation| variation.first == first.first) {
            return Some(first.first);
        }
        let rate = |variation: &Variation| {
            let bonus = if variation.first == onward { TIE } else { 0.0 };
            (variation.first, self.chance_after(variation, effort.depth) + bonus)
        };
        variations.iter().rev().map(rate).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(play, _)| play)
    }

    pub fn chance_after(&mut self, variation: &Variation, depth: u8) -> f64 {
        self.chance(&variation.end, variation.orders_left, depth)
    }

    /// The most promising variations, best first by the guess at their ends. Several may share one of the `breadth` ends.
    pub fn promising_variations(
        &mut self,
        state: &SearchState,
        orders: u8,
        breadth: usize,
    ) -> Vec<Variation> {
        let ranked = self.glance(state, orders, WIDTH);
        let firsts = shortlist(&ranked, breadth, 2.0 * MARGIN);
        let mut variations = Vec::from_iter(
            firsts.flat_map(|&(first, _)| self.variations_from(state, orders, first, breadth)),
        );
        variations.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut ends = Vec::new();
        let is_kept = |variation: &Variation| {
            if ends.len() < breadth && !ends.contains(&variation.end) {
                ends.push(variation.end);
            }
            ends.contains(&variation.end)
        };
        shortlist(&variations, usize::MAX, MARGIN).map(|&(variation, _)| variation).filter(is_kept).collect()
    }

    /// The most promising variations that begin with `first`, each with the guess at its end.
    pub fn variations_from(
        &mut self,
        state: &SearchState,
        orders: u8,
        first: Play,
        most: usize,
    ) -> Vec<(Variation, f64)> {
        let end = state.after(first);
        if orders == 1 || end.ships[0].at == Cell::STRAIT {
            let variation = Variation { first, second: None, end, orders_left: orders - 1 };
            return vec![(variation, self.chance_after(&variation, 0))];
        }
        let seconds = self.glance(&end, 1, WIDTH);
        shortlist(&seconds, most, MARGIN)
            .map(|&(second, chance)| {
                (Variation { first, second: Some(second), end: end.after(second), orders_left: 0 }, chance)
            })
            .collect()
    }
}
