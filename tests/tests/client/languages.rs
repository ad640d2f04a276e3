//! Who gets which language, and that nothing is left outside it.

use missile_crisis_tests::patiently;
use protocol::{Message, Reason, Refusal};
use serde_json::json;
use words::{Label, Language, words};

use crate::support::{ANY_PORT, Home, Piped, invite_in, mock_server};

const STRETCHED: &str = Language::STRETCHED;

fn said(tag: &str, id: &'static str) -> String {
    Language::tagged(tag).unwrap().say(&Label(id).into())
}

/// Starts the client in a language, and types these lines.
fn start(home: &Home, tag: &str, command: &str, lines: &[&str]) -> Piped {
    let mut client = home.piped(&Vec::from_iter(command.split(' ').chain(["--language", tag])));
    lines.iter().for_each(|line| client.type_line(line));
    client
}

fn invite_from(host: &Piped) -> String {
    patiently("the invite", || invite_in(&host.output()))
}

#[test]
fn a_pipe_gets_english_whatever_the_system_and_the_setting_say() {
    let run = |tag: &str| {
        let home = Home::new();
        home.write("settings.json", &json!({"format": 1, "language": tag}).to_string());
        let locale = ["LANG", "LANGUAGE", "LC_ALL"].map(|variable| (variable, tag));
        let mut script = home.piped_with(&locale, &["--name", "Brave Otter"]);
        ["oui", "lesson", "haut", "down", "answer", "skip"].into_iter().for_each(|it| script.type_line(it));
        let ended = script.end();
        ended.output + &ended.errors + &home.piped_with(&locale, &["puzzle", "2999-01-01"]).end().errors
    };
    let english = run("en");
    assert!(english.contains("You won the level.") && english.contains("not out yet"), "{english}");
    assert_eq!(run("fr"), english);
}

