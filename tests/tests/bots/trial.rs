//! The `bot` command with no invite, and its starters.

use std::fs;

use missile_crisis_tests::class::{Class, READ, SAIL};
use missile_crisis_tests::terminal::{ENTER, Terminal};
use serde_json::Value;

/// The exit code, standard output and standard error.
fn run(class: &Class, arguments: &[&str]) -> (Option<i32>, String, String) {
    let output = class.run(arguments);
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The full screen, with a bot that runs this script.
fn on_screen(class: &Class, script: &str, flags: &[&str]) -> Terminal {
    Terminal::start(
        &class.path("home"),
        &[&["bot"], flags, &["--name", "Zed", "--", "sh", "-c", script]].concat(),
    )
}

#[test]
fn in_a_pipe_a_bot_plays_a_captain_to_the_end_and_nothing_is_kept() {
    let class = Class::empty();
    let bot = class.bot("ada", &format!("{READ} echo pondering >&2; {SAIL}; done"));
    let (code, said, notes) = run(&class, &["bot", "--captain", "Dot", "--", &bot]);
    assert!(said.contains("wins the match") && said.contains("the dice were fair"), "{said}");
    assert!(notes.contains("| pondering") && !said.contains("pondering"), "{notes}");
    assert_eq!(code, Some(0));
    let mut kept = fs::read_dir(class.path("home")).into_iter().flatten().flatten();
    assert!(kept.all(|file| file.file_name() == "choices.json"));

    let (code, said, notes) = run(&class, &["bot", "--game", "mastermind", "--", &bot]);
    assert!(code == Some(3) && said.contains("ada gave up") && notes.contains("The question was"), "{notes}");
}

#[test]
fn the_full_screen_shows_a_note_and_explains_a_fault_once_it_has_closed() {
    let class = Class::empty();
    let go = class.path("go");
    let script = format!(
        "{READ} echo pondering >&2; {SAIL}; read -r q; until [ -e {} ]; do sleep 0.05; done; echo oops; done",
        go.display()
    );
    let mut terminal = on_screen(&class, &script, &["--seconds", "60", "--captain", "pip"]);
    terminal.wait_for("pondering");
    fs::write(go, "").unwrap();
    terminal.wait_for("The bot had a fault");
    assert!(!terminal.raw_output().contains("oops"));
    terminal.type_in("q");
    assert_eq!(terminal.exit_status().exit_code(), 3);
    terminal.wait_for_sequence("`oops`, which is not an answer");
}

#[test]
fn the_author_plays_the_bot_and_has_a_rematch() {
    let class = Class::empty();
    let mut terminal =
        on_screen(&class, &format!("{READ} {SAIL}; done"), &["--against-me", "--game", "classic", "--plain"]);
    terminal.wait_for("Zed");
    terminal.type_in(&format!("yes{ENTER}"));
    terminal.wait_for_sequence("Level 1");
    terminal.type_in(&format!("quit{ENTER}no{ENTER}"));
    terminal.wait_for_sequence("is not kept, so leaving ends it");
    terminal.type_in(&format!("resign{ENTER}yes{ENTER}"));
    terminal.wait_for("Play again?");
    terminal.type_in(&format!("yes{ENTER}"));
    terminal.wait_for("swapped");
}

#[test]
fn a_starter_never_overwrites_a_file() {
    let class = Class::empty();
    fs::write(class.path("bot.py"), "mine").unwrap();
    assert!(run(&class, &["bot", "--new", "py"]).1.contains("missile-crisis bot -- python3 bot2.py"));
    let (code, _, said) = run(&class, &["bot", "--new", "python", "bot.py"]);
    assert!(code == Some(1) && said.contains("exists already"), "{said}");
    assert_eq!(fs::read_to_string(class.path("bot.py")).unwrap(), "mine");
}

#[test]
#[ignore = "needs Python and Node.js: run scripts/test-all"]
fn each_starter_plays_as_it_says_repeats_from_a_seed_and_leaves_room_to_improve() {
    for (language, file) in [("python", "bot.py"), ("javascript", "bot.js")] {
        for (game, rival) in [("islands", "fizz"), ("mastermind", file)] {
            let class = Class::empty();
            let (_, said, _) = run(&class, &["bot", "--new", language, "--game", game]);
            let advice = said.lines().find_map(|line| line.strip_prefix("  missile-crisis ")).unwrap();
            assert_eq!(run(&class, &Vec::from_iter(advice.split(' '))).0, Some(0), "{advice}");
            let league = || {
                let (_, json, _) =
                    run(&class, &["league", "--json", "--seed", "1", "--game", game, file, rival]);
                json.parse::<Value>().unwrap()["players"][0].clone()
            };
            let starter = league();
            assert_eq!((&starter["faults"], &starter), (&0.into(), &league()));
            assert!(
                starter["score"].as_f64() < Some(0.5) || starter["guesses"].as_f64() > Some(5.0),
                "{starter}"
            );
        }
    }
}
