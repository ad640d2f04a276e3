//! The server as a process: its folder, its disk and its signals.

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::Table;

use crate::levels;

#[tokio::test]
async fn a_second_server_leaves_a_folder_in_use_alone() {
    let server = Server::start(&[]);
    let mut table = Table::playing(&server, levels(1, 1)).await;
    let (status, log) = server.run_rival();
    assert_eq!(status.code(), Some(1));
    assert!(log.contains("another server is using this folder"), "{log}");
    assert_eq!(table.play_out().await["reason"], "played");
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;

    use missile_crisis_tests::wire::{Client, assert_has};
    use missile_crisis_tests::{eventually, http};
    use serde_json::json;
    use tokio::net::TcpStream;

    use super::*;
    use crate::agree;

    #[tokio::test]
    async fn a_signal_tells_everyone_and_the_match_goes_on_after_it() {
        for signal in ["INT", "TERM"] {
            let mut server = Server::start(&[]);
            let Table { room, players, tokens } = Table::playing(&server, levels(1, 1)).await;
            let mut clients = Vec::from(players);
            clients.push(Client::named(&server, "Roomless").await);
            // A room and its connections stop side by side, and a crowd meets both orders.
            for _ in 0..40 {
                clients.push(Client::watching(&server, &room).await);
            }
            server.signal(signal);
            for mut client in clients {
                assert_eq!(client.closed().await, Some(1001));
                assert_eq!(client.notices().back(), Some(&json!({"type": "stopping"})));
            }
            assert_eq!(server.exit_status().code(), Some(0));

            server.restart();
            let ada = Client::resuming(&server, &room, &tokens[0]).await;
            let bob = Client::resuming(&server, &room, &tokens[1]).await;
            assert_eq!(Table { room, players: [ada, bob], tokens }.play_out().await["reason"], "played");
        }
    }

    #[tokio::test]
    async fn the_files_are_for_the_owner_only_and_hold_no_token() {
        let server = Server::start(&[]);
        let table = Table::playing(&server, levels(1, 1)).await;
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(mode(&server.data()), 0o700);
        let mut written = server.log();
        for file in fs::read_dir(server.data()).unwrap().map(|entry| entry.unwrap().path()) {
            assert_eq!(mode(&file), 0o600, "{file:?}");
            written += &String::from_utf8_lossy(&fs::read(file).unwrap());
        }
        assert!(written.contains(&table.room));
        assert!(!table.tokens.iter().any(|token| written.contains(token)));
    }

    #[tokio::test]
    async fn running_out_of_file_descriptors_stops_no_match_and_passes() {
        let server = Server::start_under_ulimit("-n 32");
        let mut table = Table::playing(&server, levels(2, 2)).await;
        let mut crowd = Vec::new();
        for _ in 0..100 {
            crowd.push(TcpStream::connect(server.address()).await.unwrap());
        }
        eventually("the files to run out", async || server.log().contains("cannot accept")).await;
        assert_eq!(table.play_out().await["reason"], "played");
        drop(crowd);
        eventually("a free place", async || http::record(&server, &table.room).await.status == 200).await;
    }

    #[tokio::test]
    async fn a_full_disk_refuses_actions_and_loses_none_that_was_told() {
        let mut server = Server::start_on_a_small_disk();
        let Table { room, players: [mut ada, mut bob], tokens } = Table::seated(&server, levels(1, 1)).await;
        for _ in 0..10_000 {
            if ada.ask(agree(levels(1, 1))).await["type"] == "refused" {
                break;
            }
            // Or he would be cut off for falling behind.
            bob.event(|event| event["seq"] == ada.seq()).await;
        }
        ada.refused(agree(levels(1, 1)), "unavailable").await;
        eventually("bad health", async || http::get(&server, "/healthz").await.status == 503).await;
        bob.catch_up().await;
        assert_eq!(bob.events, ada.events[1..]);

        server.restart();
        let mut back = Client::resuming(&server, &room, &tokens[0]).await;
        assert_has(&back.ask(agree(levels(1, 1))).await, json!({"type": "proposed", "seq": ada.seq() + 1}));
    }
}
