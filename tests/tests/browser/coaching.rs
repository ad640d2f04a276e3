//! The Mastermind coach on the page.

use missile_crisis_tests::server::Server;

use crate::support::{Browser, Tab, home, step_until};

fn start_classic(tab: &Tab) {
    tab.push("Mastermind Find the hidden code.");
    tab.pick("Difficulty", "Classic");
    tab.push("Go");
    tab.wait_for("It could be any of 1,296 codes.");
}

fn marked(tab: &Tab, mark: &str) -> serde_json::Value {
    tab.evaluate(&format!(
        "[...document.querySelectorAll('.{mark} .turn')].map((it) => it.textContent).join()"
    ))
}

/// Makes a guess whose answer always makes something certain, and says whether the game goes on.
fn guess_ones(tab: &Tab) -> bool {
    ["1", "1", "1", "1", "Enter"].iter().for_each(|key| tab.press(key));
    tab.wait_for("Row 1, 1 1 1 1: ");
    !tab.shows("1 1 1 1: 4 in the right place")
}

#[test]
#[ignore = "needs a browser and Node"]
fn hints_come_in_steps_and_win_a_game_whose_story_is_told() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    start_classic(&ada);
    if guess_ones(&ada) {
        ada.push("Hint");
        ada.wait_for("Look at row 1.");
        assert_eq!(marked(&ada, "pointed"), "1");
        ada.push("More");
        ada.wait_for("Row 1 shows that ");
        assert!(!ada.shows("Try "));
    }
    step_until("the end of the game", || {
        ada.press(if ada.offers("Guess") { "Enter" } else { "h" });
        ada.shows("You found the code").then_some(true).or(ada.offers("Guess").then_some(false))
    });
    ada.push("Review");
    ada.wait_for("could have been any of 1,296 codes.");
    ada.wait_for("Cracked!");
    ada.push("Back");
    ada.wait_for("Play again");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_contradicted_row_is_marked_and_a_crossed_number_outlasts_a_reload() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    start_classic(&ada);
    ["Cross out", "5"].iter().for_each(|button| ada.push(button));
    ada.reload();
    ada.wait_for("5, crossed out");
    ["x", "5"].iter().for_each(|key| ada.press(key));
    assert!(ada.shows("This guess: empty") && !ada.shows("crossed out"));

    if !guess_ones(&ada) {
        return;
    }
    ["1"; 4].iter().for_each(|key| ada.press(key));
    ada.wait_for("Row 1 is the same as this guess.");
    assert_eq!(marked(&ada, "against"), "1");
    ada.push("Coach");
    assert!(marked(&ada, "against") == "" && !ada.shows("possible"));
    ada.reload();
    ada.wait_for("Row 1, 1 1 1 1: ");
    assert_eq!(ada.evaluate("document.querySelector('.tool-auto').getAttribute('aria-pressed')"), "false");
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_grid_outlasts_a_reload_and_the_coach_mends_it() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    start_classic(&ada);
    ["Grid", "5 in place 2"].iter().for_each(|button| ada.push(button));
    ada.reload();
    ada.push("Grid");
    ada.wait_for("5 in place 2, crossed out");
    ada.audit();
    ada.push("Coach, fill it in");
    step_until("a full grid", || Some(!ada.shows("crossed out")));

    ada.push("Leave");
    ada.reload();
    ada.push("Mastermind Find the hidden code.");
    assert_eq!(ada.evaluate("document.querySelector('dialog select').selectedOptions[0].text"), "Classic");
}
