//! Compares today's messages with captured ones, whose random values were different.

use std::collections::HashMap;

use serde_json::{Value, json};

/// These may differ from the transcript, but each captured value stands for one value throughout.
const RANDOM: [&str; 7] = ["room", "next_room", "token", "commitment", "secret", "pledge", "salt"];

/// Today's value for each random one in a transcript.
#[derive(Default)]
pub struct Aliases(HashMap<String, String>);

impl Aliases {
    /// A captured message as it is to be sent today. Random values that are new in it stand for themselves.
    pub fn translate(&mut self, captured: &Value) -> Value {
        let text = self.0.iter().fold(captured.to_string(), |text, (then, now)| text.replace(then, now));
        let message = serde_json::from_str(&text).unwrap();
        assert!(self.holds("", captured, &message));
        message
    }

    /// `today` must hold all that `captured` held, and may have more fields.
    #[track_caller]
    pub fn check(&mut self, line: &str, captured: &Value, today: &Value) {
        assert!(self.holds("", captured, today), "{line}\ncaptured: {captured}\n   today: {today}");
    }

    fn holds(&mut self, field: &str, captured: &Value, today: &Value) -> bool {
        match (field, captured, today) {
            // Words for a person, and the time.
            ("message", Value::String(_), Value::String(_))
            | ("seconds_left" | "away_seconds", Value::Number(_), Value::Number(_)) => true,
            // A client may have learnt more rule sets.
            ("rules", Value::Array(then), Value::Array(now)) => then.iter().all(|rules| now.contains(rules)),
            // A record.
            ("text", Value::String(then), Value::String(now)) => self.holds("", &lines(then), &lines(now)),
            (_, Value::String(then), Value::String(now)) if RANDOM.contains(&field) => {
                self.0.entry(then.clone()).or_insert(now.clone()) == now && then.len() == now.len()
            }
            (_, Value::Object(then), Value::Object(now)) => then
                .iter()
                .all(|(field, then)| now.get(field).is_some_and(|now| self.holds(field, then, now))),
            (_, Value::Array(then), Value::Array(now)) => {
                then.len() == now.len() && then.iter().zip(now).all(|(then, now)| self.holds("", then, now))
            }
            _ => captured == today,
        }
    }
}

fn lines(record: &str) -> Value {
    record.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

#[test]
fn a_message_may_gain_a_field_but_not_lose_or_change_one() {
    let captured = json!({"room": "AAA", "next": {"seat": 0}, "score": [1, 0]});
    let mut aliases = Aliases::default();
    assert!(aliases.holds(
        "",
        &captured,
        &json!({"room": "BBB", "next": {"seat": 0, "new": 1}, "score": [1, 0]})
    ));
    for today in [
        json!({"room": "CCC", "next": {"seat": 0}, "score": [1, 0]}),
        json!({"room": "BBB", "next": {"seat": 1}, "score": [1, 0]}),
        json!({"room": "BBB", "next": {}, "score": [1, 0]}),
        json!({"room": "BBB", "next": {"seat": 0}, "score": [1, 0, 0]}),
    ] {
        assert!(!aliases.holds("", &captured, &today), "{today}");
    }
}
