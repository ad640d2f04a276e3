//! Whatever happens to the connection, the match goes on.

use std::sync::Arc;

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use parking_lot::Mutex;
use serde_json::json;

use crate::support::{Browser, CLASSIC, FAIR, Fate, Relay, agree, home, play_out, step_until, swap_stores};

#[test]
#[ignore = "needs a browser and Node"]
fn two_tabs_play_each_other_through_a_restart_and_a_third_takes_a_seat_over() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = ada.sibling(&link);
    bo.sit_down("Bo");
    agree([&ada, &bo], "1");

    server.kill();
    ada.wait_for("The connection is lost");
    server.restart();
    ada.wait_for("button \"Throw\"\n");
    bo.wait_for("Ada to throw.");

    let third = ada.sibling(&link);
    third.push("Play here as Ada");
    ada.wait_for("This game was opened somewhere else");
    third.close();
    bo.wait_for("seconds you can claim the win.");

    // A new tab goes straight to a seat that nobody is in.
    let ada = bo.sibling(&link);
    play_out([&ada, &bo]);
    [ada, bo].iter().for_each(|tab| tab.wait_for(FAIR));
}

#[test]
#[ignore = "needs a browser and Node"]
fn lost_answers_refusals_and_a_dead_socket_are_waited_out() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let troubles = Arc::new(Mutex::new(vec!["roll", "level_started", "agree", "seated"]));
    let left = troubles.clone();
    let relay = Relay::to(&server, move |message| match left.lock().pop_if(|it| message["type"] == *it) {
        Some("seated" | "level_started") => Fate::Close(1013),
        Some("agree") => Fate::Answer(
            json!({"type": "refused", "reason": "unavailable", "message": "", "id": message["id"]}),
        ),
        Some(_) => Fate::Silence,
        None => Fate::Pass,
    });
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host("Ada").replace(&home(server.port()), &home(relay.port)));
    bo.sit_down("Bo");
    bo.pick("Last level", "2");
    bo.pick("First level", "2");
    bo.push("I am ready");
    ada.push("Start");
    ada.push("Throw");
    step_until("Bo's throw", || {
        bo.offers("Throw").then_some(true).or(ada.take_turn("Sail down").then_some(false))
    });
    bo.push("Throw");
    // As when a phone is unlocked.
    bo.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
    play_out([&ada, &bo]);
    bo.wait_for(FAIR);
    assert!(troubles.lock().is_empty());
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_claim_is_offered_on_the_servers_word_and_made_only_after_a_question() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let claims = Arc::new(Mutex::new(0));
    let counted = claims.clone();
    let relay = Relay::to(&server, move |message| {
        if message["claim_seconds"].is_u64() {
            message["claim_seconds"] = 0.into();
        }
        *counted.lock() += u32::from(message["type"] == "claim");
        Fate::Pass
    });
    let ada = browser.laptop(&home(relay.port));
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    agree([&ada, &bo], "3");
    ada.close();
    ["Claim the win", "Keep waiting", "Claim the win"].iter().for_each(|button| bo.push(button));
    assert_eq!(*claims.lock(), 0);
    bo.push("Yes, claim it");
    patiently("the claim", || (*claims.lock() == 1).then_some(()));
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_match_outlasts_a_server_that_was_started_with_another_store() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    agree([&ada, &bo], "1");

    swap_stores(&mut server);
    ada.wait_for("This server does not have your game.");
    bo.push("Go to the start");
    bo.wait_for("Not on this server");
    swap_stores(&mut server);
    ada.wait_for("button \"Throw\"\n");
    bo.push(&format!("Go on: Against Ada, game {}", ada.url().rsplit('/').next().unwrap()));
    play_out([&ada, &bo]);
    bo.wait_for(FAIR);
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_hosts_terms_outlast_a_guest_who_goes_and_a_reload() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = browser.phone(&link);
    bo.sit_down("Bo");
    ada.pick("Time bank", "2 minutes");
    ada.push("I am ready");
    bo.wait_for("2 minutes each for the match. Do you?");
    bo.push("Leave");
    ada.wait_for("The invite still works.");
    ada.reload();
    browser.phone(&link).sit_down("Cy");
    ada.wait_for("2 minutes each for the match.");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_hidden_page_is_not_found_by_a_quick_match_until_it_is_back() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let [ada, bo] = [(); 2].map(|()| browser.phone(&home(server.port())));
    ada.tick(CLASSIC);
    ada.push("Quick match Play whoever is here");
    bo.wait_for("Join Sailor");
    ada.set_hidden(true);
    bo.wait_for("No longer in the list.");
    bo.tick(CLASSIC);
    bo.push("Quick match Play whoever is here");
    bo.wait_for("Looking for someone");
    ada.set_hidden(false);
    bo.wait_for("heading \"Level 1");
}
