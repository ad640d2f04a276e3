//! One awaited order, with its choices rated.

use captain::Effort;
use games::position::Position;
use protocol::{Advice, Next, Order, Problem, Race, RaceTerms};

use crate::reasons::Reasons;

/// The ratings are not sure enough to tell apart two orders that are closer than this.
const AS_GOOD_WITHIN: f32 = 0.02;
const WORSE_SHOWN: usize = 12;

pub struct Decision {
    pub terms: RaceTerms,
    pub race: Race,
    pub next: Next,
    /// Best first, and never empty.
    ranked: Vec<(Order, f32)>,
    effort: Effort,
}

/// The best order, if one is awaited.
pub fn hint(terms: RaceTerms, race: &Race, next: &Next) -> Option<Advice> {
    Decision::rate(terms, race, next, Effort::Normal)?.best_advice()
}

/// What an order that someone tries in a problem comes to. `None` if it is not legal.
pub fn judge(problem: &Problem, order: Order) -> Option<Advice> {
    if let Some(listed) = [&problem.best].into_iter().chain(&problem.worse).find(|it| it.order == order) {
        return Some(listed.clone());
    }
    let Problem { terms, race, next, best, .. } = problem;
    let chance =
        percent(captain::rate_order(*terms, race, next, order, Effort::Normal)?.into()).min(best.chance);
    let reasons = Reasons::new(Position::read(terms.goal, race)?, race, next.seat);
    let reason =
        if problem.is_solved_by(order) { reasons.praise(order) } else { reasons.fault(order, best.order) };
    Some(Advice::new(order, chance, reason))
}

impl Decision {
    pub fn rate(terms: RaceTerms, race: &Race, next: &Next, effort: Effort) -> Option<Self> {
        let ranked = captain::rank_orders(terms, race, next, effort);
        (!ranked.is_empty()).then(|| Self { terms, race: race.clone(), next: next.clone(), ranked, effort })
    }

    /// Also rates every launch that the computer did not think worth weighing.
    pub fn rate_every_launch(&mut self) {
        let Some(position) = self.position() else { return };
        let water = protocol::Seat::BOTH.into_iter().flat_map(|seat| position.board.water(seat));
        let unrated = water.map(Order::Launch).filter(|order| self.ranked.iter().all(|(it, _)| it != order));
        let rated: Vec<_> = unrated.filter_map(|order| Some((order, self.chance_after(order)?))).collect();
        self.ranked.extend(rated);
        self.ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    }

    pub fn best(&self) -> (Order, f32) {
        self.ranked[0]
    }

    /// How far the best order is ahead of the next. Zero if there is no other.
    pub fn margin(&self) -> f32 {
        self.ranked.get(1).map_or(0.0, |(_, second)| self.best().1 - second)
    }

    /// `None` if the order is not legal.
    pub fn chance_after(&self, order: Order) -> Option<f32> {
        let ranked = self.ranked.iter().find(|(it, _)| *it == order).map(|(_, chance)| *chance);
        ranked.or_else(|| captain::rate_order(self.terms, &self.race, &self.next, order, self.effort))
    }

    pub fn problem(&self) -> Option<Problem> {
        let (reasons, (best, best_chance)) = (self.reasons()?, self.best());
        let mut problem = Problem::new(self.terms, self.race.clone(), self.next.clone(), self.best_advice()?);
        for &(order, chance) in &self.ranked[1..] {
            if best_chance - chance < AS_GOOD_WITHIN {
                problem.as_good.push(order);
            } else if problem.worse.len() < WORSE_SHOWN {
                problem.worse.push(Advice::new(order, percent(chance.into()), reasons.fault(order, best)));
            }
        }
        Some(problem)
    }

    pub fn reasons(&self) -> Option<Reasons> {
        Some(Reasons::new(self.position()?, &self.race, self.next.seat))
    }

    fn best_advice(&self) -> Option<Advice> {
        let (order, chance) = self.best();
        Some(Advice::new(order, percent(chance.into()), self.reasons()?.praise(order)))
    }

    pub fn position(&self) -> Option<Position> {
        Position::read(self.terms.goal, &self.race)
    }
}

pub fn percent(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}
