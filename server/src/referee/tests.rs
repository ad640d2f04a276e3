use protocol::RaceTerms;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::time::timeout;

use super::*;
use crate::Config;
use crate::store::{Job, Store};

#[tokio::test(start_paused = true)]
async fn an_empty_room_that_the_store_refuses_leaves_memory() {
    let (store, mut jobs) = Store::new();
    let lobby = Arc::new(Lobby::new(Config::default(), store, StdRng::seed_from_u64(0)));
    tokio::spawn(async move {
        let mut outcomes = [Ok(()); 2].into_iter();
        while let Some(Job::Append(_, answer)) = jobs.recv().await {
            let _ = answer.send(outcomes.next().unwrap_or(Err(Failure::Refused)));
        }
    });
    let (name, rules) = ("Ada".parse().unwrap(), vec![Rules::Classic]);
    let host = lobby.create(Terms::Race(RaceTerms::levels(1, 1)), &name, None, &rules).await.unwrap();
    let purpose = Purpose::Join { name, pledge: None, token: lobby.draw() };
    let guest = lobby.enter(&host.code, Entrance { purpose, rules }).await.unwrap();

    // The guest's seat falls due to be vacated, which cannot be stored.
    host.depart(Duration::ZERO).await;
    guest.depart(Duration::ZERO).await;
    lobby.tasks.close();
    assert!(timeout(2 * room::SILENCE_LIMIT, lobby.tasks.wait()).await.is_ok());
}
