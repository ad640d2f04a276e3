use std::fs;

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, Tournament, text};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::python;

/// Takes lists of messages, each under the name of its definition.
fn complaints(traffic: Value) -> Vec<String> {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, traffic.to_string()).unwrap();
    let output = python("tests/tests/bots/validate.py").arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// A square that may be hit now.
fn target(player: &Client) -> Option<Value> {
    let protected = player.next()["protected"].as_array()?;
    let board = player.events.iter().find_map(|event| event["board"].as_array())?.iter().map(text);
    let rows = board.enumerate();
    let mut water =
        rows.flat_map(|(row, line)| line.match_indices('~').map(move |(column, _)| json!([row, column])));
    water.find(|square| !protected.contains(square))
}

/// A race with a launch and a clock, a spectator, and a rematch.
async fn race(server: &Server) -> Vec<Client> {
    let terms = json!({"from": 4, "to": 4, "rules": "missiles", "turn_seconds": 600});
    let players =
        [Client::knowing_missiles(server, "Ada").await, Client::knowing_missiles(server, "Bob").await];
    let mut table = Table::of(players, terms.clone(), [None, None]).await;
    table.act(1, json!({"type": "lesson", "taking": true})).await;
    table.agree(terms).await;
    while target(&table.players[0]).is_none() {
        table.step().await;
    }
    let mut watcher = Client::knowing_missiles(server, "Cy").await;
    watcher.watch(&table.room).await;
    table.players[0].notice(json!({"type": "watchers", "count": 1})).await;
    watcher.send(json!({"type": "odds"})).await;
    watcher.notice_that("odds", |told| told["odds"][0].is_object()).await;
    let (seat, _) = table.awaited();
    let after = table.players[0].seq();
    table.act(seat, json!({"type": "launch", "after": after, "target": target(&table.players[0])})).await;
    table.players[0].refused(json!({"type": "claim"}), "not_now").await;
    table.act(0, json!({"type": "say", "phrase": "wow"})).await;
    table.act(0, json!({"type": "resign"})).await;
    table.act(0, json!({"type": "rematch"})).await;
    table.act(0, json!({"type": "withdraw_rematch"})).await;
    table.act(0, json!({"type": "rematch"})).await;

    let Table { room, players: [mut ada, mut bob], tokens } = table;
    ada.leave().await;
    bob.notice(json!({"type": "rematch_lapsed"})).await;
    ada.sit(json!({"type": "resume", "room": room, "token": tokens[0]})).await;
    ada.send(json!({"type": "rematch"})).await;
    let next = bob.sit(json!({"type": "rematch"})).await;
    ada.take_seat().await;
    let mut again = Client::knowing_missiles(server, "Bob").await;
    again.sit(json!({"type": "resume", "room": next["room"], "token": next["token"]})).await;
    bob.closed().await;
    vec![ada, bob, watcher, again]
}

/// A quick match, the lobby, a guest who leaves, a host who reopens, and a hint.
async fn finding(server: &Server) -> Vec<Client> {
    let [mut ada, mut bob] = [Client::named(server, "Ada").await, Client::named(server, "Bob").await];
    let seated = ada.sit(json!({"type": "quick_match"})).await;
    assert_eq!(bob.ask(json!({"type": "rooms"})).await["rooms"][0]["room"], seated["room"]);
    bob.sit(json!({"type": "join", "room": seated["room"]})).await;
    bob.leave().await;
    ada.catch_up().await;
    let mut cy = Client::connect(server).await;
    cy.ask(json!({"type": "hello", "protocol": 1, "name": "Cy", "features": []})).await;
    cy.create("missile_crisis", json!({"from": 1, "to": 1})).await;
    cy.ask(json!({"type": "reopen"})).await;
    cy.take_seat().await;
    let mut di = Client::knowing_all(server, "Di").await;
    di.sit(json!({"type": "seek", "rules": "islands"})).await;
    di.leave().await;
    let terms = json!({"from": 6, "to": 6, "rules": "islands"});
    di.sit(json!({"type": "create", "game": "missile_crisis", "terms": terms, "opponent": "computer"})).await;
    di.send(json!({"type": "agree", "terms": terms})).await;
    while di.event(|event| event["next"]["seat"] == 0).await["next"]["action"] == "roll" {
        di.send(json!({"type": "roll", "after": di.seq()})).await;
    }
    di.ask(json!({"type": "hint", "after": di.seq()})).await;
    vec![ada, bob, cy, di]
}

