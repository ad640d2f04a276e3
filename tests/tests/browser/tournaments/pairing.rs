//! Who gets a game, and what a player has meanwhile.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;

use super::{Class, give_name, give_up};
use crate::layout::assert_in_sight;
use crate::support::{Browser, Fate, Relay, home};

#[test]
#[ignore = "needs a browser and Node"]
fn the_odd_one_out_watches_or_solves_a_puzzle_until_they_are_paired() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let [ada, _bo] = ["Ada", "Bo"].map(|name| class.enter(name));
    class.teacher.push("Start");
    ada.wait_for("Time bank");
    assert!(!ada.shows("Hint"));
    assert_in_sight(&ada, ".tournament-line, .bank, .status, .board, button");

    let cy = class.enter("Cy");
    cy.push("Watch a game");
    cy.wait_for(" against ");
    cy.push("Solve a puzzle");
    cy.wait_for("Daily puzzle");
    give_up(&ada);
    cy.wait_for("Time bank");
}

#[test]
#[ignore = "needs a browser and Node"]
fn in_mastermind_there_is_no_coach_and_the_projector_has_only_pegs() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Mastermind");
    let ada = class.enter("Ada");
    let projector = class.projector();
    class.teacher.push("Start");
    ada.wait_for("Turn 1 of ");
    assert!(["Coach", "Hint", "could be"].iter().all(|help| !ada.shows(help)));
    ["6", "6", "5", "5", "Enter"].iter().for_each(|key| ada.press(key));
    // One code in 1,296 is found at once.
    let drawn = patiently("the guess on the projector", || {
        let drawn = projector.evaluate("document.querySelector('.live')?.textContent ?? ''");
        (drawn == "Ada1 guess" || ada.shows("1 point")).then_some(drawn)
    });
    assert!(!drawn.to_string().contains(['5', '6']), "{drawn}");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_locked_phone_is_not_paired_until_it_is_back() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| class.enter(name));
    ada.set_hidden(true);
    class.teacher.push("Start");
    [&bo, &cy].iter().for_each(|tab| tab.wait_for("Time bank"));
    assert!(!bo.shows("did not begin"));
    let di = class.enter("Di");
    di.wait_for("Waiting for someone to play");
    ada.set_hidden(false);
    [&ada, &di].iter().for_each(|tab| tab.wait_for("Time bank"));
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_game_that_never_began_counts_for_nobody_and_whoever_was_ready_plays_on() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let class = Class::new(&browser, &server, "Islands");
    let relay = Relay::to(&server, |message| {
        if message["type"] == "agree" {
            Fate::Answer(serde_json::json!({"type": "pong"}))
        } else {
            Fate::Pass
        }
    });
    let ada = class.enter("Ada");
    let asleep = browser.phone(&(home(relay.port) + &class.code));
    give_name(&asleep, "Bo");
    class.teacher.push("Start");
    ada.wait_for("The other player was not there, so that game did not begin and does not count.");
    asleep.wait_for("Are you there?");
    assert!(asleep.shows("You were away, so that game did not begin") && !ada.shows("You are 1st"));
    let cy = class.enter("Cy");
    [&ada, &cy].iter().for_each(|tab| tab.wait_for("Time bank"));
    asleep.push("Go on");
    asleep.wait_for("Waiting for someone to play");
}
