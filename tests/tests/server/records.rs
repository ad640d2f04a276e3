use missile_crisis_tests::http;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, text};
use serde_json::{Value, json};

use crate::dice::{SALTS, hash};
use crate::{filled, levels};

fn lines(record: &str) -> Vec<Value> {
    assert!(record.ends_with('\n'));
    record.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[tokio::test]
async fn a_record_is_the_header_and_the_events_and_nothing_private() {
    let server = Server::start(&[]);
    let mut table = Table::pledged(&server, levels(1, 3), [Some(&hash(SALTS[0])), None]).await;
    table.act(0, json!({"type": "agree", "terms": levels(2, 2), "salt": SALTS[0]})).await;
    table.act(1, json!({"type": "agree", "terms": levels(2, 2)})).await;
    let header = [json!({
        "format": 1, "room": table.room, "game": "missile_crisis", "terms": filled(1, 3), "name": "Ada",
        "commitment": table.players[0].snapshot["commitment"], "pledge": hash(SALTS[0]),
    })];
    assert_eq!(lines(&http::record(&server, &table.room).await.body), [&header, table.events()].concat());

    table.play_out().await;
    let typed = format!("{}-%20{}", &table.room[..3], &table.room[3..]).to_lowercase();
    let response = http::record(&server, &typed).await;
    assert_eq!(response.header("content-type"), Some("application/jsonl; charset=utf-8"));
    assert_eq!(lines(&response.body), [&header, table.events()].concat());
    let reply = table.players[1].ask(json!({"type": "record"})).await;
    assert_eq!(reply, json!({"type": "record", "text": response.body}));
}

#[tokio::test]
async fn a_long_record_comes_over_the_socket_in_fragments() {
    let server = Server::start(&[]);
    let mut table = Table::seated(&server, levels(1, 1)).await;
    table.haggle(150).await;
    // The client takes no frame above 4 KiB.
    let reply = Client::watching(&server, &table.room).await.ask(json!({"type": "record"})).await;
    let record = text(&reply["text"]);
    assert!(record.len() > 4 * 4096);
    assert_eq!(lines(record)[1..], *table.events());
    assert_eq!(http::record(&server, &table.room).await.body, record);
}

#[tokio::test]
async fn every_other_request_gets_a_status() {
    let server = Server::start(&[]);
    assert_eq!(http::get(&server, "/healthz").await.body, "ok\n");
    assert_eq!(http::request(&server, "PUT", "/healthz").await.header("allow"), Some("GET, HEAD"));
    assert_eq!(http::get(&server, "/kq7-m2x").await.header("location"), Some("/rooms/KQ7M2X"));
    for (method, path, status) in [
        ("GET", "/KQ7M2X", 303),
        ("GET", "/healthz", 200),
        ("HEAD", "/healthz", 200),
        ("POST", "/healthz", 405),
        ("GET", "/ws", 400),
        ("GET", "/nowhere", 404),
        ("GET", "/rooms/AAAAAA/record", 404),
    ] {
        assert_eq!(http::request(&server, method, path).await.status, status, "{method} {path}");
    }
}
