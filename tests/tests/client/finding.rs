//! Finding a game and playing it again, through pipes.

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use serde_json::json;

use crate::support::{FAIR, Home, Piped, mock_server};

/// Throws, launches where it is offered, and otherwise follows the hint, until the match ends.
fn play(player: &mut Piped) {
    let mut heard = 0;
    patiently("the end of the match", || {
        let output = player.output();
        for line in output.lines().skip(heard) {
            heard += 1;
            if let Some((_, launch)) =
                line.split_once("Or launch, like ").filter(|_| !output.contains("launched"))
            {
                player.type_line(launch.trim_end_matches('.'));
            } else if let Some(way) = line.strip_prefix("The shortest way is ") {
                player.type_line(way.trim_end_matches('.'));
            } else if line.contains("You may go")
                && !output.lines().nth(heard - 2).unwrap().contains("shortest")
            {
                player.type_line("hint");
            } else if line.contains("throw: Enter") {
                player.type_line("");
            }
        }
        output.contains(FAIR).then_some(())
    });
}

#[test]
fn two_at_one_keyboard_play_with_missiles_and_the_record_verifies() {
    let home = Home::new();
    let mut both =
        home.piped(&["host", "--keyboard", "--rules", "missiles", "--levels", "4", "--name", "Ada"]);
    both.type_line("");
    play(&mut both);
    let output = both.end().output;
    assert!(output.contains("Ada's throw") && output.contains("Friend's throw"), "{output}");

    let record = home.record();
    assert_eq!(record.iter().filter(|event| event["type"] == "launched").count(), 1);
    let text: String = record.iter().map(|line| format!("{line}\n")).collect();
    let path = home.write("match.jsonl", &text);
    assert_eq!(home.run(&["verify", &path]).code, Some(0));
    assert!(home.run(&["replay", &path]).output.contains("launched a missile"));
}

#[test]
fn the_computer_needs_no_network_and_takes_a_rematch() {
    let home = Home::new();
    let mut ada = home.piped(&["host", "--computer", "hard", "--name", "Ada"]);
    ada.type_line("");
    ada.wait_for("Hard computer sails B");
    ada.type_line("resign");
    ada.wait_for("Play again?");
    ada.type_line("yes");
    ada.wait_for("Hard computer sails A");
    ada.type_line("resign");
    let output = ada.wait_for("Matches won: Hard computer 2, Ada 0.");
    assert!(!output.contains("invite"), "{output}");
}

#[test]
fn a_listed_game_is_found_followed_cheered_and_played_again() {
    let (server, homes) = (Server::start(&[]), [(); 4].map(|()| Home::new()));
    let address = server.address().to_string();
    let hidden = homes[3].piped(&["host", "--server", &address, "--name", "Hidden"]);
    hidden.wait_for("The invite is");
    let mut ada = homes[0].piped(&["host", "--server", &address, "--listed", "--name", "Ada"]);
    ada.wait_for("It is listed");
    let projector = homes[2].piped(&["watch", &address, "--follow"]);

    let mut bo = homes[1].piped(&["join", &address, "--name", "Bo"]);
    assert!(!bo.wait_for("1. Join Ada: levels 1 to 3.").contains("Hidden"));
    ["1", "say good luck", ""].into_iter().for_each(|line| bo.type_line(line));
    ada.wait_for("Bo: Good luck!");
    ada.type_line("");
    projector.wait_for("Ada sails A");

    bo.type_line("resign");
    for player in [&mut ada, &mut bo] {
        player.wait_for("Play again?");
        player.type_line("yes");
    }
    projector.wait_for("Bo sails A");
    bo.wait_for("Bo sails A");
    bo.type_line("resign");
    projector.wait_for("Matches won: Bo 0, Ada 2.");
    bo.end();

    let mut menu = homes[1].piped(&[]);
    menu.type_line("find");
    menu.wait_for(&format!("Enter for {address}."));
}

#[test]
fn a_quick_match_pairs_two_who_ask_on_a_clock() {
    let (server, homes) = (Server::start(&[]), [Home::new(), Home::new()]);
    let ask = |home: &Home, name| home.piped(&["quick", &server.address().to_string(), "--name", name]);
    let ada = ask(&homes[0], "Ada");
    ada.wait_for("Looking for someone");
    let bo = ask(&homes[1], "Bo");
    ada.wait_for("Bo joined.");
    bo.wait_for("20 seconds a turn?");
}

#[test]
fn a_lobby_that_is_unavailable_at_first_is_waited_for() {
    let mut refusal = Some(json!({"type": "refused", "reason": "unavailable", "message": "Away."}));
    let address = mock_server(move |_| refusal.take().unwrap_or(json!({"type": "rooms", "rooms": []})));
    let ended = Home::new().run(&["join", &address.to_string()]);
    assert!(ended.output.starts_with("No game is listed"), "{}", ended.errors);
}
