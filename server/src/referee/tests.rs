use protocol::{Create, RaceTerms};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::time::timeout;

use super::*;
use crate::Config;
use crate::founding::{Client, create};
use crate::outlet::Outlet;
use crate::store::{Job, Store};

struct Nowhere;

impl Outlet for Nowhere {
    fn put(&self, _: &[Delivery]) {}
}

#[tokio::test(start_paused = true)]
async fn an_empty_room_that_the_store_refuses_leaves_memory() {
    let (store, mut jobs) = Store::new();
    let lobby = Arc::new(Lobby::new(Config::default(), store, Default::default(), StdRng::seed_from_u64(0)));
    tokio::spawn(async move {
        let mut outcomes = [Ok(()); 2].into_iter();
        while let Some(Job::Append(_, answer)) = jobs.recv().await {
            let _ = answer.send(outcomes.next().unwrap_or(Err(Failure::Refused)));
        }
    });
    let who = Client { name: "Ada".parse().unwrap(), rules: vec![Rules::Classic], outlet: Arc::new(Nowhere) };
    let host = create(&lobby, &who, Create::new(Terms::Race(RaceTerms::levels(1, 1)), None)).await.unwrap();
    let purpose =
        Purpose::Join { name: who.name.clone(), pledge: None, token: lobby.draw(), needs_host: false };
    let guest = lobby.enter(who.entrance(host.code.clone(), purpose)).await.unwrap();

    // The guest's seat falls due to be vacated, which cannot be stored.
    host.depart(Duration::ZERO, false).await;
    guest.depart(Duration::ZERO, false).await;
    lobby.tasks.close();
    assert!(timeout(2 * room::SILENCE_LIMIT, lobby.tasks.wait()).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_stopping_stores_no_new_room_and_does_not_call_itself_full() {
    let (store, jobs) = Store::new();
    let lobby = Arc::new(Lobby::new(Config::default(), store, Default::default(), StdRng::seed_from_u64(0)));
    let who = Client { name: "Ada".parse().unwrap(), rules: vec![Rules::Classic], outlet: Arc::new(Nowhere) };
    lobby.stopping.cancel();
    let outcome = create(&lobby, &who, Create::new(Terms::Race(RaceTerms::levels(1, 1)), None)).await;
    assert!(matches!(outcome, Err(Setback::RoomClosed)) && jobs.is_empty());
}
