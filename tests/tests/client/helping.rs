//! What the client does for a player: throwing, hints and sailing home.

use missile_crisis_tests::terminal::{ENTER, Terminal};
use missile_crisis_tests::{patiently, play_until};

use crate::support::{ANY_PORT, FAIR, Home};

fn start(home: &Home, levels: &str) -> Terminal {
    let mut ada = home.terminal(&["host", "--computer", "--rules", "islands", "--levels", levels, "--new"]);
    ada.wait_for("Enter accept");
    ada.press(ENTER);
    ada
}

#[test]
fn throwing_is_automatic_until_it_is_turned_off_and_that_is_remembered() {
    let home = Home::new();
    let mut ada = start(&home, "6");
    ada.wait_for("order sails one square");
    ada.press("a");
    ada.wait_for("Auto throw off");
    ada.press("h");
    ada.wait_for(". This ");
    ada.press("qy");
    assert!(ada.exit_status().success());
    start(&home, "6").wait_for("Press Space");
}

#[test]
fn a_race_that_no_missile_can_change_plays_itself() {
    let home = Home::new();
    let ada = start(&home, "2");
    play_until("the end of the match", || ada.shows(FAIR).then_some(()));
}

#[test]
fn a_script_throws_for_itself_and_is_told_the_ways() {
    let home = Home::new();
    let mut ada = home.piped(&["host", "--computer", "--rules", "missiles", "--levels", "4"]);
    ada.type_line("");
    ada.wait_for("B has 4 moves to go: up 4.");
    ada.wait_for("Your throw");
    ada.wait_for("    0 1 2 3 4 5 6 7 8 9 0\n 0  # # # # # A");
    ada.type_line("aim 6 5");
    ada.wait_for("A still needs 4 moves. B needs 6 moves, not 4.");
}

#[test]
fn a_hint_against_the_computer_gives_one_order() {
    let home = Home::new();
    let mut ada = home.piped(&["host", "--computer", "--rules", "islands", "--levels", "6"]);
    ada.type_line("");
    let mut throws = 0;
    patiently("an order to give", || {
        let output = ada.output();
        if output.matches("Your throw").count() > throws {
            throws += 1;
            ada.type_line("");
        }
        output.contains("You may go").then_some(())
    });
    ada.type_line("hint");
    ada.wait_for("Hint: ");
    assert!(!ada.end().output.contains("The shortest way is"));
}

#[test]
fn a_hint_on_the_voyage_is_asked_about_and_outlasts_a_restart_but_not_a_rematch() {
    let home = Home::new();
    let path = home.write("progress.json", r#"{"format":2,"has_seen_lesson":true}"#);
    let mut ada = home.terminal(&["voyage"]);
    ada.wait_for("Win with no hints to earn a star.");
    ada.press("\r");
    let mut was_asked = false;
    patiently("a hint to be saved with the seat", || {
        let is_asked = ada.shows("Take a hint?");
        was_asked |= is_asked;
        ada.press(if is_asked { "y" } else { "h" });
        let paths = home.path().join("seats").read_dir().ok()?.flatten().map(|seat| seat.path());
        let seats = paths.filter(|path| path.extension().is_some_and(|it| it == "json"));
        let mut seats = seats.filter_map(|path| std::fs::read_to_string(path).ok());
        seats.find(|seat| seat.contains(r#""hints": "#) && !seat.contains(r#""hints": 0"#))
    });
    assert!(was_asked);
    ada.kill();

    let mut ada = home.piped(&[]);
    ["resume", "1", "resign"].iter().for_each(|line| ada.type_line(line));
    ada.wait_for("You gave up");
    patiently("the match to be noted with its hint", || {
        std::fs::read_to_string(&path).ok().filter(|it| it.contains(r#""captain":"pip","hasHints":true"#))
    });
    ada.wait_for("Play again?");
    ["again", "resign"].iter().for_each(|line| ada.type_line(line));
    patiently("the rematch to be noted with none", || {
        std::fs::read_to_string(&path).ok().filter(|it| it.contains(r#""captain":"pip"}"#))
    });
}

#[test]
fn help_before_play_tells_the_rules_on_offer() {
    let home = Home::new();
    let mut host = home.piped(&["host", "--rules", "islands", "--listen", ANY_PORT]);
    host.wait_for("The invite is");
    host.type_line("help");
    host.wait_for("round islands");
}
