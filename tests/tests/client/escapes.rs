//! Text from a server never steers the terminal.

use serde_json::{Value, json};

use crate::support::{Home, mock_server};

/// Sets the title, rings, starts a sequence with one character, and reverses the text.
const STEERING: &str = "\x1b]0;x\x07\u{9b}2J\u{202e}";

/// Gives an invite to a server that answers one client's `watch` with `answer`.
fn mock(answer: Value) -> String {
    let address = mock_server(move |kind| if kind == "watch" { answer.clone() } else { refusal() });
    format!("{address}/KQ7M2X")
}

fn refusal() -> Value {
    json!({"type": "refused", "reason": "not_now", "message": format!("Go{STEERING}away")})
}

fn snapshot(name: &str, row: &str) -> Value {
    json!({
        "type": "snapshot", "room": "KQ7M2X", "game": "missile_crisis", "seq": 4, "phase": "playing",
        "terms": {"from": 1, "to": 1, "goal": "strait", "rules": "classic", "turn_seconds": 0},
        "commitment": "0".repeat(64), "next": {"seat": 0, "action": "roll"},
        "players": [{"name": name, "present": true}, {"name": "Bob", "present": true}],
        "level": 1, "board": ["#####", row, "#####"], "paths": [[[0, 2]], [[2, 2]]], "score": [0, 0], "throw": 0,
    })
}

/// Each answer, and words which show that the client has dealt with it.
fn cases() -> [(Value, &'static str); 3] {
    [
        (refusal(), "Go?]0;x??2J?away"),
        (snapshot(STEERING, " #~# "), "not a Missile Crisis server"),
        (snapshot("Ada", STEERING), "a false board"),
    ]
}

#[test]
fn in_lines_of_text() {
    for (answer, words) in cases() {
        let home = Home::new();
        let mut client = home.piped(&["watch", &mock(answer)]);
        client.type_line("quit");
        let ended = client.end();
        let all = ended.output + &ended.errors;
        assert!(all.contains(words), "{all:?}");
        assert!(!all.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{all:?}");
    }
}

#[cfg(unix)]
#[test]
fn on_the_screen() {
    for (answer, words) in cases() {
        let home = Home::new();
        let client = home.terminal(&["watch", &mock(answer)]);
        client.wait_for(words);
        // The client sets titles of its own.
        let all = client.raw_output().replace("\x1b]2;", "");
        assert!(!all.contains("\x1b]") && !all.contains(['\x07', '\u{9b}', '\u{202e}']), "{all:?}");
    }
}
