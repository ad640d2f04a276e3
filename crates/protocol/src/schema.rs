//! Makes `schema.json`. Only tests derive `JsonSchema`, so schemars is no part of this crate's interface.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::{
    Bytes32, CodeTerms, Event, Header, Message, Name, Number, Offer, Practice, Problem, RaceTerms, Replay,
    Report, Request, Results, Review, RoomCode, Seat, Verdict,
};

/// Writes a schema by hand, for the types whose form on the wire is not their shape in Rust.
macro_rules! by_hand {
    ($($name:ident: $schema:expr,)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                $schema(generator)
            }
        }
    )*};
}

by_hand! {
    Seat: |_| json_schema!({"type": "integer", "enum": Seat::BOTH}),
    Number: |_| json_schema!({"type": "integer", "minimum": 0}),
    Bytes32: |_| json_schema!({"type": "string", "pattern": "^[0-9a-f]{64}$"}),
    RoomCode: |_| json_schema!({"type": "string", "pattern": "^[0-9A-Z]+$"}),
    Name: |_| json_schema!({"type": "string", "minLength": 1, "maxLength": Name::MAX_LENGTH}),
    Offer: offer,
}

/// A number, a text, or a message of `languages/en.ftl` with its arguments.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes `words::Words`")]
pub enum Words {
    Number(i64),
    Text(String),
    Message { id: String, args: Option<BTreeMap<String, Self>> },
}

fn offer(generator: &mut SchemaGenerator) -> Schema {
    let [mut race, mut code] = [RaceTerms::json_schema(generator), CodeTerms::json_schema(generator)];
    race.insert("required".into(), json!(["from", "to"]));
    code.insert("required".into(), json!(["length", "symbols"]));
    json_schema!({"description": "Terms as a client sends them, with defaults left out.", "anyOf": [race, code]})
}

/// Removes `Unknown`, which stands for what a newer peer sends, and is never on the wire itself.
fn drop_unknown(schema: &mut Schema) {
    let is_unknown = |choice: &Value| {
        [choice, &choice["const"], &choice["properties"]["type"]["const"]].contains(&&json!("unknown"))
    };
    for list in ["enum", "oneOf"] {
        if let Some(Value::Array(choices)) = schema.get_mut(list) {
            choices.retain(|choice| !is_unknown(choice));
        }
    }
    // Validators know none of Rust's number formats.
    schema.remove("format");
}

fn schema() -> Value {
    let mut generator = schemars::generate::SchemaSettings::draft2020_12()
        .with_transform(RecursiveTransform(drop_unknown))
        .into_generator();
    let lines = [
        generator.subschema_for::<Request>(),
        generator.subschema_for::<Message>(),
        generator.subschema_for::<Event>(),
        generator.subschema_for::<Header>(),
        generator.subschema_for::<Review>(),
        generator.subschema_for::<Replay>(),
        generator.subschema_for::<Problem>(),
        generator.subschema_for::<Verdict>(),
        generator.subschema_for::<Practice>(),
        generator.subschema_for::<Report>(),
        generator.subschema_for::<Results>(),
    ];
    json!({
        "$schema": generator.settings().meta_schema,
        "title": format!("Missile Crisis, protocol {}", crate::VERSION),
        "description": "A client sends a Request, and a server a Message or an Event. A record is a Header and Events. \
    The others come over HTTP.",
        "anyOf": lines,
        "$defs": generator.take_definitions(true),
    })
}

#[test]
fn the_schema_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/schema.json");
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, format!("{:#}\n", schema())).unwrap();
    }
    let stored: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(stored == schema(), "schema.json is out of date: run this test with UPDATE_SCHEMA=1");
}
