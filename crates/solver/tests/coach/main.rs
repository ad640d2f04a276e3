//! The coach against brute force.

mod known;
mod sentences;
mod support;

use games::mastermind::answer;
use missile_crisis_solver::{Candidates, CodeFact, GuessReview, ruled_out_by};
use protocol::{CodeTerms, Guess};
use rand::SeedableRng;
use rand::rngs::StdRng;

use self::support::{clue, draw, histories, possible};

fn fact(candidates: &Candidates) -> Option<CodeFact> {
    candidates.deduce(&[]).map(|deduction| deduction.fact)
}

fn review(terms: CodeTerms, clues: &[Guess]) -> Vec<GuessReview> {
    (0..clues.len()).map(|index| GuessReview::new(terms, clues, index)).collect()
}

fn holds(fact: CodeFact, codes: &[Vec<u8>]) -> bool {
    codes.iter().all(|code| match fact {
        CodeFact::Absent(number) => !code.contains(&number),
        CodeFact::Present(number) => code.contains(&number),
        CodeFact::At { place, number } => code[usize::from(place - 1)] == number,
        CodeFact::NotAt { place, number } => code[usize::from(place - 1)] != number,
    })
}

fn statements(terms: CodeTerms) -> impl Iterator<Item = CodeFact> {
    (1..=terms.length).flat_map(move |place| {
        (1..=terms.symbols).flat_map(move |number| {
            [
                CodeFact::Absent(number),
                CodeFact::Present(number),
                CodeFact::At { place, number },
                CodeFact::NotAt { place, number },
            ]
        })
    })
}

#[test]
fn counts_codes_and_facts_agree_with_brute_force() {
    for (terms, clues) in histories(400) {
        let candidates = Candidates::new(terms, &clues);
        let codes = possible(terms, &clues);
        assert_eq!(candidates.count(), codes.len() as u64, "{terms:?} {clues:?}");
        assert_eq!(candidates.codes(codes.len()).as_ref(), Some(&codes));
        assert_eq!(candidates.hint().is_none(), codes.is_empty());
        if codes.is_empty() || clues.last().is_none_or(|last| last.exact == terms.length) {
            assert_eq!(fact(&candidates), None);
            continue;
        }
        assert_eq!(candidates.codes(codes.len() - 1), None);

        let earlier = possible(terms, &clues[..clues.len() - 1]);
        let certain: Vec<CodeFact> = statements(terms).filter(|&fact| holds(fact, &codes)).collect();
        let is_news = |&fact: &CodeFact| !holds(fact, &earlier) && !matches!(fact, CodeFact::NotAt { .. });
        let new: Vec<CodeFact> = certain.iter().copied().filter(is_news).collect();
        let best = if new.is_empty() { certain } else { new };
        assert!(
            fact(&candidates).map_or(best.is_empty(), |fact| best.contains(&fact)),
            "{terms:?} {clues:?}"
        );
    }
}

#[test]
fn the_grid_agrees_with_brute_force() {
    for (terms, clues) in histories(400) {
        let codes = possible(terms, &clues);
        let numbers = |place: usize| -> Vec<u8> {
            (1..=terms.symbols).filter(|&number| codes.iter().any(|code| code[place] == number)).collect()
        };
        let grid: Vec<_> = (0..terms.length.into()).map(numbers).collect();
        assert_eq!(Candidates::new(terms, &clues).grid(), grid, "{terms:?} {clues:?}");
    }
}

#[test]
fn the_largest_grid_is_exact() {
    let row = Guess { code: (1..=10).collect(), exact: 0, misplaced: 10 };
    let others = |place| (1..=10).filter(|&number| number != place).collect();
    let grid: Vec<Vec<u8>> = (1..=10).map(others).collect();
    assert_eq!(Candidates::new(CodeTerms::new(10, 10), &[row]).grid(), grid);
}

