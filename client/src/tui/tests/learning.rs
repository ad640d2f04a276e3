use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, Left, Right, Tab, Up};
use games::rules::ISLANDS;
use progress::Fact;
use protocol::{Action, Advice, Order, Problem, RaceTerms, Review, Seat};
use review::{Date, PuzzleId};
use room::Act;

use super::*;
use crate::files::{Switch, here, today};
use crate::session::study::{self, MadePuzzle, PendingPuzzle};
use crate::tui::keys::Command;
use crate::tui::terminal::TerminalRequest;

impl Tester {
    /// Gives an order with the mouse, or with an arrow.
    pub(super) fn orders(&mut self, order: Order) {
        match order {
            Order::Sail(way) => self.types(&words::Words::from(way).to_string()),
            Order::Launch(target) => {
                self.clicks_on(Command::Missile);
                (0..2).for_each(|_| self.clicks_on(Command::Square(target)));
            }
        }
    }

    fn plays(&mut self, turn: &Advice) {
        turn.orders().into_iter().for_each(|order| self.orders(order));
    }

    pub(super) fn opens(&mut self, pending: PendingPuzzle) -> Problem {
        let made = pending.make().unwrap();
        self.app.finish_job(Ok(Step::Puzzle(made.clone().into())));
        made.problem
    }

    /// Opens the first problem of the lesson as today's puzzle, which is solved by sailing down.
    pub(super) fn opens_an_easy_daily(&mut self) {
        let problem = Problem { rating: Some(700), ..review::lessons().remove(0) };
        self.app.finish_job(Ok(Step::Puzzle(MadePuzzle { name: today().to_string(), problem }.into())));
    }

    fn rating(&self) -> u16 {
        study::rating(&self.app.profile.progress())
    }
}

/// A player at the review of levels 7 and 8 between two weak captains, with fixed dice.
pub fn at_a_review(me: Option<Seat>) -> (Tester, Review) {
    let terms = RaceTerms { from: 7, to: 8, ..ISLANDS.usual_terms() };
    let mut player = race::playing(terms, FULL_COLOUR);
    let server = player.server();
    while let Some(next) = server.room.next.clone() {
        let captain = &captain::LADDER[[1, 3][next.seat]];
        let order =
            || captain.choose(terms, server.room.race.as_ref().unwrap(), &next, server.room.seq).unwrap();
        let act = if next.action == Action::Roll { Act::Roll } else { Act::Order(order()) };
        server.act(next.seat, act);
    }
    let review = review::review(server.record.clone()).unwrap();
    player.settle();
    player.app.finish_job(Ok(Step::Review(review.clone().into(), me)));
    (player, review)
}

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
fn a_reviewed_turn_is_tried_again_played_out_and_played_on() {
    let (mut player, review) = at_a_review(Some(Seat::A));
    let mistake = review.mistakes.iter().find(|it| it.problem.moment.next.seat == Seat::A).unwrap();
    player.sees(&format!("You played {} out of 100", review.quality[0].unwrap()));
    player.sees(" 1  You, level");
    player.fits_any_window();
    assert!(player.app.profile.progress().get(&format!("mistake/KQ7M2X/{}", mistake.seq)).is_some());

    player.press(Enter);
    player.sees("You played:");
    player.plays(&mistake.played);
    player.sees("Not the best");
    assert!(!player.text().contains("Idea:"));
    player.press(Enter);
    player.plays(&mistake.problem.best);
    ["Well done", "Idea:"].into_iter().for_each(|words| player.sees(words));
    player.fits_any_window();

    player.press(Tab);
    player.sees("You played:");
    (0..100).for_each(|_| player.wait(Duration::from_secs(3)));
    let ending = &mistake.played.line.as_ref().unwrap().ending.english();
    player.sees(ending.rsplit(' ').next().unwrap());
    assert_eq!(player.app.wake_at(player.now), None);
    player.clicks(" Watch ");
    assert!(player.app.wake_at(player.now).is_some());

    let before = player.app.profile.progress();
    player.types("p");
    player.sees("It counts for nothing.");
    player.press(Esc);
    player.sees("You played:");
    player.presses(&[Esc, Esc]);
    player.sees("Play again");
    assert_eq!(player.app.profile.progress(), before);
}

#[test]
fn every_turn_of_a_review_keeps_its_words_on_the_screen_and_a_watchers_is_not_noted() {
    let (mut player, review) = at_a_review(None);
    player.app.profile.toggle(Switch::Animations);
    player.fits_any_window();
    assert_eq!(player.app.profile.progress().facts().count(), 0);
    for _ in 0..review.mistakes.len() + review.finds.len() {
        player.types("\nh");
        for _ in 0..2 {
            ["Idea:", "Press → to see", "○"].into_iter().for_each(|words| player.sees(words));
            player.press(Right);
            player.sees("● ");
            player.presses(&[Left, Tab]);
        }
    }
    player.press(Enter);
    player.sees("The costliest!");
}

