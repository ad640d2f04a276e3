//! The expert, its rankings and odds, and the ladder.

use games::PlayStatus;
use games::islands::Seed;
use games::race::{self, Engine};
use missile_crisis_captain::network::TRAINED;
use missile_crisis_captain::{Captain, Effort, Judge, LADDER, choose, course, match_chance, odds};
use protocol::{Action, Bytes32, Goal, Name, Next, Order, Race, RaceTerms, Rules, Seat, Strength};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

fn engine(rules: Rules, level: u8, seed: u8) -> Engine {
    let mut terms = RaceTerms::levels(level, level);
    terms.rules = rules;
    Engine::new(terms, Seed { commitment: Bytes32([seed; 32]), ..Seed::default() }).unwrap()
}

/// The winner, and every position that awaited something.
fn play(
    engine: &Engine,
    mut choose: impl FnMut(&Race, &Next, u64) -> Option<Order>,
) -> (Seat, Vec<(Race, Next)>) {
    let mut rng = StdRng::from_seed(engine.seed.commitment.0);
    let mut state = Race::default();
    let mut step = engine.start();
    let mut seen = Vec::new();
    loop {
        step.happenings.iter().for_each(|what| race::apply(&mut state, what));
        let next = match step.status {
            PlayStatus::Awaiting(next) => next,
            PlayStatus::Over { winner } => return (winner.unwrap(), seen),
        };
        assert!(state.throw < 200, "stalled: {state:#?}");
        step = match next.action {
            Action::Roll => engine.roll(&state, next.seat, rng.random_range(1..=6)),
            _ => engine.give(&state, &next, choose(&state, &next, rng.random()).unwrap()).unwrap(),
        };
        seen.push((state.clone(), next));
    }
}

/// The positions of a level under each rule set and goal.
fn positions() -> impl Iterator<Item = (Engine, Race, Next)> {
    let levels = [(Rules::Classic, 2), (Rules::Missiles, 4), (Rules::Islands, 1), (Rules::Islands, 7)];
    let levels = levels.into_iter().flat_map(|level| [(level, Goal::Strait), (level, Goal::Crossing)]);
    levels.flat_map(|((rules, level), goal)| {
        let mut engine = engine(rules, level, level);
        engine.terms.goal = goal;
        let (_, seen) =
            play(&engine, |race, next, seed| choose(engine.terms, race, next, Strength::Normal, seed));
        seen.into_iter().map(move |(race, next)| (engine, race, next))
    })
}

#[test]
fn the_promising_turns_are_legal_and_whole_and_are_rated_as_their_ends_are() {
    for (engine, race, next) in positions().filter(|(.., next)| next.action != Action::Roll) {
        let mut judge = Judge::new(engine.terms, &race, &next, Effort::EXPERT).unwrap();
        let turns = judge.turns();
        assert!(!turns.is_empty() && turns.is_sorted_by(|a, b| a.1 >= b.1), "{race:#?}");
        for (orders, chance) in turns {
            let mut end = race.clone();
            let mut status = PlayStatus::Awaiting(next.clone());
            for order in orders {
                let PlayStatus::Awaiting(next) = &status else { panic!("an order too many") };
                let step = engine.give(&end, next, order).unwrap();
                race::apply(&mut end, &step.happenings[0]);
                status = step.status;
            }
            match status {
                PlayStatus::Awaiting(next) => {
                    assert_eq!((next.action, judge.rate(&end)), (Action::Roll, Some(chance)))
                }
                PlayStatus::Over { winner } => assert_eq!((winner, chance), (Some(next.seat), 1.0)),
            }
        }
    }
}

#[test]
fn a_position_and_its_mirror_image_have_the_same_odds() {
    for (engine, race, next) in positions() {
        let mut mirrored = race.clone();
        mirrored.board = race.board.iter().map(|row| row.chars().rev().collect()).collect();
        mirrored.paths.iter_mut().flatten().for_each(|square| square.1 = 2 * race.level + 2 - square.1);
        let [a, b] = [&race, &mirrored].map(|race| odds(engine.terms, race, &next).unwrap().of_a);
        assert!((a - b).abs() < 0.02, "{a} {b} {race:#?}");
    }
}

