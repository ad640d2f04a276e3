//! Play by search.

use games::race::fuel_left;
use games::rules::ISLANDS;
use protocol::{Next, Race, RaceTerms};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::Order;
use crate::analysis::Analysis;

/// Orders within this of each other are as good. It then sails on if it can, and else picks by chance.
const TIE: f64 = 0.001;

/// How many orders ahead the expert looks.
pub const DEPTH: u8 = 3;

/// `None` where there is nothing to do but sail the shortest way.
pub fn choose(terms: RaceTerms, race: &Race, next: &Next, depth: u8, rng: &mut SmallRng) -> Option<Order> {
    let mut analysis = Analysis::new(terms, race, next).filter(|analysis| analysis.orders > 0)?;
    let Analysis { search, state, orders, seat, .. } = &mut analysis;
    if search.is_settled(state) {
        return None;
    }
    // It keeps to the fuel of `islands` under any rules, and so cannot stall.
    state.fuel[0] = fuel_left(&ISLANDS, race, *seat)?;
    let plays = search.plays(state);

    let mut best = search.shortlist(state, *orders, 1, plays.clone());
    let onward = *plays.first()?;
    if best.len() > 1 {
        let others = best.into_iter().map(|(play, _)| play).filter(|&play| play != onward);
        best = search.rank(state, *orders, depth, others.chain([onward]));
    }
    let top = best.first()?.1;
    best.retain(|&(_, chance)| chance >= top - TIE);
    let chosen = best.iter().find(|&&(play, _)| play == onward).or(best.choose(rng))?;
    analysis.order(chosen.0)
}
