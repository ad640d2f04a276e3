use std::sync::Arc;
use std::time::Duration;

use protocol::{Create, RaceTerms, Support, Terms};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::mpsc::Receiver;
use tokio::time::sleep;

use super::*;
use crate::lobby::Lobby;
use crate::store::{Job, StoreError};
use crate::{Config, Parts, Server};

struct Nowhere;

impl Outbox for Nowhere {
    fn put(&self, _: &[Delivery]) {}
}

fn server() -> (Server, Receiver<Job>) {
    let (parts, jobs) = Parts::new(Config::default());
    (parts.assemble(Lobby::in_memory(), None, StdRng::seed_from_u64(0)), jobs.into_queue())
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
    let (rooms, ada) = (&server.endpoint.services.rooms, ada());
    let host = rooms.create(&ada, level_one()).await.unwrap();
    let purpose =
        Purpose::Join { name: ada.name.clone(), pledge: None, token: rooms.new_token(), needs_host: false };
    let guest = rooms.enter(ada.entering(host.code.clone(), purpose)).await.unwrap();

    // The guest's seat falls due to be vacated, which cannot be stored.
    host.disconnect(Duration::ZERO, false).await;
    guest.disconnect(Duration::ZERO, false).await;
    assert_eq!(rooms.loaded_count(), 1);
    sleep(2 * room::SILENCE_LIMIT).await;
    assert_eq!(rooms.loaded_count(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_stopping_stores_no_new_room_and_does_not_call_itself_full() {
    let (server, jobs) = server();
    server.endpoint.tasks.stop().await;
    let outcome = server.endpoint.services.rooms.create(&ada(), level_one()).await;
    assert!(matches!(outcome, Err(RoomError::RoomClosed)) && jobs.is_empty());
}
