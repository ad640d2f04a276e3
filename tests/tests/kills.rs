//! The server is killed at seeded moments while several matches are played as fast as they can go.
//!
//! `KILLS` sets how often, and `KILLS_SEED` the seed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use futures::future::join_all;
use futures::{SinkExt, StreamExt};
use missile_crisis_tests::server::Server;
use missile_crisis_tests::{http, in_time};
use protocol::Bytes32;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use room::audit::audit;
use room::record::Record;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

const TABLES: usize = 6;
const SALTS: [Bytes32; 2] = [Bytes32([0xa1; 32]), Bytes32([0xb2; 32])];
const GUEST_TOKEN: Bytes32 = Bytes32([0x5e; 32]);

/// What the two players of one match have been told.
#[derive(Default)]
struct Match {
    /// The host's `seated`.
    seated: Value,
    commitment: Value,
    events: BTreeMap<u64, Value>,
    seq: u64,
    is_finished: bool,
}

/// One run of the server, as its clients share it.
struct Run {
    address: SocketAddr,
    /// Whether a table starts a new match when its last has finished.
    goes_on: Cell<bool>,
    messages: watch::Sender<u32>,
    unanswered: Cell<u32>,
}

/// Every method gives `None` once the server is dead.
struct Player<'a> {
    socket: WebSocketStream<TcpStream>,
    seat: usize,
    game: &'a RefCell<Match>,
    run: &'a Run,
}

#[tokio::test]
async fn no_event_that_was_seen_is_lost_and_the_dice_verify() {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse().expect(name));
    let (kills, mut rng) = (setting("KILLS", 8), StdRng::seed_from_u64(setting("KILLS_SEED", 1962)));
    let mut server = Server::start(&["--max-per-address", "0"]);
    let mut tables: [Vec<RefCell<Match>>; TABLES] = std::array::from_fn(|_| vec![RefCell::default()]);
    let mut unanswered = 0;

    for _ in 0..kills {
        let run = Run::new(&server, true);
        let killer = async {
            let (count, mut messages) = (rng.random_range(1..800), run.messages.subscribe());
            messages.wait_for(|&heard| heard >= count).await.unwrap();
            // A kill right after a message would always meet the server at the same point of its work.
            std::thread::sleep(Duration::from_micros(rng.random_range(0..500)));
            run.goes_on.set(false);
            server.kill();
        };
        in_time("a kill", async { tokio::join!(run.play(&mut tables), killer) }).await;
        unanswered += run.unanswered.get();
        server.restart();
    }
    in_time("the last matches", Run::new(&server, false).play(&mut tables)).await;

    let games: Vec<Match> = tables.into_iter().flatten().map(RefCell::into_inner).collect();
    for game in &games {
        game.check(&http::record(&server, game.seated["room"].as_str().unwrap()).await.body);
    }
    let events: usize = games.iter().map(|game| game.events.len()).sum();
    println!("{kills} kills, {unanswered} actions in flight, {} matches, {events} events seen", games.len());
    assert!(unanswered > 0, "no kill met an action");
}

impl Run {
    fn new(server: &Server, goes_on: bool) -> Self {
        let (messages, unanswered) = (watch::Sender::new(0), Cell::new(0));
        Self { address: server.address(), goes_on: goes_on.into(), messages, unanswered }
    }

    async fn play(&self, tables: &mut [Vec<RefCell<Match>>]) {
        join_all(tables.iter_mut().map(async |games| {
            while self.play_match(&games[games.len() - 1]).await.is_some() && self.goes_on.get() {
                games.push(RefCell::default());
            }
        }))
        .await;
    }

    async fn play_match(&self, game: &RefCell<Match>) -> Option<()> {
        let host = Player::sit(self, game, 0).await?;
        let guest = Player::sit(self, game, 1).await?;
        let (host, guest) = tokio::join!(host.0.play(host.1), guest.0.play(guest.1));
        host.and(guest)
    }
}

