//! A server dies, freezes or is stopped.

use missile_crisis_tests::postgres::Postgres;
use missile_crisis_tests::wire::{Client, Table, Tournament, assert_has};
use missile_crisis_tests::{eventually, http};
use serde_json::json;

use crate::{both_come_back, come_back, match_across, member};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dead_servers_match_goes_on_elsewhere_and_its_listing_goes() {
    let postgres = Postgres::start();
    let mut owner = member(&postgres.url());
    let other = member(&postgres.url());
    let mut table = match_across([&owner, &other], 600).await;
    let mut host = Client::named(&owner, "Cy").await;
    let mut looker = Client::named(&other, "Di").await;
    host.sit(json!({"type": "quick_match"})).await;
    assert_eq!(looker.ask(json!({"type": "rooms"})).await["rooms"][0]["room"], host.snapshot["room"]);
    table.step().await;
    let seen = table.players[0].seq();

    owner.kill();
    assert_eq!(table.players[1].closed().await, Some(1013));
    both_come_back(&other, &mut table).await;
    assert_has(&table.players[0].snapshot, json!({"seq": seen, "seconds_left": 600}));
    assert_eq!(table.play_out().await["reason"], "played");
    assert_eq!(looker.ask(json!({"type": "rooms"})).await["rooms"], json!([]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_frozen_server_that_was_replaced_adds_nothing_and_says_nothing_untrue() {
    let postgres = Postgres::start();
    let owner = member(&postgres.url());
    let other = member(&postgres.url());
    let mut table = match_across([&owner, &other], 600).await;
    let mut latecomer = Client::named(&owner, "Cy").await;
    table.players[0].notice(json!({"type": "clock", "seconds_left": 600})).await;

    owner.signal("STOP");
    table.players[0].send(json!({"type": "resign"})).await;
    let back = [come_back(&other, &table, 0).await, come_back(&other, &table, 1).await];
    let [mut stranded, _] = std::mem::replace(&mut table.players, back);
    table.step().await;
    latecomer.send(json!({"type": "watch", "room": table.room})).await;
    let seen = stranded.seq();
    owner.signal("CONT");

    assert_eq!(stranded.closed().await, Some(1013));
    assert_eq!((stranded.seq(), stranded.notices().len()), (seen, 0));
    let answer = latecomer.receive().await;
    assert!(answer["reason"] == "unavailable" || answer["seq"] == table.players[0].seq(), "{answer}");
    eventually("the server to be back", async || http::get(&owner, "/healthz").await.status == 200).await;
    table.players[0] = come_back(&owner, &table, 0).await;
    assert_eq!(table.play_out().await["reason"], "played");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_write_under_an_old_epoch_is_not_stored() {
    let postgres = Postgres::start();
    let server = member(&postgres.url());
    let mut table = match_across([&server; 2], 0).await;
    let seen = table.players[0].seq();

    // As another server's claim would, while this one still thinks that all is well.
    postgres.ask("UPDATE rooms SET epoch = epoch + 1");
    table.players[0].send(json!({"type": "resign"})).await;
    for player in &mut table.players {
        assert_eq!((player.closed().await, player.seq()), (Some(1013), seen));
    }
    assert_has(&come_back(&server, &table, 0).await.snapshot, json!({"seq": seen, "phase": "playing"}));
}

async fn lose_a_players_server(signal: &str) {
    let postgres = Postgres::start();
    let owner = member(&postgres.url());
    let other = member(&postgres.url());
    let mut witness = match_across([&owner; 2], 6).await;
    let mut table = match_across([&owner, &other], 4).await;
    while table.awaited().0 != 1 {
        table.step().await;
    }
    witness.step().await;

    other.signal(signal);
    assert_eq!(witness.players[0].receive().await["reason"], "timeout");
    table.players[1] = come_back(&owner, &table, 1).await;
    assert_has(&table.players[1].snapshot, json!({"phase": "playing", "seconds_left": 4}));
    assert_has(&table.players[1].receive().await, json!({"reason": "timeout", "winner": 0}));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_whose_server_dies_is_not_charged_for_it() {
    lose_a_players_server("KILL").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_whose_server_is_stopped_is_not_charged_for_it() {
    lose_a_players_server("TERM").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_that_is_stopped_hands_its_rooms_over_itself() {
    let postgres = Postgres::start();
    let mut owner = member(&postgres.url());
    let other = member(&postgres.url());
    let mut table = match_across([&owner, &other], 0).await;

    owner.signal("TERM");
    assert_eq!(table.players[0].closed().await, Some(1001));
    assert_eq!(table.players[1].closed().await, Some(1013));
    both_come_back(&other, &mut table).await;
    assert_eq!(table.play_out().await["reason"], "played");
    assert_eq!(owner.exit_status().code(), Some(0));
    assert!(!other.log().contains("has gone silent"), "its lease had to run out");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_that_is_stopped_while_its_lobby_changes_says_so_to_everyone() {
    let postgres = Postgres::start();
    let server = member(&postgres.url());
    let terms = json!({"from": 1, "to": 1});
    let mut pairs = Vec::new();
    for _ in 0..20 {
        let mut host = Client::named(&server, "Ada").await;
        let mut guest = Client::named(&server, "Bob").await;
        let create = json!({"type": "create", "game": "missile_crisis", "terms": terms, "listed": true});
        let room = host.sit(create).await["room"].clone();
        guest.sit(json!({"type": "join", "room": room})).await;
        pairs.push((host, guest));
    }
    for (_, guest) in &mut pairs {
        guest.send(json!({"type": "leave"})).await;
    }
    server.signal("TERM");
    for (host, _) in &mut pairs {
        assert_eq!(host.closed().await, Some(1001));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dead_servers_tournament_goes_on_elsewhere() {
    let postgres = Postgres::start();
    let mut owner = member(&postgres.url());
    let other = member(&postgres.url());
    let terms = json!({"from": 1, "to": 1, "bank_seconds": 600});
    let mut tournament = Tournament::create(&owner, "missile_crisis", terms.clone(), 600).await;
    tournament.organise(json!({"action": "start"})).await;
    let mut ada = tournament.enter(&owner, "Ada").await;
    let mut bob = tournament.enter(&other, "Bob").await;
    ada.ready().await;
    bob.ready().await;
    let mut table = Table::paired([ada, bob]).await;
    table.agree(terms).await;

    owner.kill();
    assert_eq!(table.players[1].closed().await, Some(1013));
    // Both have a server again once the dead one's lease has run out.
    come_back(&other, &table, 0).await;
    let [ada, bob] = &table.tokens;
    let back = [tournament.enter_again(&other, ada).await, tournament.enter_again(&other, bob).await];
    let mut table = Table::paired(back).await;
    table.act(0, json!({"type": "resign"})).await;
    let place = table.players[1].notice_that("place", |place| place["played"] == 1).await;
    assert_has(&place, json!({"name": "Bob", "rank": 1, "points": 2}));
    let sheet = http::get(&other, &format!("/tournaments/{}/results.csv", tournament.code)).await.body;
    assert!(sheet.contains("1,\"Bob\",2,1"), "{sheet}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dead_servers_pretend_class_plays_on_and_any_server_gives_the_report() {
    let postgres = Postgres::start();
    let mut owner = member(&postgres.url());
    let other = member(&postgres.url());
    let mut tournament =
        Tournament::create(&owner, "mastermind", json!({"length": 2, "symbols": 2}), 600).await;
    tournament.organise(json!({"action": "rehearse"})).await;
    tournament.organise(json!({"action": "start"})).await;
    tournament.standings(|it| it["rooms"][0].is_string()).await;

    owner.kill();
    let oversee = tournament.organise_request(json!({"action": "oversee"}));
    eventually("the tournament to move", async || {
        tournament.organiser = Client::named(&other, "Teacher").await;
        tournament.organiser.send(oversee.clone()).await;
        // Until the lease has run out, a refusal comes before the pong.
        tournament.organiser.ask(json!({"type": "ping"})).await["type"] == "pong"
    })
    .await;
    tournament.standings(|it| it["players"][0]["played"] != 0).await;
    let path = format!("/tournaments/{}/report.xlsx", tournament.code);
    assert!(http::post(&other, &path, &tournament.token).await.bytes.starts_with(b"PK"));
}
