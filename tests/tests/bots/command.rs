//! The `bot` command on a real server, with bots that are shell scripts.

use std::fs::{self, File};
use std::process::Child;

use invite::SeatLink;
use missile_crisis_tests::class::{Class, READ, SAIL};
use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Client, Tournament, assert_has};
use missile_crisis_tests::{patiently, signal};
use serde_json::{Value, json};

/// Notes each question, and holds its answer back until there is a file named `go`.
const HOLD: &str = "echo asked >> asked; until [ -e go ]; do sleep 0.05; done;";
const GUESS: &str = r#"while read -r q; do echo '{"guess": [1]}'; done"#;

/// The command, which is killed on drop.
struct Running<'a> {
    class: &'a Class,
    name: &'a str,
    process: Child,
}

impl<'a> Running<'a> {
    fn start(class: &'a Class, name: &'a str, script: &str, arguments: &[&str]) -> Self {
        let bot = class.bot(name, script);
        let log = File::create(class.path(name)).unwrap();
        let mut command = class.command(&[&["bot", "--seconds", "60"], arguments, &["--", &bot]].concat());
        Self { class, name, process: command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap() }
    }

    fn said(&self) -> String {
        fs::read_to_string(self.class.path(self.name)).unwrap()
    }

    fn wait_for(&self, words: &str) {
        patiently(words, || self.said().contains(words).then_some(()));
    }

    /// All that it said, once it has ended with this code.
    fn end(&mut self, code: i32) -> String {
        let status = patiently("the bot's end", || self.process.try_wait().unwrap());
        assert_eq!(status.code(), Some(code));
        self.said()
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("{} said:\n{}", self.name, self.said());
        }
    }
}

fn sailor(before: &str) -> String {
    format!("{READ} {before} {SAIL}; done")
}

fn wait_to_be_asked(class: &Class) {
    patiently("a question", || class.path("asked").exists().then_some(()));
}

fn invite(server: &Server, code: &str) -> String {
    format!("{}/{code}", server.address())
}

fn islands() -> Value {
    json!({"from": 6, "to": 6, "rules": "islands"})
}

/// Hosts a game for the bot that `start` sends to its invite, and plays until that bot must give an order.
async fn host_until_asked(server: &Server, start: impl FnOnce(&str)) -> Client {
    let mut host = Client::knowing_all(server, "Ada").await;
    let (room, _) = host.create("missile_crisis", islands()).await;
    start(&invite(server, &room));
    host.event(|it| it["type"] == "proposed").await;
    host.send(json!({"type": "agree", "terms": islands()})).await;
    loop {
        let next = host.event(|it| !it["next"].is_null()).await["next"].clone();
        match (next["seat"] == 0, next["action"] == "roll") {
            (true, true) => host.send(json!({"type": "roll", "after": host.seq()})).await,
            (true, false) => {
                host.send(json!({"type": "move", "after": host.seq(), "direction": next["directions"][0]}))
                    .await
            }
            (false, true) => {}
            (false, false) => return host,
        }
    }
}

#[test]
fn a_game_against_a_servers_captain_survives_a_restart_while_the_bot_thinks() {
    let mut server = Server::start(&[]);
    let class = Class::empty();
    let script = sailor(&format!("{HOLD} echo pondering >&2;"));
    let mut bot = Running::start(&class, "ada", &script, &[&server.address().to_string(), "--name", "Zed"]);
    wait_to_be_asked(&class);
    server.kill();
    bot.wait_for("The connection is lost");
    fs::write(class.path("go"), "").unwrap();
    bot.wait_for("| pondering");
    server.restart();
    let said = bot.end(0);
    for words in ["Zed plays against Fizz", "is back", "wins the match", "the dice were fair"] {
        assert!(said.contains(words), "{words}");
    }
    assert!(!said.contains("gave up") && !class.path("home").exists());
}

