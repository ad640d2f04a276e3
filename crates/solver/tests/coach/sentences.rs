//! The coach's sentences, read back and checked against brute force.

use std::collections::HashSet;

use games::mastermind::answer;
use missile_crisis_solver::coach::{self, NO_BREAK};
use missile_crisis_solver::{Candidates, ruled_out_by};
use protocol::{CodeTerms, Guess};

use crate::support::{clue, played, possible};

fn numbers(text: &str) -> Vec<u64> {
    let digits = text.replace(',', "");
    digits.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Of a statement such as "there is no 5 or 6".
fn is_true(statement: &str, code: &[u8]) -> bool {
    let said: Vec<u8> = numbers(statement).into_iter().map(|number| number as u8).collect();
    match said[..] {
        _ if statement.starts_with("there is no ") => !said.iter().any(|number| code.contains(number)),
        [number] if statement.starts_with("there is a") => code.contains(&number),
        [place, number] if statement.starts_with("place ") => {
            (code[usize::from(place - 1)] == number) != statement.contains(" is not ")
        }
        _ => unreachable!("{statement:?} cannot be read"),
    }
}

/// The rows that a reason names, what it says that they show, and how.
fn read_reason(text: &str) -> (Vec<usize>, &str, &str) {
    let (rows, rest) = text.split_once(" that ").unwrap_or_default();
    let (statement, how) = rest.split_once(". ").unwrap_or_default();
    (numbers(rows).into_iter().map(|row| row as usize - 1).collect(), statement, how)
}

fn is_fair_account(how: &str, cited: &[Guess], all: &[Guess]) -> bool {
    let first = &cited[0];
    let last = &cited[cited.len() - 1];
    let said = numbers(how);
    let right = |row: &Guess| u64::from(row.exact + row.misplaced);
    let row = |at: usize| &all[said[at] as usize - 1];
    let changes = (1..).zip(first.code.iter().zip(&last.code)).filter(|(_, (a, b))| a != b).map(|it| it.0);
    let is_one_change = || changes.clone().eq([said[0]]);
    let says = |words| how.contains(words);
    match () {
        () if says("right, in any place") => right(first) == 0,
        () if says("None of its numbers is in the right place") => first.exact == 0,
        () if says("If it were") => {
            let times = first.code.iter().filter(|&&n| u64::from(n) == said[0]).count();
            first.misplaced == 0 && times > usize::from(first.exact)
        }
        () if says("only their order") => right(first) == first.code.len() as u64,
        () if says("no other number") => {
            first.code.iter().all(|n| *n == first.code[0]) && right(first) == said[0]
        }
        () if says("without its") => {
            let others = first.code.iter().filter(|&&n| u64::from(n) != said[1]).count() as u64;
            said[0] == right(first) && said[2] == others && others < said[0]
        }
        () if says("share no number") => {
            answer(&first.code, &last.code) == (0, 0) && right(first) + right(last) == said[0]
        }
        () if says("has one more") => is_one_change() && row(1).exact == first.exact.min(last.exact) + 1,
        () if says("neither has more") => is_one_change() && first.exact == last.exact,
        () if says("Nothing in row") => right(row(0)) == 0 && cited.contains(row(1)),
        () => how.starts_with("No code with"),
    }
}

#[test]
fn each_reason_follows_from_the_rows_that_it_names_and_needs_them_all() {
    let mut ways = HashSet::new();
    for (game, (terms, rows, _)) in played(1500, 1300).enumerate() {
        let crossed = [game as u8 % 12];
        let Some(deduction) = Candidates::new(terms, &rows).deduce(&crossed) else { continue };
        // The shortcuts differ in their first words.
        ways.insert(
            deduction
                .shortcut
                .as_ref()
                .map(|how| how.english().replace(char::is_numeric, "")[..24].to_owned()),
        );
        let [question, reason, offer] = &coach::hints(terms, &rows, &crossed)[..] else { unreachable!() };
        let told = reason.text.english();
        let (named, statement, how) = read_reason(&told);
        let cited: Vec<Guess> = named.iter().map(|&row| rows[row].clone()).collect();
        let follows = |cited: &[Guess]| possible(terms, cited).iter().all(|code| is_true(statement, code));

        assert!(follows(&cited) && is_fair_account(how, &cited, &rows), "{reason:?} {rows:?}");
        assert_eq!((&question.rows, &reason.rows, &reason.guess), (&named, &named, &None));
        assert_ne!(statement, format!("there is no {}", crossed[0]));
        if deduction.shortcut.is_none() {
            for spare in 0..cited.len() {
                assert!(!follows(&[&cited[..spare], &cited[spare + 1..]].concat()), "{reason:?} {rows:?}");
            }
        }
        let can_win = possible(terms, &rows).contains(offer.guess.as_ref().unwrap());
        assert_eq!(offer.text.english().contains("cannot be the code"), !can_win);
    }
    assert_eq!(ways.len(), 10, "every shortcut, and none");
}

#[test]
fn reasons_hold_in_large_games_too() {
    let mut reasons = 0;
    for (terms, rows, code) in played(40, u64::MAX) {
        let [_, reason, _] = &coach::hints(terms, &rows, &[])[..] else { continue };
        let reason = reason.text.english();
        let (named, statement, _) = read_reason(&reason);
        let cited: Vec<Guess> = named.iter().map(|&row| rows[row].clone()).collect();
        let codes = Candidates::new(terms, &cited).codes(50_000).unwrap_or(vec![code]);
        assert!(codes.iter().all(|code| is_true(statement, code)), "{reason:?} {rows:?}");
        reasons += 1;
    }
    assert!(reasons > 10);
}

#[test]
fn a_hint_asks_then_tells_then_offers_and_minds_what_is_crossed_out() {
    let terms = CodeTerms::new(4, 6);
    let code = [1, 2, 3, 3];
    let rows = [clue(&code, &[1, 1, 2, 2]), clue(&code, &[3, 4, 4, 3])];
    let texts = |crossed: &[u8]| {
        Vec::from_iter(coach::hints(terms, &rows, crossed).into_iter().map(|it| it.text.english()))
    };
    assert_eq!(texts(&[])[0], "Look at rows 1 and 2. What do they tell you about the number 5?");
    assert!(texts(&[])[1].starts_with("Rows 1 and 2 show that there is no 5. They share no number"));
    assert!(texts(&[])[2].starts_with("Try "));
    assert!(texts(&[5])[1].contains("there is no 6"));
    let told = &coach::hints(terms, &[clue(&code, &[3; 4])], &[3])[1].text.english();
    assert!(told.ends_with("You have crossed 3 out, so bring it back."), "{told}");
}

#[test]
fn an_objection_names_a_row_that_the_guess_contradicts_and_quotes_it_truly() {
    for (_, rows, _) in played(1000, u64::MAX) {
        let (last, earlier) = rows.split_last().unwrap();
        let objection = coach::objection(earlier, &last.code);
        assert_eq!(objection.is_some(), ruled_out_by(earlier, &last.code).is_some());
        let Some(coach::Objection { row, text }) = objection else { continue };
        let text = text.english();
        let given = &rows[row];
        let (kept, moved) = answer(&last.code, &rows[row].code);
        let figures = match () {
            () if text.contains("the same") => Vec::from_iter((given.code != last.code).then_some(0)),
            () if text.contains("right place") => vec![given.exact, kept],
            () => vec![given.exact + given.misplaced, kept + moved],
        };
        let expected: Vec<u64> = [row as u8 + 1].iter().chain(&figures).map(|&it| it.into()).collect();
        assert_eq!(numbers(&text.replace("none", "0")), expected, "{text} {rows:?}");
        assert!(figures.is_empty() || figures[0] != figures[1], "{text}");
    }
}

#[test]
fn a_story_is_true_and_keeps_its_codes_whole() {
    let mut certainties = 0;
    for (terms, rows, _) in played(150, 1300) {
        let story = coach::review(terms, &rows);
        assert_eq!(story.chapters.len(), rows.len());
        for (index, chapter) in story.chapters.iter().enumerate() {
            let [before, after] = [index, index + 1].map(|end| possible(terms, &rows[..end]));
            assert_eq!(chapter.contradicts.is_none(), before.contains(&rows[index].code));
            for sentence in chapter.text.english().split(". ") {
                if let Some(facts) = sentence.strip_prefix("Now it was certain that ") {
                    for fact in facts.split(", and that ") {
                        assert!(after.iter().all(|code| is_true(fact, code)), "{sentence} {rows:?}");
                        assert!(!before.iter().all(|code| is_true(fact, code)), "{sentence} {rows:?}");
                        certainties += 1;
                    }
                } else if sentence.starts_with("Its answer cut") {
                    assert_eq!(numbers(sentence), [before.len() as u64, after.len() as u64]);
                } else if sentence.starts_with("Its answer left") {
                    assert_eq!(numbers(sentence), [after.len() as u64, before.len() as u64]);
                } else if sentence.contains("would have tried") {
                    assert_eq!(sentence.matches(NO_BREAK).count(), usize::from(terms.length - 1));
                }
            }
        }
    }
    assert!(certainties > 100);
}