#[test]
fn a_review_names_its_levels_in_full_and_a_number_opens_its_turn() {
    let (mut player, _) = at_a_review(Some(Seat::A));
    let text = player.text();
    let foot = text.lines().find(|line| line.contains('└')).unwrap();
    assert_eq!(foot.matches(char::is_alphabetic).count(), 5 * foot.matches("level ").count(), "{foot}");
    player.types("2");
    player.sees("2 of ");
}

#[test]
fn practice_is_played_to_the_end_of_the_level_and_counts_for_nothing() {
    let (mut player, _) = at_a_review(Some(Seat::A));
    player.app.profile.toggle(Switch::Animations);
    let before = player.app.profile.progress();
    player.types("\npm");
    player.sees("Put away");
    player.sees("Stop");
    player.types("m");
    // Fuel runs out, so even a ship that takes any way that it is offered comes to an end.
    for _ in 0..500 {
        let text = player.text();
        let Some((_, ways)) = text.split_once(" left. Sail ") else { break };
        player.types(&ways[..1]);
    }
    player.sees("wins the level.");
    player.clicks("Go back");
    player.sees("Can you find it?");
    assert_eq!(player.app.profile.progress(), before);
}

#[test]
fn only_the_first_whole_try_moves_the_rating_and_the_next_puzzle_is_another() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let id = |number| PuzzleId::Numbered { grade: 3, number };
    let has_two_orders = |it: &PendingPuzzle| it.make().unwrap().problem.worse[0].then.is_some();
    let problem = player.opens((1..).map(|it| PendingPuzzle::named(id(it))).find(has_two_orders).unwrap());
    let at_first = player.rating();
    player.sees("You have 2 orders.");
    player.orders(problem.worse[0].order);
    player.sees("You have 1 order left.");
    player.press(Backspace);
    player.sees("You have 2 orders.");
    assert_eq!(player.rating(), at_first);

    player.plays(&problem.worse[0]);
    let lowered = player.rating();
    player.sees(&format!("Your rating is {lowered}, down {}.", at_first - lowered));
    player.press(Enter);
    player.plays(&problem.best);
    player.sees("Well done");
    assert_eq!(player.rating(), lowered);

    let problem = player.opens(study::next_puzzle(&player.app.profile));
    player.sees("Puzzle 1-1");
    player.plays(&problem.best);
    assert!(player.rating() > lowered);
}

#[test]
fn an_own_mistake_comes_back_unrated_and_one_that_cannot_be_read_is_passed_over() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let moment = review::lessons().remove(1).moment;
    let orders = vec![Order::Sail(protocol::Direction::Up)];
    player.app.profile.change_progress(|progress| {
        progress.note("mistake/A/1", Fact::Mistake { at: 0, moment: None, orders: Vec::new() });
        progress.note("mistake/A/2", Fact::Mistake { at: 1, moment: Some(moment.into()), orders });
    });
    player.opens(study::next_puzzle(&player.app.profile));
    ["From your own game", "This one is not rated."].into_iter().for_each(|words| player.sees(words));
}

#[test]
fn a_daily_puzzle_makes_a_streak_and_is_shared_with_its_wrong_tries() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.opens_an_easy_daily();
    player.presses(&[Up, Enter, Down]);
    player.sees("Your streak is 1 day.");
    player.types("s");
    player.sees("🟥🟩");
    assert!(
        matches!(&player.app.agenda.requests[..], [TerminalRequest::Copy(text)] if text.ends_with("\n🟥🟩"))
    );
}

#[test]
fn a_past_day_is_marked_and_makes_no_streak() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let yesterday = Date { days_since_1970: today().days_since_1970 - 1 };
    let problem = player.opens(PendingPuzzle::named(PuzzleId::Daily(yesterday)));
    player.plays(&problem.best);
    player.press(Esc);
    player.sees("of 7, solved");
    assert_eq!(player.app.profile.progress().streak(here(today())), 0);
}

#[test]
fn seeing_the_answer_asks_before_it_ends_a_streak() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    let yesterday = Date { days_since_1970: today().days_since_1970 - 1 };
    player.app.profile.change_progress(|progress| progress.note_day(here(yesterday), true));
    player.opens_an_easy_daily();
    for (answer, is_at_stake) in [("n", true), ("y", false)] {
        player.types("h");
        player.sees("Show the answer?");
        player.types(answer);
        assert_eq!(player.app.profile.progress().is_streak_at_stake(here(today())), is_at_stake);
    }
    player.sees("does not count");
}