#[test]
fn a_review_agrees_with_brute_force() {
    for (terms, clues) in histories(40) {
        for (n, (turn, given)) in review(terms, &clues).iter().zip(&clues).enumerate() {
            let codes = possible(terms, &clues[..n]);
            let answers: Vec<_> = codes.iter().map(|code| answer(code, &given.code)).collect();
            let left = |pegs: &(u8, u8)| answers.iter().filter(|other| *other == pegs).count();
            let expected = answers.iter().map(left).sum::<usize>() as f64 / codes.len().max(1) as f64;
            assert_eq!(
                (turn.before, turn.after),
                (codes.len() as u64, left(&(given.exact, given.misplaced)) as u64)
            );
            assert!((turn.expected - expected).abs() < 1e-9 && (0.0..=1.0).contains(&turn.luck));
        }
    }
}

#[test]
fn winning_a_toss_up_is_lucky_and_a_sure_win_is_not() {
    let luck = |clues: &[Guess]| {
        review(CodeTerms::new(1, 2), clues).iter().map(|turn| turn.luck).collect::<Vec<_>>()
    };
    assert_eq!(luck(&[clue(&[1], &[1])]), [0.75]);
    assert_eq!(luck(&[clue(&[2], &[1]), clue(&[2], &[2])]), [0.25, 0.5]);
}

#[test]
fn hints_win_the_largest_game_and_the_review_repeats_them() {
    let terms = CodeTerms::new(10, 10);
    let code = draw(terms, &mut StdRng::seed_from_u64(1));
    let mut clues: Vec<Guess> = Vec::new();
    while clues.last().is_none_or(|last| last.code != code) {
        assert!(clues.len() < 12);
        let candidates = Candidates::new(terms, &clues);
        assert!(fact(&candidates).is_none_or(|fact| holds(fact, std::slice::from_ref(&code))));
        let hint = candidates.hint().unwrap();
        assert!(clues.len() < 9 || ruled_out_by(&clues, &hint).is_none());
        clues.push(clue(&code, &hint));
    }
    let turns = review(terms, &clues);
    assert!(turns[0].before == 10_000_000_000);
    assert!(turns.iter().zip(&clues).all(|(turn, clue)| turn.coach == clue.code));
}

#[test]
fn the_last_turn_goes_to_a_code_that_can_win() {
    for (mut terms, clues) in histories(60) {
        terms.turns = clues.len() as u8 + 1;
        assert!(
            Candidates::new(terms, &clues).hint().is_none_or(|hint| ruled_out_by(&clues, &hint).is_none())
        );
    }
}

#[test]
fn thirty_clues_all_count() {
    let terms = CodeTerms::new(10, 10);
    let mut rng = StdRng::seed_from_u64(30);
    let code = draw(terms, &mut rng);
    let mut clues: Vec<Guess> = (0..30).map(|_| clue(&code, &draw(terms, &mut rng))).collect();
    assert_eq!(Candidates::new(terms, &clues).codes(1), Some(vec![code]));
    clues[0].misplaced += 1;
    assert_eq!(Candidates::new(terms, &clues).count(), 0);
}

#[test]
fn nonsense_leaves_nothing() {
    let classic = CodeTerms::new(4, 6);
    let said = |code: &[u8], exact, misplaced| vec![Guess { code: code.into(), exact, misplaced }];
    for (terms, clues) in [
        (classic, said(&[], 0, 0)),
        (classic, said(&[1; 300], 0, 0)),
        (classic, said(&[0, 1, 2, 3], 0, 0)),
        (classic, said(&[255, 1, 2, 3], 0, 0)),
        (classic, said(&[1, 2, 3, 4], 3, 1)),
        (classic, said(&[1, 2, 3, 4], 255, 255)),
        (classic, vec![clue(&[1; 4], &[2; 4]); 31]),
        (CodeTerms::new(0, 0), said(&[], 0, 0)),
        (CodeTerms::new(255, 255), said(&[1; 255], 0, 0)),
    ] {
        let candidates = Candidates::new(terms, &clues);
        assert_eq!(
            (candidates.count(), candidates.codes(9), fact(&candidates), candidates.hint()),
            (0, Some(vec![]), None, None)
        );
        assert_eq!(review(terms, &clues).last().map(|turn| turn.after), Some(0));
    }
}
