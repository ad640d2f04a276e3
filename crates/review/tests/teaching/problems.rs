use std::collections::HashSet;

use games::launch::check_target;
use games::outlook::routes_after_launch;
use games::position::Position;
use missile_crisis_review::{Date, GRADES, PuzzleId, hint, judge, lessons, practise, problem, puzzle};
use protocol::{Direction, Moment, Order, Problem, Square, Verdict};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::truth;

fn named(id: &str) -> Problem {
    puzzle(id.parse().unwrap()).unwrap()
}

fn is_right(problem: &Problem, orders: &[Order]) -> bool {
    matches!(judge(problem, orders), Ok(Verdict::Right(_)))
}

fn any_order(rng: &mut SmallRng) -> Order {
    let launch = Order::Launch(Square(rng.random_range(0..15), rng.random_range(0..17)));
    if rng.random() { launch } else { Order::Sail(*Direction::ALL.choose(rng).unwrap()) }
}

#[test]
fn the_puzzles_grow_harder_through_the_week_and_each_has_a_clear_answer() {
    let monday = "2027-01-04".parse::<Date>().unwrap().days_since_1970;
    let mut boards = HashSet::new();
    for (days_since_1970, ratings) in (monday..).zip(GRADES) {
        let problem = puzzle(PuzzleId::Daily(Date { days_since_1970 })).unwrap();
        assert!(
            boards.insert(problem.moment.race.board.clone()) && ratings.contains(&problem.rating.unwrap())
        );
        assert!(problem.tip.is_some() && problem.best.chance >= problem.worse[0].chance + 9);
        assert!(
            is_right(&problem, &problem.best.orders()) && !is_right(&problem, &problem.worse[0].orders())
        );
        truth::assert_problem(&problem);
    }
}

/// Programs of two releases should set the same puzzle on one day.
#[test]
fn the_puzzle_of_a_date_does_not_change() {
    let problem = named("2027-01-01");
    assert_eq!((problem.moment.race.throw, problem.best.order), (9, Order::Launch(Square(10, 8))));
}

#[test]
fn whatever_is_tried_gets_a_true_answer_or_a_refusal() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut judged = 0;
    for problem in ["2-1", "4-1", "6-1"].map(named) {
        for _ in 0..24 {
            let mut orders = vec![any_order(rng)];
            if let Ok(Verdict::Unfinished(moment)) = judge(&problem, &orders) {
                assert_eq!((problem.moment.next.orders, moment.next.orders), (Some(2), Some(1)));
                orders.push(any_order(rng));
            }
            if let Ok(Verdict::Right(advice) | Verdict::Wrong(advice)) = judge(&problem, &orders) {
                truth::assert_advice(&problem, &advice);
                judged += 1;
            }
        }
        assert!(judge(&problem, &[Order::Sail(Direction::Left); 3]).is_err());
    }
    assert!(judged >= 15, "{judged}");
}

#[test]
fn practice_goes_on_until_the_level_is_won() {
    let mut moment = named("3-1").moment;
    for seed in 0..60 {
        let practice = practise(&moment, &[hint(&moment).unwrap().order], seed).unwrap();
        let mut race = moment.race.clone();
        let happenings = practice.line.passages.iter().flat_map(|passage| &passage.happenings);
        happenings.for_each(|what| games::race::apply(&mut race, what));
        let Some(next) = practice.moment else {
            return assert!(practice.line.ending.english().ends_with("wins the level."));
        };
        assert_eq!((&next.race, next.next.seat), (&race, moment.next.seat));
        moment = next;
    }
    panic!("the level did not end");
}

/// A moment may come from a file or a stranger.
#[test]
fn no_moment_causes_a_panic() {
    let rng = &mut SmallRng::seed_from_u64(2);
    let sound = lessons().remove(1);
    let mut refused = 0;
    for _ in 0..300 {
        let mut changed = Problem { prompt: None, ..sound.clone() };
        let Moment { terms, race, next } = &mut changed.moment;
        let number = *[0, 1, 2, 6, 7, 12, 255].choose(rng).unwrap();
        match rng.random_range(0..9) {
            0 => race.level = number,
            1 => race.missiles = Some([number, rng.random_range(0..5)]),
            2 => race.paths[rng.random_range(0..2)] = vec![Square(number, 7); rng.random_range(0..30)],
            3 => race.board.truncate(number.into()),
            4 => {
                race.board[rng.random_range(0..13)] =
                    "~é#x".chars().choose(rng).unwrap().to_string().repeat(number.into())
            }
            5 => next.orders = Some(number),
            6 => (terms.from, terms.to) = (number, rng.random()),
            7 => (race.score, race.throw) = ([number; 2], u32::MAX - u32::from(number)),
            _ => terms.goal = protocol::Goal::Crossing,
        }
        let orders = Vec::from_iter((0..rng.random_range(0..3)).map(|_| any_order(rng)));
        let _ = (judge(&changed, &orders), problem(&changed.moment, &orders));
        refused += usize::from(practise(&changed.moment, &[], 0).is_err());
    }
    assert!((50..250).contains(&refused), "{refused}");
}

#[test]
fn each_lesson_takes_every_order_that_does_what_it_says() {
    let [sail, block, guard] = <[Problem; 3]>::try_from(lessons()).unwrap();
    assert!(
        sail.best.chance == 100 && [&sail, &block, &guard].iter().all(|it| it.moment.next.orders == Some(1))
    );
    let squares = || (0..13).flat_map(|row| (0..15).map(move |column| Square(row, column)));
    for target in squares() {
        let after = |lesson: &Problem| {
            routes_after_launch(lesson.moment.terms.goal, &lesson.moment.race, target).unwrap().ok()
        };
        assert_eq!(
            after(&block).is_some_and(|routes| routes[1].len() == 3 + 2),
            is_right(&block, &[Order::Launch(target)])
        );
        let is_guarded = after(&guard).is_some_and(|routes| {
            let position =
                Position::read(guard.moment.terms.goal, &guard.moment.race).unwrap().after_launch(target);
            routes[0].len() == 3 && routes[0].iter().all(|&square| check_target(&position, square).is_err())
        });
        assert_eq!(is_guarded, is_right(&guard, &[Order::Launch(target)]), "{target:?}");
    }
}

#[test]
fn a_puzzle_is_named_by_a_real_day_or_by_a_grade_and_a_number() {
    for name in ["2028-02-29", "7-4294967295"] {
        assert_eq!(format!(" {name}\n").parse::<PuzzleId>().unwrap().to_string(), name);
    }
    for bad in [
        "",
        "today",
        "2027-02-29",
        "2027-1-1",
        "1969-12-31",
        "2027-01-01T05",
        "２０２７-01-01",
        "0-1",
        "8-1",
        "1--1",
    ] {
        assert!(bad.parse::<PuzzleId>().is_err(), "{bad}");
    }
}
