use std::net::Ipv4Addr;

use missile_crisis_tests::eventually;
use missile_crisis_tests::nginx::Nginx;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table};
use serde_json::json;

use crate::{connect_from, open, upgrade};

const FORWARDED: &str = "x-forwarded-for";

#[tokio::test]
async fn behind_a_trusted_proxy_each_forwarded_address_has_its_own_limit() {
    let flags = ["--trusted-proxy", "127.0.0.0/24", "--max-per-address", "1", "--max-connections", "3"];
    let server = Server::start(&flags);
    let from = async |client| open(server.address(), &[(FORWARDED, client)]).await;
    let first = from("192.0.2.1").await.unwrap();
    assert_eq!(from("192.0.2.9, 192.0.2.1").await.err(), Some(429));
    let mut others = Vec::new();
    for client in ["192.0.2.2", "192.0.2.3"] {
        eventually("a place", async || from(client).await.map(|socket| others.push(socket)).is_ok()).await;
    }
    assert_eq!(from("192.0.2.4").await.err(), Some(503));
    drop(first);
    eventually("the place to be given back", async || from("192.0.2.1").await.is_ok()).await;
}

#[tokio::test]
async fn nobody_else_is_believed() {
    for trust in [&[][..], &["--trusted-proxy", "10.0.0.1"]] {
        let server = Server::start(&[&["--max-per-address", "1"], trust].concat());
        let _first = open(server.address(), &[(FORWARDED, "192.0.2.1")]).await.unwrap();
        assert_eq!(open(server.address(), &[(FORWARDED, "192.0.2.2")]).await.err(), Some(429));
    }
}

#[tokio::test]
#[ignore = "needs nginx: run scripts/test-all"]
async fn behind_nginx_a_match_is_played_and_limits_follow_the_clients() {
    let flags = ["--trusted-proxy", "127.0.0.1", "--max-per-address", "1", "--max-wrong-codes", "1"];
    let server = Server::start(&flags);
    let nginx = Nginx::start(&[server.port()]);
    let from = async |last| connect_from(Ipv4Addr::new(127, 0, 0, last), nginx.address()).await;
    let [mut ada, mut bob] = [Client::over(from(2).await).await, Client::over(from(3).await).await];
    ada.hello("Ada").await;
    bob.hello("Bob").await;
    assert_eq!(upgrade(from(2).await, &[(FORWARDED, "192.0.2.1")]).await.err(), Some(429));

    for reason in ["no_such_room", "too_fast"] {
        ada.refused(json!({"type": "watch", "room": "NOSUCH"}), reason).await;
    }
    let terms = json!({"from": 1, "to": 2});
    let mut table = Table::of([ada, bob], terms.clone(), [None, None]).await;
    table.agree(terms).await;
    assert_eq!(table.play_out().await["reason"], "played");

    let own = format!("http://{}", nginx.address());
    assert!(upgrade(from(4).await, &[("origin", &own)]).await.is_ok());
    assert_eq!(upgrade(from(5).await, &[("origin", "https://other.example")]).await.err(), Some(403));
}

#[tokio::test]
#[ignore = "needs nginx: run scripts/test-all"]
async fn nginx_takes_its_servers_in_turn_and_passes_over_a_dead_one() {
    let mut servers = [Server::start(&[]), Server::start(&["--allow-origin", "https://second.example"])];
    let nginx = Nginx::start(&servers.each_ref().map(Server::port));
    let is_second = async || open(nginx.address(), &[("origin", "https://second.example")]).await.is_ok();
    assert_eq!([is_second().await, is_second().await], [false, true]);
    servers[0].kill();
    assert_eq!([is_second().await, is_second().await], [true, true]);
}
