//! What each turn is worth, for reviews, hints and puzzles. All the ratings of one judge come from equal searches.

use games::position::Position;
use protocol::{Next, Order, Race, RaceTerms};

use crate::root::SearchRoot;
use crate::state::SearchState;
use crate::turn::{Effort, Variation};

/// Rates the ways to give the orders in hand. A rating is the mover's chance to win the level after the turn.
pub struct Judge<'a> {
    root: SearchRoot<'a>,
    effort: Effort,
}

impl<'a> Judge<'a> {
    /// A judge of this position. `None` unless `next` awaits a move or an order.
    pub fn new(terms: RaceTerms, race: &'a Race, next: &Next, effort: Effort) -> Option<Self> {
        let root = SearchRoot::new(terms, race, next).filter(|root| root.orders > 0)?;
        Some(Self { root, effort })
    }

    /// The most promising turns, the best first, each with a different end. Among equals, moves come before launches.
    pub fn turns(&mut self) -> Vec<(Vec<Order>, f32)> {
        if let Some(winning) = self.winning_moves() {
            return vec![(winning, 1.0)];
        }
        let SearchRoot { search, state, orders, .. } = &mut self.root;
        let mut ends = Vec::new();
        let mut turns = Vec::new();
        for variation in search.promising_variations(state, *orders, self.effort.breadth) {
            if !ends.contains(&variation.end) {
                ends.push(variation.end);
                let chance = self.root.search.chance_after(&variation, self.effort.depth) as f32;
                turns.extend(self.orders(variation).map(|orders| (orders, chance)));
            }
        }
        let launches = |orders: &[Order]| orders.iter().filter(|it| matches!(it, Order::Launch(_))).count();
        turns.sort_by(|a, b| b.1.total_cmp(&a.1).then(launches(&a.0).cmp(&launches(&b.0))));
        turns
    }

    /// Rates any turn that does not win the level, by the race as that turn leaves it.
    pub fn rate(&mut self, end: &Race) -> Option<f32> {
        let SearchRoot { rules, position, seat, search, .. } = &mut self.root;
        let state = SearchState::read(rules, &Position::read(position.goal, end)?, end, *seat)?;
        Some(search.chance(&state, 0, self.effort.depth) as f32)
    }

    fn orders(&self, Variation { first, second, .. }: Variation) -> Option<Vec<Order>> {
        let start = self.root.state;
        let plays = [(start, first)].into_iter().chain(second.map(|second| (start.after(first), second)));
        plays.map(|(state, play)| self.root.order(&state, play)).collect()
    }

    /// The moves to the goal, if it is within reach of this throw.
    fn winning_moves(&self) -> Option<Vec<Order>> {
        let SearchRoot { position, seat, orders, .. } = &self.root;
        if position.distance(*seat)? > *orders {
            return None;
        }
        let route = position.route(*seat)?;
        let starts = [position.carrier(*seat)].into_iter().chain(route.clone());
        starts.zip(route).map(|(from, to)| position.board.heading(from, to).map(Order::Sail)).collect()
    }
}
