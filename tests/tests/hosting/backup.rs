use std::fs;
use std::process::Command;

use missile_crisis_tests::find_program;
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Table};
use serde_json::json;

#[tokio::test]
#[ignore = "needs sqlite3: run scripts/test-all"]
async fn a_backup_of_a_running_server_restores_a_match_in_play() {
    let mut server = Server::start(&[]);
    let mut table = Table::playing(&server, json!({"from": 3, "to": 3})).await;
    table.play_until(|event| event["type"] == "moved").await;
    let (journal, backup) =
        (server.data().join("journal.sqlite"), server.data().with_file_name("backup.sqlite"));
    let mut sqlite = Command::new(find_program("sqlite3"));
    assert!(
        sqlite.arg(&journal).arg(format!("VACUUM INTO '{}'", backup.display())).status().unwrap().success()
    );
    let saved = table.players[0].seq();
    let ending = table.play_out().await;

    server.kill();
    fs::remove_dir_all(server.data()).unwrap();
    fs::create_dir(server.data()).unwrap();
    fs::copy(backup, journal).unwrap();
    server.restart();
    for (player, token) in table.players.iter_mut().zip(&table.tokens) {
        *player = Client::resuming(&server, &table.room, token).await;
        assert_eq!(player.seq(), saved);
    }
    assert_eq!(table.play_out().await, ending);
}
