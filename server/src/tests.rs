//! The registry and its rooms, with stores and viewers that no real disk or socket could stand in for.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use protocol::{Bytes32, Create, Hello, Join, RaceTerms, Request, Support, Terms};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::io::DuplexStream;
use tokio::sync::mpsc::Receiver;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::Role;

use crate::clock::now;
use crate::net::connection;
use crate::outbox::{Delivery, Outbox};
use crate::referee::{Client, Context, Departure, Failure, Purpose, Random, ViewerCommand};
use crate::rooms::create;
use crate::server::Server;
use crate::settings::Settings;
use crate::socket::Received;
use crate::store::lines::StoredRoom;
use crate::store::sqlite::Sqlite;
use crate::store::{Claim, Job, Jobs, StoreError};

struct Nowhere;

impl Outbox for Nowhere {
    fn put(&self, _: &[Delivery]) {}
}

fn server() -> (Server, Receiver<Job>) {
    let (server, jobs) = server_with(Settings::default());
    (server, jobs.into_queue())
}

fn server_with(settings: Settings) -> (Server, Jobs) {
    let (mut context, jobs) = Context::new(settings, Bytes32::default());
    context.random = Random::new(StdRng::seed_from_u64(0));
    (Server::start(context, None, std::time::SystemTime::now), jobs)
}

fn ada() -> Client {
    Client { name: "Ada".parse().unwrap(), support: Support::default(), outbox: Arc::new(Nowhere) }
}

fn level_one() -> Create {
    Create::new(Terms::Race(RaceTerms::levels(1, 1)), None)
}

