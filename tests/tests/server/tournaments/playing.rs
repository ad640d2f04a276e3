//! Games in a tournament, and how they count.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, Tournament, assert_has};
use missile_crisis_tests::{eventually, http};
use serde_json::json;

use super::{begin, race, rows};
use crate::{agree, assert_sound, levels};

#[tokio::test]
async fn two_players_are_paired_again_and_again_with_their_seats_swapped() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    assert_has(
        &table.players[0].snapshot,
        json!({"phase": "agreeing", "tournament": tournament.code, "watchers": 0}),
    );
    table.players[0].refused(agree(levels(1, 2)), "bad_terms").await;
    table.players[0].refused(json!({"type": "ready"}), "not_now").await;
    table.agree(levels(1, 1)).await;
    let winner = ["Ada", "Bob"][table.play_out().await["winner"].as_u64().unwrap() as usize];
    table.players[0].refused(json!({"type": "rematch"}), "not_now").await;
    for player in &mut table.players {
        assert_eq!(player.ask(json!({"type": "ready"})).await["type"], "queued");
    }
    assert_eq!(table.players[0].take_seat().await["seat"], 1);
    let standings = tournament.standings(|it| it["players"][0]["played"] == 1).await;
    assert_eq!((rows(&standings)[0], rows(&standings)[1].1), ((winner, 2, 1), 0));
    assert_sound(&server, &table.room).await;
}

#[tokio::test]
async fn a_game_that_is_left_before_play_counts_for_nobody() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    table.players[1].leave().await;
    table.players[0].event(|event| event["reason"] == "abandoned").await;
    table.players[0].ask(json!({"type": "ready"})).await;
    let standings = tournament.organise(json!({"action": "oversee"})).await;
    assert_eq!((rows(&standings), &standings["rooms"]), (vec![("Ada", 0, 0), ("Bob", 0, 0)], &json!([])));
}

#[tokio::test]
async fn a_sleeper_gives_nobody_points_and_is_not_paired_again_nor_is_one_who_takes_ready_back() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut resting = tournament.enter(&server, "Cy").await;
    resting.ready().await;
    assert_eq!(resting.client.ask(json!({"type": "unready"})).await, json!({"type": "unqueued"}));
    let Table { players: [mut ada, _sleeper], .. } = begin(&server, &mut tournament).await;
    ada.ask(agree(levels(1, 1))).await;
    assert_has(&ada.receive().await, json!({"reason": "abandoned", "cause": "not_agreed"}));

    ada.ask(json!({"type": "ready"})).await;
    let mut late = tournament.enter(&server, "Di").await;
    late.ready().await;
    ada.take_seat().await;
    assert_eq!(late.client.take_seat().await["room"], ada.snapshot["room"]);
    let standings = tournament.organise(json!({"action": "oversee"})).await;
    assert!(rows(&standings).iter().all(|&(_, points, played)| (points, played) == (0, 0)), "{standings}");
}

#[tokio::test]
async fn a_win_from_just_before_a_kill_counts_though_the_end_is_the_first_request() {
    let mut server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(levels(1, 1)).await;
    table.players[0].ask(json!({"type": "resign"})).await;
    server.restart();
    tournament.organiser = Client::named(&server, "Teacher").await;
    let standings = tournament.organise(json!({"action": "end"})).await;
    assert_eq!(
        (rows(&standings), &standings["phase"]),
        (vec![("Bob", 2, 1), ("Ada", 0, 1)], &json!("finished"))
    );
}

#[tokio::test]
async fn a_player_has_their_final_place_by_the_final_standings() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(levels(1, 1)).await;
    table.players[0].ask(json!({"type": "resign"})).await;
    tournament.organise(json!({"action": "end"})).await;
    let bob = &mut table.players[1];
    bob.notice_that("standings", |it| it["phase"] == "finished").await;
    let before_the_end =
        bob.heard.iter().take_while(|it| it["type"] != "standings" || it["phase"] != "finished");
    assert_has(before_the_end.filter(|it| it["type"] == "place").last().unwrap(), json!({"points": 2}));
}

