//! The server binary, as its clients and its operator see it.

mod agreeing;
mod clock;
mod dice;
mod expiry;
mod frames;
mod leaving;
mod limits;
mod mastermind;
mod playing;
mod process;
mod records;
mod refusals;
mod resuming;
mod sample;
mod watching;

use serde_json::{Value, json};

/// Terms as a client may send them.
fn levels(from: u8, to: u8) -> Value {
    json!({"from": from, "to": to})
}

/// The same terms as the server sends them.
fn filled(from: u8, to: u8) -> Value {
    json!({"from": from, "to": to, "goal": "strait", "rules": "classic", "turn_seconds": 0})
}

fn create(terms: Value) -> Value {
    json!({"type": "create", "game": "missile_crisis", "terms": terms})
}

fn agree(terms: Value) -> Value {
    json!({"type": "agree", "terms": terms})
}
