//! Whole games.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::terminal::{ENTER, Terminal};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Browser, FAIR, agree, home, play_out, step_until};

#[test]
#[ignore = "needs a browser and Node"]
fn a_phone_plays_a_hosting_terminal_and_is_reloaded_in_the_middle() {
    let browser = Browser::start();
    let files = TempDir::new().unwrap();
    let host = ["host", "--listen", "127.0.0.1:0", "--levels", "2", "--name", "Ada"];
    let mut ada = Terminal::start(files.path(), &host);
    ada.wait_for("this computer only");
    let screen = ada.text();
    let invite = screen.split(' ').find_map(|word| word.split_once("127.0.0.1:")).unwrap().1;
    let port = invite.split('/').next().unwrap();
    let code = invite.rsplit('/').next().unwrap();

    let bo = browser.phone(&format!("{}rooms/{}", home(port.parse().unwrap()), code.to_lowercase()));
    assert_eq!(bo.evaluate("[isSecureContext, 'subtle' in crypto]"), json!([false, false]));
    bo.wait_for("Ada invites you");
    // The ships would bob here, but for reduced motion.
    assert_eq!(bo.evaluate("document.getAnimations().length"), 0);
    bo.sit_down("Bo");
    bo.push("I am ready");
    ada.wait_for("Bo wants these");
    patiently("play to start", || {
        ada.press(ENTER);
        ada.shows("LEVEL").then_some(())
    });

    let mut has_reloaded = false;
    step_until("the end of the match", || {
        let screen = ada.text();
        if let Some(key) =
            screen.contains("Press Space").then_some(" ").or(screen.contains("A six!").then_some("d"))
        {
            ada.press(key);
        }
        if !has_reloaded && bo.offers("Throw") {
            bo.reload();
            bo.wait_for("Your turn");
            has_reloaded = true;
        }
        (has_reloaded && bo.take_turn("Sail up")).then_some(false).or(screen.contains(FAIR).then_some(true))
    });
    bo.wait_for(FAIR);
    let page = bo.read();
    let outcome = [
        ("You win the match", "Bo wins the match"),
        ("Ada wins the match", "You win the match"),
        ("a draw", "a draw"),
    ];
    ada.wait_for(outcome.iter().find(|it| page.contains(it.0)).unwrap().1);
    assert_eq!(bo.evaluate("document.documentElement.scrollWidth"), 390);
}

#[test]
#[ignore = "needs a browser and Node"]
fn missiles_are_aimed_by_finger_and_by_keys_on_the_largest_board() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    ada.tick("Missiles");
    ada.pick("Turn clock", "120 seconds");
    agree([&ada, &bo], "10");
    ada.wait_for("timer");

    ada.press("a");
    bo.push("Auto throw");
    let mut has_ada_launched = false;
    let mut has_bo_launched = false;
    step_until("both missiles", || {
        // This is asked only once, as a throw may land between two questions.
        let may_bo_order = bo.offers("Sail up");
        let may_ada_order = ada.offers("Sail down");
        if may_bo_order && !has_bo_launched {
            bo.push("Missile");
            // This touch is on the land beside the target.
            bo.touch(5.1, 5.3);
            bo.wait_for("row 6, column 7");
            bo.push("Aim right");
            bo.push("Launch");
            ada.wait_for("Bo launched a missile, and closed row 6, column 8.");
            assert!(!bo.shows("Launch"));
            has_bo_launched = true;
        } else if may_bo_order {
            bo.push("Sail up");
        } else if may_ada_order && !has_ada_launched {
            ["m", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter"].iter().for_each(|key| ada.press(key));
            bo.wait_for("Ada launched a missile, and closed");
            has_ada_launched = true;
        } else if may_ada_order {
            ada.press("ArrowDown");
        } else {
            return None;
        }
        Some(has_ada_launched && has_bo_launched)
    });
    patiently("both missiles to be gone", || (bo.read().matches("4 missiles").count() == 2).then_some(()));

    ada.press("g");
    ada.press("y");
    bo.wait_for("Ada gave up. You win the match.");
    bo.wait_for(FAIR);
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_rematch_swaps_the_seats_and_a_watcher_follows() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let link = ada.host("Ada");
    let watcher = browser.laptop(&link);
    let bo = browser.phone(&link);
    watcher.wait_for("Or stay here to watch.");
    bo.sit_down("Bo");
    agree([&ada, &bo], "1");
    bo.push("Talk");
    bo.push("Good luck!");
    watcher.wait_for("Bo: Good luck!");
    let stars = || watcher.evaluate("document.querySelectorAll('.goal').length");
    assert_eq!(stars(), 1);
    play_out([&ada, &bo]);
    watcher.wait_for(FAIR);
    assert_eq!(stars(), 0);

    bo.push("Play again");
    bo.reload();
    ada.wait_for("Bo wants to play again.");
    bo.wait_for("Waiting for the other player to say yes");
    bo.push("Take it back");
    bo.push("Play again");
    bo.wait_for("Waiting for the other player to say yes");
    ada.push("Play again");
    bo.wait_for("You are A now.");
    agree([&bo, &ada], "1");
    bo.wait_for("Your turn");
    watcher.wait_for("Bo to throw.");
    assert!(bo.url() != link && bo.url() == watcher.url());
    play_out([&bo, &ada]);
    ada.wait_for("Matches won: Bo");
    [ada, bo].iter().for_each(|tab| tab.wait_for(FAIR));
}

