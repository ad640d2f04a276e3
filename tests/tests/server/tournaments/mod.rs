mod entering;
mod giving_back;
mod hiding;
mod organising;
mod playing;
mod rehearsing;
mod reporting;

use missile_crisis_tests::server::Server;
use missile_crisis_tests::wire::{Table, Tournament, text};
use serde_json::{Value, json};

use crate::levels;

async fn race(server: &Server) -> Tournament {
    Tournament::create(server, "missile_crisis", levels(1, 1), 600).await
}

/// Ada and Bob are paired, in seats 0 and 1, and have not agreed.
pub async fn begin(server: &Server, tournament: &mut Tournament) -> Table {
    let mut entrants = [tournament.enter(server, "Ada").await, tournament.enter(server, "Bob").await];
    for entrant in &mut entrants {
        entrant.ready().await;
    }
    tournament.organise(json!({"action": "start"})).await;
    Table::paired(entrants).await
}

/// Name, points and games played, in order of rank.
fn rows(standings: &Value) -> Vec<(&str, u64, u64)> {
    let players = standings["players"].as_array().unwrap().iter();
    players
        .map(|row| (text(&row["name"]), row["points"].as_u64().unwrap(), row["played"].as_u64().unwrap()))
        .collect()
}