#[test]
#[cfg(target_os = "linux")]
fn the_commands_for_programmers_stay_english_in_a_terminal() {
    let home = Home::new();
    let empty = home.write("empty.jsonl", "");
    let refusal = Refusal::new(Reason::NotNow, words!("refusal-server-full"));
    let invite = format!("{}/KQ7M2X", mock_server(move |_| json!(Message::Refused(refusal.clone()))));
    for (arguments, english) in [
        (&["verify", &empty][..], "it is empty"),
        (&["solve", "1122:1,0"], "codes"),
        (&["league", "--games", "2", "pip", "dot"], "Pip Puddle"),
        (&["bot", &invite, "--", "cat"], "The server has no space"),
    ] {
        home.terminal_in("fr_CA.UTF-8", &[&["--language", "fr"], arguments].concat()).wait_for(english);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_follows_the_flag_then_the_setting_then_the_system() {
    let home = Home::new();
    let speaks = |tag, arguments: &[&str]| {
        home.terminal_in("fr_CA.UTF-8", arguments).wait_for(&said(tag, "menu-puzzles"))
    };
    speaks("fr", &[]);
    home.write("settings.json", r#"{"format": 1, "language": "es"}"#);
    speaks("es", &[]);
    speaks("es", &["--plain"]);
    speaks("en", &["--language", "en"]);
}

#[test]
fn each_player_sees_their_own_language_and_not_that_of_the_host_who_runs_the_server() {
    let homes = [(); 4].map(|()| Home::new());
    let host = ["host", "--listen", ANY_PORT, "--name", "Brave Otter", "--language", "fr"];
    let mut host = homes[0].piped(&host);
    let invite = invite_from(&host);
    let mut guest = start(&homes[1], "en", &format!("join {invite} --name Sailor"), &[""]);
    host.type_line("oui");
    guest.wait_for("Brave Otter sails A");
    host.wait_for("Matelot mène le bateau B");
    host.type_line("dire bien joue");
    guest.wait_for("Brave Otter: Good game!");
    guest.type_line("resign");
    host.wait_for("Loutre Brave");
    host.wait_for("Matelot a abandonné.");

    let server = invite.split('/').next().unwrap();
    for (tag, home, hint, reason) in
        [("en", &homes[2], "hint", ". This "), ("fr", &homes[3], "indice", " coup")]
    {
        let refused = start(home, tag, &format!("watch {server}/KQ7M2X"), &[]).end();
        assert!(refused.errors.contains(&said(tag, "refusal-no-such-game")), "{refused:?}");
        // Whoever throws first may get no order, but has one by their second throw.
        let against_computer = format!("host --server {server} --computer --rules islands --levels 6");
        let player = start(home, tag, &against_computer, &["", "", "", hint]);
        patiently("a hint's reason", || player.output().contains(reason).then_some(()));
    }
}

#[test]
fn an_organiser_types_french_or_english_and_names_stay_as_they_are() {
    let homes = [Home::new(), Home::new()];
    let mut organiser =
        start(&homes[0], "fr", &format!("tournament --listen {ANY_PORT} --difficulty 1"), &[]);
    let player = start(&homes[1], "fr", &format!("join {} --name Zoé", invite_from(&organiser)), &[]);
    organiser.wait_for("Zoé");
    for (line, name) in [
        ("Renommer zoe en Aide en Bas", "Aide en Bas"),
        ("renommer Aide en Bas à Brave Otter", "Loutre Brave"),
        ("rename brave otter to Droite", "Droite"),
    ] {
        organiser.type_line(line);
        player.wait_for(&format!("ton nom en {name}."));
        organiser.wait_for(&format!("maintenant {name}."));
    }
}

/// Fails on a plain word that is not a name, an address, a file or a code.
#[track_caller]
fn assert_stretched(client: Piped, last: &'static str) {
    client.wait_for(&said(STRETCHED, last));
    let ended = client.end();
    let all = ended.output + &ended.errors;
    let words = all.split_whitespace().filter(|it| !it.contains('/') && !it.contains(char::is_numeric));
    let words = words.filter(|it| !["report-", "games-"].iter().any(|file| it.starts_with(file)));
    let plain = words.flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()));
    let plain = Vec::from_iter(plain.filter(|it| it.len() > 1 && *it != "Ada"));
    assert!(plain.is_empty(), "{plain:?} in {all}");
}

#[test]
fn plain_mode_has_no_word_from_outside_the_catalogue() {
    let play = |command, lines: &str, last| {
        let home = Home::new();
        assert_stretched(start(&home, STRETCHED, command, &Vec::from_iter(lines.split(','))), last);
    };
    play(
        "lesson",
        "help,left,where,look,targets,down,aim 1,launch 0 0,answer,answer",
        "advice-lesson-guarded",
    );
    let turns = ",hint,down,".repeat(4);
    play(
        "host --name Ada --computer --rules islands --levels 6",
        &format!("help,clock 0,,help,{turns}look,look 2 2,say,say wow,resign,review,no"),
        "review-working",
    );
    play(
        "mastermind --name Ada --difficulty 9",
        "help,coach,112233445,hint,hint,hint,cross 1,fill,what,board,resign,review,no",
        "ending-another-question",
    );

    let homes = [Home::new(), Home::new()];
    let tournament = format!("tournament --listen {ANY_PORT} --difficulty 1");
    let mut organiser = start(&homes[0], STRETCHED, &tournament, &["help"]);
    let player = start(&homes[1], STRETCHED, &format!("join {} --name Ada", invite_from(&organiser)), &["1"]);
    organiser.wait_for("Ada");
    ["names", "watch", "start"].into_iter().for_each(|line| organiser.type_line(line));
    player.wait_for(&Language::tagged(STRETCHED).unwrap().say(&words!("verdict-fair", is_code = true)));
    ["standings", "time", "end", "save"].into_iter().for_each(|line| organiser.type_line(line));
    organiser.wait_for("report-");
    assert_stretched(player, "commands-between-games");
    assert_stretched(organiser, "review-saving-results");
}

#[test]
fn words_from_a_server_that_cannot_be_used_give_way_to_its_english_and_never_steer() {
    let nest = |inner| json!({"id": "praise-block-twice", "args": {"other": inner, "moves": 2}});
    let launch = |fault| json!({"id": "refusal-launch", "args": {"fault": fault}});
    let full = json!({"id": "refusal-server-full"});
    let steering = "\x1b]0;x\x07\u{202e}";
    let known = [
        (full.clone(), words!("refusal-server-full").english(), "Le serveur n’a plus de place"),
        (launch(json!(steering)), words!("refusal-launch", fault = steering).english(), "?]0;x?? Choisis"),
    ];
    let unusable = [
        full,
        json!({"id": "refusal-of-the-future"}),
        json!({"id": "refusal-launch", "args": {"cause": "rain"}}),
        json!({"key": "refusal-launch"}),
        launch(json!([1.5])),
        launch(json!({"id": "refusal-of-the-future"})),
        (0..40).fold(json!("B"), |inner, _| nest(inner)),
    ];
    let unusable = unusable.map(|words| (words, "In English.".into(), "In English."));
    for (words, message, shown) in known.into_iter().chain(unusable) {
        let refusal =
            json!({"type": "refused", "reason": "not_now", "message": message, "message_words": words});
        let server = mock_server(move |_| refusal.clone());
        let ended = start(&Home::new(), "fr", &format!("watch {server}/KQ7M2X"), &[]).end();
        assert!(ended.errors.contains(shown), "{shown}: {ended:?}");
    }
}