#[test]
#[ignore = "needs a browser and Node"]
fn mastermind_is_played_and_watched() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.phone(&home(server.port()));
    ada.fill("Your name", "Ada");
    ada.push("Mastermind Find the hidden code.");
    ada.pick("Difficulty", "2");
    ada.push("Go");
    ada.wait_for("Find 2 numbers from 1 to 2.");
    let watcher = browser.laptop(&ada.url());
    watcher.wait_for("Ada must find");

    for [first, second] in [["1", "1"], ["1", "2"], ["2", "1"], ["2", "2"]] {
        ["2", "Take back", first].iter().for_each(|button| ada.push(button));
        [second, "Enter"].iter().for_each(|key| ada.press(key));
        watcher.wait_for(&format!("{first} {second}: "));
        ada.wait_for(&format!("{first} {second}: "));
        if ada.shows(": 2 in the right place") {
            watcher.wait_for(&format!("The code was {first} {second}."));
            break;
        }
    }
    ada.wait_for("You found the code");
    ada.wait_for("Your best: ");
    [ada, watcher].iter().for_each(|tab| tab.wait_for("Checked: the code never changed."));
}

#[test]
#[ignore = "needs a browser and Node"]
fn two_at_one_device_play_a_match_through_a_reload_and_then_again() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let both = browser.phone(&home(server.port()));
    both.fill("Your name", "Ada");
    both.push("Two at one device Take turns");
    both.fill("Second player", "Bo");
    both.reload();
    both.tick(crate::support::CLASSIC);
    both.push("Two at one device Take turns");
    both.push("Go");
    both.pick("Last level", "1");
    both.push("Start");
    both.wait_for(", throw the die!");
    both.reload();
    step_until("the end of the match", || {
        let has_acted = both.take_turn("Sail down") || both.push_if_offered("Sail up");
        has_acted.then_some(false).or(both.shows("Save the record").then_some(true))
    });
    both.wait_for(FAIR);
    // A six at the first throw wins level 1 before the friend has a turn.
    let tallies = ["Bo: 0 sixes in", "Bo: 1 six in", "Ada: 1 six in 1 throw"];
    assert!(tallies.iter().any(|tally| both.shows(tally)));
    assert!(both.shows(" wins the match") && !both.shows("(you)"));
    both.push("Play again");
    both.wait_for("Ada is B now. Matches won: Bo ");
}

#[test]
#[ignore = "needs a browser and Node"]
fn both_banks_are_shown_and_only_the_awaited_players_runs() {
    let browser = Browser::start();
    let server = Server::start(&[]);
    let ada = browser.laptop(&home(server.port()));
    let bo = browser.phone(&ada.host("Ada"));
    bo.sit_down("Bo");
    ada.pick("Time bank", "10 minutes");
    agree([&ada, &bo], "1");
    bo.reload();
    for tab in [&ada, &bo] {
        tab.wait_for("Time bank 9:");
        tab.wait_for("Time bank 10:00");
    }
}
