//! What the page does for a player: throwing, and showing the ways of the ships.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use serde_json::json;

use crate::support::{Browser, Fate, Relay, Tab, agree, home, step_until};

#[test]
#[ignore = "needs a browser and Node"]
fn throwing_is_automatic_until_it_is_turned_off_and_a_person_gets_no_hints() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    ada.evaluate("localStorage.removeItem('missile-crisis/auto')");
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    ada.tick("Islands");
    agree([&ada, &bo], "7");
    [&ada, &bo].map(Tab::read).iter().for_each(|page| assert!(!page.contains("\"Hint\""), "{page}"));
    bo.wait_for(" islands: row");
    bo.wait_for("to go 20 fuel 4 missiles");
    bo.wait_for("Ada threw");
    // A ship stays in its square of 100 units, and so covers no island or closed water beside it.
    let reach = "Math.max(...[...document.querySelectorAll('.carrier')].map((it) => it.getBBox())
        .flatMap((box) => [-box.x, -box.y, box.x + box.width, box.y + box.height]))";
    let reach = bo.evaluate(reach).as_f64().unwrap();
    assert!((40.0..=50.0).contains(&reach), "{reach}");

    ada.wait_for("button \"Auto throw\" [pressed]");
    ada.push("Auto throw");
    assert_eq!(ada.evaluate("localStorage['missile-crisis/auto']"), "off");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_hint_that_has_to_wait_is_said_to_be_coming() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let is_busy = Arc::new(AtomicBool::new(true));
    let is_still_busy = is_busy.clone();
    let relay = Relay::to(&server, move |message| {
        if message["type"] != "hint" || !is_still_busy.load(Relaxed) {
            return Fate::Pass;
        }
        Fate::Answer(
            json!({"type": "refused", "reason": "too_fast", "message": "Wait.", "id": message["id"]}),
        )
    });
    let ada = browser.phone(&home(relay.port));
    ["Play the computer", "Skip"].iter().for_each(|button| ada.push(button));
    step_until("an order to give", || {
        ada.offers("Hint").then_some(true).or_else(|| ada.push_if_offered("Throw").then_some(false))
    });
    ada.push("Hint");
    ada.wait_for("Thinking of a hint");
    is_busy.store(false, Relaxed);
    let hints = ["Sail up. ", "Sail down. ", "Sail left. ", "Sail right. ", "Launch here. "];
    patiently("the hint", || hints.iter().any(|hint| ada.shows(hint)).then_some(()));
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_guest_takes_the_lesson_while_the_host_is_told_so() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    ada.tick("Islands");
    ada.push("I am ready");
    bo.wait_for("New to this game?");
    bo.audit();
    bo.push("Take the lesson");
    ada.wait_for("Bo is taking the lesson.");
    bo.reload();
    bo.wait_for("Lesson 1 of 3");
    ["Sail down", "Next"].iter().for_each(|button| bo.push(button));
    bo.wait_for("Lesson 2 of 3");
    bo.reload();
    bo.wait_for("Lesson 2 of 3");
    ada.wait_for("Bo is taking the lesson.");
    bo.press("Escape");
    ada.wait_for("Waiting for Bo to accept.");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_guest_whose_seat_is_freed_in_the_lesson_takes_it_again() {
    // The seat is freed behind the page's back, as when a phone has slept for 30 s.
    const LOSE_THE_SEAT: &str = r#"{
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            if (!text.includes('"lesson"')) return send.call(this, text);
            WebSocket.prototype.send = send;
            this.send('{"type":"leave"}');
            this.close();
        };
        null
    }"#;
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    ada.tick("Islands");
    ada.push("I am ready");
    bo.wait_for("New to this game?");
    bo.evaluate(LOSE_THE_SEAT);
    bo.push("Take the lesson");
    ada.wait_for("Bo is taking the lesson.");
    assert_eq!(ada.read().matches("Bo joined.").count(), 2);
    bo.wait_for("Lesson 1 of 3");
}
