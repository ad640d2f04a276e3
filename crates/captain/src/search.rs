//! Looks a few orders ahead, averaging over the dice, and guesses at what lies beyond.

use rustc_hash::FxHashMap;

use crate::guesser::{Guesser, before_throw};
use crate::state::{Play, SearchState};

/// How many launches into each ocean are tried.
const WIDTH: usize = 4;
/// How many plays of a position are searched further.
const BREADTH: usize = 3;
/// How far behind the best a play may first seem, and still be searched.
const MARGIN: f64 = 0.04;

/// A search of one level. A chance depends only on the position and the depth, and never on the way there.
pub struct Search<'a> {
    pub guesser: Guesser<'a>,
    /// The chances found so far, by position, the orders in hand and the depth.
    chances: FxHashMap<(SearchState, u8, u8), f64>,
}

impl<'a> Search<'a> {
    pub fn new(guesser: Guesser<'a>) -> Self {
        Self { guesser, chances: FxHashMap::default() }
    }

    /// The mover's chance with `orders` left of this throw, looking `depth` orders ahead.
    pub fn chance(&mut self, state: &SearchState, orders: u8, depth: u8) -> f64 {
        if depth == 0 {
            return self.guesser.guess(state, orders);
        }
        if let Some(chance) = self.guesser.exact(state, orders) {
            return chance;
        }
        if orders == 0 {
            return 1.0 - before_throw([1, 2].map(|orders| self.chance(&state.turned(), orders, depth)));
        }
        if let Some(&chance) = self.chances.get(&(*state, orders, depth)) {
            return chance;
        }
        let ranked = self.glance(state, orders, WIDTH);
        let promising = shortlist(&ranked, if depth > 1 { BREADTH } else { 1 }, MARGIN);
        let deeper = promising.map(|&(play, _)| self.chance(&state.after(play), orders - 1, depth - 1));
        let chance = deeper.fold(0.0, f64::max);
        self.chances.insert((*state, orders, depth), chance);
        chance
    }

    /// The plays, best first by the guess at what each leaves. Equals keep their order.
    pub fn glance(&mut self, state: &SearchState, orders: u8, width: usize) -> Vec<(Play, f64)> {
        let plays = self.guesser.plays(state, width);
        self.rank(state, orders, &plays)
    }

    /// Ranks these plays as [`Self::glance`] does.
    pub fn rank(&mut self, state: &SearchState, orders: u8, plays: &[Play]) -> Vec<(Play, f64)> {
        let rate = |&play| (play, self.guesser.guess(&state.after(play), orders - 1));
        let mut ranked = Vec::from_iter(plays.iter().map(rate));
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}

/// At most `most` of a ranking, and none that is more than `margin` behind its first.
pub fn shortlist<T>(ranked: &[(T, f64)], most: usize, margin: f64) -> impl Iterator<Item = &(T, f64)> {
    ranked.iter().take(most).take_while(move |(_, chance)| *chance >= ranked[0].1 - margin)
}
