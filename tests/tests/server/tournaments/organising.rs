//! What the organiser can do.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Tournament, assert_has};
use missile_crisis_tests::{eventually, http};
use serde_json::{Value, json};

use super::{begin, race, rows};
use crate::{assert_sound, levels};

#[tokio::test]
async fn only_the_organisers_token_works_and_from_any_connection() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut ada = tournament.enter(&server, "Ada").await;
    let mut start = tournament.organise_request(json!({"action": "start"}));
    start["token"] = json!(ada.token);
    ada.client.refused(start, "bad_token").await;

    tournament.organiser = Client::named(&server, "Other device").await;
    for (fields, reason) in [
        (json!({"action": "pause"}), "not_now"),
        (json!({"action": "dance"}), "bad_message"),
        (json!({"action": "remove"}), "bad_message"),
        (json!({"action": "remove", "player": 9}), "not_now"),
        (json!({"action": "rename", "player": 1, "name": "\u{200b}"}), "bad_name"),
        (json!({"action": "add_time", "seconds": 14_000}), "bad_terms"),
        (json!({"action": "add_time", "seconds": 60, "after": 540}), "stale"),
    ] {
        let request = tournament.organise_request(fields);
        tournament.organiser.refused(request, reason).await;
    }
    tournament.organise(json!({"action": "add_time", "seconds": 60, "after": 600})).await;
    assert_has(
        &tournament.organise(json!({"action": "start"})).await,
        json!({"phase": "playing", "seconds": 660}),
    );
    ada.client.notice_that("standings", |it| it["phase"] == "playing").await;
}

#[tokio::test]
async fn made_up_names_hide_the_given_ones_from_all_but_the_organiser() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let _early = tournament.enter(&server, "Rude").await;
    tournament.organise(json!({"action": "make_up_names"})).await;
    let mut late = tournament.enter(&server, "Ruder").await;
    late.client.catch_up().await;
    let sheet = http::get(&server, &format!("/tournaments/{}/results", tournament.code)).await.body;
    assert!(
        sheet.contains("\"entrants\":2") && !(json!(late.client.heard).to_string() + &sheet).contains("Rude")
    );
    let overseen = tournament.organise(json!({"action": "oversee"})).await;
    assert_eq!([0, 1].map(|row| &overseen["players"][row]["entered_as"]), ["Rude", "Ruder"]);
}

#[tokio::test]
async fn the_organiser_can_tell_apart_children_who_gave_one_name() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    tournament.enter(&server, "Sam").await;
    tournament.organise(json!({"action": "rename", "player": 1, "name": "Bea"})).await;
    tournament.enter(&server, "Sam").await;
    tournament.organise(json!({"action": "make_up_names"})).await;
    tournament.enter(&server, "sam").await;
    let overseen = tournament.organise(json!({"action": "oversee"})).await;
    assert_eq!([0, 1, 2].map(|row| &overseen["players"][row]["entered_as"]), ["Sam", "Sam 2", "sam 3"]);
}

#[tokio::test]
async fn a_closed_door_and_the_end_keep_out_only_new_players() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let token = tournament.enter(&server, "Ada").await.token;
    let enter = json!({"type": "enter", "tournament": tournament.code});
    assert_has(&tournament.organise(json!({"action": "close_door"})).await, json!({"open": false}));
    Client::named(&server, "Bob").await.refused(enter.clone(), "not_now").await;
    tournament.enter_again(&server, &token).await.ready().await;
    tournament.organise(json!({"action": "open_door"})).await;
    tournament.enter(&server, "Bob").await;

    assert_has(
        &tournament.organise(json!({"action": "end"})).await,
        json!({"phase": "finished", "seconds_left": null}),
    );
    Client::named(&server, "Cy").await.refused(enter, "not_now").await;
    tournament.enter_again(&server, &token).await.client.refused(json!({"type": "ready"}), "not_now").await;
}

#[tokio::test]
async fn a_removed_player_loses_their_game_and_their_place() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(levels(1, 1)).await;
    tournament.organise(json!({"action": "remove", "player": 1})).await;
    assert_has(
        &table.players[0].receive().await,
        json!({"type": "finished", "reason": "forfeit", "winner": 1}),
    );
    table.players[0].notice(json!({"type": "removed"})).await;
    table.players[0].refused(json!({"type": "ready"}), "bad_token").await;
    let again = json!({"type": "enter", "tournament": tournament.code, "token": table.tokens[0]});
    Client::named(&server, "Ada").await.refused(again, "bad_token").await;
    tournament.standings(|it| rows(it) == [("Bob", 2, 1)]).await;
    assert_sound(&server, &table.room).await;
}

