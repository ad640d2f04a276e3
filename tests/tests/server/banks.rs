//! Each player's time for the whole match.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, assert_has};
use serde_json::{Value, json};

use crate::{agree, assert_sound, create, levels};

async fn knowing_banks(server: &Server, name: &str) -> Client {
    let mut client = Client::connect(server).await;
    client.ask(json!({"type": "hello", "protocol": 1, "name": name, "features": ["bank_seconds"]})).await;
    client
}

async fn playing(server: &Server, bank_seconds: u64) -> Table {
    let terms = json!({"from": 10, "to": 10, "bank_seconds": bank_seconds});
    let players = [knowing_banks(server, "Ada").await, knowing_banks(server, "Bob").await];
    let mut table = Table::of(players, terms.clone(), [None, None]).await;
    table.agree(terms).await;
    table
}

async fn banks_as_watched(server: &Server, room: &str) -> Value {
    let mut watcher = knowing_banks(server, "Cy").await;
    watcher.watch(room).await;
    watcher.snapshot["banks"].clone()
}

#[tokio::test]
async fn whoever_uses_up_their_bank_loses_and_the_record_is_sound() {
    let server = Server::start(&[]);
    let mut table = playing(&server, 1).await;
    let (stalling, _) = table.awaited();
    let finished = table.players[0].event(|event| event["type"] == "finished").await;
    assert_has(&finished, json!({"reason": "timeout", "winner": 1 - stalling}));
    let banks = table.players[0].notice_that("banks", |banks| banks["running"].is_null()).await;
    assert_eq!([&banks["millis"][stalling], &banks["millis"][1 - stalling]], [0, 1000]);
    assert_sound(&server, &table.room).await;
}

#[tokio::test]
async fn what_was_spent_stays_spent_through_a_kill() {
    let mut server = Server::start(&[]);
    let mut table = playing(&server, 600).await;
    let (seat, _) = table.awaited();
    missile_crisis_tests::eventually("the bank to run down", async || {
        banks_as_watched(&server, &table.room).await["millis"][seat].as_u64() < Some(599_900)
    })
    .await;
    while table.awaited().0 == seat {
        table.step().await;
    }
    let before = banks_as_watched(&server, &table.room).await;
    server.restart();
    let after = banks_as_watched(&server, &table.room).await;
    assert!(after["millis"][seat].as_u64() < Some(599_900));
    assert_has(&after, json!({"running": null}));
    assert_eq!(after["millis"][seat], before["millis"][seat]);
}

#[tokio::test]
async fn a_bank_is_kept_from_a_client_that_does_not_know_them() {
    let server = Server::start(&[]);
    let banked = json!({"from": 1, "to": 1, "bank_seconds": 60});
    Client::named(&server, "Old").await.refused(create(banked.clone()), "unsupported_rules").await;
    let players = [knowing_banks(&server, "Ada").await, Client::named(&server, "Old").await];
    let mut table = Table::of(players, levels(1, 1), [None, None]).await;
    table.players[0].refused(agree(banked), "unsupported_rules").await;
    table.players[0].refused(agree(json!({"from": 1, "to": 1, "bank_seconds": 7201})), "bad_terms").await;
}