impl<'a> Player<'a> {
    /// Also gives the snapshot.
    async fn sit(run: &'a Run, game: &'a RefCell<Match>, seat: usize) -> Option<(Self, Value)> {
        let stream = TcpStream::connect(run.address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        let (socket, _) = client_async(format!("ws://{}/ws", run.address), stream).await.ok()?;
        let mut player = Self { socket, seat, game, run };
        player.send(json!({"type": "hello", "protocol": 1, "name": "Ada"})).await?;
        player.receive().await?;

        let (pledge, host) = (Bytes32(Sha256::digest(SALTS[seat].0).into()), game.borrow().seated.clone());
        let entrance = match seat {
            0 if host.is_null() => {
                json!({"type": "create", "game": "missile_crisis", "terms": terms(), "pledge": pledge})
            }
            0 => json!({"type": "resume", "room": host["room"], "token": host["token"]}),
            _ => json!({"type": "join", "room": host["room"], "token": GUEST_TOKEN, "pledge": pledge}),
        };
        player.send(entrance).await?;
        player.receive().await?;
        let snapshot = player.receive().await?;
        Some((player, snapshot))
    }

    async fn play(mut self, mut latest: Value) -> Option<()> {
        while !is_the_end(&latest) {
            let action = self.answer_to(&latest);
            let is_acting = u32::from(action.is_some());
            if let Some(action) = action {
                // What the server sent before it died is still to be read.
                let _ = self.send(action).await;
            }
            self.run.unanswered.update(|count| count + is_acting);
            latest = self.receive().await?;
            self.run.unanswered.update(|count| count - is_acting);
        }
        Some(())
    }

    fn answer_to(&self, message: &Value) -> Option<Value> {
        let (next, me) = (&message["next"], &message["players"][self.seat]);
        if message["type"] == "joined" || message["phase"] == "agreeing" && me["proposal"].is_null() {
            return Some(json!({"type": "agree", "terms": terms(), "salt": SALTS[self.seat]}));
        }
        let direction = ["D", "U"][self.seat];
        (next["seat"] == self.seat)
            .then(|| json!({"type": next["action"], "after": message["seq"], "direction": direction}))
    }

    async fn send(&mut self, request: Value) -> Option<()> {
        self.socket.send(Message::text(request.to_string())).await.ok()
    }

    /// The next reply or event.
    async fn receive(&mut self) -> Option<Value> {
        loop {
            let Message::Text(text) = self.socket.next().await?.ok()? else { continue };
            let message: Value = serde_json::from_str(&text).ok()?;
            if message["type"] != "presence" {
                self.game.borrow_mut().note(&message);
                self.run.messages.send_modify(|heard| *heard += 1);
                return Some(message);
            }
        }
    }
}

impl Match {
    fn note(&mut self, message: &Value) {
        assert_ne!(message["type"], "refused", "{message}");
        if message["type"] == "seated" && message["seat"] == 0 {
            self.seated = message.clone();
        }
        let Some(seq) = message["seq"].as_u64() else { return };
        if message["type"] == "snapshot" {
            // The record alone would not show a loss: a lost throw, thrown again, falls the same.
            assert!(seq >= self.seq, "event {} was seen, and the room is back at {seq}", self.seq);
            if self.commitment.is_null() {
                self.commitment = message["commitment"].clone();
            }
        } else {
            assert_eq!(self.events.entry(seq).or_insert_with(|| message.clone()), message);
        }
        self.seq = self.seq.max(seq);
        self.is_finished |= is_the_end(message);
    }

    fn check(&self, record: &str) {
        assert!(self.is_finished);
        let lines: Vec<Value> = record.lines().flat_map(serde_json::from_str).collect();
        assert_eq!(lines[0]["commitment"], self.commitment);
        for (&seq, event) in &self.events {
            assert_eq!(lines.get(seq as usize), Some(event));
        }
        assert_eq!(Record::read_whole(record.as_bytes()).map(|record| audit(&record).err()), Ok(None));
    }
}

fn terms() -> Value {
    json!({"from": 1, "to": 4})
}

fn is_the_end(message: &Value) -> bool {
    message["type"] == "finished" || message["phase"] == "finished"
}