#[tokio::test]
async fn a_pause_stops_the_banks_of_games_in_play() {
    let server = Server::start(&[]);
    let terms = json!({"from": 1, "to": 1, "bank_seconds": 600});
    let mut tournament = Tournament::create(&server, "missile_crisis", terms, 600).await;
    let mut table = begin(&server, &mut tournament).await;
    // As a bot that knows nothing of banks would.
    table.agree(levels(1, 1)).await;
    table.players[0].notice_that("banks", |it| it["running"] == 0).await;
    tournament.organise(json!({"action": "pause"})).await;
    let stopped = table.players[0].notice_that("banks", |it| it["running"].is_null()).await;
    tournament.organise(json!({"action": "resume"})).await;
    let resumed = table.players[0].notice_that("banks", |it| it["running"] == 0).await;
    assert!(resumed["millis"][0].as_u64() <= stopped["millis"][0].as_u64());
    assert_eq!(resumed["millis"][1], 600_000);

    tournament.organise(json!({"action": "pause"})).await;
    table.players[0].notice_that("banks", |it| it["running"].is_null()).await;
    tournament.organise(json!({"action": "end"})).await;
    table.players[0].notice_that("banks", |it| it["running"] == 0).await;
}

#[tokio::test]
async fn a_pause_holds_through_a_restart_for_a_player_who_comes_straight_to_the_room() {
    let mut server = Server::start(&[]);
    let terms = json!({"from": 1, "to": 1, "bank_seconds": 600, "turn_seconds": 60});
    let mut tournament = Tournament::create(&server, "missile_crisis", terms.clone(), 600).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(terms).await;
    let bank_of_a = async || {
        let mut watcher = Client::named(&server, "Cy").await;
        watcher.send(json!({"type": "follow", "tournament": tournament.code})).await;
        watcher.watch(&table.room).await;
        watcher.snapshot["banks"]["millis"][0].as_u64()
    };
    eventually("the bank to run down", async || bank_of_a().await < Some(600_000)).await;
    tournament.organise(json!({"action": "pause"})).await;
    let stopped = table.players[0].notice_that("banks", |it| it["running"].is_null()).await;
    server.restart();
    let mut ada = Client::resuming(&server, &table.room, &table.tokens[0]).await;
    assert_eq!(
        (&ada.snapshot["banks"]["running"], &ada.snapshot["clock_stopped"]),
        (&json!(null), &json!(true))
    );
    assert_eq!(ada.snapshot["banks"]["millis"], stopped["millis"]);
    tournament.organiser = Client::named(&server, "Teacher").await;
    tournament.organise(json!({"action": "resume"})).await;
    ada.notice_that("banks", |it| it["running"] == 0).await;
}

#[tokio::test]
async fn the_sheet_and_the_boards_have_the_names_of_now_as_text() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(levels(1, 1)).await;
    tournament.organise(json!({"action": "rename", "player": 1, "name": "=1+1"})).await;
    tournament.organise(json!({"action": "rename", "player": 2, "name": "李, \"雷\""})).await;
    let mut projector = Client::named(&server, "Projector").await;
    projector.send(json!({"type": "follow", "tournament": tournament.code, "boards": true})).await;
    let boards = projector.notice_that("boards", |it| it["closest"] == table.room).await;
    assert_has(&boards["games"][0]["players"][0], json!({"name": "=1+1"}));

    table.act(0, json!({"type": "resign"})).await;
    projector.notice(json!({"type": "boards", "games": []})).await;
    tournament.standings(|it| it["players"][0]["points"] == 2).await;
    let sheet = http::get(&server, &format!("/tournaments/{}/results.csv", tournament.code)).await;
    assert_eq!(sheet.header("content-type"), Some("text/csv; charset=utf-8"));
    let lines: Vec<_> =
        sheet.body.split("\r\n").map(|line| line.split(",\"http://").next().unwrap()).collect();
    let header = "\u{feff}rank,name,points,played,levels won,opponents' points,game 1";
    assert_eq!(lines, [header, "1,\"李, \"\"雷\"\"\",2,1,1,0", "2,\"'=1+1\",0,1,0,2", ""]);
    assert_eq!(sheet.body.matches(&format!("/rooms/{}#review\"", table.room)).count(), 2);
    let results = http::get(&server, &format!("/tournaments/{}/results", tournament.code)).await.body;
    let games = &serde_json::from_str::<Value>(&results).unwrap()["games"];
    assert_eq!(games[0], json!([{"room": table.room, "opponent": "=1+1", "points": 2}]));
}
