//! The reasons that belong to one topic, such as `bad_guess` or `too_fast`, are tested with it.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, assert_has};
use serde_json::json;

use crate::{agree, create, levels};

#[tokio::test]
async fn hello_comes_first_and_once_and_may_be_corrected() {
    let server = Server::start(&[]);
    let mut client = Client::connect(&server).await;
    let hello = |protocol: i32, name: &str| json!({"type": "hello", "protocol": protocol, "name": name});
    for (request, reason) in [
        (json!({"type": "ping"}), "not_now"),
        (create(levels(1, 1)), "not_now"),
        (json!({"type": "roll"}), "bad_message"),
        (hello(2, ""), "unsupported_protocol"),
        (hello(-1, "Ada"), "unsupported_protocol"),
        (hello(1, "  "), "bad_name"),
        (hello(1, &"李".repeat(25)), "bad_name"),
        (hello(1, "A\x1b[2J"), "bad_name"),
        (hello(1, "A\u{202e}da"), "bad_name"),
    ] {
        client.refused(request, reason).await;
    }
    client.hello(&"李".repeat(24)).await;
    client.refused(hello(1, "Ada"), "not_now").await;
}

#[tokio::test]
async fn a_wrong_value_is_named_and_a_wrong_type_is_a_bad_message() {
    let server = Server::start(&[]);
    let mut client = Client::named(&server, "Ada").await;
    for (terms, reason) in [
        (json!({"from": 0, "to": 1}), "bad_terms"),
        (json!({"from": -1, "to": 1}), "bad_terms"),
        (json!({"from": 1, "to": 300}), "bad_terms"),
        (json!({"from": 3, "to": 2}), "bad_terms"),
        (json!({"from": 1, "to": 1, "goal": "moon"}), "bad_terms"),
        (json!({"from": 1, "to": 1, "turn_seconds": 3601}), "bad_terms"),
        (json!({"from": 1, "to": 1, "rules": "chess"}), "unsupported_rules"),
        (json!({"from": "1", "to": 1}), "bad_message"),
        (json!({"from": 1}), "bad_message"),
        (json!(null), "bad_message"),
    ] {
        client.refused(create(terms), reason).await;
    }
    client.refused(json!({"type": "create", "game": "chess", "terms": {}}), "bad_terms").await;
    let mut pledged = create(levels(1, 1));
    pledged["pledge"] = json!("abc");
    client.refused(pledged, "bad_salt").await;
}

#[tokio::test]
async fn entering_needs_a_room_a_free_seat_or_a_token() {
    let server = Server::start(&[]);
    let Table { room, players: [mut ada, _bob], .. } = Table::seated(&server, levels(1, 1)).await;
    let mut cy = Client::named(&server, "Cy").await;
    let token = "0".repeat(64);
    for kind in ["join", "watch", "resume"] {
        for unknown in ["AAAAAA", "", "no/code"] {
            cy.refused(json!({"type": kind, "room": unknown, "token": token}), "no_such_room").await;
        }
        ada.refused(json!({"type": kind, "room": room, "token": token}), "not_now").await;
    }
    ada.refused(create(levels(1, 1)), "not_now").await;
    assert_eq!(cy.refused(json!({"type": "join", "room": room}), "room_full").await["phase"], "agreeing");
    for (kind, token) in [("resume", token.as_str()), ("resume", "short"), ("join", "short")] {
        cy.refused(json!({"type": kind, "room": room, "token": token}), "bad_token").await;
    }
    for kind in ["roll", "resign", "claim", "leave", "record"] {
        cy.refused(json!({"type": kind, "after": 0}), "not_now").await;
    }
}

#[tokio::test]
async fn a_client_cannot_enter_a_room_whose_rules_it_lacks() {
    let server = Server::start(&[]);
    let table = Table::seated(&server, levels(1, 1)).await;
    let mut client = Client::connect(&server).await;
    client.ask(json!({"type": "hello", "protocol": 1, "name": "Cy", "rules": ["chess"]})).await;
    client.refused(create(levels(1, 1)), "unsupported_rules").await;
    for kind in ["join", "watch", "resume"] {
        let request = json!({"type": kind, "room": table.room, "token": table.tokens[1]});
        client.refused(request, "unsupported_rules").await;
    }
}

#[tokio::test]
async fn stale_comes_before_whose_turn_it_is_and_that_before_what_is_awaited() {
    let server = Server::start(&[]);
    let mut table = Table::playing(&server, levels(3, 3)).await;
    let mut watcher = Client::watching(&server, &table.room).await;
    let [ada, bob] = &mut table.players;
    let onto_land = |after: i64| json!({"type": "move", "direction": "L", "after": after});
    for (client, reason) in [(ada, "not_now"), (bob, "not_your_turn"), (&mut watcher, "not_your_turn")] {
        for after in [3, 5, -1] {
            client.refused(onto_land(after), "stale").await;
        }
        client.refused(onto_land(4), reason).await;
    }
    for request in [json!({"type": "resign"}), json!({"type": "claim"}), agree(levels(3, 3))] {
        watcher.refused(request, "not_your_turn").await;
    }
    table.players[0].refused(json!({"type": "guess", "after": 4, "code": [1]}), "not_now").await;
    table.players[0].refused(json!({"type": "agree", "after": 3, "terms": levels(3, 3)}), "stale").await;

    // None of that changed anything, and an action sent twice is taken once.
    let roll = json!({"type": "roll", "after": 4});
    assert_has(&table.act(0, roll.clone()).await[0], json!({"seq": 5, "throw": 1}));
    table.players[0].refused(roll, "stale").await;
}

#[tokio::test]
async fn only_an_integer_id_is_repeated() {
    let server = Server::start(&[]);
    let mut client = Client::named(&server, "Ada").await;
    for id in [json!(0), json!(-5), json!(u64::MAX)] {
        assert_eq!(client.ask(json!({"type": "dance", "id": id})).await["id"], id);
    }
    for id in [json!("7"), json!(1.5), json!(null)] {
        assert_has(
            &client.ask(json!({"type": "dance", "id": id})).await,
            json!({"type": "refused", "id": null}),
        );
    }
}
