//! One seeded level, played through the real rules.

use games::Status;
use games::dice::SIDES;
use games::islands::Seed;
use games::race::{self, Engine};
use missile_crisis_captain::Order;
use protocol::{Action, Bytes32, Next, Race, RaceTerms, Rules, Seat};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// A level that takes more throws than this has stalled.
const STALLED: u32 = 2000;

pub fn terms(rules: Rules, level: u8) -> RaceTerms {
    let mut terms = RaceTerms::levels(level, level);
    terms.rules = rules;
    terms
}

/// Gives the winner and the level as it ended. Seat A throws first. `choose` is asked for every order, with a seed.
pub fn play(
    terms: RaceTerms,
    seed: u64,
    mut choose: impl FnMut(&Race, &Next, u64) -> Option<Order>,
) -> Result<(Seat, Race), String> {
    let mut rng = StdRng::seed_from_u64(seed << 8 | u64::from(terms.from));
    let engine = Engine::new(terms, Seed { commitment: Bytes32(rng.random()), ..Seed::default() });
    let engine = engine.map_err(|refusal| refusal.message)?;
    let (mut state, mut step) = (Race::default(), engine.start());
    loop {
        step.happenings.iter().for_each(|what| race::apply(&mut state, what));
        let next = match step.status {
            Status::Over { winner: Some(winner) } => return Ok((winner, state)),
            Status::Awaiting(next) if state.throw < STALLED => next,
            _ => return Err(format!("Level {} with seed {seed} did not end.", terms.from)),
        };
        step = if next.action == Action::Roll {
            engine.roll(&state, next.seat, rng.random_range(1..=SIDES))
        } else {
            match choose(&state, &next, rng.random()).ok_or("A player found no order.")? {
                Order::Sail(direction) => engine.sail(&state, &next, direction),
                Order::Launch(target) => engine.launch(&state, &next, target),
            }
            .map_err(|refusal| refusal.message)?
        };
    }
}
