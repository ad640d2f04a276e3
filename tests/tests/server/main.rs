//! The server binary, as its clients and its operator see it.

mod agreeing;
mod banks;
mod clock;
mod coach;
mod computer;
mod days;
mod dice;
mod expiry;
mod frames;
mod keyboard;
mod leaving;
mod lessons;
mod limits;
mod listing;
mod mastermind;
mod metrics;
mod missiles;
mod odds;
mod outages;
mod phrases;
mod playing;
mod process;
mod quick;
mod records;
mod refusals;
mod rematch;
mod reopening;
mod resuming;
mod sample;
mod storage;
mod stores;
mod support;
mod teaching;
mod tournaments;
mod watching;

use missile_crisis_tests::http;
use missile_crisis_tests::server::Server;
use room::audit::audit;
use room::record::Record;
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

fn with_missiles(from: u8, to: u8) -> Value {
    json!({"from": from, "to": to, "rules": "missiles"})
}

fn against(opponent: &str, terms: Value) -> Value {
    json!({"type": "create", "game": "missile_crisis", "terms": terms, "opponent": opponent})
}

/// Asserts that the rules and the dice hold in a room's record.
async fn assert_sound(server: &Server, room: &str) {
    let record = Record::read_whole(http::record(server, room).await.body.as_bytes()).unwrap();
    assert_eq!(audit(&record).err(), None);
}
