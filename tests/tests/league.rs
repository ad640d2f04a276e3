//! The `league` command of the real client, with bots that are shell scripts.

#![cfg(target_os = "linux")]

use std::process::Stdio;

use missile_crisis_tests::class::{Class, READ, SAIL};
use missile_crisis_tests::{is_running, patiently};
use serde_json::{Value, json};

/// The players, and what was said on standard error.
fn league(class: &Class, arguments: &[&str]) -> (Vec<Value>, String) {
    let output = class.run(&[&["league", "--json", "--seed", "7"], arguments].concat());
    assert!(output.status.success(), "{output:?}");
    let results: Value = serde_json::from_slice(&output.stdout).unwrap();
    (results["players"].as_array().unwrap().clone(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn two_copies_score_exactly_half_even_if_they_remember_and_a_seed_repeats() {
    let class = Class::empty();
    // Every fifth answer takes the first legal direction.
    let stray =
        r#"n=$((n + 1)); if [ $((n % 5)) = 0 ]; then way=${q##*\"directions\":[}; way=${way%%[],]*}; fi;"#;
    let bot = class.bot("ada", &format!("{READ} {stray} {SAIL}; done"));
    for pair in [[bot.as_str(); 2], ["marlo"; 2]] {
        let (players, _) = league(&class, &[&["--games", "6"], &pair[..]].concat());
        assert!(
            players.iter().all(|it| it["score"] == 0.5 && it["games"] == 6 && it["faults"] == 0),
            "{players:?}"
        );
    }
    let arguments = ["--games", "8", &bot, "KIT", &bot];
    let (players, _) = league(&class, &arguments);
    assert_eq!(Vec::from_iter(players.iter().map(|it| &it["name"])), ["ada", "Crafty Kit", "ada 2"]);
    assert_eq!((&players[0]["score"], &players[0]["like"]), (&players[2]["score"], &json!([2])));
    assert!(players[1]["score"].as_f64() > Some(0.8), "{players:?}");
    assert_eq!(league(&class, &arguments).0, players);
}

#[test]
fn in_a_large_league_too_every_copy_plays_every_other_and_scores_half() {
    let class = Class::empty();
    let bot = class.bot("ada", &format!("{READ} {SAIL}; done"));
    let (players, _) =
        league(&class, &[&["--game", "classic", "--games", "2"], &[bot.as_str(); 13][..]].concat());
    assert!(
        players.iter().all(|it| it["score"] == 0.5 && it["games"] == 24 && it["faults"] == 0),
        "{players:?}"
    );
}

#[test]
fn the_standings_place_a_bot_among_captains_and_its_games_can_be_checked_and_reviewed() {
    let class = Class::empty();
    let bot = class.bot("<b>&co", &format!("{READ} {SAIL}; done")).replace("<b>&co.sh", "'<b>&co.sh'");
    let output = class.run(&["league", "--seed", "1", "--games", "40", "--out", "out", &bot, "pip", "kit"]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("between Pip Puddle and Crafty Kit"), "{text}");
    let page = std::fs::read_to_string(class.path("out/standings.html")).unwrap();
    assert!(page.contains("&lt;b>&amp;co") && !page.contains("<b>&co"));
    let game = text.split_whitespace().last().unwrap();
    for command in ["verify", "review"] {
        assert!(class.run(&[command, game]).status.success(), "{command} {game}");
    }
    let again = class.run(&["league", "--out", "out", "pip", "kit"]);
    assert!(!again.status.success() && String::from_utf8_lossy(&again.stderr).contains("not empty"));
}

#[test]
fn the_standings_fit_80_columns_and_claim_only_what_the_games_show() {
    let class = Class::empty();
    let bot = class.bot("a_rather_long_name", &format!("{READ} {SAIL}; done"));
    let table = |arguments: &[&str]| {
        let text =
            String::from_utf8(class.run(&[&["league", "--games", "2", &bot], arguments].concat()).stdout);
        text.unwrap().split_once("For a projector").unwrap().0.to_owned()
    };
    let (race, alone) = (table(&["fizz", "pip", "bo"]), table(&["--game", "mastermind"]));
    assert!(race.lines().chain(alone.lines()).all(|line| line.chars().count() <= 80), "{race}{alone}");
    assert!(race.contains("too close") && !["above", "below", "between"].iter().any(|it| race.contains(it)));
    assert!(alone.contains("guesses a code") && !alone.contains('%'), "{alone}");
}

#[test]
fn each_mistake_of_a_beginner_is_explained_and_loses_its_games() {
    let class = Class::empty();
    for (script, words) in [
        (format!("{READ} printf 'thinking\\033[2J\\n'; {SAIL}; done"), "standard error"),
        (format!("{READ} echo \"{{'sail': 'D'}}\"; done"), "json.dumps"),
        (format!("{READ} echo '{{\"sail\": \"down\"}}'; done"), "looks like"),
        (format!("{READ} echo '{{\"launch\": [0, -1]}}'; done"), "illegal. A missile must land on water."),
        ("read -r q; echo 'NameError: x' >&2; exit 3".into(), "| NameError: x"),
        (format!("{READ} printf 'Question? '; {SAIL}; done"), "give input() no prompt"),
        ("read -r q".into(), "in a loop"),
        ("yes | tr -d '\\n'".into(), "more than 65536 bytes"),
    ] {
        let (players, said) = league(&class, &["--games", "2", &class.bot("bad", &script), "pip"]);
        assert!(said.contains(words) && !said.contains('\u{1b}'), "{said}");
        assert_eq!((&players[0]["score"], &players[0]["faults"]), (&json!(0.0), &json!(2)), "{said}");
        let saved = said.lines().find_map(|line| line.split_once("sh bad.sh < ")).unwrap().1;
        let question: Value = serde_json::from_slice(&std::fs::read(saved).unwrap()).unwrap();
        assert_eq!((&question["game"], &question["you"]["missiles"]), (&json!("missile_crisis"), &json!(3)));
    }
    assert!(league(&class, &["pithon3 bot.py", "pip"]).1.contains("pithon3 was not found"));
    assert_eq!(league(&class, &["sh misspelt.py", "pip"]).0[0]["name"], "misspelt");
}

#[test]
fn a_bot_that_gives_no_answer_in_time_is_told_why_and_is_soon_asked_no_more() {
    let class = Class::empty();
    let bots = [
        ("stuck", r#"sed 's/.*"onward":\("."\).*/{"sail": \1}/'"#, "never flushed"),
        ("endless", "echo $$ >> pids; sleep 600 & echo $! >> pids; wait", "endless loop"),
        ("silent", "cat > /dev/null", "printed no answer"),
    ];
    let commands = bots.map(|(name, script, _)| class.bot(name, script));
    let (players, said) =
        league(&class, &["--seconds", "1", &commands[0], &commands[1], &commands[2], "pip"]);
    assert!(bots.iter().all(|bot| said.contains(bot.2)) && said.contains("asked no more"), "{said}");
    assert_eq!(players[3]["score"], 1.0);
    // One fault ends each of the 120 games, whether or not the bot was still asked.
    assert_eq!(players.iter().filter_map(|it| it["faults"].as_u64()).sum::<u64>(), 120);
    assert_all_end(&class);
}

#[test]
fn no_bot_outlives_a_league_that_is_killed() {
    let class = Class::empty();
    let bot = class.bot("endless", "sleep 600 & echo $$ $! >> pids; wait");
    let mut league =
        class.command(&["league", "--seconds", "600", &bot, "pip"]).stderr(Stdio::null()).spawn().unwrap();
    patiently("a bot", || std::fs::read_to_string(class.path("pids")).ok().filter(|it| it.ends_with('\n')));
    league.kill().unwrap();
    league.wait().unwrap();
    assert_all_end(&class);
}

fn assert_all_end(class: &Class) {
    for id in std::fs::read_to_string(class.path("pids")).unwrap().split_whitespace() {
        patiently("the end of a bot", || (!is_running(id.parse().unwrap())).then_some(()));
    }
}

#[test]
fn in_mastermind_all_get_the_same_codes() {
    let class = Class::empty();
    let guessing =
        |name, guess| class.bot(name, &format!("while read -r q; do echo '{{\"guess\": {guess}}}'; done"));
    let bots = [guessing("ones", "[1, 1, 1, 1]"), guessing("twos", "[2, 2, 2, 2]"), guessing("short", "[7]")];
    let (players, said) = league(
        &class,
        &["--game", "mastermind", "--games", "3", "--out", "out", &bots[0], &bots[1], &bots[2]],
    );
    assert_eq!(
        (&players[0]["games"], &players[0]["guesses"], &players[2]["faults"]),
        (&json!(3), &json!(11.0), &json!(3))
    );
    assert!(said.contains("illegal"), "{said}");
    let code = |file: &str| {
        let record = std::fs::read_to_string(class.path(file)).unwrap();
        record.lines().last().unwrap().parse::<Value>().unwrap()["code"].clone()
    };
    assert_eq!(code("out/1_ones/code-2.jsonl"), code("out/2_twos/code-2.jsonl"));
    assert_ne!(code("out/1_ones/code-2.jsonl"), code("out/1_ones/code-3.jsonl"));
}
