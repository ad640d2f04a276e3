//! The strongest play, and the same with less foresight.

use games::race::fuel_left;
use games::rules::ISLANDS;
use protocol::{Next, Race, RaceTerms};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::Order;
use crate::analysis::Analysis;
use crate::state::Play;

/// Orders within this of each other are as good. It then sails on if it can, and else picks by chance.
const TIE: f64 = 0.001;

#[derive(Clone, Copy, Debug)]
pub struct Foresight {
    /// How many orders ahead it looks.
    pub depth: u8,
    /// Whether it thinks of launching into its own ocean.
    pub guards: bool,
}

pub const EXPERT: Foresight = Foresight { depth: 3, guards: true };

/// `None` where there is nothing to do but sail the shortest way.
pub fn choose(
    terms: RaceTerms,
    race: &Race,
    next: &Next,
    foresight: Foresight,
    rng: &mut SmallRng,
) -> Option<Order> {
    let mut analysis = Analysis::new(terms, race, next).filter(|analysis| analysis.orders > 0)?;
    let Analysis { search, state, orders, seat, .. } = &mut analysis;
    if search.is_settled(state) {
        return None;
    }
    // It keeps to the fuel of `islands` under any rules, and so cannot stall.
    state.fuel[0] = fuel_left(&ISLANDS, race, *seat)?;
    let mut plays = search.plays(state);
    plays.retain(|play| foresight.guards || !matches!(play, Play::Guard(_)));

    let mut best = search.shortlist(state, *orders, 1, plays.clone());
    let onward = *plays.first()?;
    if best.len() > 1 {
        let others = best.into_iter().map(|(play, _)| play).filter(|&play| play != onward);
        best = search.rank(state, *orders, foresight.depth, others.chain([onward]));
    }
    let top = best.first()?.1;
    best.retain(|&(_, chance)| chance >= top - TIE);
    let chosen = best.iter().find(|&&(play, _)| play == onward).or(best.choose(rng))?;
    analysis.order(chosen.0)
}
