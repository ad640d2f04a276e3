//! Who gets which seat, and what becomes of an invite.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::terminal::ENTER;

use crate::support::Home;
use crate::support::players::{HOST, Players, invite_of};

#[test]
fn two_clients_with_one_home_get_a_seat_each() {
    let server = Server::start(&[]);
    let home = Home::new();
    let host = home.terminal(&["host", "--server", &server.address().to_string(), "--name", "Ada"]);
    let guest = home.terminal(&["join", &invite_of(&host), "--name", "Ada"]);
    host.wait_for("Ada A (you) Ada B");
    guest.wait_for("Ada A Ada B (you)");
}

#[test]
fn a_full_room_offers_to_watch() {
    let mut players = Players::seated(&HOST);
    players.agree();
    let mut third = players.homes[1].terminal(&["join", &players.invite, "--name", "Bob"]);
    third.wait_for("Watch this game?");
    third.press("y");
    third.wait_for("Ada to throw.");
    players.screens[1].wait_for("1 watching");
}

#[test]
fn the_invite_outlives_a_guest_who_leaves_before_any_salt_is_shown() {
    let Players { screens: [ada, mut bob], homes, invite } = Players::seated(&HOST);
    bob.press("q");
    ada.wait_for("Your friend has gone. The invite still works.");
    assert_eq!(invite_of(&ada), invite);
    let _cy = homes[1].terminal(&["join", &invite, "--name", "Cy"]);
    ada.wait_for("Ada (you) Cy");
}

#[test]
fn the_invite_outlives_a_guest_who_ends_the_room() {
    let Players { screens: [mut ada, mut bob], homes, invite } = Players::seated(&HOST);
    ada.press(ENTER);
    bob.wait_for("Ada wants these");
    bob.press("q");
    ada.wait_for("The invite still works.");
    assert_eq!(invite_of(&ada), invite);
    let _cy = homes[1].terminal(&["join", &invite, "--name", "Cy"]);
    ada.wait_for("Ada (you) Cy");
}
