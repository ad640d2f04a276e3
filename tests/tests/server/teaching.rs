//! Named captains, hints, reviews and puzzles.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, assert_has, text};
use missile_crisis_tests::{http, in_time};
use serde_json::{Value, json};

use crate::{against, agree, assert_sound, levels};

fn islands() -> Value {
    json!({"from": 6, "to": 6, "rules": "islands"})
}

/// Plays by the hints until the match ends, and gives how many there were.
async fn follow_hints(player: &mut Client) -> usize {
    let mut hints = 0;
    loop {
        let event = player.event(|event| event["next"]["seat"] == 0 || event["type"] == "finished").await;
        let after = &event["seq"];
        if event["type"] == "finished" {
            return hints;
        } else if event["next"]["action"] == "roll" {
            player.refused(json!({"type": "hint", "after": after}), "not_now").await;
            player.send(json!({"type": "roll", "after": after})).await;
            continue;
        }
        player.refused(json!({"type": "hint", "after": 0}), "stale").await;
        let hint = player.ask(json!({"type": "hint", "after": after})).await;
        assert!(text(&hint["reason"]).starts_with("This "), "{hint}");
        hints += 1;
        let request = match &hint["order"]["sail"] {
            Value::Null => json!({"type": "launch", "after": after, "target": hint["order"]["launch"]}),
            direction => json!({"type": "move", "after": after, "direction": direction}),
        };
        player.send(request).await;
    }
}

#[tokio::test]
async fn a_named_captain_plays_with_no_pauses_and_the_match_is_reviewed() {
    let mut server = Server::start(&[]);
    let mut create = against("computer", islands());
    let mut ada = Client::knowing_all(&server, "Ada").await;
    create["captain"] = json!("nobody");
    ada.refused(create.clone(), "bad_terms").await;
    let captain = &captain::LADDER[1];
    let listed: Value = serde_json::from_str(&http::get(&server, "/captains").await.body).unwrap();
    assert_has(&listed[1], json!({"id": captain.id, "name": captain.name}));
    (create["captain"], create["pauses"]) = (json!(captain.id), json!(false));
    let seated = ada.sit(create).await;
    let room = text(&seated["room"]);
    assert_eq!(http::get(&server, &format!("/rooms/{room}/review")).await.status, 403);

    server.restart();
    let mut ada = Client::knowing_all(&server, "Ada").await;
    ada.sit(json!({"type": "resume", "room": room, "token": seated["token"]})).await;
    assert_has(&ada.snapshot, json!({"captain": captain.id}));
    ada.send(agree(islands())).await;
    assert!(in_time("the whole match", follow_hints(&mut ada)).await > 0);
    assert_sound(&server, room).await;

    let answer = http::get(&server, &format!("/rooms/{room}/review")).await;
    let review: Value = serde_json::from_str(&answer.body).unwrap();
    assert_has(&review, json!({"room": room, "names": ["Ada", captain.name]}));
    assert_eq!(review["play"][0], 0, "a hint is never a mistake");
    let as_saved_on_windows =
        format!("\u{feff}{}", http::record(&server, room).await.body.replace('\n', "\r\n"));
    assert_eq!(http::post(&server, "/review", &as_saved_on_windows).await.body, answer.body);

    ada.send(json!({"type": "rematch"})).await;
    ada.take_seat().await;
    assert_has(&ada.snapshot, json!({"captain": captain.id}));
}

#[tokio::test]
async fn there_is_no_hint_against_a_person() {
    let server = Server::start(&[]);
    let mut table = Table::playing(&server, levels(2, 2)).await;
    let event = table.play_until(|event| event["next"]["action"] == "move").await;
    let mover = &mut table.players[event["seat"].as_u64().unwrap() as usize];
    let refusal = mover.refused(json!({"type": "hint", "after": event["seq"]}), "not_now").await;
    assert!(text(&refusal["message"]).contains("computer"));
}

