//! A server that cheats is caught.

use std::process::Command;

use missile_crisis_tests::find_program;
use missile_crisis_tests::server::Server;
use serde_json::json;

use crate::support::{Browser, Fate, Relay, home};

#[test]
#[ignore = "needs a browser and Node"]
fn a_changed_throw_is_caught_and_a_reload_does_not_clear_it() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let relay = Relay::to(&server, |message| {
        if message["type"] == "rolled" && message["throw"] == 1 {
            message["die"] = json!(message["die"].as_u64().unwrap() % 6 + 1);
        }
        Fate::Pass
    });
    let ada = browser.phone(&home(relay.port));
    ada.challenge_the_computer();
    ["Start", "Throw", "Give up", "Yes, give up"].iter().for_each(|button| ada.push(button));
    ada.wait_for("THIS GAME WAS NOT FAIR. Throw 1 was not what the committed dice give.");
    ada.reload();
    ada.wait_for("THIS GAME WAS NOT FAIR.");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_commitment_that_changes_once_the_salt_is_shown_is_caught_after_a_reload() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let relay = Relay::to(&server, |message| {
        if message["type"] == "snapshot" && message["phase"] == "playing" {
            message["commitment"] = json!("ab".repeat(32));
        }
        Fate::Pass
    });
    let ada = browser.laptop(&home(relay.port));
    ada.challenge_the_computer();
    ada.press("Enter");
    ada.wait_for("Your turn");
    ada.reload();
    ada.wait_for("the server changed what fixes the dice");
    assert_eq!(ada.evaluate("Object.keys(localStorage).filter((key) => key.includes('seat'))"), json!([]));
}

#[test]
#[ignore = "needs Node"]
fn the_scenarios_and_the_other_tests_that_need_no_browser_pass() {
    let node = Command::new(find_program("npm")).arg("test").current_dir("../server/web").output().unwrap();
    assert!(node.status.success(), "{}", String::from_utf8_lossy(&node.stdout));
}
