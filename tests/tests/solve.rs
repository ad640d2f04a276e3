//! The `solve` command of the real client.

use std::io::{self, Read};
use std::process::Command;

use missile_crisis_tests::binaries;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::{Value, json};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(binaries::client());
    command.arg("solve").args(arguments);
    command
}

/// Standard output, from a run that succeeds and has nothing to say on standard error.
fn text(arguments: &[&str]) -> String {
    let output = command(arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn value(arguments: &[&str]) -> Value {
    serde_json::from_str(&text(&[&["--json"], arguments].concat())).unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    let output = command(arguments).output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_counts_and_hints_for_the_classic_game_by_default() {
    assert_eq!(text(&[]), "1,296 codes are possible.\nA good guess is 1 2 3 4.\n");
    assert_eq!(value(&["1122:1,0"])["remaining"], 256);
    assert_eq!(text(&["1234:4,0"]), "1 code is possible: 1 2 3 4.\n");
    assert!(text(&["1112:2,2"]).starts_with("3 codes are possible.\n  1 1 2 1\n  1 2 1 1\n  2 1 1 1\n"));
}

#[test]
fn clues_are_read_as_people_type_them() {
    for clue in ["120:3,0", "1 2 10: 3, 0", "1,2,0:3,0"] {
        assert_eq!(
            value(&["--length", "3", "--symbols", "10", clue]),
            json!({"remaining": 1, "hint": [1, 2, 10]})
        );
    }
    assert_eq!(value(&["--length", "10", "--symbols", "10", "1234567890:0,10"])["remaining"], 1_334_961);
}

#[test]
fn colours_are_read_as_people_type_them_and_answered_in() {
    let won = json!(["red", "green", "blue", "black"]);
    for clue in ["RGBK:4,0", "r g b k: 4, 0", "Red, GREEN, blue, bla:4,0"] {
        assert_eq!(value(&[clue])["hint"], won, "{clue}");
    }
    assert_eq!(value(&["red", "green", "blue", "black:4,0"])["hint"], won);
    assert_eq!(value(&["RRGG:1,0", "RBYY:0,1"])["remaining"], value(&["1122:1,0", "1344:0,1"])["remaining"]);
    assert!(text(&["pink,gray,gray,pink:4,0"]).starts_with(
        "1 code is possible: pink grey grey pink.\nThat is for a box of pink, grey, red, green, blue and yellow."
    ));
    let own_box = text(&["--colours", "black,pink,lime", "BBPP:0,0"]);
    assert_eq!(own_box, "1 code is possible: lime lime lime lime.\n");
}

#[test]
fn what_is_not_a_colour_is_named() {
    for (arguments, words) in [
        (&["RGBX:1,0"][..], "\"x\" is not a colour"),
        (&["red,gren,red,red:1,0"], "\"gren\" is not a colour"),
        (&["bl,r,r,r:1,0"], "could be blue or black"),
        (&["RGB:1,0"], "needs 4 colours, and this one has 3"),
        (&["RGBY:1,0", "1234:1,0"], "\"1\" is not a colour"),
        (&["RGBY:1,0", "OPWW:1,0"], "With white there are more than 6 colours"),
        (&["--colours", "RGB", "RGBY:1,0"], "Use red, green or blue"),
        (&["--colours", "red,R"], "red twice"),
    ] {
        assert!(refusal(arguments).contains(words), "{}", refusal(arguments));
    }
}

#[test]
fn the_first_clue_that_contradicts_is_named() {
    let clues = ["1122:0,0", "1234:1,2", "5555:1,0"];
    assert_eq!(value(&clues), json!({"remaining": 0, "hint": null}));
    assert_eq!(text(&clues), "No code fits. Clue 2, \"1234:1,2\", contradicts what came before it.\n");
    assert!(text(&["1234:3,1"]).contains("Clue 1, \"1234:3,1\", contradicts the rules"));
}

#[test]
fn a_malformed_clue_is_named() {
    for clue in
        ["", "1234", "1234:1", "123:1,0", "1237:1,0", "12x4:1,0", "1234:3,2", "1234:255,255", "1234:-1,0"]
    {
        assert!(refusal(&["1122:1,0", clue]).starts_with(&format!("Clue 2, \"{clue}\", is malformed. ")));
    }
    assert!(!refusal(&["\x1b[2J:1,0"]).contains('\x1b'));
}

#[test]
fn thirty_clues_are_the_most() {
    assert_eq!(value(&["1122:1,0"; 30])["remaining"], 256);
    assert!(refusal(&["1122:1,0"; 31]).contains("at most 30"));
}

#[test]
fn it_plays_every_code_or_refuses_at_once() {
    assert_eq!(value(&["--all", "--strategy", "knuth"]), json!({"total": 5801, "worst": 5}));
    assert!(
        text(&["--all", "--strategy", "most-parts"]).contains("5668 in all, 4.373 on average, 6 at worst")
    );
    assert!(refusal(&["--all", "--length", "10", "--symbols", "10"]).contains("too large"));
}

#[test]
fn flags_that_make_no_sense_are_refused() {
    for (arguments, named) in [
        (&["--length", "0"][..], "--length"),
        (&["--symbols", "11"], "--symbols"),
        (&["--strategy", "knuth"], "--all"),
        (&["--all", "--strategy", "luck"], "most-parts"),
        (&["--all", "1122:1,0"], "--all"),
    ] {
        assert!(refusal(arguments).contains(named), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (_, writer) = io::pipe().unwrap();
    let output = command(&[]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_a_progress_bar() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(binaries::client());
    command.args(["solve", "--all"]);
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut shown = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(shown.contains("/1296 codes") && shown.contains("5801 in all"), "{shown:?}");
}