#[test]
fn the_odds_are_the_mean_over_a_throw() {
    for (engine, race, next) in positions().filter(|(.., next)| next.action == Action::Roll) {
        let of_mover = |race: &Race, awaited: &Next| {
            let of_a = odds(engine.terms, race, awaited).unwrap().of_a;
            [of_a, 1.0 - of_a][next.seat]
        };
        let after_throw = |die| {
            let step = engine.roll(&race, next.seat, die);
            let mut race = race.clone();
            race::apply(&mut race, &step.happenings[0]);
            let PlayStatus::Awaiting(awaited) = step.status else { unreachable!() };
            of_mover(&race, &awaited)
        };
        let expected = (1..=6).map(after_throw).sum::<f64>() / 6.0;
        assert!((of_mover(&race, &next) - expected).abs() < 1e-6, "{next:?} {race:#?}");
    }
}

#[test]
fn the_chance_of_a_match_counts_the_score_and_half_a_draw() {
    let mut terms = games::rules::ISLANDS.usual_terms();
    let mut race = Race::default();
    for (to, level, score, level_chance, expected) in [
        (8, 6, [0, 0], 1.0, 0.75),
        (8, 7, [1, 0], 0.5, 0.75),
        (8, 7, [0, 1], 0.0, 0.0),
        (8, 8, [1, 1], 0.25, 0.25),
        (7, 7, [0, 1], 1.0, 0.5),
    ] {
        terms.to = to;
        race.level = level;
        race.score = score;
        assert_eq!(match_chance(terms, &race, Seat::A, level_chance), expected);
        assert_eq!(match_chance(terms, &race, Seat::B, 1.0 - level_chance), 1.0 - expected);
    }
}

#[test]
fn the_expert_finishes_against_a_player_who_only_dawdles() {
    for level in RaceTerms::LEVELS.skip(3) {
        let engine = engine(Rules::Missiles, level, level);
        let (winner, _) = play(&engine, |race, next, seed| {
            let onward = course(engine.terms, race, next.seat)?;
            let away = next.directions.iter().flatten().copied().find(|&way| way != onward);
            match next.seat {
                Seat::A => choose(engine.terms, race, next, Strength::Expert, seed),
                Seat::B => Some(Order::Sail(away.unwrap_or(onward))),
            }
        });
        assert_eq!(winner, Seat::A);
    }
}

#[test]
fn each_captain_beats_the_one_three_below() {
    for (weaker, stronger) in [(0, 3), (3, 6), (6, 9)] {
        let wins = (0..60).zip(Seat::BOTH.into_iter().cycle()).filter(|&(seed, seat)| {
            let engine = engine(Rules::Islands, 7, seed);
            let captain = |mover| &LADDER[if mover == seat { stronger } else { weaker }];
            play(&engine, |race, next, seed| captain(next.seat).choose(engine.terms, race, next, seed)).0
                == seat
        });
        let wins = wins.count();
        assert!(wins >= 39, "{} wins {wins} of 60", LADDER[stronger].id);
    }
}

#[test]
fn captains_keep_their_ids_and_under_classic_rules_just_sail() {
    let ids = ["pip", "dot", "bo", "fizz", "marlo", "wren", "kit", "tully", "isla", "nova"];
    assert_eq!(LADDER.each_ref().map(|captain| captain.id), ids);
    let engine = engine(Rules::Classic, 10, 0);
    for captain in ids.map(|id| Captain::find(id).unwrap()) {
        assert_eq!(captain.name.parse::<Name>().unwrap().as_str(), captain.name);
        let (_, seen) = play(&engine, |race, next, seed| captain.choose(engine.terms, race, next, seed));
        assert!(seen.iter().flat_map(|(race, _)| race.paths.concat()).all(|square| square.1 == 11));
    }
}

#[test]
fn the_stored_weights_fill_the_network() {
    assert!(TRAINED.clone().into_bytes() == include_bytes!("../../src/weights.bin"));
}
