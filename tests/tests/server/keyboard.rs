use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, assert_has, text};
use serde_json::json;

use crate::{against, agree, assert_sound, levels};

async fn start(both: &mut Client) {
    both.send(agree(levels(1, 2))).await;
    both.event(|event| event["type"] == "level_started").await;
}

#[tokio::test]
async fn one_connection_plays_both_seats_and_does_so_again_in_a_rematch() {
    let server = Server::start(&[]);
    let mut both = Client::named(&server, "Ada").await;
    let mut seated = both.sit(against("keyboard", levels(1, 2))).await;
    for friend in [1, 0] {
        assert_has(&both.snapshot, json!({"opponent": "keyboard"}));
        assert_eq!(both.snapshot["players"][friend], json!({"name": "Friend", "present": true}));
        start(&mut both).await;
        for _ in 0..2000 {
            let next = both.next().clone();
            let Some(seat) = next["seat"].as_u64() else { break };
            let direction = ["D", "U"][seat as usize];
            both.send(json!({"type": next["action"], "after": both.seq(), "direction": direction})).await;
            assert_eq!(both.catch_up().await[0]["seat"], seat);
        }
        assert_has(both.events.last().unwrap(), json!({"type": "finished", "reason": "played"}));
        assert_sound(&server, text(&seated["room"])).await;
        seated = both.sit(json!({"type": "rematch"})).await;
    }
}

#[tokio::test]
async fn a_named_friend_keeps_the_name_and_the_score_in_a_rematch() {
    let server = Server::start(&[]);
    let mut both = Client::named(&server, "Ada").await;
    let create = |opponent, friend| {
        let mut create = against(opponent, levels(1, 2));
        create["friend"] = json!(friend);
        create
    };
    assert_has(&both.ask(create("computer", "Bo")).await, json!({"reason": "bad_terms"}));
    assert_has(&both.ask(create("keyboard", "\u{200b}")).await, json!({"reason": "bad_name"}));
    both.sit(create("keyboard", " Bo ")).await;
    start(&mut both).await;
    let loser = both.next()["seat"].as_u64().unwrap();
    both.ask(json!({"type": "resign"})).await;
    both.sit(json!({"type": "rematch"})).await;
    assert_eq!(both.snapshot["players"][0]["name"], "Bo");
    assert_eq!(both.snapshot["series"], json!([1 - loser, loser]));
}

#[tokio::test]
async fn both_come_and_go_together_and_the_awaited_seat_resigns() {
    let server = Server::start(&[]);
    let mut both = Client::named(&server, "Ada").await;
    let seated = both.sit(against("keyboard", levels(1, 2))).await;
    let room = text(&seated["room"]);
    let token = text(&seated["token"]);
    start(&mut both).await;
    both.ask(json!({"type": "roll", "after": both.seq()})).await;
    both.leave().await;
    let away = Client::watching(&server, room).await.snapshot;
    assert_eq!([0, 1].map(|seat| away["players"][seat]["present"] == false), [true; 2]);

    let mut both = Client::resuming(&server, room, token).await;
    assert_eq!([0, 1].map(|seat| both.snapshot["players"][seat]["present"] == true), [true; 2]);
    let winner = 1 - both.next()["seat"].as_u64().unwrap();
    assert_has(&both.ask(json!({"type": "resign"})).await, json!({"reason": "resigned", "winner": winner}));
}
