//! An invite that outlasts its guests.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, assert_has, text};
use serde_json::{Value, json};

use crate::dice::{SALTS, hash};
use crate::{assert_sound, levels};

fn reopen(salt: protocol::Bytes32) -> Value {
    json!({"type": "reopen", "pledge": hash(salt)})
}

#[tokio::test]
async fn the_first_code_leads_to_the_host_with_fresh_dice_also_after_a_restart() {
    let mut server = Server::start(&[]);
    let mut table = Table::pledged(&server, levels(1, 1), [Some(&hash(SALTS[0])), None]).await;
    table.act(0, json!({"type": "agree", "terms": levels(1, 1), "salt": SALTS[0]})).await;
    let Table { room: invite, players: [mut ada, mut bob], tokens } = table;
    let first_commitment = ada.snapshot["commitment"].clone();
    bob.leave().await;
    ada.catch_up().await;
    let second = ada.sit(reopen(SALTS[1])).await;
    assert_has(&second, json!({"seat": 0, "token": tokens[0]}));
    assert_has(&ada.snapshot, json!({"phase": "waiting", "invite": invite}));
    assert_ne!(ada.snapshot["commitment"], first_commitment);
    assert_eq!(ada.snapshot["players"], json!([{"name": "Ada", "present": true, "pledge": hash(SALTS[1])}]));
    assert_sound(&server, &invite).await;

    // A room that is still waiting is abandoned first.
    assert_has(&ada.ask(reopen(SALTS[0])).await, json!({"reason": "abandoned"}));
    let third = ada.take_seat().await;
    assert_has(&ada.snapshot, json!({"invite": invite}));

    server.restart();
    let mut ada = Client::resuming(&server, text(&second["room"]), &tokens[0]).await;
    assert_has(&ada.sit(reopen(SALTS[1])).await, json!({"room": third["room"]}));
    let join = json!({"type": "join", "room": invite, "token": "1".repeat(64)});
    for _ in 0..2 {
        assert_has(
            &Client::named(&server, "Cy").await.sit(join.clone()).await,
            json!({"room": third["room"], "seat": 1}),
        );
    }
    assert_has(&ada.receive().await, json!({"type": "joined", "name": "Cy"}));
    let refusal = Client::named(&server, "Di")
        .await
        .refused(json!({"type": "join", "room": invite}), "room_full")
        .await;
    assert_eq!(refusal["phase"], "agreeing");
}

#[tokio::test]
async fn only_a_host_with_no_guest_reopens_and_only_before_play() {
    let server = Server::start(&[]);
    let mut table = Table::seated(&server, levels(1, 1)).await;
    table.players[0].refused(reopen(SALTS[0]), "not_now").await;
    table.agree(levels(1, 1)).await;
    table.act(0, json!({"type": "resign"})).await;
    table.players[0].refused(reopen(SALTS[0]), "not_now").await;

    let [mut ada, mut bob] = Table::seated(&server, levels(1, 1)).await.players;
    ada.leave().await;
    bob.catch_up().await;
    bob.refused(reopen(SALTS[0]), "not_now").await;
    ada.sit(json!({"type": "quick_match"})).await;
    ada.refused(reopen(SALTS[0]), "not_now").await;
}

#[tokio::test]
async fn after_a_hundred_reopenings_the_host_has_a_new_invite() {
    let server = Server::start(&[]);
    let [mut ada, mut bob] = [Client::named(&server, "Ada").await, Client::named(&server, "Bob").await];
    let (invite, _) = ada.create("missile_crisis", levels(1, 1)).await;
    let join = json!({"type": "join", "room": invite});
    for _ in 0..100 {
        ada.ask(reopen(SALTS[0])).await;
        ada.take_seat().await;
    }
    assert_has(&ada.snapshot, json!({"invite": invite}));
    assert_has(&bob.sit(join.clone()).await, json!({"room": ada.snapshot["room"]}));
    bob.leave().await;
    ada.catch_up().await;
    ada.ask(reopen(SALTS[0])).await;
    ada.take_seat().await;
    assert_has(&ada.snapshot, json!({"invite": null}));
    assert_eq!(bob.refused(join, "room_full").await["phase"], "finished");
}
