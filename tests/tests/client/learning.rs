//! The lesson, the puzzle and the review, through pipes.

use missile_crisis_tests::http;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::Table;
use serde_json::json;

use crate::support::Home;

#[test]
fn the_lesson_is_done_by_typing_orders() {
    let home = Home::new();
    let mut lesson = home.piped(&["lesson"]);
    ["left", "up"].into_iter().for_each(|line| lesson.type_line(line));
    lesson.wait_for("Try this: sail down");
    lesson.type_line("down");
    lesson.wait_for("How to play, 2 of 3.");
}

#[test]
fn a_captains_habit_is_told_as_the_match_begins_in_either_seat() {
    let home = Home::new();
    let mut voyage = home.piped(&["voyage"]);
    voyage.type_line("1");
    for (letter, plays_again) in [("B", "yes"), ("A", "no")] {
        voyage.wait_for(&format!("Pip Puddle sails {letter}"));
        voyage.wait_for("Pip Puddle: Never fires");
        voyage.type_line("resign");
        voyage.wait_for("Play again?");
        voyage.type_line(plays_again);
    }
}

#[test]
fn a_puzzle_whose_answer_was_shown_does_not_count() {
    let home = Home::new();
    let mut puzzle = home.piped(&["puzzle"]);
    puzzle.type_line("answer");
    assert!(puzzle.wait_for("today does not count").contains("Best: "));
    puzzle.wait_for("⬛");
}

/// The orders of the turn that follows `label` in what was said.
fn orders_after(label: &str, said: &str) -> Vec<String> {
    let turn = said.split(label).nth(1).unwrap().split('.').next().unwrap();
    turn.split(", then ").map(String::from).collect()
}

#[test]
fn a_named_puzzle_is_asked_about_missed_solved_and_played_on_and_another_follows() {
    let other_home = Home::new();
    let mut peek = other_home.piped(&["puzzle", "2-5"]);
    peek.type_line("answer");
    let said = peek.wait_for("The idea:");
    assert!(said.contains("is at row"), "{said}");

    let home = Home::new();
    let mut puzzle = home.piped(&["puzzle", "2-5"]);
    for (line, answer) in
        [("where", "Your ship A"), ("look", "Next to ship"), ("targets", "Row "), ("aim", "like aim")]
    {
        puzzle.type_line(line);
        puzzle.wait_for(answer);
    }
    orders_after("Worse: ", &said).iter().for_each(|order| puzzle.type_line(order));
    puzzle.wait_for("Not the best.");
    orders_after("Best: ", &said).iter().for_each(|order| puzzle.type_line(order));
    puzzle.wait_for("Well done: ");
    puzzle.wait_for(", down ");
    ["play", "stop", ""].into_iter().for_each(|line| puzzle.type_line(line));
    puzzle.wait_for("It counts for nothing.");
    puzzle.wait_for("Puzzle 1-1.");
}

#[test]
fn a_puzzle_that_is_not_out_or_has_no_such_name_is_refused() {
    for (which, why) in [("2999-01-01", "is not out yet"), ("8-1", "a grade from 1 to 7")] {
        let ended = Home::new().run(&["puzzle", which]);
        assert!(ended.code == Some(1) && ended.errors.contains(why), "{ended:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_finished_match_has_the_same_review_by_link_and_by_file() {
    let server = Server::start(&[]);
    let home = Home::new();
    let mut table = Table::playing(&server, json!({"from": 2, "to": 2})).await;
    let link = format!("http://{}/rooms/{}", server.address(), table.room);
    let early = home.run(&["review", &link]);
    assert!(early.code == Some(1) && early.errors.contains("has not finished"), "{early:?}");

    table.play_out().await;
    let file = home.write("record.jsonl", &http::record(&server, &table.room).await.body);
    let by_link = home.run(&["review", &link]);
    let by_file = home.run(&["review", &file]);
    assert!(by_link.output.contains("Level 2: between"), "{by_link:?}");
    assert_eq!(by_link.output, by_file.output);
}

#[test]
#[cfg(unix)]
fn the_puzzle_is_that_of_the_players_own_date() {
    // These zones are 26 hours apart, and so never have the same date.
    let [west, east] = ["<-12>12", "<+14>-14"].map(|zone| {
        let output = Home::new().piped_with(&[("TZ", zone)], &["puzzle"]).end().output;
        output.lines().find(|line| line.starts_with("The puzzle of")).unwrap().to_owned()
    });
    assert!(west < east, "{west} {east}");
}
