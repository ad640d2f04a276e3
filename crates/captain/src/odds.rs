//! Each side's chance to win the level, and the match.

use games::islands::Seed;
use games::race::{self, Engine};
use protocol::{Action, Next, Race, RaceTerms, Seat};

use crate::plain_race::mean_over_dice;
use crate::root::SearchRoot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// Seat A's chance to win the level.
    pub of_a: f64,
    /// Seat A's chance to win the match, where a draw counts half.
    pub match_of_a: f64,
    /// Whether no launch can matter, so that `of_a` is exact if both sail straight.
    pub is_exact: bool,
}

/// The odds between experts. Before a throw they are the mean of the odds after it.
pub fn odds(terms: RaceTerms, race: &Race, next: &Next) -> Option<Chances> {
    let (chance, is_exact) = level_chance(terms, race, next, 1)?;
    let of_a = [chance, 1.0 - chance][next.seat];
    Some(Chances { of_a, match_of_a: match_chance(terms, race, Seat::A, of_a), is_exact })
}

/// The chance of `seat` to win the match, given its chance to win this level. A draw counts half.
pub fn match_chance(terms: RaceTerms, race: &Race, seat: Seat, level_chance: f64) -> f64 {
    let later = RaceTerms::LEVELS.filter(|&level| race.level < level && level <= terms.to);
    // The chance that `seat` wins none of these levels, one, and so on.
    let mut spread = vec![1.0 - level_chance, level_chance];
    for chance in later.map(|level| opening_chance(terms, level, seat).unwrap_or(0.5)) {
        let if_lost = spread.iter().chain(&[0.0]);
        let if_won = [0.0].iter().chain(&spread);
        spread = if_lost.zip(if_won).map(|(lost, won)| lost * (1.0 - chance) + won * chance).collect();
    }
    let lead = i32::from(race.score[seat]) - i32::from(race.score[seat.other()]) - (spread.len() as i32 - 1);
    let worth = |wins: i32| f64::from((lead + 2 * wins).signum() + 1) / 2.0;
    (0..).zip(spread).map(|(wins, chance)| chance * worth(wins)).sum::<f64>().clamp(0.0, 1.0)
}

/// The chance of the seat that is awaited, and whether it is exact.
fn level_chance(terms: RaceTerms, race: &Race, next: &Next, depth: u8) -> Option<(f64, bool)> {
    let engine = Engine::new(terms, Seed::default()).ok()?;
    let SearchRoot { mut search, state, orders, .. } = SearchRoot::new(terms, race, next)?;
    let mut with = |orders| search.chance(&state, orders, depth);
    let chance = if orders > 0 {
        with(orders)
    } else {
        mean_over_dice(|die| with(engine.orders(race, next.seat, die)))
    };
    Some((chance.clamp(0.0, 1.0), search.guesser.is_settled(&state)))
}

/// The chance of `seat` at the start of a level. `None` for a level with islands, whose board is not known from the
/// terms.
fn opening_chance(terms: RaceTerms, level: u8, seat: Seat) -> Option<f64> {
    let engine = Engine::new(terms, Seed::default()).ok()?;
    if (engine.rules.islands)(level) > 0 {
        return None;
    }
    let mut race = Race::default();
    let first = engine.first_thrower(level);
    race::apply(&mut race, &engine.opening(level));
    let (chance, _) = level_chance(terms, &race, &Next::new(first, Action::Roll), 0)?;
    Some(if seat == first { chance } else { 1.0 - chance })
}
