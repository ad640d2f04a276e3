use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, assert_has, kinds};
use serde_json::json;

use crate::dice::{SALTS, hash};
use crate::{agree, filled, levels};

#[tokio::test]
async fn a_room_waits_for_its_guest_who_may_type_the_code_loosely() {
    let server = Server::start(&[]);
    let mut ada = Client::named(&server, "  Zoë 李 ").await;
    let (room, _) = ada.create("missile_crisis", levels(2, 4)).await;
    let host = json!({"name": "Zoë 李", "present": true});
    assert_has(
        &ada.snapshot,
        json!({"seq": 0, "phase": "waiting", "terms": filled(2, 4), "players": [host]}),
    );
    ada.refused(agree(levels(2, 4)), "not_now").await;

    let mut bob = Client::named(&server, "Bob").await;
    let typed = format!(" {}-{} ", &room[..3], &room[3..]).to_lowercase();
    assert_has(&bob.sit(json!({"type": "join", "room": typed})).await, json!({"room": room, "seat": 1}));
    let players = json!([host, {"name": "Bob", "present": true}]);
    assert_has(&bob.snapshot, json!({"seq": 1, "phase": "agreeing", "players": players, "next": null}));
    assert_eq!(ada.receive().await, json!({"type": "joined", "seq": 1, "seat": 1, "name": "Bob"}));
}

#[tokio::test]
async fn play_starts_when_the_latest_proposals_are_equal() {
    let server = Server::start(&[]);
    let mut table = Table::seated(&server, levels(1, 3)).await;
    // The offer is no proposal, and neither is one that has been replaced.
    for (seq, (seat, from, to)) in (2..).zip([(1, 1, 3), (1, 2, 2), (0, 1, 3)]) {
        let proposed = json!({"type": "proposed", "seq": seq, "seat": seat, "terms": filled(from, to)});
        assert_eq!(table.act(seat, agree(levels(from, to))).await, [proposed]);
    }
    let mut watcher = Client::watching(&server, &table.room).await;
    assert_has(&watcher.snapshot, json!({"phase": "agreeing", "terms": filled(1, 3)}));
    assert_eq!(watcher.snapshot["players"][1]["proposal"], filled(2, 2));

    let events = table.act(0, agree(filled(2, 2))).await;
    assert_eq!(kinds(&events), ["proposed", "level_started"]);
    let board = ["###~###", " #~~~# ", "  #~#  ", " #~~~# ", "###~###"];
    assert_has(&events[1], json!({"level": 2, "board": board, "carriers": [[0, 3], [4, 3]]}));
    table.players[1].refused(agree(levels(2, 2)), "not_now").await;

    watcher.leave().await;
    watcher.watch(&table.room).await;
    assert_has(&watcher.snapshot, json!({"phase": "playing", "terms": filled(2, 2)}));
}

#[tokio::test]
async fn a_salt_must_match_the_pledge() {
    let server = Server::start(&[]);
    let mut table = Table::pledged(&server, levels(1, 1), [Some(&hash(SALTS[0])), None]).await;
    assert_eq!(table.players[1].snapshot["players"][0]["pledge"], hash(SALTS[0]));
    let showing = |salt| json!({"type": "agree", "terms": levels(1, 1), "salt": salt});
    for (seat, salt) in [(0, json!(null)), (0, json!(SALTS[1])), (0, json!("a1")), (1, json!(SALTS[1]))] {
        table.players[seat].refused(showing(salt), "bad_salt").await;
    }
    assert_has(&table.act(0, showing(json!(SALTS[0]))).await[0], json!({"seq": 2, "salt": SALTS[0]}));
}
