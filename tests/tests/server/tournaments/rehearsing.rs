//! A pretend class, which the server plays.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Tournament, assert_has, text};
use serde_json::json;

use super::race;

#[tokio::test]
async fn it_never_joins_a_real_class_and_leaves_a_tournament_as_it_was_made() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut ada = Client::knowing_all(&server, "Ada").await;
    let mut request = tournament.organise_request(json!({"action": "rehearse"}));
    request["token"] = json!("00".repeat(32));
    ada.refused(request, "bad_token").await;
    for _ in 0..2 {
        let standings = tournament.organise(json!({"action": "rehearse"})).await;
        assert_has(
            &standings,
            json!({"title": "Rehearsal: Class 5b", "entrants": 8, "pretend": 8, "seconds": 300}),
        );
    }
    ada.refused(json!({"type": "enter", "tournament": tournament.code}), "not_now").await;
    ada.refused(tournament.organise_request(json!({"action": "add_time", "seconds": 601})), "not_now").await;

    let standings = tournament.organise(json!({"action": "send_away"})).await;
    assert_has(&standings, json!({"title": "Class 5b", "entrants": 0, "open": true, "seconds": 600}));
    tournament.enter(&server, "Bob").await;
    ada.refused(tournament.organise_request(json!({"action": "rehearse"})), "not_now").await;
}

#[tokio::test]
async fn the_real_tournament_can_follow_it_where_only_8_an_hour_are_allowed() {
    let server = Server::start(&["--max-per-address", "32"]);
    race(&server).await.organise(json!({"action": "rehearse"})).await;
    race(&server).await;
}

#[tokio::test]
async fn it_plays_on_after_a_restart_and_stays_a_rehearsal_once_it_has_played() {
    let codes = json!({"length": 10, "symbols": 10, "turns": 30});
    for (game, terms) in [("missile_crisis", json!({"from": 1, "to": 10})), ("mastermind", codes)] {
        let mut server = Server::start(&[]);
        let mut tournament = Tournament::create(&server, game, terms, 600).await;
        tournament.organise(json!({"action": "rehearse"})).await;
        tournament.organise(json!({"action": "start"})).await;
        let standings = tournament.standings(|it| it["rooms"][0].is_string()).await;
        server.restart();
        tournament.organiser = Client::named(&server, "Teacher").await;
        tournament.organise(json!({"action": "oversee"})).await;
        let mut watcher = Client::watching(&server, text(&standings["rooms"][0])).await;
        watcher.event(|event| event["type"] == "rolled" || event["type"] == "guessed").await;

        let standings = tournament.organise(json!({"action": "send_away"})).await;
        assert_has(
            &standings,
            json!({"title": "Rehearsal: Class 5b", "entrants": 0, "pretend": 0, "open": false}),
        );
        tournament.standings(|it| it["rooms"] == json!([])).await;
    }
}
