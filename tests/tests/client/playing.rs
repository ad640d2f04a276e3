//! Whole matches, in pseudo-terminals.

use missile_crisis_tests::terminal::{DOWN, ENTER, LEFT, RIGHT};
use missile_crisis_tests::wire::assert_has;
use serde_json::json;

use crate::support::players::{HOST, NAMES, Players};
use crate::support::{ANY_PORT, FAIR, Home};

#[test]
fn three_clients_host_join_watch_and_finish_a_match() {
    let mut players = Players::seated(&["host", "--listen", ANY_PORT, "--name", "Ada"]);
    let home = Home::new();
    let watcher = home.terminal(&["watch", &players.invite]);
    watcher.wait_for("levels 1 to 3");

    let [ada, bob] = &mut players.screens;
    bob.press(DOWN);
    bob.press(LEFT);
    bob.wait_for("levels 1 to 2");
    bob.press(ENTER);
    ada.wait_for("Bob wants these");
    ada.wait_for("levels 1 to 2");
    watcher.wait_for("levels 1 to 2");
    players.agree();
    players.screens.iter().chain([&watcher]).for_each(|screen| screen.wait_for("1 watching"));

    let record = players.play_out();
    let won: Vec<_> = record.iter().filter(|line| line["type"] == "level_won").collect();
    assert_eq!(won.iter().map(|event| &event["level"]).collect::<Vec<_>>(), [1, 2]);
    match record.last().unwrap()["winner"].as_u64().map(|seat| seat as usize) {
        Some(seat) => {
            players.screens[seat].wait_for("You win the match, 2 to 0.");
            let outcome = format!("{} wins the match, 2 to 0.", NAMES[seat]);
            players.screens[1 - seat].wait_for(&outcome);
            watcher.wait_for(&outcome);
        }
        None => players.screens.iter().chain([&watcher]).for_each(|screen| screen.wait_for("a draw, 1 all.")),
    }
    watcher.wait_for(FAIR);
    let throws = || record.iter().filter(|line| line["type"] == "rolled" && line["seat"] == 0);
    watcher.wait_for(&format!("Ada: {} six", throws().filter(|throw| throw["die"] == 6).count()));
    watcher.wait_for(&format!("in {} throw", throws().count()));
}

#[test]
fn a_move_onto_land_costs_no_turn() {
    let mut players = Players::seated(&HOST);
    players.agree();
    let seat = players.throw_until_a_six();
    players.screens[seat].press(RIGHT);
    players.screens[seat].wait_for("There is no water that way");
    players.screens[seat].press(["d", "u"][seat]);

    let record = players.play_out();
    let first_move = record.iter().find(|line| line["type"] == "moved").unwrap();
    assert_has(first_move, json!({"seat": seat, "direction": (["D", "U"][seat])}));
}

#[test]
fn giving_up_asks_first() {
    let mut players = Players::seated(&HOST);
    players.agree();
    let [ada, bob] = &mut players.screens;
    bob.press("g");
    bob.wait_for("Give up?");
    bob.press("y");
    ada.wait_for("Bob gave up. You win the match.");
    assert_has(players.homes[1].record().last().unwrap(), json!({"reason": "resigned", "winner": 0}));
}