#[tokio::test]
async fn a_fault_is_explained_and_frees_the_opponent_at_once() {
    let server = Server::start(&[]);
    let class = Class::empty();
    let mut bot = None;
    let start = |invite: &str| bot = Some(Running::start(&class, "bad", &sailor("echo hello;"), &[invite]));
    let mut host = host_until_asked(&server, start).await;
    assert_has(&host.event(|it| it["type"] == "finished").await, json!({"reason": "resigned", "winner": 0}));
    let said = bot.unwrap().end(3);
    assert!(said.contains("`hello`, which is not an answer") && said.contains("bad gave up"));
    assert!(class.path("home/questions/bad-question.json").exists());
}

#[tokio::test]
async fn an_interrupt_resigns_though_the_bot_is_thinking() {
    let server = Server::start(&[]);
    let class = Class::empty();
    let mut bot = None;
    let start = |invite: &str| bot = Some(Running::start(&class, "slow", &sailor(HOLD), &[invite]));
    let mut host = host_until_asked(&server, start).await;
    let mut bot = bot.unwrap();
    signal(bot.process.id(), "INT");
    assert_has(&host.event(|it| it["type"] == "finished").await, json!({"reason": "resigned", "winner": 0}));
    bot.end(0);
}

#[tokio::test]
async fn a_bot_that_cannot_start_takes_no_seat() {
    let server = Server::start(&[]);
    let class = Class::empty();
    let mut host = Client::knowing_all(&server, "Ada").await;
    let invite = invite(&server, &host.create("missile_crisis", islands()).await.0);
    for (command, words) in [("pithon3 bot.py", "pithon3 was not found"), ("sh bot.py", "no file bot.py")] {
        let output = class.run(&["bot", &invite, "--", command]);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
    assert!(host.catch_up().await.is_empty());
}

#[tokio::test]
async fn a_tournament_is_played_through_a_restart_and_a_broken_bot_leaves_it() {
    let mut server = Server::start(&[]);
    let class = Class::empty();
    let mut tournament = Tournament::create(&server, "missile_crisis", islands(), 600).await;
    let invite = invite(&server, &tournament.code);
    let mut ada = Running::start(&class, "ada", &sailor(""), &[&invite]);
    let mut bad = Running::start(&class, "bad", "exit 1", &[&invite]);
    tournament.standings(|it| it["entrants"] == 2).await;
    tournament.organise(json!({"action": "start"})).await;
    assert_eq!(bad.end(3).matches("bad gave up").count(), 3);

    let mut bob = Running::start(&class, "bob", &sailor(HOLD), &[&invite]);
    wait_to_be_asked(&class);
    server.restart();
    fs::write(class.path("go"), "").unwrap();
    bob.wait_for("wins the match, 1 to 0. Every throw was checked");
    tournament.organiser = Client::knowing_all(&server, "Teacher").await;
    tournament.organise(json!({"action": "end"})).await;
    for bot in [&mut ada, &mut bob] {
        assert!(bot.end(0).contains("You finished"));
    }
}

#[tokio::test]
async fn a_mastermind_tournament_brings_one_code_after_another() {
    let server = Server::start(&[]);
    let class = Class::empty();
    let mut tournament =
        Tournament::create(&server, "mastermind", json!({"length": 1, "symbols": 1}), 600).await;
    let mut bot = Running::start(&class, "ada", GUESS, &[&invite(&server, &tournament.code)]);
    tournament.standings(|it| it["entrants"] == 1).await;
    tournament.organise(json!({"action": "start"})).await;
    patiently("two codes", || (bot.said().matches("found the code").count() > 1).then_some(()));
    tournament.organise(json!({"action": "end"})).await;
    assert!(bot.end(0).contains("ada wins"));
}

#[tokio::test]
async fn a_private_link_gives_the_bot_that_seat() {
    let server = Server::start(&[]);
    let class = Class::empty();
    let mut host = Client::knowing_all(&server, "Ada").await;
    let (room, token) = host.create("mastermind", json!({"length": 1, "symbols": 1})).await;
    let invite = invite(&server, &room).parse().unwrap();
    let link = SeatLink { invite, is_place: false, token: token.parse().unwrap(), seal: None }.to_string();
    assert!(Running::start(&class, "ada", GUESS, &[&link]).end(0).contains("Ada found the code"));
}
