//! What a turn comes to when the level is played out many times.

use captain::guesser::before_throw;
use captain::{Effort, SearchRoot};
use games::dice::SIDES;
use games::rules::ISLANDS;
use protocol::{Moment, Order};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const ROLLOUTS: u64 = 48;
const EFFORT: Effort = Effort { depth: 3, breadth: 4 };

/// The mover's share of the wins after a turn, in points, with the expert's network playing both sides. Every turn meets
/// the same dice. Each throw's luck is taken out, which adds nothing on average and removes most of the noise.
pub fn roll_out(Moment { terms, race, next }: &Moment, turn: &[Order]) -> Option<f64> {
    let root = SearchRoot::new(*terms, race, next)?;
    let start =
        turn.iter().try_fold(root.state, |state, &order| Some(state.after(root.play(&state, order)?)))?;
    let mut search = root.search;
    let mut total = 0.0;
    for seed in 0..ROLLOUTS {
        let mut dice = SmallRng::seed_from_u64(seed);
        let mut state = start;
        let mut orders = 0;
        let mut sign = 1.0;
        let won = loop {
            if let Some(chance) = search.guesser.exact(&state, orders) {
                break 0.5 + sign * (chance - 0.5);
            }
            if orders > 0 {
                state = state.after(search.best_play(&state, orders, EFFORT)?);
                orders -= 1;
                continue;
            }
            state = state.turned();
            sign = -sign;
            orders = (ISLANDS.orders)(dice.random_range(1..=SIDES), false);
            let chances = [1, 2].map(|orders| search.guesser.guess(&state, orders));
            total -= sign * (chances[usize::from(orders) - 1] - before_throw(chances));
        };
        total += won;
    }
    Some(100.0 * total / ROLLOUTS as f64)
}