#[tokio::test]
async fn what_cannot_be_reviewed_is_refused_in_words() {
    let server = Server::start(&[]);
    assert_eq!(http::get(&server, "/rooms/BBBBBB/review").await.status, 404);
    for (body, words) in
        [(String::new(), "empty"), ("hello".into(), "header"), (" ".repeat((1 << 20) + 1), "1 MiB")]
    {
        let answer = http::post(&server, "/review", &body).await;
        assert!(answer.status == 400 && answer.body.contains(words), "{answer:?}");
    }
}

#[tokio::test]
async fn the_puzzle_is_that_of_the_engine_and_only_new_work_is_charged() {
    let server = Server::start(&["--max-per-address", "2"]);
    let expected = json!(review::puzzle("2027-01-01".parse().unwrap()));
    for _ in 0..3 {
        let answer = http::get(&server, "/puzzles/2027-01-01").await;
        assert_eq!(serde_json::from_str::<Value>(&answer.body).unwrap(), expected);
    }
    assert_eq!(http::get(&server, "/lessons").await.body, serde_json::to_string(&review::lessons()).unwrap());
    assert_eq!(http::get(&server, "/puzzles/2027-02-30").await.status, 400);
    // In a cluster each server has an allowance of its own.
    http::get(&server, "/puzzles/2027-01-01").await;
    assert_eq!(http::get(&server, "/puzzles/2027-01-02").await.status, 429);
}

#[tokio::test]
async fn the_page_can_have_a_try_judged_play_on_and_get_a_report() {
    let server = Server::start(&[]);
    let ask = async |question: Value| {
        let answer = http::post(&server, "/study", &question.to_string()).await;
        (answer.status, serde_json::from_str(&answer.body).unwrap_or(Value::String(answer.body)))
    };
    let (_, report) = ask(json!({"ask": "report", "facts": {}, "now": 0})).await;
    let puzzle: Value =
        http::get(&server, &format!("/puzzles/{}", text(&report["next"]))).await.body.parse().unwrap();
    let orders = |advice: &Value| {
        Vec::from_iter(["order", "then"].map(|it| advice.get(it).cloned()).into_iter().flatten())
    };
    let [best, worse] = [&puzzle["best"], &puzzle["worse"][0]].map(orders);
    for (orders, verdict) in [(&best, "right"), (&worse, "wrong")] {
        assert_eq!(
            ask(json!({"ask": "verdict", "problem": puzzle, "orders": orders})).await.1["verdict"],
            verdict
        );
    }
    let (_, again) = ask(json!({"ask": "problem", "moment": puzzle, "orders": worse})).await;
    assert_eq!(again["best"], puzzle["best"]);
    let (_, practice) = ask(json!({"ask": "practice", "moment": puzzle, "orders": best, "seed": 1})).await;
    assert!(practice["line"]["passages"].as_array().unwrap().len() > 1, "{practice}");

    let attempt =
        json!({"kind": "attempt", "puzzle": report["next"], "rating": 700, "isSolved": true, "at": 1});
    let (_, later) = ask(
        json!({"ask": "report", "facts": {format!("attempt/{}", text(&report["next"])): attempt}, "now": 2}),
    )
    .await;
    assert!(
        later["rating"].as_u64() > report["rating"].as_u64() && later["next"] != report["next"],
        "{later}"
    );

    let mut impossible = puzzle.clone();
    impossible["race"]["missiles"] = json!([200, 200]);
    for (question, words) in [
        (json!({"ask": "verdict", "problem": puzzle, "orders": [{"launch": [0, 0]}]}), "must land on water"),
        (json!({"ask": "practice", "moment": impossible, "orders": [], "seed": 1}), "No race can be"),
        (json!({"ask": "riddle"}), "cannot be read"),
    ] {
        let (status, why) = ask(question).await;
        assert!(status == 400 && text(&why).contains(words), "{status} {why}");
    }
}
