use captain::LADDER;
use games::dice::Secret;
use games::rules::{CLASSIC, ISLANDS, MISSILES, RuleSet};
use missile_crisis_review::{ReviewError, review};
use protocol::{Bytes32, Happening, Idea, Order, Seat, Strength};
use room::Act;
use room::audit::audit;
use room::record::Record;

use crate::{matches, truth};

/// A whole match between two strengths.
fn played(rules: &RuleSet, strengths: [Strength; 2], seed: u32) -> Record {
    matches::played(rules, seed, |terms, race, next, seed| {
        captain::choose(terms, race, next, strengths[next.seat], seed)
    })
    .unwrap()
}

#[test]
fn a_review_leads_with_the_costliest_turn_on_the_graphs_scale_and_says_what_is_true() {
    for (rules, seed) in [(&ISLANDS, 1), (&MISSILES, 3)] {
        let record = played(rules, [Strength::Easy, Strength::Expert], seed);
        let review = review(record.clone()).unwrap();
        let end = record.room_after(usize::MAX);
        let last = review.chances.last().unwrap();
        assert_eq!((last.seq, last.of_a), (end.seq, 0));
        assert!(
            review.summary.english().starts_with("Bob won")
                && review.summary.english().contains("cost Ada most"),
            "{}",
            review.summary
        );
        assert!(review.quality[0].unwrap() < 65 && review.quality[1].unwrap() > 95, "{:?}", review.quality);
        let change = i16::from(last.of_a) - i16::from(review.chances[0].of_a);
        let explained = review.luck[0] - review.luck[1] + review.play[0] - review.play[1];
        assert!((explained - change).abs() <= 3, "{explained} {change}");

        let step_to = |seq| {
            review.chances.windows(2).find(|it| it[1].seq == seq).map(|it| it[0].of_a.abs_diff(it[1].of_a))
        };
        let orders = record
            .events
            .iter()
            .filter(|it| matches!(it.what, Happening::Moved { .. } | Happening::Launched { .. }));
        assert_eq!(orders.filter_map(|it| step_to(it.seq)).max(), Some(review.mistakes[0].cost));
        assert!(review.mistakes.len() == 3 && review.mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
        for mistake in &review.mistakes {
            assert_eq!(step_to(mistake.seq), Some(mistake.cost));
            assert_eq!(
                record.room_after(mistake.seq as usize - 1).race.as_ref(),
                Some(&mistake.problem.moment.race)
            );
            truth::assert_problem(&mistake.problem);
        }
        assert!(review.finds.iter().map(|find| truth::assert_problem(&find.problem)).sum::<usize>() > 0);
    }
}

#[test]
fn a_captains_habit_is_named_and_a_stronger_one_has_a_higher_figure() {
    let figures =
        [("pip", Some(Idea::Block)), ("fizz", Some(Idea::Hold)), ("isla", None)].map(|(id, habit)| {
            let captain = LADDER.iter().find(|it| it.id == id).unwrap();
            let record = matches::played(&ISLANDS, 2, |terms, race, next, seed| {
                captain.choose(terms, race, next, seed)
            });
            let review = review(record.unwrap()).unwrap();
            assert!(
                habit.is_none_or(|habit| review.missed.iter().flatten().any(|tip| tip.idea == habit)),
                "{id}"
            );
            review.quality.into_iter().flatten().sum::<u8>()
        });
    assert!(figures.is_sorted(), "{figures:?}");
}

/// A player who gives the expert's two orders the other way round has made no mistake.
#[test]
fn a_turn_is_as_good_in_either_order() {
    let mut swaps = 0;
    for seed in 0..2 {
        let mut record = played(&ISLANDS, [Strength::Expert; 2], seed);
        let before = review(record.clone()).unwrap();
        for at in 0..record.events.len() - 2 {
            let whats = [at, at + 1].map(|at| record.events[at].what.clone());
            let [Happening::Moved { direction, .. }, Happening::Launched { target, .. }] = whats else {
                continue;
            };
            let mut room = record.room_after(at);
            let mut swapped = record.clone();
            let seat = room.next.as_ref().unwrap().seat;
            for (at, act) in
                [(at, Act::Order(Order::Launch(target))), (at + 1, Act::Order(Order::Sail(direction)))]
            {
                let events = room.decide(&Secret::new(Bytes32::default()), seat, act).unwrap_or_default();
                events.iter().for_each(|event| room.apply(event).unwrap());
                events.into_iter().take(1).for_each(|event| swapped.events[at] = event);
            }
            if swapped != record && audit(&swapped).is_ok() {
                record = swapped;
                swaps += 1;
            }
        }
        let after = review(record).unwrap();
        assert!(after.mistakes.len() <= before.mistakes.len(), "{:?}", after.mistakes);
        assert!(
            Seat::BOTH.iter().all(|&seat| (after.play[seat] - before.play[seat]).abs() <= 2),
            "{:?}",
            after.play
        );
    }
    assert!(swaps >= 3, "{swaps}");
}

#[test]
fn a_classic_match_that_is_sailed_straight_is_all_luck() {
    let review = review(played(&CLASSIC, [Strength::Hard; 2], 4)).unwrap();
    assert!(
        review.play == [0, 0]
            && review.quality == [None; 2]
            && review.summary.english().contains("luckier dice")
            && review.mistakes.is_empty()
    );
    let change = i16::from(review.chances.last().unwrap().of_a) - i16::from(review.chances[0].of_a);
    assert!((review.luck[0] - review.luck[1] - change).abs() <= 2, "{review:?}");
}

#[test]
fn an_unfinished_altered_or_endless_record_is_refused() {
    let record = played(&CLASSIC, [Strength::Hard; 2], 5);
    let with = |change: fn(&mut Record)| {
        let mut record = record.clone();
        change(&mut record);
        review(record).unwrap_err()
    };
    assert_eq!(with(|record| drop(record.events.pop())), ReviewError::Unfinished);
    assert_eq!(with(|record| drop(record.events.remove(5))), ReviewError::Unsound);
    assert_eq!(with(|record| record.events.resize(2501, record.events[0].clone())), ReviewError::TooLong);
}
