//! Screens at the sizes of small phones and of a laptop.

use missile_crisis_tests::server::Server;
use serde_json::{Value, json};

use crate::support::{Browser, SIZES, Tab, agree, home, step_until};

/// Each of its characters is ten letters wide, and runs leftwards.
const WIDE_NAME: &str = "﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽";

/// `measure` is a function of each element that `selector` finds, and of its rectangle.
fn measure_all(tab: &Tab, selector: &str, measure: &str) -> Vec<Value> {
    let all = format!("[...document.querySelectorAll('{selector}')]");
    let found = tab.evaluate(&format!("{all}.map((it) => ({measure})(it, it.getBoundingClientRect()))"));
    assert_ne!(found, json!([]), "there is no {selector}");
    found.as_array().unwrap().clone()
}

#[track_caller]
fn assert_at_every_size(tab: &Tab, selector: &str, check: &str) {
    for size in SIZES {
        tab.resize(size);
        let found = measure_all(tab, selector, check);
        assert!(found.iter().all(|it| it == true), "{selector} at {size:?}: {check} gives {found:?}");
    }
}

#[track_caller]
pub fn assert_in_sight(tab: &Tab, selector: &str) {
    let check =
        "(_, at) => at.top >= 0 && at.left >= 0 && at.bottom <= innerHeight && at.right <= innerWidth";
    assert_at_every_size(tab, selector, check);
}

/// Checks that no two of those elements touch, and that none is too narrow for its words.
#[track_caller]
fn assert_apart(tab: &Tab, selector: &str) {
    let check = format!(
        "(it, at) => it.scrollWidth <= it.clientWidth + 1 && [...document.querySelectorAll(`{selector}`)]
            .filter((other) => other !== it)
            .map((other) => other.getBoundingClientRect())
            .every((by) => Math.min(at.right, by.right) - Math.max(at.left, by.left) < 1
                || Math.min(at.bottom, by.bottom) - Math.max(at.top, by.top) < 1)"
    );
    assert_at_every_size(tab, selector, &check);
}

/// Gives up, and checks that nothing which can be pressed has come where the controls were.
fn assert_the_ending_is_clear_of_the_controls(tab: &Tab, actions: usize) {
    let buttons = vec![true; actions];
    let controls = SIZES.map(|size| {
        tab.resize(size);
        measure_all(tab, ".controls", "(_, at) => at.toJSON()").remove(0)
    });
    ["Give up", "Yes, give up"].iter().for_each(|button| tab.push(button));
    tab.wait_for("Play again");
    for (size, was) in SIZES.into_iter().zip(controls) {
        tab.resize(size);
        let is_clear = format!(
            "(_, at, was = {was}) => at.bottom <= was.top || at.top >= was.bottom || at.right <= was.left"
        );
        assert_eq!(measure_all(tab, ".actions > *", &is_clear), buttons, "at {size:?}");
    }
    assert_in_sight(tab, ".actions > *, .ending h2");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_race_fits() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.fill("Your name", "Christopher");
    ada.challenge_the_computer();
    assert_in_sight(&ada, ".decision");
    let mirroring = measure_all(&ada, ".seat-card .ship", "(it) => getComputedStyle(it).scale");
    assert_eq!(mirroring, ["none", "-1 1"], "the ships do not face each other");
    ada.push("Start");
    ada.wait_for("Your turn");
    assert_in_sight(&ada, ".status, .board, button");
    assert_at_every_size(&ada, ".name", "(it) => it.scrollWidth <= it.clientWidth");

    ada.resize(SIZES[0]);
    let board_height = || measure_all(&ada, ".board", "(_, at) => at.height");
    let before = board_height();
    ada.evaluate("document.querySelector('.status p').style.width = '4ch'");
    assert_eq!(board_height(), before);
    let talk = ada.place("Talk");
    assert_the_ending_is_clear_of_the_controls(&ada, 4);
    let lines = "const text = new Range(); text.selectNodeContents(it); return text.getClientRects().length";
    assert_at_every_size(&ada, ".actions a", &format!("(it) => {{ {lines} <= 2 }}"));
    ada.resize(SIZES[0]);
    assert_eq!(ada.place("Talk"), talk);
}

