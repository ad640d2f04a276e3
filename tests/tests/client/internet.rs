//! `--internet`, with an `ssh` that dials nothing. `browser/homes.rs` has the real one.

use missile_crisis_tests::fake_ssh::{FakeSsh, LOCALHOST_RUN, SRV_US};
use missile_crisis_tests::http::{exchange, get_at, posting};
use missile_crisis_tests::terminal::Terminal;
use missile_crisis_tests::wire::{Client, assert_has};
use missile_crisis_tests::{binaries, patiently};
use portable_pty::CommandBuilder;
use serde_json::json;
use tokio::net::TcpStream;

use crate::support::{ANY_PORT, Home, Piped, invite_in};

const HOST: [&str; 6] = ["host", "--internet", "--listen", ANY_PORT, "--name", "Ada"];

/// The code in the invite at that address.
fn code_at(host: &Piped, address: &str) -> String {
    let start = format!("The invite is {address}/rooms/");
    host.wait_for(&start).split_once(&start).unwrap().1[..6].into()
}

#[test]
fn the_menu_asks_where_the_friend_is_and_dials_only_for_far_away() {
    let ssh = FakeSsh::install();
    let home = Home::new();
    home.write("settings.json", r#"{"name":"Ada"}"#);
    let mut command = CommandBuilder::new(binaries::client());
    command.env("PATH", ssh.path().1);
    let mut ada = Terminal::run(command, home.path());
    ada.click("1962 classic");
    ada.click("Play a friend");
    ada.click("Start a game and invite");
    ada.wait_for("(usually srv.us) carries the game and can read it");
    assert!(ssh.runs().is_empty());
    ada.click("Anywhere, by a link");
    ada.wait_for(&format!("{SRV_US}/rooms/"));
    ada.wait_for("▀");
    ada.type_in("\x03");
    ada.exit_status();
    patiently("ssh to end", || ssh.running().is_empty().then_some(()));
}

#[test]
fn a_script_that_hosts_is_not_asked_and_dials_nothing() {
    let ssh = FakeSsh::install();
    let home = Home::new();
    let mut script = home.piped_with(&[ssh.path()], &[]);
    script.type_line("host\n1");
    script.wait_for("The invite is");
    assert!(ssh.runs().is_empty());
}

#[test]
fn the_link_comes_back_when_ssh_or_the_host_is_killed_and_no_ssh_is_left() {
    let ssh = FakeSsh::install();
    let home = Home::new();
    let ada = home.piped_with(&[ssh.path()], &HOST);
    let code = code_at(&ada, SRV_US);
    ada.wait_for("srv.us carries the game, and can read it.");
    ssh.kill_line("srv.us");
    ada.wait_for("The internet link is down");
    ada.wait_for_times("The link works anywhere", 2);

    drop(ada);
    patiently("ssh to end", || ssh.running().is_empty().then_some(()));
    assert_eq!(code_at(&home.piped_with(&[ssh.path()], &HOST), SRV_US), code);
    assert!(ssh.runs().iter().all(|words| words.last().unwrap() == "nomatch@srv.us"));
    let keys = home.path().join("journals").read_dir().unwrap();
    assert_eq!(keys.filter(|it| it.as_ref().unwrap().path().join("tunnel/key").exists()).count(), 1);
}

#[test]
fn a_second_service_stands_in_and_with_neither_the_local_link_works() {
    let ssh = FakeSsh::install();
    ssh.set_down("srv.us", true);
    ssh.set_down("localhost.run", true);
    let homes = [Home::new(), Home::new()];
    let ada = homes[0].piped_with(&[ssh.path()], &HOST);
    let local = invite_in(&ada.wait_for("srv.us refuses port 22")).unwrap();
    let _bob = homes[1].piped(&["join", &local, "--name", "Bob"]);
    ada.wait_for("Bob joined");

    ssh.set_down("localhost.run", false);
    ada.wait_for(&format!("The internet link is up: {LOCALHOST_RUN}/rooms/"));
    ssh.set_down("srv.us", false);
    ada.wait_for(&format!("The internet link is up: {SRV_US}/rooms/"));
    // Someone may be playing through the second.
    assert_eq!(ssh.running().len(), 2);
    ssh.kill_line("localhost.run");
    ada.wait_for("An earlier link has stopped working");
}

#[test]
fn with_no_ssh_the_host_is_told_what_to_install() {
    let home = Home::new();
    let tournament = ["tournament", "--game", "classic", "--internet", "--listen", ANY_PORT];
    for command in [&HOST, &tournament] {
        let ada = home.piped_with(&[("PATH", home.path().to_str().unwrap())], command);
        assert!(invite_in(&ada.wait_for("no ssh program. Install the OpenSSH client")).is_some());
    }
}

#[test]
fn a_command_of_ones_own_is_the_only_one_that_is_run() {
    let ssh = FakeSsh::install();
    let home = Home::new();
    for broken in [r#"{"tunnel_command":"ssh me@games.example"}"#, r#"{"tunnel_command":"ssh {port}",}"#] {
        home.write("settings.json", broken);
        let ended = home.piped_with(&[ssh.path()], &HOST).end();
        assert!(ended.code == Some(1) && ended.errors.contains("settings.json"), "{ended:?}");
    }
    home.write("settings.json", r#"{"tunnel_command":"ssh -R '8:127.0.0.1:{port}' me@games.example"}"#);
    ssh.set_down("games.example", true);
    let ada = home.piped_with(&[ssh.path()], &HOST);
    ada.wait_for("Your own tunnel ended with \"ssh: connect to host games.example");
    ssh.set_down("games.example", false);
    code_at(&ada, "https://games.example");
    assert!(ssh.runs().iter().all(|words| words.last().unwrap() == "me@games.example"));
}

#[tokio::test]
async fn a_stranger_reaches_only_the_game_whose_code_they_have() {
    let ssh = FakeSsh::install();
    let home = Home::new();
    let ada = home.piped_with(&[ssh.path()], &[&HOST[..], &["--listed"]].concat());
    let code = code_at(&ada, SRV_US);
    let port = ssh.port();
    for path in ["/metrics", "/healthz"] {
        assert_eq!(get_at(port, path).await.status, 404);
    }
    for path in ["/review", "/replay", "/coach/hints"] {
        assert_eq!(exchange(port, &posting(path, "{}")).await.status, 403);
    }

    let mut stranger = Client::over(TcpStream::connect(port).await.unwrap()).await;
    let welcome = stranger.ask(json!({"type": "hello", "protocol": 1, "name": "Eve"})).await;
    assert_has(&welcome, json!({"invited_only": true, "internet": format!("{SRV_US}/")}));
    assert_eq!(stranger.ask(json!({"type": "rooms"})).await["rooms"], json!([]));
    let terms = json!({"from": 1, "to": 1});
    let game = "missile_crisis";
    for request in [
        json!({"type": "create", "game": game, "terms": terms}),
        json!({"type": "quick_match"}),
        json!({"type": "seek", "rules": "classic"}),
        json!({"type": "create_tournament", "title": "T", "game": game, "terms": terms, "seconds": 60}),
    ] {
        stranger.refused(request, "not_now").await;
    }
    stranger.watch(&code).await;
    stranger.send(json!({"type": "odds"})).await;
    stranger.notice_that("odds", |_| true).await;
    stranger.leave().await;
    assert!(get_at(port, &format!("/rooms/{code}/replay")).await.body.contains("has not finished"));
    stranger.sit(json!({"type": "join", "room": code})).await;
    ada.wait_for("Eve joined");
}
