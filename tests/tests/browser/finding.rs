//! The lobby, and links that lead to no seat.

use std::sync::Arc;

use missile_crisis_tests::certificates::Certificates;
use missile_crisis_tests::nginx::Nginx;
use missile_crisis_tests::server::Server;
use parking_lot::Mutex;
use serde_json::json;

use crate::support::{Browser, CLASSIC, FAIR, Fate, Relay, Tab, agree, home};

#[test]
#[ignore = "needs a browser and Node"]
fn a_listed_game_is_joined_and_watched_and_a_name_stays_text() {
    const NAME: &str = "<img src=x>&amp;";
    let browser = Browser::start();
    let server = Server::start(&[]);
    let [ada, bo] = [(); 2].map(|()| browser.laptop(&home(server.port())));
    ada.fill("Your name", &format!(" \u{202e}{NAME} "));
    ada.tick(CLASSIC);
    ada.push("New game Invite a friend");
    ada.tick("Anyone");
    ada.push("Go");
    bo.fill("Your name", "\u{200b} \u{3164}");
    bo.push(&format!("Join {NAME}"));
    bo.wait_for("That name shows nothing");
    bo.fill("Your name", "");
    let sailor = bo.evaluate("document.querySelector('input[type=text]').placeholder");
    bo.push(&format!("Join {NAME}"));
    agree([&ada, &bo], "3");

    let late = browser.phone(&home(server.port()));
    late.push(&format!("Watch {NAME} and {}", sailor.as_str().unwrap()));
    late.wait_for(&format!("{NAME} to throw."));
    assert_eq!(late.evaluate("document.images.length"), 0);
    bo.push("Give up");
    bo.push("Yes, give up");
    late.wait_for("this device did not see the start");

    late.evaluate("history.back()");
    late.fill("Got a code?", "no such");
    late.press("Enter");
    late.wait_for("No game has that code.");
    let kept = "textbox \"Got a code?\"";
    let typed = || late.evaluate("document.querySelector('.inline input').value");
    assert!(late.shows(kept) && typed() == "no such");
    late.push("Go to the start");
    late.wait_for("Games here");
    assert_eq!(typed(), "no such");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_guest_who_leaves_once_the_salt_is_shown_does_not_cost_the_link() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&link);
    bo.sit_down("Bo");
    ada.push("I am ready");
    bo.wait_for("to reach the strait. Do you?");
    bo.push("Leave");
    ada.wait_for("The invite still works.");
    assert_eq!(ada.evaluate("document.querySelector('.invite input').value"), link);
    let cy = browser.phone(&link);
    cy.sit_down("Cy");
    ada.wait_for("Choose your game.");

    ada.evaluate("history.back()");
    ada.wait_for("its invite will stop working");
    ada.push("Yes, leave");
    cy.wait_for("The host has left");
    let late = ada.sibling(&link);
    late.wait_for("The game was called off.");
    assert!(
        !late.shows("Every throw") && !late.shows("Checking") && !late.shows("record"),
        "{}",
        late.read()
    );
}

#[test]
#[ignore = "needs a browser, Node and nginx"]
fn a_quick_match_is_played_over_the_tls_of_a_proxy() {
    let browser = Browser::start();
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let nginx = Nginx::start_with_tls(&[server.port()], &Certificates::issue());
    let [ada, bo] = [(); 2].map(|()| browser.phone(&home(nginx.address().port()).replace("http", "https")));
    ada.tick(CLASSIC);
    ada.push("Quick match Play whoever is here");
    ada.wait_for("Looking for someone");
    ["Quick match Play whoever is here", "Skip"].iter().for_each(|button| bo.push(button));
    ada.wait_for("Somebody is waiting to play by the islands rules.");
    ada.audit();
    ada.push("Help");
    bo.push("Switch to Classic");
    ada.wait_for("Your turn");
    assert!(!ada.shows("How to play"));
    bo.wait_for(" to throw.");
    bo.push("Leave");
    bo.wait_for("The clock keeps running");
    bo.push("Keep playing");
    ada.push("Throw");
    bo.wait_for(" threw ");
    bo.push("Give up");
    bo.push("Yes, give up");
    bo.wait_for(FAIR);
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_lobby_a_first_watch_and_a_first_join_wait_for_a_server_that_is_unavailable() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let unavailable = Arc::new(Mutex::new("rooms"));
    let kind = unavailable.clone();
    let relay = Relay::to(&server, move |request| {
        if request["type"] != *kind.lock() {
            return Fate::Pass;
        }
        Fate::Answer(
            json!({"type": "refused", "reason": "unavailable", "message": "The server is busy.", "id": request["id"]}),
        )
    });
    let wait_out = |tab: &Tab, next, then| {
        tab.wait_for("The server is busy.");
        *unavailable.lock() = next;
        tab.wait_for(then);
    };
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&home(relay.port));
    wait_out(&bo, "watch", "None yet.");
    bo.fill("Got a code?", &format!("Up for a game? {link} see you"));
    bo.press("Enter");
    wait_out(&bo, "join", "Ada invites you");
    bo.sit_down("Bo");
    wait_out(&bo, "", "Choose your game.");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_mistyped_address_says_so_and_offers_what_was_typed_to_be_mended() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let home = home(server.port());
    let link = browser.laptop(&home).host("Ada");
    let code = link.rsplit('/').next().unwrap();
    for (path, typed) in
        [("KQ7M2O", "KQ7M2O"), ("room/s/kq7", "kq7"), ("rooms/BBBBBB", "BBBBBB"), ("%FF", "\u{fffd}")]
    {
        let bo = browser.phone(&format!("{home}{path}"));
        bo.wait_for("Got a code?");
        assert!(bo.offers("Go to the start"));
        assert_eq!(bo.evaluate("document.querySelector('input').value"), typed);
        bo.fill("Got a code?", code);
        bo.push("Find");
        bo.wait_for("Ada invites you");
        assert_eq!(bo.url(), link);
    }
}
