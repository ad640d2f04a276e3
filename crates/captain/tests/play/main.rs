#![cfg(test)]

mod judgement;

use games::race::{self, Engine};
use games::{PlayStatus, rules};
use missile_crisis_captain::{Effort, Judge, LADDER, choose, course, odds};
use protocol::{Action, Goal, Next, Race, RaceTerms, Rules, Seat, Square, Strength};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const STRENGTHS: [Strength; 4] = [Strength::Easy, Strength::Normal, Strength::Hard, Strength::Expert];

fn terms(level: u8, rules: Rules, goal: Goal) -> RaceTerms {
    let mut terms = RaceTerms::levels(level, level);
    terms.rules = rules;
    terms.goal = goal;
    terms
}

fn opening(terms: RaceTerms) -> Race {
    let mut state = Race::default();
    // Under rules that are not known, a server may send any board.
    let engine = Engine {
        terms,
        rules: rules::find(terms.rules).unwrap_or(&rules::CLASSIC),
        seed: Default::default(),
    };
    engine.start().happenings.iter().for_each(|what| race::apply(&mut state, what));
    state
}

/// The winner of a level in which the rules take every order.
fn play(terms: RaceTerms, strengths: [Strength; 2], rng: &mut StdRng) -> Seat {
    let engine = Engine::new(terms, Default::default()).unwrap();
    let mut state = opening(terms);
    let mut next = Next::new(Seat::A, Action::Roll);
    while state.throw < 2000 {
        let step = match choose(terms, &state, &next, strengths[next.seat], rng.random()) {
            Some(order) => engine.give(&state, &next, order).unwrap(),
            None => {
                assert_eq!(next.action, Action::Roll);
                engine.roll(&state, next.seat, rng.random_range(1..=6))
            }
        };
        step.happenings.iter().for_each(|what| race::apply(&mut state, what));
        match step.status {
            PlayStatus::Awaiting(awaited) => next = awaited,
            PlayStatus::Over { winner } => return winner.unwrap(),
        }
    }
    panic!("stalled: {state:?}")
}

#[test]
fn every_strength_ends_every_level_with_legal_orders() {
    let mut rng = StdRng::seed_from_u64(1);
    for level in RaceTerms::LEVELS {
        for rules in rules::ALL.iter().map(|rules| rules.id) {
            for goal in [Goal::Strait, Goal::Crossing] {
                for strengths in STRENGTHS.into_iter().flat_map(|a| STRENGTHS.map(|b| [a, b])) {
                    play(terms(level, rules, goal), strengths, &mut rng);
                }
            }
        }
    }
}

#[test]
fn each_strength_beats_the_one_below_under_every_rule_set() {
    let mut rng = StdRng::seed_from_u64(2);
    for rules in rules::ALL.iter().map(|rules| rules.id) {
        for pair in [[Strength::Easy, Strength::Normal], [Strength::Normal, Strength::Hard]] {
            let wins =
                (0..300).filter(|_| play(terms(7, rules, Goal::Strait), pair, &mut rng) == Seat::B).count();
            assert!(wins > 165, "{rules:?}, {pair:?}: {wins}");
        }
    }
}

#[test]
fn classic_odds_are_the_published_ones() {
    let wins = [6.0 / 11.0, 696.0 / 1331.0, 0.5171, 0.5143, 0.5125, 0.5112, 0.5103, 0.5096, 0.5090, 0.5085];
    for (level, wins) in (1..).zip(wins) {
        let terms = terms(level, Rules::Classic, Goal::Strait);
        let [a, b] =
            Seat::BOTH.map(|seat| odds(terms, &opening(terms), &Next::new(seat, Action::Roll)).unwrap());
        assert!(
            a.is_exact && (a.of_a - wins).abs() < 6e-5 && (a.of_a + b.of_a - 1.0).abs() < 1e-12,
            "{level}"
        );
    }
}

#[test]
fn a_six_in_hand_counts_as_a_move_made() {
    let with_six = |goal| {
        let terms = terms(1, Rules::Classic, goal);
        odds(terms, &opening(terms), &Next::new(Seat::A, Action::Move)).unwrap().of_a
    };
    assert_eq!(with_six(Goal::Strait), 1.0);
    // B must win two races to a six running, and throws first only in the first of them.
    assert!((with_six(Goal::Crossing) - (1.0 - 6.0 / 11.0 * 5.0 / 11.0)).abs() < 1e-12);
}

#[test]
fn no_state_from_a_server_causes_a_panic() {
    let mut rng = StdRng::seed_from_u64(3);
    for _ in 0..5000 {
        let rules =
            *[Rules::Classic, Rules::Missiles, Rules::Islands, Rules::Unknown].choose(&mut rng).unwrap();
        let terms =
            terms(rng.random_range(0..12), rules, *[Goal::Strait, Goal::Crossing].choose(&mut rng).unwrap());
        let mut state = opening(terms);
        let closed = rng.random_range(0.0..0.4);
        let reach = *[12, 23, 255].choose(&mut rng).unwrap();
        for row in &mut state.board {
            let spoil = |shown| {
                if rng.random_bool(closed) { ['x', 'x', '李'][rng.random_range(0..3)] } else { shown }
            };
            *row = row.chars().map(spoil).collect();
        }
        for path in &mut state.paths {
            match rng.random_range(0..8) {
                0 => path.clear(),
                1..4 => path.push(Square(rng.random_range(0..=reach), rng.random_range(0..=reach))),
                _ => {}
            }
        }
        state.board.truncate(rng.random_range(0..60));
        state.missiles = rng.random_bool(0.9).then(|| rng.random());
        if rng.random_bool(0.1) {
            state.level = rng.random();
        }
        let action = *[Action::Roll, Action::Move, Action::Order, Action::Unknown].choose(&mut rng).unwrap();
        let mut next = Next::new(*Seat::BOTH.choose(&mut rng).unwrap(), action);
        next.orders = *[None, Some(0), Some(1), Some(2), Some(255)].choose(&mut rng).unwrap();

        course(terms, &state, next.seat);
        choose(terms, &state, &next, *STRENGTHS.choose(&mut rng).unwrap(), rng.random());
        LADDER.choose(&mut rng).unwrap().choose(terms, &state, &next, rng.random());
        if let Some(mut judge) = Judge::new(terms, &state, &next, Effort::QUICK) {
            let _ = (judge.turns(), judge.rate(&state));
        }
        let chances = odds(terms, &state, &next).into_iter().flat_map(|odds| [odds.of_a, odds.match_of_a]);
        assert!(chances.into_iter().all(|chance| (0.0..=1.0).contains(&chance)));
    }
}
