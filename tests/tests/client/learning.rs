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
    assert!(puzzle.wait_for("today does not count").contains("Best: launch"));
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
