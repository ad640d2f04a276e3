use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, assert_has, kinds};
use serde_json::json;

use crate::dice::{SALTS, hash};
use crate::{agree, levels};

#[tokio::test]
async fn a_guest_who_leaves_frees_the_seat_and_clears_the_proposals() {
    let server = Server::start(&[]);
    let mut table = Table::seated(&server, levels(1, 1)).await;
    table.act(0, agree(levels(1, 1))).await;
    let Table { room, players: [mut ada, mut bob], tokens } = table;
    let vacated = [json!({"type": "vacated", "seq": 3, "seat": 1})];
    assert_eq!(bob.leave().await, vacated);
    assert_eq!(ada.catch_up().await, vacated);

    let resume = json!({"type": "resume", "room": room, "token": tokens[1]});
    bob.refused(resume.clone(), "bad_token").await;
    let mut cy = Client::named(&server, "Cy").await;
    cy.sit(json!({"type": "join", "room": room})).await;
    bob.refused(resume, "bad_token").await;
    assert_eq!(
        cy.snapshot["players"],
        json!([{"name": "Ada", "present": true}, {"name": "Cy", "present": true}])
    );
    cy.send(agree(levels(1, 1))).await;
    assert_eq!(kinds(&cy.catch_up().await), ["proposed"]);
}

#[tokio::test]
async fn a_guest_who_leaves_after_the_hosts_salt_is_shown_abandons_the_room() {
    let server = Server::start(&[]);
    let mut table = Table::pledged(&server, levels(1, 1), [Some(&hash(SALTS[0])), None]).await;
    table.act(0, json!({"type": "agree", "terms": levels(1, 1), "salt": SALTS[0]})).await;
    table.players[1].leave().await;
    assert_has(
        &table.players[0].receive().await,
        json!({"reason": "abandoned", "winner": null, "seq": 3, "cause": "left", "by": 1}),
    );
}

#[tokio::test]
async fn a_host_who_leaves_before_play_abandons_the_room() {
    let server = Server::start(&[]);
    let Table { players: [mut ada, mut bob], .. } = Table::seated(&server, levels(1, 1)).await;
    ada.leave().await;
    assert_has(&bob.receive().await, json!({"type": "finished", "reason": "abandoned", "winner": null}));

    let (room, _) = ada.create("missile_crisis", levels(1, 1)).await;
    assert_has(&ada.leave().await[0], json!({"seq": 1, "reason": "abandoned", "cause": "left", "by": 0}));
    assert_eq!(ada.refused(json!({"type": "join", "room": room}), "room_full").await["phase"], "finished");
}

#[tokio::test]
async fn leaving_in_play_keeps_the_seat() {
    let server = Server::start(&[]);
    let mut table = Table::playing(&server, levels(1, 1)).await;
    assert!(table.players[1].leave().await.is_empty());
    table.players[0]
        .notice(json!({"type": "presence", "seat": 1, "present": false, "away_seconds": 0}))
        .await;
    table.players[1].refused(json!({"type": "resign"}), "not_now").await;
    table.players[1].sit(json!({"type": "resume", "room": table.room, "token": table.tokens[1]})).await;
    assert_eq!(table.play_out().await["reason"], "played");
}
