//! The lesson, the voyage, puzzles and reviews.

use std::path::Path;

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use progress::Progress;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Browser, Tab, agree, home};

/// A match with mistakes in it.
pub const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/seeds/records/missiles");
const TODAYS_PUZZLE: &str = "/puzzles/${new Date().toLocaleDateString('sv')}";

fn fetch_json(tab: &Tab, path: &str) -> Value {
    serde_json::from_str(&fetch(tab, path)).unwrap()
}

fn fetch(tab: &Tab, path: &str) -> String {
    tab.evaluate(&format!("fetch(`{path}`).then((answer) => answer.text())")).as_str().unwrap().into()
}

fn launch_at(tab: &Tab, square: &Value) {
    let [row, column] = [0, 1].map(|axis| square[axis].as_f64().unwrap() as f32);
    tab.press("m");
    tab.touch(row, column);
    tab.press("Enter");
}

fn give(tab: &Tab, order: &Value) {
    match order["sail"].as_str() {
        Some(direction) => tab.press(direction),
        None => launch_at(tab, &order["launch"]),
    }
}

fn play_turn(tab: &Tab, advice: &Value) {
    tab.wait_for("You have");
    give(tab, &advice["order"]);
    if let Some(second) = advice.get("then") {
        tab.wait_for("Now give your second order.");
        give(tab, second);
    }
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_lesson_comes_once_before_the_first_captain() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    let lessons = fetch_json(&ada, "/lessons");
    ada.push("The voyage Beat the captains");
    ada.wait_for("Dozy Dot");
    assert!(!ada.offers("Play: Dozy Dot"));
    ada.push("Play: Pip Puddle");
    ["Sail down", "Next"].iter().for_each(|button| ada.push(button));
    ada.wait_for("Lesson 2 of 3");
    // A double tap is one try.
    ada.tap_repeatedly("Sail up", 2);
    ada.wait_for("Not the best.");
    assert!(!ada.shows("green ring"));
    ada.push("Sail left");
    ada.wait_for("green ring");

    // Esc puts the missile away, and leaves the lesson open.
    ["m", "Escape"].iter().for_each(|key| ada.press(key));
    assert!(ada.shows("Lesson 2 of 3") && !ada.shows("button \"Launch\""));
    // The answer is two squares below the strait, where the sights go up.
    ada.evaluate("document.querySelector('[aria-label=Missile]').focus()");
    ["Enter", "ArrowDown", "ArrowDown", "Enter"].iter().for_each(|key| ada.press(key));
    ada.push("Next");
    // As in a race, water takes no tap until the missile is out. Then even a tap beside the ship aims.
    ada.touch(2.0, 3.0);
    assert!(!ada.shows("button \"Launch\""));
    ada.press("m");
    ada.touch(3.0, 8.0);
    ada.wait_for("The sights are at row 4, column 9.");
    assert!(!ada.shows("Not the best."));
    ada.press("Escape");
    ada.audit();
    launch_at(&ada, &lessons[2]["best"]["order"]["launch"]);
    ada.push("Now play!");
    ada.wait_for("heading \"Level 6");
    ada.wait_for("Pip Puddle: Never fires");
    assert_eq!(ada.evaluate("document.querySelectorAll('.player.seat1 .portrait').length"), 1);

    let again = ada.sibling(&home(server.port()));
    again.push("Quick match Play whoever is here");
    again.wait_for("Looking for someone");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_puzzle_counts_if_it_is_solved_before_the_answer_is_seen() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let link = format!("{}#puzzle", home(server.port()));
    let ada = browser.phone(&link);
    let puzzle = fetch_json(&ada, TODAYS_PUZZLE);
    play_turn(&ada, &puzzle["worse"][0]);
    ada.wait_for("Not the best.");
    ada.audit();
    ada.push("Try again");
    play_turn(&ada, &puzzle["worse"][0]);
    ada.wait_for("Not the best.");
    ada.reload();
    ada.wait_for("You have tried this one.");
    play_turn(&ada, &puzzle["best"]);
    ada.wait_for("Streak: 1 day");
    ada.audit();
    ["Share", "Copy"].iter().for_each(|button| ada.push(button));
    ada.wait_for("Copied.");
    assert!(ada.value_of("Your result").ends_with("\n🟥🟥🟩"));
    ada.audit();
    ["Close", "Past days"].iter().for_each(|button| ada.push(button));
    ada.wait_for(", solved");
    ada.audit();
    ada.evaluate("history.go(-2)");
    ada.wait_for("Solved. Streak: 1");

    let bo = browser.phone(&link);
    bo.push("Show me");
    bo.wait_for("No streak today");
    let again = bo.sibling(&link);
    again.wait_for("You have seen this one.");
    play_turn(&again, &puzzle["best"]);
    again.wait_for("Yes!");
    assert!(again.shows("No streak today"));
    again.sibling(&format!("{link}=2999-01-01")).wait_for("not out yet");
    // A past day leaves the streak alone.
    let past = ada.sibling(&format!("{link}=2020-01-06"));
    past.push("Show me");
    past.wait_for("Difficulty 1 of 7");
    assert_eq!(facts(&past, "puzzle/").len(), 1);
}

