//! The server's `--internet`, with an `ssh` that dials nothing.

use missile_crisis_tests::fake_ssh::{FakeSsh, SRV_US};
use missile_crisis_tests::http::{exchange, get, get_at, posting};
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table, Tournament, assert_has};
use missile_crisis_tests::{eventually, patiently};
use serde_json::json;
use tokio::net::TcpStream;

use crate::open;

/// A server whose tunnel is up.
async fn start(ssh: &FakeSsh, flags: &[&str]) -> Server {
    let server = Server::start_with(&[ssh.path()], &[&["--internet"], flags].concat());
    eventually("the tunnel", async || {
        Client::named(&server, "Ada").await.heard[0]["internet"] == format!("{SRV_US}/")
    })
    .await;
    server
}

async fn through(ssh: &FakeSsh, name: &str) -> Client {
    let mut client = Client::over(TcpStream::connect(ssh.port()).await.unwrap()).await;
    client.hello(name).await;
    client
}

#[tokio::test]
async fn the_tunnel_has_no_metrics_believes_no_header_and_takes_a_class() {
    let ssh = FakeSsh::install();
    let flags = ["--trusted-proxy", "0.0.0.0/0", "--max-per-address", "30", "--max-wrong-codes", "2"];
    let server = start(&ssh, &flags).await;
    assert_eq!(get(&server, "/metrics").await.status, 200);
    assert_eq!(get_at(ssh.port(), "/metrics").await.status, 404);

    let tournament = Tournament::create(&server, "missile_crisis", json!({"from": 1, "to": 1}), 60).await;
    let mut class = Vec::new();
    for _ in 0..200 {
        let mut child = through(&ssh, "Child").await;
        child.refused(json!({"type": "enter", "tournament": "BBBBBB"}), "no_such_room").await;
        let entered = child.ask(json!({"type": "enter", "tournament": tournament.code})).await;
        assert_has(&entered, json!({"type": "entered"}));
        class.push(child);
    }

    // If the header counted, each of these would have an allowance of its own.
    for count in 0_u16.. {
        assert!(count < 10_000, "no limit was met");
        let [a, b] = count.to_be_bytes();
        let guess = format!("GET /rooms/BBBBBB/record HTTP/1.0\r\nx-forwarded-for: 10.0.{a}.{b}\r\n\r\n");
        if exchange(ssh.port(), &guess).await.status == 429 {
            break;
        }
    }
    let report = posting(&format!("/tournaments/{}/report.xlsx", tournament.code), &tournament.token);
    assert!(exchange(ssh.port(), &report).await.bytes.starts_with(b"PK"));
    assert!(open(ssh.port(), &[("origin", SRV_US)]).await.is_ok());
    assert_eq!(open(ssh.port(), &[("origin", "https://other.srv.us")]).await.err(), Some(403));
}

#[tokio::test]
async fn the_clocks_stand_still_while_the_tunnel_is_down() {
    let ssh = FakeSsh::install();
    let _server = start(&ssh, &[]).await;
    let players = [through(&ssh, "Ada").await, through(&ssh, "Bob").await];
    let terms = json!({"from": 5, "to": 5, "turn_seconds": 600});
    let mut table = Table::of(players, terms.clone(), [None, None]).await;
    table.agree(terms).await;
    table.players[0].notice_that("clock", |clock| clock["stopped"].is_null()).await;
    ssh.set_down("srv.us", true);
    ssh.kill_line("srv.us");
    table.players[0].notice_that("clock", |clock| clock["stopped"] == true).await;
    eventually("the second service", async || through(&ssh, "Cy").await.heard[0]["temporary"] == true).await;
    ssh.set_down("srv.us", false);
    table.players[0].notice_that("clock", |clock| clock["stopped"].is_null()).await;
    table.step().await;

    // Someone may have come by the second link.
    ssh.kill_line("localhost.run");
    table.players[0].notice_that("clock", |clock| clock["stopped"] == true).await;
}

#[tokio::test]
async fn no_ssh_outlives_the_server() {
    for signal in ["TERM", "KILL"] {
        let ssh = FakeSsh::install();
        let mut server = start(&ssh, &[]).await;
        assert_eq!(ssh.running().len(), 1);
        server.signal(signal);
        server.exit_status();
        patiently("ssh to end", || ssh.running().is_empty().then_some(()));
    }
}

#[tokio::test]
async fn a_private_links_code_is_drawn_from_a_body_and_never_cached() {
    let server = Server::start(&[]);
    let picture = exchange(server.address(), &posting("/qr.svg", "https://games.example/#seat=1")).await;
    assert_eq!(picture.header("cache-control"), Some("no-store"));
    assert_eq!(picture.body, get(&server, "/qr.svg?link=https://games.example/%23seat=1").await.body);
    assert_eq!(exchange(server.address(), &posting("/qr.svg", &"x".repeat(301))).await.status, 400);
}