#[tokio::test(start_paused = true)]
async fn an_empty_room_that_the_store_refuses_leaves_memory() {
    let (server, mut jobs) = server();
    tokio::spawn(async move {
        let mut outcomes = [Ok(()); 2].into_iter();
        while let Some(job) = jobs.recv().await {
            if let Job::Append(_, answer) = job {
                let _ = answer.send(outcomes.next().unwrap_or(Err(StoreError::Refused)));
            }
        }
    });
    let rooms = &server.endpoint.registry;
    let ada = ada();
    let host = create(rooms, &ada, level_one()).await.unwrap();
    let purpose =
        Purpose::Join { name: ada.name.clone(), pledge: None, token: Bytes32::default(), needs_host: false };
    let guest = rooms.enter(ada.entering(host.code.clone(), purpose)).await.unwrap();

    // The guest's seat falls due to be vacated, which cannot be stored.
    host.disconnect(Departure::default()).await;
    guest.disconnect(Departure::default()).await;
    assert_eq!(rooms.loaded_count(), 1);
    sleep(2 * room::SILENCE_LIMIT).await;
    assert_eq!(rooms.loaded_count(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_turn_by_days_is_neither_restarted_nor_charged_by_a_store_that_refuses() {
    // The turn had lasted five hours at the last of these lines.
    const LINES: &str = include_str!("../../tests/samples/room-format-1.1.txt");
    let (server, mut jobs) = server();
    let store = tokio::spawn(async move {
        let mended_at = now() + Duration::from_mins(2);
        loop {
            match jobs.recv().await.unwrap() {
                Job::Claim(_, answer) => {
                    let claim = Claim { idle: Duration::from_hours(2), ..Claim::first(LINES.into()) };
                    let _ = answer.send(Ok(Some(claim)));
                }
                Job::Append(_, answer) if now() < mended_at => drop(answer.send(Err(StoreError::Refused))),
                Job::Append(entry, _) => return entry.lines,
                _ => {}
            }
        }
    });
    let bob = Client { support: room::support::own(), ..ada() };
    let resume =
        bob.entering("B3GKKP".parse().unwrap(), Purpose::Resume { token: Some(Bytes32([0x22; 32])) });
    let mut seat = server.endpoint.registry.enter(resume).await.unwrap();
    let resign = Received { request: Request::Resign, text: "".into(), at: now(), reader: None };
    seat.send(ViewerCommand::Request(resign)).await;

    let probe = store.await.unwrap();
    assert_eq!(StoredRoom::restore(&(LINES.to_owned() + &probe)).unwrap().turn_taken.as_secs(), 7 * 3600);
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_stopping_stores_no_new_room_and_does_not_call_itself_full() {
    let (server, jobs) = server();
    server.endpoint.context.tasks.stop().await;
    let outcome = create(&server.endpoint.registry, &ada(), level_one()).await;
    assert!(matches!(outcome, Err(Failure::Closed)) && jobs.is_empty());
}

#[tokio::test]
async fn a_flood_of_actions_keeps_nobody_else_waiting() {
    const FLOOD: u64 = 10_000;
    let server = working_server(Settings { max_rate: 0, ..Settings::default() });
    let rooms = &server.endpoint.registry;
    let refused = || rooms.context.metrics.refusals.with_label_values(&["stale"]).get();
    let host = create(rooms, &ada(), level_one()).await.unwrap();

    let mut guest = connect(&server, 4 << 20).await;
    let entering = [Request::Hello(Hello::new("Bo")), Request::Join(Join::new(&host.code, None, None))];
    for request in entering.into_iter().chain((0..FLOOD).map(|_| Request::Roll { after: 99.into() })) {
        guest.feed(request.to_json().into()).await.unwrap();
    }
    guest.flush().await.unwrap();
    while refused() < 10 {
        tokio::task::yield_now().await;
    }
    let _spectator = rooms.enter(ada().entering(host.code.clone(), Purpose::Watch)).await.unwrap();
    assert!(refused() < FLOOD / 10);
}

#[tokio::test(start_paused = true)]
async fn a_player_who_falls_behind_while_their_action_is_being_stored_catches_up() {
    let (server, mut jobs) = server();
    let mut player = connect(&server, 256).await;
    for request in [Request::Hello(Hello::new("Ada")), Request::Create(level_one()), Request::Leave] {
        player.send(request.to_json().into()).await.unwrap();
    }
    let Some(Job::Append(_, created)) = jobs.recv().await else { panic!("no room is stored") };
    created.send(Ok(())).unwrap();
    let _stalled = loop {
        tokio::select! {
            job = jobs.recv() => break job,
            _ = player.next() => {}
        }
    };
    while timeout(Duration::from_millis(10), player.next()).await.is_ok() {}

    // The pipe holds only two of the pongs.
    for number in 0..4 {
        player.send(Message::Ping(vec![number; 100].into())).await.unwrap();
    }
    sleep(Duration::from_millis(10)).await;
    for number in 0..4 {
        let pong = timeout(Duration::from_secs(5), player.next()).await.expect("a ping was not answered");
        assert_eq!(pong.unwrap().unwrap(), Message::Pong(vec![number; 100].into()));
    }
}

async fn connect(server: &Server, pipe_bytes: usize) -> WebSocketStream<DuplexStream> {
    let (near, far) = tokio::io::duplex(pipe_bytes);
    let permit = server.endpoint.admission.admit([127, 0, 0, 1].into()).unwrap();
    connection::spawn(&server.endpoint, far, &[], permit);
    WebSocketStream::from_raw_socket(near, Role::Client, None).await
}

/// A server whose store keeps what it is given.
fn working_server(settings: Settings) -> Server {
    let journal = Sqlite::open(&settings).unwrap();
    let (server, jobs) = server_with(settings);
    journal.spawn(jobs);
    server
}

/// An outbox that panics at the first thing that it is told.
struct Faulty(AtomicU32);

impl Outbox for Faulty {
    fn put(&self, _: &[Delivery]) {
        assert!(self.0.fetch_add(1, Relaxed) > 0, "a fault in the room's task");
    }
}

#[tokio::test]
async fn a_room_whose_task_has_panicked_is_loaded_afresh() {
    let server = working_server(Settings::default());
    let rooms = &server.endpoint.registry;
    let host = create(rooms, &ada(), level_one()).await.unwrap();
    let faulty = Client { outbox: Arc::new(Faulty(AtomicU32::new(0))), ..ada() };
    let _ = rooms.enter(faulty.entering(host.code.clone(), Purpose::Watch)).await;
    assert!(
        rooms.enter(ada().entering(host.code.clone(), Purpose::Resume { token: host.token })).await.is_ok()
    );
}

#[tokio::test(start_paused = true)]
async fn empty_rooms_give_way_and_occupied_ones_do_not() {
    let server = working_server(Settings { max_rooms: 20, ..Settings::default() });
    let rooms = &server.endpoint.registry;
    let mut occupied = create(rooms, &ada(), level_one()).await.unwrap();
    for _ in 0..200 {
        let left = create(rooms, &ada(), level_one()).await.expect("a room was refused for empty ones");
        left.disconnect(Departure::default()).await;
        sleep(Duration::from_millis(600)).await;
    }
    let leave = Received { request: Request::Leave, text: "".into(), at: now(), reader: None };
    assert!(!occupied.send(ViewerCommand::Request(leave)).await, "the occupied room had closed");
}
