//! What each order is worth, for reviews, hints and puzzles.

use protocol::{Next, Race, RaceTerms};

use crate::analysis::Analysis;
use crate::state::Play;
use crate::{Order, straight_on};

/// An order that first seems this far behind the best is not searched further.
const MARGIN: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// One order ahead, as the odds look.
    Quick,
    /// Three orders ahead, as the expert looks.
    Normal,
    /// Five orders ahead, over every legal order.
    Deep,
}

/// The legal orders that are worth weighing, best first, each with the mover's chance to win the level after it.
/// Empty unless `next` awaits a move or an order.
pub fn rank_orders(terms: RaceTerms, race: &Race, next: &Next, effort: Effort) -> Vec<(Order, f32)> {
    let Some(mut judge) = Judge::new(terms, race, next, effort) else { return Vec::new() };
    let orders = judge.plays.iter().filter_map(|&play| judge.analysis.order(play));
    let orders: Vec<Order> = judge.crossing().into_iter().chain(orders).collect();
    let mut ranked: Vec<_> =
        orders.into_iter().filter_map(|order| Some((order, judge.rate(order)?))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

/// The chance that [`rank_orders`] gives `order`, or would if it listed it. `None` if the order is illegal.
pub fn rate_order(terms: RaceTerms, race: &Race, next: &Next, order: Order, effort: Effort) -> Option<f32> {
    Judge::new(terms, race, next, effort)?.rate(order)
}

struct Judge<'a> {
    analysis: Analysis<'a>,
    plays: Vec<Play>,
    depth: u8,
    best_at_first: f64,
}

impl<'a> Judge<'a> {
    fn new(terms: RaceTerms, race: &'a Race, next: &Next, effort: Effort) -> Option<Self> {
        let mut analysis = Analysis::new(terms, race, next).filter(|analysis| analysis.orders > 0)?;
        let Analysis { search, state, orders, .. } = &mut analysis;
        let mut plays = search.plays(state);
        if effort == Effort::Deep {
            plays.retain(|play| matches!(play, Play::Sail(_)));
            plays.extend(search.launches(state));
        }
        let best_at_first = search.rank(state, *orders, 1, plays.clone()).first().map_or(1.0, |best| best.1);
        let depth = match effort {
            Effort::Quick => 1,
            Effort::Normal => 3,
            Effort::Deep => 5,
        };
        Some(Self { analysis, plays, depth, best_at_first })
    }

    fn rate(&mut self, order: Order) -> Option<f32> {
        if self.crossing() == Some(order) {
            return Some(1.0);
        }
        let after = self.analysis.state.after(self.analysis.play(order)?);
        let Analysis { search, orders, .. } = &mut self.analysis;
        let at_first = search.chance(&after, *orders - 1, 0);
        let is_close = at_first >= self.best_at_first - MARGIN;
        Some(if is_close { search.chance(&after, *orders - 1, self.depth - 1) } else { at_first } as f32)
    }

    /// The move out of the strait that wins a crossing.
    fn crossing(&self) -> Option<Order> {
        let Analysis { position, seat, .. } = &self.analysis;
        straight_on(position, *seat)
            .filter(|_| position.carrier(*seat) == position.board.strait())
            .map(Order::Sail)
    }
}
