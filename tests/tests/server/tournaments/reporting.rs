//! The organiser's workbook, read back by another library.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use missile_crisis_tests::http;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Table, Tournament, assert_has};
use serde_json::{Value, json};

use super::race;
use crate::levels;

async fn ask(server: &Server, code: &str, token: &str) -> http::Response {
    http::post(server, &format!("/tournaments/{code}/report.xlsx"), token).await
}

/// A sheet's rows, each with its cells under their headings.
async fn rows(server: &Server, tournament: &Tournament, sheet: &str) -> Vec<Value> {
    let answer = ask(server, &tournament.code, &tournament.token).await;
    assert_eq!((answer.status, answer.header("cache-control")), (200, Some("no-store")));
    let cells = Xlsx::new(Cursor::new(answer.bytes)).unwrap().worksheet_range(sheet).unwrap();
    let mut rows = cells.rows().skip(2);
    let headings = rows.next().unwrap();
    let value = |cell: &Data| match cell {
        Data::String(text) => json!(text),
        Data::Float(number) => json!(*number as u64),
        _ => Value::Null,
    };
    rows.map(|row| headings.iter().map(Data::to_string).zip(row.iter().map(value)).collect()).collect()
}

#[tokio::test]
async fn it_has_the_names_that_were_given_as_text_and_the_figures_of_the_reviews() {
    let server = Server::start(&[]);
    let mut tournament = race(&server).await;
    let mut entrants = [tournament.enter(&server, "=1+1").await, tournament.enter(&server, "007").await];
    for entrant in &mut entrants {
        entrant.ready().await;
    }
    tournament.organise(json!({"action": "start"})).await;
    let mut table = Table::paired(entrants).await;
    table.agree(levels(1, 1)).await;
    let winner = table.play_out().await["winner"].as_u64().unwrap() as usize;
    tournament.standings(|it| it["players"][0]["played"] == 1).await;
    let standings = tournament.organise(json!({"action": "make_up_names"})).await;
    let review = http::get(&server, &format!("/rooms/{}/review", table.room)).await.body;
    let review: Value = serde_json::from_str(&review).unwrap();

    let names = ["=1+1", "007"];
    let best = &rows(&server, &tournament, "Children").await[0];
    let shown = &standings["players"][0]["name"];
    assert_has(best, json!({"Name": names[winner], "Shown as": shown, "Points": 2, "Games reviewed": 1}));
    assert_eq!(best["Quality"], review["quality"][winner]);
    let games = rows(&server, &tournament, "Games").await;
    assert_has(&games[0], json!({"Opponent": names[1 - winner], "Result": "Won", "Record": table.room}));
    assert!(games[1]["How it went"].as_str().unwrap().contains(names[winner]));
    assert!(!server.log().contains(&tournament.token));
}

#[tokio::test]
async fn it_counts_the_guesses_that_contradicted_a_clue() {
    let server = Server::start(&[]);
    let terms = json!({"length": 10, "symbols": 10, "turns": 12});
    let mut tournament = Tournament::create(&server, "mastermind", terms, 600).await;
    let mut ada = tournament.enter(&server, "Ada").await;
    ada.ready().await;
    tournament.organise(json!({"action": "start"})).await;
    ada.client.take_seat().await;
    for after in 0..3 {
        ada.client.ask(json!({"type": "guess", "after": after, "code": vec![1; 10]})).await;
    }
    ada.client.ask(json!({"type": "resign"})).await;
    tournament.standings(|it| it["players"][0]["played"] == 1).await;
    let expected =
        json!({"Guesses": 3, "Against a clue": 2, "Quality": 0, "Most missed idea": "Use every clue"});
    assert_has(&rows(&server, &tournament, "Children").await[0], expected);
}

#[tokio::test]
async fn only_the_organiser_gets_it_and_a_wrong_token_is_a_wrong_code() {
    let server = Server::start(&["--max-wrong-codes", "2"]);
    let tournament = race(&server).await;
    let child = tournament.enter(&server, "Ada").await;
    let code = &tournament.code;
    assert_eq!(http::get(&server, &format!("/tournaments/{code}/report.xlsx")).await.status, 404);
    for token in [&*child.token, ""] {
        assert_eq!(ask(&server, code, token).await.status, 403);
    }
    // In a cluster each server has an allowance of its own.
    for _ in 0..2 {
        ask(&server, code, "").await;
    }
    for code in [code, "BBBBBB"] {
        assert_eq!(ask(&server, code, "").await.status, 429);
    }
    assert_eq!(ask(&server, code, &format!("{}\n", tournament.token)).await.status, 200);
}
