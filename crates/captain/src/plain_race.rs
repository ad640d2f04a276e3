//! Exact chances in a race where both sail straight and no launch matters.

use std::sync::LazyLock;

use games::dice::SIDES;
use games::rules::{CLASSIC, MISSILES, RuleSet};

/// The size of the table: more moves than any route can have.
const SIZE: usize = 103;

/// The thrower's chance, by the moves that the thrower and the other need.
pub struct PlainRace(Vec<[f64; SIZE]>);

impl PlainRace {
    pub fn under(rules: &RuleSet) -> &'static Self {
        static BY_SIXES: LazyLock<PlainRace> = LazyLock::new(|| PlainRace::solve(&CLASSIC));
        static BY_ORDERS: LazyLock<PlainRace> = LazyLock::new(|| PlainRace::solve(&MISSILES));
        if rules.has_missiles() { &BY_ORDERS } else { &BY_SIXES }
    }

    /// The chance of a player who needs `ours` moves, and has `orders` left before the other throws.
    pub fn chance(&self, ours: u8, theirs: u8, orders: u8) -> f64 {
        let index = |moves: u8| usize::from(moves).min(SIZE - 1);
        if ours <= orders { 1.0 } else { 1.0 - self.0[index(theirs)][index(ours - orders)] }
    }

    fn solve(rules: &RuleSet) -> Self {
        let moves = |die| usize::from((rules.orders)(die, false));
        let mut wins = vec![[0.0; SIZE]; SIZE];
        let idle = mean_over_dice(|die| (moves(die) == 0).into());
        for ours in 1..SIZE {
            for theirs in 1..=ours {
                let by_moving = |ours: usize, theirs: usize| {
                    mean_over_dice(|die| match moves(die) {
                        0 => 0.0,
                        moves if moves >= ours => 1.0,
                        moves => 1.0 - wins[theirs][ours - moves],
                    })
                };
                // Throws that earn no move hand the same position back and forth, so its two sides are solved together.
                let solve = |this: f64, that: f64| (this + idle * (1.0 - idle - that)) / (1.0 - idle * idle);
                let this = by_moving(ours, theirs);
                let that = by_moving(theirs, ours);
                wins[ours][theirs] = solve(this, that);
                wins[theirs][ours] = solve(that, this);
            }
        }
        Self(wins)
    }
}

pub fn mean_over_dice(of_die: impl FnMut(u8) -> f64) -> f64 {
    (1..=SIDES).map(of_die).sum::<f64>() / f64::from(SIDES)
}
