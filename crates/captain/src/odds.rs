//! Each side's chance to win the level.

use games::dice::SIDES;
use games::position::Position;
use games::race::Engine;
use games::rules::RuleSet;
use protocol::{Action, Next, Race, RaceTerms, Seat};

use crate::cost::Side;
use crate::play::DEPTH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub of_a: f64,
    pub is_exact: bool,
}

/// Seat A's chance to win the level: exact without missiles if both sail straight, and else an estimate.
pub fn odds(terms: RaceTerms, race: &Race, next: &Next) -> Option<Odds> {
    let engine @ Engine { rules, .. } = Engine::new(terms, Default::default()).ok()?;
    let position = Position::read(terms.goal, race)?;
    let (mover, waiter) = (next.seat, next.seat.other());
    let (ours, theirs) = (need(rules, &position, race, mover)?, need(rules, &position, race, waiter)?);
    let table = Table::new(ours.max(theirs), |die| (rules.orders)(die, false));
    let distance = position.distance(mover)?;
    let with = |orders: u8| {
        let if_straight = || 1.0 - table.between(theirs, (ours - f64::from(orders)).max(1.0));
        if orders >= distance { 1.0 } else { towards_even(if_straight(), launches_to_come(rules, race)) }
    };
    let chance = match next.action {
        Action::Roll => mean(|die| with(engine.orders(race, mover, die))),
        Action::Move | Action::Order => with(next.orders.unwrap_or(1)),
        _ => return None,
    };
    Some(Odds { of_a: [chance, 1.0 - chance][mover].clamp(0.0, 1.0), is_exact: !rules.has_missiles() })
}

/// How many orders `seat` is likely to need. Without missiles that is its distance.
fn need(rules: &'static RuleSet, position: &Position, race: &Race, seat: Seat) -> Option<f64> {
    let side = Side::of(rules, position, race, seat);
    let delay = side.cost(DEPTH)? - f32::from(side.ocean.distance(side.at)?);
    // A cost is net of the launches, which make the level longer for both.
    Some(f64::from(position.distance(seat)?) + f64::from(delay) + launches_to_come(rules, race))
}

fn launches_to_come(rules: &RuleSet, race: &Race) -> f64 {
    let most = rules.missiles.map_or(0, |at_start_of| at_start_of(*RaceTerms::LEVELS.end()));
    race.missiles.into_iter().flatten().map(|left| f64::from(left.min(most))).sum()
}

/// Draws a chance towards even while missiles can still upset it. The figures are fitted in the arena.
fn towards_even(chance: f64, launches: f64) -> f64 {
    if launches == 0.0 {
        return chance;
    }
    let trust = 1.0 / (1.0 + 0.5 * launches.sqrt());
    let [wins, loses] = [chance, 1.0 - chance].map(|side| side.max(0.001).powf(trust));
    wins / (wins + loses)
}

fn mean(of_die: impl Fn(u8) -> f64) -> f64 {
    (1..=SIDES).map(of_die).sum::<f64>() / f64::from(SIDES)
}

/// The thrower's chance in a plain race, by the moves that the thrower and the other need.
struct Table(Vec<Vec<f64>>);

impl Table {
    fn new(most: f64, moves: impl Fn(u8) -> u8) -> Self {
        let size = most as usize + 3;
        let mut wins = vec![vec![0.0; size]; size];
        let idle = mean(|die| (moves(die) == 0).into());
        for ours in 1..size {
            for theirs in 1..=ours {
                let by_moving = |ours: usize, theirs: usize| {
                    mean(|die| match usize::from(moves(die)) {
                        0 => 0.0,
                        moves if moves >= ours => 1.0,
                        moves => 1.0 - wins[theirs][ours - moves],
                    })
                };
                // Idle throws hand the same position back and forth, so its two sides are solved together.
                let solve = |this: f64, that: f64| (this + idle * (1.0 - idle - that)) / (1.0 - idle * idle);
                let (this, that) = (by_moving(ours, theirs), by_moving(theirs, ours));
                (wins[ours][theirs], wins[theirs][ours]) = (solve(this, that), solve(that, this));
            }
        }
        Self(wins)
    }

    /// For needs that are not whole.
    fn between(&self, ours: f64, theirs: f64) -> f64 {
        let around = |need: f64| [(need as usize, 1.0 - need.fract()), (need as usize + 1, need.fract())];
        let row = |row: usize| {
            around(theirs).map(|(column, share)| share * self.0[row][column]).iter().sum::<f64>()
        };
        around(ours).map(|(at, share)| share * row(at)).iter().sum()
    }
}
