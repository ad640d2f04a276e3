//! Rooms that nobody comes back to.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table};
use missile_crisis_tests::{eventually, http};
use serde_json::json;

use crate::{create, levels};

#[tokio::test]
async fn an_empty_room_gives_up_its_place_and_can_still_be_resumed() {
    let server = Server::start(&["--max-rooms", "1", "--dormant-after", "100ms", "--max-per-address", "0"]);
    let mut table = Table::playing(&server, levels(2, 2)).await;
    let mut cy = Client::named(&server, "Cy").await;
    cy.refused(create(levels(1, 1)), "server_full").await;

    for player in &mut table.players {
        player.leave().await;
    }
    eventually("a free place", async || cy.ask(create(levels(1, 1))).await["type"] == "seated").await;

    for seat in [0, 1] {
        table.players[seat] = Client::resuming(&server, &table.room, &table.tokens[seat]).await;
        assert_eq!(table.players[seat].seq(), 4);
    }
    assert_eq!(table.play_out().await["reason"], "played");
}

#[tokio::test]
async fn a_finished_room_gives_up_its_place_when_the_last_one_leaves() {
    let server = Server::start(&["--max-rooms", "1", "--max-per-address", "0"]);
    let mut ada = Client::named(&server, "Ada").await;
    ada.create("missile_crisis", levels(1, 1)).await;
    ada.leave().await;
    eventually("a free place", async || ada.ask(create(levels(1, 1))).await["type"] == "seated").await;
}

/// Runs a server that keeps one kind of room for a second, and gives which of three rooms it still has once
/// the room `doomed` is gone: an occupied, a deserted and a finished one.
async fn survivors(keep: &str, doomed: usize) -> Vec<bool> {
    let server = Server::start(&[keep, "1s", "--dormant-after", "50ms", "--max-per-address", "0"]);
    let occupied = Table::playing(&server, levels(1, 1)).await;
    let deserted = Table::playing(&server, levels(1, 1)).await;
    let mut finished = Table::playing(&server, levels(1, 1)).await;
    finished.act(0, json!({"type": "resign"})).await;
    let rooms = [&occupied, &deserted, &finished].map(|table| table.room.clone());
    drop((deserted, finished));

    eventually("the room to go", async || http::record(&server, &rooms[doomed]).await.status == 404).await;
    let mut late = Client::named(&server, "Cy").await;
    late.refused(json!({"type": "watch", "room": rooms[doomed]}), "no_such_room").await;
    let mut kept = Vec::new();
    for room in &rooms {
        kept.push(http::record(&server, room).await.status == 200);
    }
    kept
}

#[tokio::test]
async fn deserted_and_finished_rooms_are_deleted_each_after_their_own_time() {
    let (dormant, finished) = tokio::join!(survivors("--keep-dormant", 1), survivors("--keep-finished", 2));
    assert_eq!(dormant, [true, false, true]);
    assert_eq!(finished, [true, true, false]);
}
