use missile_crisis_tests::http;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table};
use serde_json::{Value, json};

use crate::levels;

fn say(phrase: &str) -> Value {
    json!({"type": "say", "phrase": phrase})
}

#[tokio::test]
async fn everyone_hears_a_phrase_and_nothing_else_can_be_said() {
    let server = Server::start(&[]);
    let mut table = Table::playing(&server, levels(1, 1)).await;
    let record = http::record(&server, &table.room).await.body;
    let mut watcher = Client::watching(&server, &table.room).await;
    table.players[1].send(say("good_luck")).await;
    watcher.notice(json!({"type": "said", "seat": 1, "phrase": "good_luck"})).await;
    watcher.send(say("hooray")).await;
    for player in &mut table.players {
        player.notice(json!({"type": "said", "seat": 1, "phrase": "good_luck"})).await;
        player.notice(json!({"type": "said", "phrase": "hooray"})).await;
    }
    watcher.refused(say("meet me later"), "bad_message").await;
    Client::named(&server, "Cy").await.refused(say("hello"), "not_now").await;
    assert_eq!(http::record(&server, &table.room).await.body, record);
}

#[tokio::test]
async fn each_seat_has_three_phrases_in_a_row_and_the_spectators_share_three() {
    let server = Server::start(&[]);
    let Table { room, players: [mut ada, mut bob], tokens } = Table::playing(&server, levels(1, 1)).await;
    let mut watcher = Client::watching(&server, &room).await;
    let mut other_watcher = Client::watching(&server, &room).await;
    for phrase in ["hello", "nice_move", "wow"] {
        ada.send(say(phrase)).await;
        watcher.send(say(phrase)).await;
    }
    ada.refused(say("wow"), "too_fast").await;
    watcher.catch_up().await;
    other_watcher.refused(say("wow"), "too_fast").await;
    Client::resuming(&server, &room, &tokens[0]).await.refused(say("wow"), "too_fast").await;

    bob.send(say("good_game")).await;
    bob.catch_up().await;
    let said: Vec<_> = bob.notices().iter().filter(|notice| notice["type"] == "said").collect();
    assert_eq!((said.len(), said[6]), (7, &json!({"type": "said", "seat": 1, "phrase": "good_game"})));
}
