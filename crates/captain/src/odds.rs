//! Each side's chance to win the level.

use games::chart::Chart;
use games::missiles;
use games::race::{self, SIDES, SIX};
use protocol::{Action, Next, Race, RaceTerms, Rules, Seat};

use crate::forecast::Voyage;
use crate::play::SIGHT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub of_a: f64,
    pub is_exact: bool,
}

/// Seat A's chance to win the level: exact for classic with both sailing straight, an estimate for missiles.
pub fn odds(terms: RaceTerms, race: &Race, next: &Next) -> Option<Odds> {
    let chart = Chart::read(terms.goal, race)?;
    let (mover, waiter) = (next.seat, next.seat.other());
    let (ours, theirs) = (need(&chart, race, mover)?, need(&chart, race, waiter)?);
    let table = match terms.rules {
        Rules::Classic => Table::new(ours.max(theirs), |die| (die == SIX).into()),
        Rules::Missiles => Table::new(ours.max(theirs), |die| missiles::orders(die, false)),
        _ => return None,
    };
    let distance = chart.distance(mover)?;
    let with = |orders: u8| {
        let if_straight = || 1.0 - table.between(theirs, (ours - f64::from(orders)).max(1.0));
        if orders >= distance { 1.0 } else { temper(if_straight(), race) }
    };
    let chance = match next.action {
        Action::Roll => mean(|die| with(race::orders(terms, race, mover, die))),
        Action::Move | Action::Order => with(next.orders.unwrap_or(1)),
        _ => return None,
    };
    Some(Odds {
        of_a: [chance, 1.0 - chance][mover].clamp(0.0, 1.0),
        is_exact: terms.rules == Rules::Classic,
    })
}

/// How many orders `seat` is likely to need. Without missiles that is its distance.
fn need(chart: &Chart, race: &Race, seat: Seat) -> Option<f64> {
    let voyage = Voyage::of(chart, race, seat);
    let delay = voyage.cost(SIGHT)? - f32::from(voyage.ocean.distance(voyage.at)?);
    // A cost is net of the launches, which make the level longer for both.
    Some(f64::from(chart.distance(seat)?) + f64::from(delay) + launches_to_come(race))
}

fn launches_to_come(race: &Race) -> f64 {
    let most = missiles::stock(*RaceTerms::LEVELS.end());
    race.missiles.into_iter().flatten().map(|left| f64::from(left.min(most))).sum()
}

/// Draws a chance towards even while missiles can still upset it. The figures are fitted in the arena.
fn temper(chance: f64, race: &Race) -> f64 {
    let launches = launches_to_come(race);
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
    fn new(most: f64, moves: fn(u8) -> u8) -> Self {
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
