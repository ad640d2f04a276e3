//! Speaks plain JSON, not the `protocol` crate's types, so that a change to the wire fails a test.

mod client;
mod ledger;
mod table;
mod tournament;

use serde_json::Value;

pub use client::Client;
pub use ledger::Ledger;
pub use table::Table;
pub use tournament::{Entrant, Tournament};

/// Asserts that `message` has each of `fields`. A `null` among them stands for an absent field.
#[track_caller]
pub fn assert_has(message: &Value, fields: Value) {
    for (name, expected) in fields.as_object().expect("fields are an object") {
        assert_eq!(&message[name], expected, "`{name}` of {message}");
    }
}

/// The `type` of each message.
pub fn kinds(messages: &[Value]) -> Vec<&str> {
    messages.iter().map(|message| text(&message["type"])).collect()
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}
