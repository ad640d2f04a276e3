//! What is under a finger stays there, and a slip costs nothing.

use std::sync::Arc;

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::support::{Browser, Fate, Relay, Tab, agree, home};

/// A server that lists a game for each of `hosts`, 20 to a page.
fn listing(server: &Server, hosts: Arc<Mutex<Vec<String>>>) -> Relay {
    Relay::to(server, move |request| {
        if request["type"] != "rooms" {
            return Fate::Pass;
        }
        let hosts = hosts.lock();
        let terms = json!({"from": 1, "to": 3, "goal": "strait", "rules": "classic", "turn_seconds": 0});
        let game = |name: &String| {
            let players = [json!({"name": name, "present": true})];
            json!({"room": name, "game": "missile_crisis", "phase": "waiting", "terms": terms, "players": players})
        };
        let from = hosts.iter().position(|name| request["page"] == **name).unwrap_or(0);
        let rooms: Vec<Value> = hosts[from..].iter().take(20).map(game).collect();
        Fate::Answer(json!({"type": "rooms", "rooms": rooms, "next_page": hosts.get(from + 20)}))
    })
}

fn go_back(tab: &Tab) {
    tab.evaluate("history.back()");
    patiently("the dialog to close", || (!tab.shows("- dialog")).then_some(()));
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_list_of_games_keeps_its_rows_and_the_focus_and_all_of_it_stays_fresh() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let hosts = Arc::new(Mutex::new((1..=22).map(|n| format!("H{n}")).collect::<Vec<_>>()));
    let relay = listing(&server, hosts.clone());
    let ada = browser.phone(&home(relay.port));
    ada.resize([320, 568]);
    ada.wait_for("Join H20");
    assert!(ada.place("Find")["y"].as_f64().unwrap() < 568.0 - 44.0);

    ada.push("More games");
    ada.wait_for("Join H22");
    ada.evaluate("document.querySelector('[aria-label=\"Join H3\"]').focus()");
    let before = ada.place("Join H3");
    hosts.lock().splice(..2, ["NEW1", "NEW2", "NEW3"].map(String::from));
    hosts.lock().retain(|name| name != "H22");
    ada.wait_for("Join NEW3");
    assert_eq!(ada.place("Join H3"), before);
    assert_eq!(ada.evaluate("document.activeElement.ariaLabel"), "Join H3");
    let offered = || ["H1", "H20", "H21", "H22"].map(|name| ada.offers(&format!("Join {name}")));
    patiently("both pages to be fresh", || (offered() == [false, true, true, false]).then_some(()));
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_run_of_taps_or_a_held_key_does_one_thing() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    // The button for Mastermind is put where Go comes up, as a layout may have it.
    ada.push("Mastermind Find the hidden code.");
    let go = ada.place("Go");
    ada.evaluate(&format!(
        "{{
        window.start = [...document.querySelectorAll('.starts > *')].find((it) => it.textContent.startsWith('Mastermind'));
        start.style.cssText = 'position: fixed; z-index: 9; left: {}px; top: {}px';
    }}",
        go["x"], go["y"]
    ));
    ada.push("Close");
    ada.tap_repeatedly("Mastermind Find the hidden code.", 5);
    assert!(ada.shows("Difficulty"));
    ada.push("Close");
    ada.evaluate("start.focus()");
    ada.hold("Enter");
    ada.pick("Difficulty", "4");
    ada.push("Go");

    // The same key may be tapped twice.
    ada.tap_repeatedly("3", 2);
    ada.wait_for("This guess: 3 3");
    ada.tap_repeatedly("Help", 2);
    assert!(ada.shows("How to play"));
    ada.push("Close");
    ada.push("Leave");

    ada.challenge_the_computer();
    ada.push("Start");
    ada.tap_repeatedly("Auto throw", 2);
    assert!(ada.shows("button \"Auto throw\" [pressed]"));
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_quick_second_tap_counts_if_it_follows_a_button_that_has_moved() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let relay = listing(&server, Arc::new(Mutex::new(vec!["H1".into()])));
    let ada = browser.laptop(&home(relay.port));
    ada.fill("Your name", "\u{200b}");
    ada.wait_for("Join H1");
    // One script, so that a busy machine does not part the taps. Mending the name takes away a line above the button.
    let moved_by = ada.evaluate(
        "{
        const [join, name] = ['.games button', 'input[type=text]'].map((it) => document.querySelector(it));
        const tap = () => {
            const { x, bottom } = join.getBoundingClientRect();
            join.dispatchEvent(new MouseEvent('click', { detail: 1, clientX: x + 9, clientY: bottom - 9 }));
            return bottom;
        };
        const first = tap();
        name.value = 'Ada';
        name.dispatchEvent(new Event('input'));
        first - tap()
    }",
    );
    assert!((10.0..40.0).contains(&moved_by.as_f64().unwrap()), "{moved_by}");
    ada.wait_for("No game has that code.");
}

#[test]
#[ignore = "needs a browser and Node"]
fn back_closes_a_dialog_and_otherwise_leads_to_the_lobby() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    ada.push("New game Invite a friend");
    go_back(&ada);
    let link = ada.host("Ada");
    ada.push("Help");
    go_back(&ada);
    assert!(ada.url() == link && ada.shows("Send this link"));

    // A dialog that was closed in another way leaves no step behind.
    ada.push("Help");
    ada.push("Close");
    patiently("the dialog's step to go", || {
        (ada.evaluate("!history.state?.hasDialog") == true).then_some(())
    });
    ada.evaluate("history.back()");
    ada.wait_for("Leave the game?");
    go_back(&ada);
    assert_eq!(ada.url(), link);
    ada.evaluate("history.back()");
    ada.push("Yes, leave");
    ada.wait_for("Games here");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_guess_of_the_wrong_length_is_explained_and_outlasts_a_lost_connection() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    ["Mastermind Find the hidden code.", "Go", "1"].iter().for_each(|button| ada.push(button));
    ada.press("Enter");
    ada.wait_for("A guess needs 4 numbers. Add 3 more.");
    ["2", "3", "4", "1"].iter().for_each(|key| ada.press(key));
    ada.wait_for("Your guess is full.");

    server.kill();
    ada.wait_for("The connection is lost");
    server.restart();
    ada.push("Guess");
    ada.wait_for("1 2 3 4: ");
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_guest_who_came_by_the_link_is_asked_before_back_leaves_the_match() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    ada.pick("Time bank", "3 minutes");
    agree([&ada, &bo], "3");
    bo.wait_for("Ada to throw");
    for answer in ["Keep playing", "Yes, leave"] {
        patiently("the dialog's step to go", || {
            (bo.evaluate("!history.state?.hasDialog") == true).then_some(())
        });
        bo.evaluate("history.back()");
        bo.wait_for("The clock keeps running");
        bo.push(answer);
    }
    bo.wait_for("Go on: Against Ada");
}