#[tokio::test]
async fn a_game_that_nobody_is_in_leaves_memory_and_still_counts() {
    let server = Server::start(&["--dormant-after", "1s"]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(levels(1, 1)).await;
    drop(table.players);
    let has_only_the_tournament = async || {
        let metrics = [http::get(&server, "/metrics").await.body, http::get(&server, "/metrics").await.body];
        metrics.iter().all(|it| !it.contains("missile_crisis_rooms 2"))
    };
    eventually("the room to leave memory", has_only_the_tournament).await;
    Client::resuming(&server, &table.room, &table.tokens[1]).await.ask(json!({"type": "resign"})).await;
    tournament.standings(|it| rows(it) == [("Ada", 2, 1), ("Bob", 0, 1)]).await;
}

#[tokio::test]
async fn places_games_and_points_survive_kills_and_count_once() {
    let mut server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(levels(1, 1)).await;
    server.restart();
    let [ada, bob] = &table.tokens;
    let mut table = Table::paired([
        tournament.enter_again(&server, ada).await,
        tournament.enter_again(&server, bob).await,
    ])
    .await;
    table.act(0, json!({"type": "resign"})).await;
    for _ in 0..2 {
        server.restart();
        let mut ada = tournament.enter_again(&server, &table.tokens[0]).await.client;
        let standings = ada.notice_that("standings", |it| it["rooms"] == json!([])).await;
        assert_eq!(rows(&standings), [("Bob", 2, 1), ("Ada", 0, 1)]);
        assert_has(&standings, json!({"phase": "playing"}));
    }
}

#[tokio::test]
async fn the_timer_stops_the_pairing_and_the_last_game_counts() {
    let server = Server::start(&[]);
    let mut tournament = Tournament::create(&server, "missile_crisis", levels(1, 1), 10).await;
    let mut table = begin(&server, &mut tournament).await;
    table.agree(levels(1, 1)).await;
    let closing = tournament.standings(|it| it["seconds_left"] == 0).await;
    assert!(closing["phase"] == "playing" && closing["closing_seconds"].is_u64(), "{closing}");
    table.act(1, json!({"type": "resign"})).await;
    assert_eq!(
        rows(&tournament.standings(|it| it["phase"] == "finished").await),
        [("Ada", 2, 1), ("Bob", 0, 1)]
    );
}

#[tokio::test]
async fn a_code_found_is_a_point_and_one_given_up_is_a_wait() {
    let server = Server::start(&[]);
    let mut tournament =
        Tournament::create(&server, "mastermind", json!({"length": 1, "symbols": 2}), 600).await;
    tournament.organise(json!({"action": "start"})).await;
    let mut ada = tournament.enter(&server, "Ada").await;
    ada.ready().await;
    ada.client.take_seat().await;
    for (after, number) in [1, 2].into_iter().enumerate() {
        if ada.client.ask(json!({"type": "guess", "after": after, "code": [number]})).await["exact"] == 1 {
            break;
        }
    }
    ada.client.event(|event| event["type"] == "finished").await;
    ada.ready().await;
    ada.client.take_seat().await;
    ada.client.ask(json!({"type": "resign"})).await;
    ada.ready().await;
    let place = ada.client.notice_that("place", |it| it["played"] == 2).await;
    assert!(place["points"] == 1 && place["wait_seconds"].is_u64(), "{place}");
}

#[tokio::test]
async fn a_projector_is_shown_pegs_and_no_guesses() {
    let server = Server::start(&[]);
    let mut tournament =
        Tournament::create(&server, "mastermind", json!({"length": 10, "symbols": 10}), 600).await;
    tournament.organise(json!({"action": "start"})).await;
    let mut ada = tournament.enter(&server, "Ada").await;
    ada.ready().await;
    ada.client.take_seat().await;
    let guessed = ada.client.ask(json!({"type": "guess", "after": 0, "code": vec![1; 10]})).await;
    let mut projector = Client::named(&server, "Projector").await;
    projector.send(json!({"type": "follow", "tournament": tournament.code, "boards": true})).await;
    let boards = projector.notice_that("boards", |it| it["games"][0]["seq"] == 1).await;
    assert_eq!(
        boards["games"][0]["guesses"],
        json!([{"code": [], "exact": guessed["exact"], "misplaced": 0}])
    );
}
