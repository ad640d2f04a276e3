use crossterm::event::KeyCode::{Down, Enter, Esc, Left, Up};
use review::Date;

use super::{FULL_COLOUR, Tester};
use crate::session::Step;

#[test]
fn the_lesson_comes_once_before_the_first_captain() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.types("\n\n");
    player.looks_like("voyage");
    player.presses(&[Down, Enter]);
    player.sees("Beat Pip Puddle first.");
    player.presses(&[Up, Enter, Left]);
    player.sees("Try again.");
    player.press(Up);
    player.sees("Sail down, to OK.");
    player.presses(&[Down, Enter]);
    player.sees("2 of 3");
    assert!(player.app.agenda.plan.is_none());
    player.press(Esc);
    assert!(player.app.agenda.plan.take().is_some());
    player.press(Enter);
    assert!(player.app.agenda.plan.is_some());
}

#[test]
fn only_a_puzzle_that_is_found_makes_a_streak() {
    for (key, words) in
        [(Down, "Your streak is 1 day."), (crossterm::event::KeyCode::Char('h'), "does not count")]
    {
        let mut player = Tester::at_menu(FULL_COLOUR);
        let problem = Box::new(review::lessons().remove(0));
        player.app.finish_job(Ok(Step::Puzzle(Date { days_since_1970: 9 }, problem)));
        player.press(key);
        player.sees(words);
    }
}

#[test]
fn seeing_the_answer_asks_before_it_ends_a_streak() {
    let date = |days_since_1970| review::Date { days_since_1970 };
    let mut player = Tester::at_menu(super::FULL_COLOUR);
    player.app.profile.change_progress(|progress| progress.note_day(crate::files::here(date(99)), true));
    let problem = Box::new(review::lessons().remove(0));
    player.app.finish_job(Ok(crate::session::Step::Puzzle(date(100), problem)));
    for (answer, is_at_stake) in [("n", true), ("y", false)] {
        player.types("h");
        player.sees("Show the answer?");
        player.types(answer);
        assert_eq!(
            player.app.profile.progress().is_streak_at_stake(crate::files::here(date(100))),
            is_at_stake
        );
    }
}