#[test]
#[ignore = "needs a browser and Node"]
fn no_label_or_notice_covers_a_clock_or_another_label() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&link);
    bo.sit_down("Bo");
    ada.tick("Islands");
    ada.pick("Time bank", "10 minutes");
    agree([&ada, &bo], "8");
    let watcher = browser.phone(&link);
    watcher.wait_for("No ship has moved yet.");
    step_until("a move", || {
        let has_acted = ada.take_turn("Sail down") | bo.take_turn("Sail up");
        watcher.shows(" sailed ").then_some(true).or(has_acted.then_some(false))
    });
    assert!(!watcher.shows("No ship has moved yet."));
    watcher.audit();
    bo.close();
    ada.wait_for("Bo away");
    ada.audit();
    server.kill();
    ada.wait_for("The connection is lost");
    assert_apart(&ada, ".toast p, .bar > *, .chip, .bank, .facts > *, .status p, .tools button");
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_longest_code_can_be_read() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.push("Mastermind Find the hidden code.");
    ada.pick("Difficulty", "10");
    ada.push("Go");
    ada.wait_for("Turn 1 of 10");
    ["0"; 10].iter().chain(&["Enter"]).for_each(|key| ada.press(key));
    ada.wait_for("Turn 2 of 10");

    assert_in_sight(&ada, ".status, .headings, button");
    assert_apart(&ada, ".bar > *, .tools button");
    ada.audit();
    let is_legible = "(it, at) => parseFloat(getComputedStyle(it).fontSize) >= 12 && at.width >= 16";
    assert_at_every_size(&ada, "span.peg", is_legible);
    assert_at_every_size(&ada, ".guess", "(it) => it.scrollWidth <= it.clientWidth");
    assert_the_ending_is_clear_of_the_controls(&ada, 4);
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_problem_fits_and_its_board_stays_as_it_is_solved() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.push("How to play");
    ada.wait_for("Lesson 1 of 3");
    assert_in_sight(&ada, ".words, .board, button");
    ada.resize(SIZES[0]);
    let board = || measure_all(&ada, ".board", "(_, at) => at.toJSON()");
    let before = board();
    ada.push("Sail down");
    ada.wait_for("Yes!");
    assert_eq!(board(), before);
    assert_at_every_size(&ada, ".words", "(it) => it.scrollHeight <= it.clientHeight");
}

#[test]
#[ignore = "needs a browser and Node"]
fn every_term_is_in_sight_beside_the_button_that_accepts_it() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host(WIDE_NAME));
    bo.sit_down("Bo");
    ada.pick("Turn clock", "10 seconds");
    ada.pick("Time bank", "1 minute");
    ada.push("I am ready");
    bo.wait_for("10 seconds a turn, 1 minute each for the match.");
    assert_in_sight(&bo, ".decision .summary, .decision button");
    assert_at_every_size(&bo, ".decision", "(_, at) => at.height < innerHeight / 2");
}

#[test]
#[ignore = "needs a browser and Node"]
fn no_name_moves_or_reorders_what_stands_round_it() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    let bo = browser.phone(&ada.host(WIDE_NAME));
    bo.sit_down("שרה");
    agree([&ada, &bo], "3");
    assert_in_sight(&bo, ".status, .board, button");
    ada.push("Give up");
    ada.push("Yes, give up");
    ada.push("Play again");
    bo.wait_for("wants to play again");
    assert_in_sight(&bo, ".actions > *, .ending h2");

    // Two names that run leftwards would swap places, and take the figure between them along.
    bo.push("Play again");
    agree([&ada, &bo], "3");
    bo.push("Give up");
    bo.push("Yes, give up");
    bo.wait_for("Matches won");
    bo.resize([1600, 900]);
    let is_in_order = "(it) => {
        const text = [...it.childNodes].find((node) => node.data.startsWith('Matches won'));
        const place = (at) => {
            const range = new Range();
            range.setStart(text, at), range.setEnd(text, at + 1);
            return range.getBoundingClientRect();
        };
        return place(text.data.indexOf('ש')).x < place(text.data.indexOf('1')).x;
    }";
    assert_eq!(measure_all(&bo, ".ending .lines", is_in_order), [true]);
}
