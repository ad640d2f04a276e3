//! What the client remembers from one run to the next, and Mastermind's grid in words.

use missile_crisis_tests::terminal::{ENTER, Terminal};

use crate::support::Home;

fn answer(terminal: &mut Terminal, question: &str, line: &str) {
    terminal.wait_for(question);
    terminal.type_in(&format!("{line}{ENTER}"));
}

#[test]
fn two_at_one_keyboard_keep_their_names_with_one_press() {
    let home = Home::new();
    let host = ["host", "--keyboard", "--new", "--rules", "classic"];
    let mut both = home.terminal(&host);
    answer(&mut both, "Who is playing?", "Zoe and Kwame");
    both.wait_for("accept");
    both.wait_for("Kwame");
    both.kill();

    let mut both = home.terminal(&[&["--plain"], &host[..]].concat());
    answer(&mut both, "Enter for Zoe and Kwame.", "");
    answer(&mut both, "Enter accepts", "");
    both.wait_for("Zoe");
    both.wait_for("Kwame");
}

#[test]
fn a_person_gets_the_last_difficulty_and_coach_and_a_script_the_usual() {
    let home = Home::new();
    let mut ada = home.terminal(&["--plain"]);
    answer(&mut ada, "Type a number.", "mastermind");
    answer(&mut ada, "Enter for 4.", "9");
    answer(&mut ada, "Your guess?", "coach");
    answer(&mut ada, "The coach is on.", "quit");
    ada.exit_status();

    let mut script = home.piped(&[]);
    ["mastermind", "", "coach"].into_iter().for_each(|line| script.type_line(line));
    script.wait_for("Enter for 4.");
    script.wait_for("The coach is on.");
    script.end();

    let mut ada = home.terminal(&["--plain"]);
    answer(&mut ada, "Type a number.", "mastermind");
    answer(&mut ada, "Enter for 9.", "");
    answer(&mut ada, "The coach is on.", "coach");
    ada.wait_for("The coach is off.");
}

#[test]
fn the_grid_is_in_words_and_is_saved_with_the_game() {
    let home = Home::new();
    let mut ada = home.piped(&["mastermind", "--difficulty", "9"]);
    ["cross 1", "fill"].into_iter().for_each(|line| ada.type_line(line));
    ada.wait_for("Place 9 can be 1, 2, 3, 4, 5, 6, 7, 8 or 9.");
    let lines = ["123456789", "cross 456789", "cross 1 and 2 in place 3", "cross 1 in 10"];
    lines.into_iter().for_each(|line| ada.type_line(line));
    ada.wait_for("Place 3 can only be 3.");
    ada.wait_for("The places go from 1 to 9.");
    ada.end();

    let mut ada = home.piped(&["mastermind", "--difficulty", "9"]);
    ada.type_line("grid");
    ada.wait_for("Place 2 can be 1, 2 or 3.");
    ada.wait_for("Place 3 can only be 3.");
}

#[test]
fn the_plain_menu_ends_with_the_language() {
    let home = Home::new();
    let mut script = home.piped(&[]);
    script.wait_for("23. Language: English · ");
    ["23", "español"].into_iter().for_each(|line| script.type_line(line));
    script.wait_for("1. The system's language");
    script.end();
    let settings = std::fs::read_to_string(home.path().join("settings.json")).unwrap();
    assert!(settings.contains(r#""es""#), "{settings}");
}
