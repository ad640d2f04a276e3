//! One seeded level, played through the real rules.

use games::PlayStatus;
use games::dice::SIDES;
use games::islands::Seed;
use games::race::{self, Engine};
use missile_crisis_captain::SearchRoot;
use missile_crisis_captain::guesser::before_throw;
use protocol::{Action, Bytes32, Next, Order, Race, RaceTerms, Rules, Seat};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// The number of throws after which a level has stalled.
const STALLED: u32 = 2000;

pub struct Played {
    pub winner: Seat,
    /// The race as it ended.
    pub race: Race,
    /// What the throws added to seat A's chance. Whoever plays, that is nothing on average.
    luck_of_a: f64,
}

impl Played {
    /// What the level earned `seat`: 1 for a win, less the luck. Its mean is the share of wins, with a third of the
    /// noise.
    pub fn earned_by(&self, seat: Seat) -> f64 {
        f64::from(self.winner == seat) - self.luck_of_a * [1.0, -1.0][seat]
    }
}

pub fn terms(rules: Rules, level: u8) -> RaceTerms {
    RaceTerms { rules, ..RaceTerms::levels(level, level) }
}

/// Plays a level, in which seat A throws first. `choose` is asked for every order, with a seed.
pub fn play(
    terms: RaceTerms,
    seed: u64,
    mut choose: impl FnMut(&Race, &Next, u64) -> Option<Order>,
) -> Result<Played, String> {
    let mut rng = StdRng::seed_from_u64(seed << 8 | u64::from(terms.from));
    let engine = Engine::new(terms, Seed { commitment: Bytes32(rng.random()), ..Seed::default() });
    let engine = engine.map_err(|refusal| refusal.message.english())?;
    let mut state = Race::default();
    let mut step = engine.start();
    let mut dice = StdRng::seed_from_u64(rng.random());
    let mut luck_of_a = 0.0;
    loop {
        step.happenings.iter().for_each(|what| race::apply(&mut state, what));
        let next = match step.status {
            PlayStatus::Over { winner: Some(winner) } => {
                return Ok(Played { winner, race: state, luck_of_a });
            }
            PlayStatus::Awaiting(next) if state.throw < STALLED => next,
            _ => return Err(format!("Level {} with seed {seed} did not end.", terms.from)),
        };
        step = if next.action == Action::Roll {
            let die = dice.random_range(1..=SIDES);
            luck_of_a += luck(&engine, &state, &next, die).unwrap_or(0.0) * [1.0, -1.0][next.seat];
            engine.roll(&state, next.seat, die)
        } else {
            let order = choose(&state, &next, rng.random()).ok_or("A player found no order.")?;
            engine.give(&state, &next, order).map_err(|refusal| refusal.message.english())?
        };
    }
}

/// What a throw adds to its thrower's chance. `None` for the opening one, whose faces give other orders.
fn luck(engine: &Engine, race: &Race, next: &Next, die: u8) -> Option<f64> {
    if race.throw == 0 {
        return None;
    }
    let SearchRoot { mut search, state, .. } = SearchRoot::new(engine.terms, race, next)?;
    let chances = [1, 2].map(|orders| search.guesser.guess(&state, orders));
    Some(chances[usize::from(engine.orders(race, next.seat, die)) - 1] - before_throw(chances))
}
