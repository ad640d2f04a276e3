//! One level of the network against itself, turned into samples.

use games::dice::SIDES;
use games::islands::Seed;
use games::position::Position;
use games::race::{self, Engine};
use games::rules::ISLANDS;
use missile_crisis_captain::inputs;
use missile_crisis_captain::network::Network;
use missile_crisis_captain::search::Search;
use missile_crisis_captain::state::{Play, State};
use protocol::{Bytes32, Goal, Race, RaceTerms, Rules, Seat};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::learner::Sample;

const ISLANDS_LEVELS: [u8; 10] = [6, 6, 7, 7, 7, 8, 8, 8, 9, 10];
const MISSILES_LEVELS: [u8; 13] = [3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10];
/// How much of a later surprise is passed back to the order before it: the lambda of TD(lambda).
const TRACE: f64 = 0.9;

struct Decision {
    sample: Sample,
    seat: Seat,
    orders: u8,
    /// What looking one order ahead adds to the network's own guess.
    surprise: f64,
    took_the_best: bool,
}

pub fn play(network: &Network, rng: &mut StdRng) -> Result<Vec<Sample>, &'static str> {
    let (position, mut state) = opening(rng).ok_or("The rules gave no board.")?;
    let mut search = Search::new(network, &ISLANDS, position.board, position.goal);
    let (mut decisions, mut seat, mut orders) = (Vec::new(), Seat::A, rng.random_range(0..=1));
    while !search.is_settled(&state) && search.read(&state)[0].survey.to_go > orders {
        if orders == 0 {
            (state, seat) = (state.turned(), seat.other());
            orders = (ISLANDS.orders)(rng.random_range(1..=SIDES), false);
            continue;
        }
        let plays = search.plays(&state);
        let rankings = [1, 2].map(|orders| search.rank(&state, orders, 1, plays.iter().copied()));
        let ranked = &rankings[usize::from(orders) - 1];
        let play = explore(&mut search, &state, ranked, rng).unwrap_or(ranked[0].0);
        decisions.push(Decision {
            sample: sample(&mut search, &state, rankings.each_ref().map(|ranked| ranked[0].1 as f32)),
            seat,
            orders,
            surprise: ranked[0].1 - search.chance(&state, orders, 0),
            took_the_best: play == ranked[0].0,
        });
        (state, orders) = (state.after(play), orders - 1);
    }
    Ok(pass_surprises_back(decisions))
}

fn opening(rng: &mut StdRng) -> Option<(Position, State)> {
    let (rules, levels) = if rng.random_ratio(2, 3) {
        (Rules::Islands, &ISLANDS_LEVELS[..])
    } else {
        (Rules::Missiles, &MISSILES_LEVELS[..])
    };
    let level = *levels.choose(rng)?;
    let mut terms = RaceTerms::levels(level, level);
    (terms.rules, terms.goal) = (rules, if rng.random_ratio(1, 10) { Goal::Crossing } else { Goal::Strait });
    let (mut race, seed) = (Race::default(), Seed { commitment: Bytes32(rng.random()), ..Seed::default() });
    race::apply(&mut race, &Engine::new(terms, seed).ok()?.opening(level));
    let position = Position::read(terms.goal, &race)?;
    // With fuel under either rules, so that every game ends.
    Some((position, State::read(&ISLANDS, &position, &race, Seat::A)?))
}

/// Now and then a play other than the best, so that the network also learns what people's mistakes lead to.
fn explore(search: &mut Search, state: &State, ranked: &[(Play, f64)], rng: &mut StdRng) -> Option<Play> {
    match rng.random_range(0..100) {
        0 => search.launches(state).choose(rng).copied(),
        1..3 => ranked.choose(rng).map(|&(play, _)| play),
        3..7 => search.plays(state).first().copied(),
        7..14 => ranked[..ranked.len().min(4)].choose(rng).map(|&(play, _)| play),
        _ => None,
    }
}

fn sample(search: &mut Search, state: &State, chances: [f32; 2]) -> Sample {
    let readings = search.read(state);
    let ships = [(0, 1), (1, 0)].map(|(own, other)| {
        [&readings[own].inputs[..], &inputs::of_stocks(state.missiles[own], state.missiles[other])].concat()
    });
    let race = inputs::of_race(search.race, readings.each_ref().map(|it| &it.survey), state.missiles);
    Sample { ships, race, chances }
}

/// Surprises hold nothing of the dice, so a sample learns from the rest of its game without that game's luck.
fn pass_surprises_back(decisions: Vec<Decision>) -> Vec<Sample> {
    let mut later_for_a = 0.0;
    let finish = |Decision { mut sample, seat, orders, surprise, took_the_best }| {
        let sign = [1.0, -1.0][seat];
        let later = if took_the_best { TRACE * sign * later_for_a } else { 0.0 };
        let chance = &mut sample.chances[usize::from(orders) - 1];
        *chance = (*chance + later as f32).clamp(0.0, 1.0);
        later_for_a = sign * (surprise + later);
        sample
    };
    decisions.into_iter().rev().map(finish).collect()
}
