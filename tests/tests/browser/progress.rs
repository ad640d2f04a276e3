//! Progress that goes between the terminal and the page, and what a hint costs.

use std::fs;
use std::path::Path;
use std::process::Command;

use missile_crisis_tests::server::Server;
use missile_crisis_tests::{binaries, patiently};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Browser, home, step_until};

fn progress(home: &Path, flag: &str, file: &Path) -> String {
    let mut command = Command::new(binaries::client());
    let output =
        command.env("MISSILE_CRISIS_HOME", home).args(["progress", flag]).arg(file).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs a browser and Node"]
fn progress_goes_from_the_terminal_to_the_page_and_back_with_a_hinted_match() {
    let browser = Browser::start();
    let mut server = Server::start(&[]);
    let folder = TempDir::new().unwrap();
    let [there, back] = ["there.json", "back.json"].map(|name| folder.path().join(name));
    let facts = json!({
        "lesson": {"kind": "lesson"},
        "medal": {"kind": "medal", "size": 2},
        "attempt/1-1": {"kind": "attempt", "puzzle": "1-1", "rating": 700, "isSolved": true, "at": 5},
        "game/a/0": {"kind": "race", "room": "KQ7M2X", "seat": 0, "at": 6, "outcome": "won", "opponent": "<b>Bo", "isFriend": true},
    });
    fs::write(folder.path().join("progress.json"), json!({"format": 3, "facts": facts}).to_string()).unwrap();
    progress(folder.path(), "--save", &there);

    let ada = browser.phone(&format!("{}#scores", home(server.port())));
    ada.wait_for("your rating starts here");
    for words in ["Added 1 game, 1 puzzle and 2 other things.", "Nothing in that file is new"] {
        ada.upload("Merge saved progress", &there);
        ada.wait_for(words);
    }
    ["1 of 1 solved.", "<b>Bo"].iter().for_each(|words| ada.wait_for(words));
    ada.audit();

    let voyage = ada.sibling(&format!("{}#voyage", home(server.port())));
    voyage.push("Play: Pip Puddle");
    step_until("an order to give", || {
        voyage.offers("Hint").then_some(true).or_else(|| voyage.push_if_offered("Throw").then_some(false))
    });
    voyage.push("Hint");
    voyage.wait_for("only a win without them earns the star");
    voyage.push("Yes, a hint");
    let hints = ["Sail up. ", "Sail down. ", "Sail left. ", "Sail right. ", "Launch here. "];
    patiently("the hint", || hints.iter().any(|hint| voyage.shows(hint)).then_some(()));
    voyage.reload();
    ["Give up", "Yes, give up"].iter().for_each(|button| voyage.push(button));
    voyage.wait_for("You gave up.");
    voyage.close();

    ada.wait_for("Against Pip Puddle");
    server.kill();
    ada.download("Save my progress", &back);
    assert_eq!(progress(folder.path(), "--merge", &back), "Added 1 game.\n");
    assert!(progress(folder.path(), "--merge", &back).starts_with("Nothing"));
    let text = fs::read_to_string(&back).unwrap();
    assert!(text.contains(r#""captain":"pip","hasHints":true"#) && !text.contains("token"), "{text}");
    let saved: Value = text.parse().unwrap();
    assert!(facts.as_object().unwrap().iter().all(|(id, fact)| saved["facts"][id] == *fact), "{text}");
}