/// The stored facts whose ids begin so.
fn facts(tab: &Tab, start: &str) -> Vec<Value> {
    let facts = tab.evaluate(&format!(
        "Object.keys(localStorage).filter((key) => key.startsWith('missile-crisis/progress/{start}'))
            .map((key) => JSON.parse(localStorage[key]))"
    ));
    facts.as_array().unwrap().clone()
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_try_outlasts_the_server_and_counts_once_and_a_mistake_comes_back() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    let puzzle = fetch_json(&ada, &format!("/puzzles/{}", Progress::default().report(0).next));
    ada.push("Puzzles At your level");
    ada.wait_for("Your rating: ");
    ada.audit();
    let moment = json!({"terms": puzzle["terms"], "race": puzzle["race"], "next": puzzle["next"]});
    let worse = &puzzle["worse"][0];
    let orders = Vec::from_iter(["order", "then"].iter().filter_map(|it| worse.get(it)));
    let mistake = json!({"format": 3, "kind": "mistake", "at": 0, "moment": moment, "orders": orders});
    ada.evaluate(&format!("localStorage['missile-crisis/progress/mistake/JWKM24/9'] = `{mistake}`"));

    server.kill();
    give(&ada, &puzzle["best"]["order"]);
    ada.wait_for("Trying again... Your orders are kept.");
    give(&ada, &puzzle["best"]["order"]);
    assert!(facts(&ada, "attempt/").is_empty());
    server.restart();
    if let Some(second) = puzzle["best"].get("then") {
        ada.wait_for("Now give your second order.");
        give(&ada, second);
    }
    ada.wait_for("Yes!");
    ada.wait_for(" +");
    ada.tap_repeatedly("Next", 2);
    ada.wait_for("From your own game");
    assert!(matches!(&facts(&ada, "attempt/")[..], [only] if only["isSolved"] == true));
    ["Show me", "What you played", "Next"].iter().for_each(|button| ada.push(button));
    ada.wait_for("Difficulty");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_mistake_is_shown_stepped_through_and_played_on_from() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&format!("{}#scores", home(server.port())));
    ada.upload("Review a saved record", Path::new(RECORD));
    ada.wait_for("Turns that mattered");
    ada.audit();
    ada.push("Try it: turn 1");
    assert!(!ada.shows("Idea:"));
    ada.push("Show me");
    ada.wait_for("Idea:");
    patiently("the end of the line", || {
        ada.press("ArrowRight");
        ada.offers("Show it again").then_some(())
    });
    ada.audit();
    ada.push("Play on");
    ada.wait_for("Practice counts for nothing.");
    patiently("the next turn", || (ada.shows("You have") || ada.offers("Play it again")).then_some(()));
    ada.audit();
    ada.evaluate("history.back()");
    ada.wait_for("Idea:");
    ada.push("Back");
    ada.wait_for("See it: turn 1");
    assert!(facts(&ada, "").is_empty(), "a file is nobody's own match");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_match_counts_once_and_is_reviewed_from_its_end_its_link_and_its_record() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&link);
    bo.sit_down("Bo");
    agree([&ada, &bo], "3");
    ["Throw", "Give up", "Yes, give up", "Review"].iter().for_each(|button| ada.push(button));
    ada.wait_for("No turn cost enough to be worth showing.");
    ada.audit();
    ada.evaluate("history.back()");
    ada.wait_for("Play again");
    browser.phone(&format!("{link}#review")).wait_for("the better for Ada");

    bo.reload();
    bo.wait_for("You win the match");
    ["Leave", "Progress and reviews"].iter().for_each(|button| bo.push(button));
    bo.wait_for("1 won, 0 lost.");
    let folder = TempDir::new().unwrap();
    let record = fetch(&bo, &format!("{link}/record"));
    for (text, shown) in [("a shopping list", "cannot be reviewed"), (&record, "the better for Ada")] {
        let file = folder.path().join("record.jsonl");
        std::fs::write(&file, text).unwrap();
        bo.upload("Review a saved record", &file);
        bo.wait_for(shown);
        bo.push("Back");
    }
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_answer_ends_a_streak_only_after_a_question_and_full_storage_is_told() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.evaluate(
        "const day = Date.parse(new Date().toLocaleDateString('sv')) / 86400000 - 1;
        localStorage[`missile-crisis/progress/puzzle/${day}`] =
            JSON.stringify({ format: 1, kind: 'puzzle', day, isSolved: true })",
    );
    ada.reload();
    ["Daily puzzle New! Streak: 1", "Show me", "Keep trying", "Back"].iter().for_each(|it| ada.push(it));
    assert!(!ada.shows("not saving"));
    ada.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })");
    ["Daily puzzle New! Streak: 1", "Show me", "Yes, show me"].iter().for_each(|it| ada.push(it));
    ada.wait_for("This browser is not saving it.");
    ada.push("Back");
    ada.wait_for("This browser is not saving your games or progress");
}
