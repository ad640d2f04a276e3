//! The first screen's list of games to go back to, and keys on other keyboards.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;

use crate::support::{Browser, agree, home};

#[test]
#[ignore = "needs a browser and Node"]
fn a_game_that_ended_meanwhile_says_so_and_can_be_removed() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&link);
    bo.sit_down("Bo");
    agree([&ada, &bo], "3");
    let game = format!("Against Ada, game {}", link.rsplit('/').next().unwrap());

    let lobby = bo.sibling(&home(server.port()));
    bo.close();
    lobby.wait_for(&format!("Go on: {game}"));
    ada.push("Give up");
    ada.push("Yes, give up");
    ada.wait_for("You gave up.");
    lobby.reload();
    lobby.wait_for("You won.");
    assert!(!lobby.shows("Go on"));

    lobby.push(&format!("Remove: {game}"));
    lobby.push("Yes, remove");
    lobby.reload();
    lobby.wait_for("Games here");
    assert!(!lobby.shows("See it") && lobby.shows(&format!("Review: {game}")));
    lobby.push("Progress and reviews");
    lobby.wait_for("1 won, 0 lost.");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_game_that_never_began_leads_nowhere() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&link);
    bo.sit_down("Bo");
    bo.wait_for("Choose your game.");
    let lobby = bo.sibling(&home(server.port()));
    bo.close();
    ada.push("Leave");
    ada.push_if_offered("Yes, leave");
    ada.wait_for("Games here");
    let record = format!("fetch('{link}/record').then((it) => it.text())");
    patiently("the game to be called off", || {
        lobby.evaluate(&record).as_str()?.contains("finished").then_some(())
    });
    lobby.reload();
    lobby.wait_for("Called off before it began.");
    assert!(!lobby.shows("See it") && !lobby.shows("Go on"));
    lobby.audit();
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_game_that_has_expired_says_so_in_the_list_and_at_its_link() {
    let browser = Browser::start();
    let server = Server::start(&["--dormant-after", "1s", "--keep-dormant", "2s"]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let lobby = ada.sibling(&home(server.port()));
    ada.close();
    let status = format!("fetch('{link}/record').then((it) => it.status)");
    patiently("the game to expire", || (lobby.evaluate(&status) == 404).then_some(()));
    lobby.reload();
    lobby.wait_for("Expired, and deleted");
    lobby.sibling(&link).wait_for("That game has expired");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_seat_that_cannot_be_read_is_shown_and_kept() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.evaluate(r#"localStorage["missile-crisis/seat/1"] = '{"format":'"#);
    ada.reload();
    ada.wait_for("It is damaged, or needs a newer page.");
    assert_eq!(ada.evaluate(r#"localStorage["missile-crisis/seat/1"]"#), r#"{"format":"#);
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_top_row_of_a_french_keyboard_types_digits() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    ada.push("Mastermind Find the hidden code.");
    ada.push("Go");
    ada.wait_for("Find 4 numbers");
    for (digit, key) in (1..).zip("&é\"'".chars()) {
        let event =
            format!("new KeyboardEvent('keydown', {{ key: `{key}`, code: 'Digit{digit}', bubbles: true }})");
        ada.evaluate(&format!("document.body.dispatchEvent({event})"));
    }
    ada.press("Enter");
    ada.wait_for("1 2 3 4: ");
}