/// A tournament with a rehearsal, a bank and a projector, in which a player is removed.
async fn tournament(server: &Server) -> Vec<Client> {
    let terms = json!({"from": 1, "to": 1, "bank_seconds": 600});
    let mut tournament = Tournament::create(server, "missile_crisis", terms.clone(), 600).await;
    for action in ["rehearse", "send_away", "start"] {
        tournament.organise(json!({"action": action})).await;
    }
    let mut ada = tournament.enter(server, "Ada").await;
    let mut bob = tournament.enter(server, "Bob").await;
    let removed = ada.player;
    ada.client.ask(json!({"type": "unready"})).await;
    ada.ready().await;
    bob.ready().await;
    let mut table = Table::paired([ada, bob]).await;
    table.agree(terms).await;
    tournament.organiser.send(json!({"type": "follow", "tournament": tournament.code, "boards": true})).await;
    tournament.organiser.notice_that("boards", |boards| boards["closest"].is_string()).await;
    let cy = tournament.enter(server, "Cy").await;
    tournament
        .organise(json!({"action": "give_back", "player": cy.player, "new_token": "c".repeat(64)}))
        .await;
    tournament.organise(json!({"action": "remove", "player": removed})).await;
    table.players[0].notice(json!({"type": "removed"})).await;
    table.players[1].notice_that("renamed", |_| true).await;
    table.players.into_iter().chain([tournament.organiser]).collect()
}

#[tokio::test]
#[ignore = "needs Python: run scripts/test-all"]
async fn real_traffic_of_every_type_fits_the_schema() {
    let server = Server::start(&[]);
    let mut classic = Table::playing(&server, json!({"from": 1, "to": 1})).await;
    classic.play_out().await;
    let mut by_days = Client::up_to_date(&server, "Ed").await;
    by_days.create("missile_crisis", json!({"from": 1, "to": 1, "turn_days": 3})).await;
    let mut two = Client::named(&server, "Flo").await;
    let terms = json!({"from": 1, "to": 1});
    two.sit(json!({"type": "create", "game": "missile_crisis", "terms": terms, "opponent": "keyboard", "friend": "Gil"}))
        .await;
    let mut solo = Client::named(&server, "Di").await;
    solo.create("mastermind", json!({"length": 1, "symbols": 1})).await;
    solo.send(json!({"type": "guess", "after": solo.seq(), "code": [1]})).await;
    solo.catch_up().await;
    let record = solo.ask(json!({"type": "record"})).await;
    let header: Value = serde_json::from_str(text(&record["text"]).lines().next().unwrap()).unwrap();

    let mut clients = race(&server).await;
    clients.extend(finding(&server).await.into_iter().chain(classic.players));
    clients.extend(tournament(&server).await);
    server.signal("TERM");
    solo.closed().await;
    clients.extend([solo, by_days, two]);

    let requests: Vec<_> = clients.iter().flat_map(|client| &client.sent).collect();
    let heard = clients.iter().flat_map(|client| &client.heard);
    let (events, messages): (Vec<_>, Vec<_>) =
        heard.partition(|it| it["seq"].is_u64() && it["type"] != "snapshot");
    let traffic = json!({"Request": requests, "Message": messages, "Event": events, "Header": [header]});
    assert_eq!(complaints(traffic), [""; 0]);
}

#[test]
#[ignore = "needs Python: run scripts/test-all"]
fn wrong_messages_do_not_fit() {
    let complaints = complaints(json!({
        "Request": [
            {"type": "roll"},
            {"type": "move", "after": 1, "direction": "north"},
            {"type": "agree", "terms": {"from": 1}},
            {"type": "say", "phrase": "unknown"},
        ],
        "Message": [{"type": "unknown"}],
        "Event": [{"type": "vacated", "seq": 1, "seat": 2}, {"type": "vacated", "seat": 1}],
    }));
    assert_eq!(complaints.iter().filter(|line| line.starts_with("invalid")).count(), 7, "{complaints:?}");
}
