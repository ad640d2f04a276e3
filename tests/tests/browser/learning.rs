//! The lesson, the voyage, the daily puzzle and reviews.

use missile_crisis_tests::server::Server;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Browser, Tab, agree, home};

fn fetch(tab: &Tab, path: &str) -> String {
    tab.evaluate(&format!("fetch(`{path}`).then((answer) => answer.text())")).as_str().unwrap().into()
}

fn launch_at(tab: &Tab, square: &Value) {
    let [row, column] = [0, 1].map(|axis| square[axis].as_f64().unwrap() as f32);
    tab.press("m");
    tab.touch(row, column);
    tab.press("Enter");
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_lesson_comes_once_before_the_first_captain() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    let lessons: Value = serde_json::from_str(&fetch(&ada, "/lessons")).unwrap();
    ada.push("Voyage Beat the captains");
    ada.wait_for("Dozy Dot");
    assert!(!ada.offers("Play: Dozy Dot"));
    ada.push("Play: Pip Puddle");
    ["Sail down", "Next", "Sail up"].iter().for_each(|button| ada.push(button));
    assert!(ada.shows("Not the best.") && !ada.shows("green ring"));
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
    ada.wait_for("Find the one best order.");
    let puzzle = fetch(&ada, "/puzzles/${new Date().toLocaleDateString('sv')}");
    let best = serde_json::from_str::<Value>(&puzzle).unwrap()["best"]["order"]["launch"].take();
    launch_at(&ada, &best);
    ada.wait_for("Streak: 1 day. The next puzzle");
    ada.evaluate("history.back()");
    ada.wait_for("Solved. Streak: 1");

    let bo = browser.phone(&link);
    bo.push("Show me");
    bo.wait_for("no streak today");
    let again = bo.sibling(&link);
    again.wait_for("You have seen this one.");
    launch_at(&again, &best);
    again.wait_for("Yes!");
    assert!(again.shows("no streak today"));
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
    ada.wait_for("No order was a mistake worth showing.");
    ada.audit();
    ada.evaluate("history.back()");
    ada.wait_for("Play again");
    browser.phone(&format!("{link}#review")).wait_for("the better for Ada");

    bo.reload();
    bo.wait_for("You win the match");
    ["Leave", "Progress and reviews"].iter().for_each(|button| bo.push(button));
    bo.wait_for("won 1, lost 0");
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
    ada.push("Done");
    ada.wait_for("This browser is not saving your games or progress");
}
