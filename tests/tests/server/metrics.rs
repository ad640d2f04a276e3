use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table};
use missile_crisis_tests::{eventually, http};
use serde_json::json;

use crate::levels;

async fn read(server: &Server, name: &str) -> Option<f64> {
    let report = http::get(server, "/metrics").await;
    assert_eq!(report.header("content-type"), Some("text/plain; version=0.0.4"));
    report.body.lines().find_map(|line| line.strip_prefix(&format!("missile_crisis_{name} "))?.parse().ok())
}

#[tokio::test]
async fn connections_rooms_actions_refusals_and_their_times_are_counted() {
    let server = Server::start(&[]);
    let mut table = Table::playing(&server, levels(5, 5)).await;
    for _ in 0..4 {
        table.step().await;
    }
    table.players[0].refused(json!({"type": "roll", "after": 0}), "stale").await;
    let mut stranger = Client::connect(&server).await;
    for _ in 0..2 {
        stranger.refused(json!({"type": "dance"}), "bad_message").await;
    }

    // The guest's joining, two proposals and four steps were stored, and before them the room itself.
    for (name, count) in [
        ("rooms", 1),
        ("actions_total", 7),
        ("action_seconds_count", 6),
        ("commit_seconds_count", 8),
        (r#"refusals_total{reason="stale"}"#, 1),
        (r#"refusals_total{reason="bad_message"}"#, 2),
    ] {
        assert_eq!(read(&server, name).await, Some(count.into()), "{name}");
    }
    assert!(read(&server, "action_seconds_sum").await > Some(0.0));
    eventually("three, and this request", async || read(&server, "connections").await == Some(4.0)).await;
    drop(table);
    eventually("two to go", async || read(&server, "connections").await == Some(2.0)).await;
}
