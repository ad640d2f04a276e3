//! Word that a player is taking the lesson.

use missile_crisis_tests::http;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table};
use serde_json::{Value, json};

use crate::levels;

fn lesson(taking: bool) -> Value {
    json!({"type": "lesson", "taking": taking})
}

fn of_the_guest(taking: bool) -> Value {
    json!({"type": "lesson", "seat": 1, "taking": taking})
}

#[tokio::test]
async fn a_lesson_is_known_to_all_for_as_long_as_its_connection_lasts() {
    let server = Server::start(&[]);
    let Table { room, players: [mut ada, mut bob], tokens } = Table::seated(&server, levels(1, 1)).await;
    let record = http::record(&server, &room).await.body;
    bob.send(lesson(true)).await;
    ada.notice(of_the_guest(true)).await;

    let mut watcher = Client::named(&server, "Cy").await;
    let snapshot = watcher.ask(json!({"type": "watch", "room": room})).await;
    assert_eq!([0, 1].map(|seat| snapshot["players"][seat]["taking_lesson"].as_bool()), [None, Some(true)]);
    watcher.refused(lesson(true), "not_your_turn").await;

    let mut bob = Client::resuming(&server, &room, &tokens[1]).await;
    ada.notice(of_the_guest(false)).await;
    bob.send(lesson(true)).await;
    ada.notice(of_the_guest(true)).await;
    bob.send(lesson(false)).await;
    ada.notice(of_the_guest(false)).await;
    bob.send(lesson(true)).await;
    ada.notice(of_the_guest(true)).await;
    drop(bob);
    ada.notice(of_the_guest(false)).await;
    assert_eq!(http::record(&server, &room).await.body, record);
}

#[tokio::test]
async fn play_ends_a_lesson_and_allows_no_other() {
    let server = Server::start(&[]);
    let mut table = Table::seated(&server, levels(1, 1)).await;
    table.players[1].send(lesson(true)).await;
    table.players[0].notice(of_the_guest(true)).await;
    table.agree(levels(1, 1)).await;
    table.players[0].notice(of_the_guest(false)).await;
    table.players[1].refused(lesson(true), "not_now").await;
}
