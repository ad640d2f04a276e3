//! Whatever happens to the connection, the match goes on.

use std::sync::Arc;

use missile_crisis_tests::server::Server;
use parking_lot::Mutex;
use serde_json::json;

use crate::support::{Browser, FAIR, Fate, Relay, agree, home, play_out, step_until};

#[test]
#[ignore = "needs a browser and Node"]
fn two_tabs_play_each_other_through_a_restart_and_a_third_takes_a_seat_over() {
    let (browser, mut server) = (Browser::start(), Server::start(&[]));
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let bo = ada.sibling(&link);
    bo.sit_down("Bo");
    agree([&ada, &bo], "1");

    server.kill();
    ada.wait_for("The connection is lost.");
    server.restart();
    ada.wait_for("button \"Throw\"\n");
    bo.wait_for("Ada to throw.");

    let third = ada.sibling(&link);
    third.push("Play here as Ada");
    ada.wait_for("This game was opened somewhere else");
    third.close();
    bo.wait_for("Ada is away. After a minute you can claim the win.");

    // A new tab goes straight to a seat that nobody is in.
    let ada = bo.sibling(&link);
    play_out([&ada, &bo]);
    [ada, bo].iter().for_each(|tab| tab.wait_for(FAIR));
}

#[test]
#[ignore = "needs a browser and Node"]
fn lost_answers_refusals_and_a_dead_socket_are_waited_out() {
    let (browser, server) = (Browser::start(), Server::start(&[]));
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
