use futures::{SinkExt, StreamExt};
use missile_crisis_tests::in_time;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, assert_has};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};

use crate::levels;

fn ping_of(bytes: usize) -> String {
    format!("{:bytes$}", r#"{"type":"ping"}"#)
}

fn piece(bytes: &[u8], kind: Data, is_last: bool) -> Message {
    Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(kind), is_last))
}

#[tokio::test]
async fn a_malformed_message_is_refused_and_the_connection_stays() {
    let server = Server::start(&[]);
    let mut client = Client::named(&server, "Ada").await;
    let deep = format!(r#"{{"type":"watch","room":{}"#, "[".repeat(2000));
    let texts = [
        "",
        "ping",
        "{",
        "{}",
        "null",
        r#"["ping"]"#,
        r#"{"type":1}"#,
        r#"{"type":"dance"}"#,
        r#"{"type":"ping"}{"type":"ping"}"#,
        r#"{"type":"roll","after":"1"}"#,
        r#"{"type":"move","after":1,"direction":"N"}"#,
        &deep,
    ];
    for frame in texts.map(Message::text).into_iter().chain([Message::binary(ping_of(0))]) {
        client.send_frame(frame).await;
        assert_has(&client.receive().await, json!({"type": "refused", "reason": "bad_message"}));
    }
    assert_eq!(client.ask(json!({"type": "ping", "new": [1]})).await, json!({"type": "pong"}));
}

#[tokio::test]
async fn a_message_past_the_size_limit_closes_with_1009_whole_or_in_pieces() {
    for (flags, limit) in [(&[][..], 4096), (&["--max-message", "512"], 512)] {
        let server = Server::start(flags);
        for split in [None, Some(300)] {
            let mut client = Client::named(&server, "Ada").await;
            for ping in [ping_of(limit), ping_of(limit + 1)] {
                let (head, tail) = ping.as_bytes().split_at(split.unwrap_or(ping.len()));
                client.send_frame(piece(head, Data::Text, tail.is_empty())).await;
                if !tail.is_empty() {
                    client.send_frame(piece(tail, Data::Continue, true)).await;
                }
            }
            assert_eq!(client.receive().await, json!({"type": "pong"}));
            assert_eq!(client.closed().await, Some(1009));
        }
    }
}

#[tokio::test]
async fn a_close_or_a_broken_frame_gets_its_close_code() {
    let server = Server::start(&[]);
    for (frame, code) in [
        (Message::Close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })), 1000),
        (piece(b"{}", Data::Continue, true), 1002),
        (piece(b"\xff", Data::Text, true), 1007),
    ] {
        let mut client = Client::named(&server, "Ada").await;
        client.send_frame(frame).await;
        assert_eq!(client.closed().await, Some(code));
    }
}

#[tokio::test]
async fn what_follows_an_action_at_once_is_answered_after_it() {
    let server = Server::start(&[]);
    let mut table = Table::playing(&server, levels(9, 9)).await;
    let (seat, throw) = table.awaited();
    let player = &mut table.players[seat];
    for text in [throw.to_string(), "{".into(), json!({"type": "rooms"}).to_string(), throw.to_string()] {
        player.socket.feed(Message::text(text)).await.unwrap();
    }
    player.socket.flush().await.unwrap();
    assert_has(&player.receive().await, json!({"type": "rolled"}));
    assert_has(&player.receive().await, json!({"type": "refused", "reason": "bad_message"}));
    assert_has(&player.receive().await, json!({"type": "rooms"}));
    assert_has(&player.receive().await, json!({"type": "refused", "reason": "stale"}));
}

#[tokio::test]
async fn a_websocket_ping_is_answered() {
    let server = Server::start(&[]);
    let mut client = Client::connect(&server).await;
    client.send_frame(Message::Ping("ahoy".into())).await;
    assert_eq!(in_time("a pong", client.socket.next()).await.unwrap().unwrap(), Message::Pong("ahoy".into()));
}

#[tokio::test]
async fn another_websocket_version_is_told_which_one_is_spoken() {
    let server = Server::start(&[]);
    let headers = "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\
                   sec-websocket-version: 25\r\n";
    let response = missile_crisis_tests::http::request_with(&server, "GET", "/ws", headers).await;
    assert_eq!((response.status, response.header("sec-websocket-version")), (400, Some("13")));
}
