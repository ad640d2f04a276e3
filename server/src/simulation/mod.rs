//! The real lobby, sessions, rooms and journal under a faulty disk and network, in simulated time.
//!
//! Each life of the server is one runtime with a paused clock. Dropping it ends every task wherever it
//! stands, as a kill does, and only the database and what the clients remember go on to the next life.
//! Everything follows from the seed.

mod client;
mod disk;
mod network;
mod weather;
mod witness;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use futures::future::join_all;
use room::record::Record;
use tokio::time::sleep;

use self::client::{Client, Table};
use self::disk::Disk;
use self::network::Network;
use self::weather::Weather;
use self::witness::Witness;
use crate::lobby::Lobby;
use crate::store::Store;
use crate::{Config, keep_tidy};

/// Far more than any match needs once the faults have stopped.
const LAST_LIFE: Duration = Duration::from_hours(2);

static DEFAULTS: LazyLock<Config> = LazyLock::new(Config::default);

/// Plays one seed to the end, and gives the checked record of every room that a client saw.
fn simulate(seed: u64) -> Vec<Record> {
    let (mut weather, witness) = (Weather::new(seed), RefCell::default());
    let config = Config { dormant_after: weather.up_to(Duration::from_secs(100)), ..DEFAULTS.clone() };
    let tables: Vec<Table> = (0..weather.pick(&[1, 2])).map(|_| Table::new(&weather)).collect();
    let mut clients: Vec<Client> = tables.iter().flat_map(|table| table.clients(&weather)).collect();
    let mut disk = Disk::new(&config);

    for _ in 0..weather.pick(&[1, 2, 3, 5]) {
        let span = weather.up_to(Duration::from_secs(weather.pick(&[3, 60, 600])));
        live(&config, &weather, &witness, &mut disk, &mut clients, span);
        disk.restart(span + weather.up_to(Duration::from_secs(100)));
    }
    weather.calm_down();
    live(&config, &weather, &witness, &mut disk, &mut clients, LAST_LIFE);
    assert!(clients.iter().all(Client::has_seen_the_end), "a match did not end");
    disk.restart(LAST_LIFE);
    witness.into_inner().verdict(&disk)
}

/// Runs the server until every client has seen the end, or for `span`, and then kills it.
fn live(
    config: &Config,
    weather: &Weather,
    witness: &RefCell<Witness>,
    disk: &mut Disk,
    clients: &mut [Client],
    span: Duration,
) {
    witness.borrow_mut().server_starts();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
    runtime.unwrap().block_on(async {
        let (store, jobs) = Store::new();
        let lobby = Arc::new(Lobby::new(config.clone(), store, Default::default(), weather.fork()));
        lobby.spawn_until_stopped(keep_tidy(lobby.clone()));
        let (network, calls) = Network::new(weather);
        // These are not spawned, so that their failed assertions reach the test.
        tokio::select! {
            biased;
            () = sleep(span) => {}
            () = disk.serve(jobs, weather, witness) => {}
            () = network::serve(calls, &lobby, witness) => {}
            _ = join_all(clients.iter_mut().map(|client| client.attend(&network, weather, witness))) => {}
        }
    });
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[test]
fn viewers_agree_nothing_seen_is_lost_and_every_match_ends() {
    let (first, count) = (setting("SIMULATION_FIRST", 0), setting("SIMULATION_SEEDS", 300));
    let mut tally = BTreeMap::<String, u64>::new();
    for seed in first..first + count {
        let records = std::panic::catch_unwind(|| simulate(seed))
            .unwrap_or_else(|_| panic!("replay with SIMULATION_FIRST={seed} SIMULATION_SEEDS=1"));
        for event in records.iter().flat_map(|record| &record.events) {
            let kind = match &event.what {
                protocol::Happening::Finished(outcome) => format!("{:?}", outcome.reason),
                protocol::Happening::Vacated { .. } => "Vacated".into(),
                _ => "other events".into(),
            };
            *tally.entry(kind).or_default() += 1;
        }
    }
    println!("{count} seeds: {tally:?}");
    for kind in ["Played", "Resigned", "Timeout", "Forfeit", "Abandoned", "Vacated"] {
        assert!(count < 300 || tally.contains_key(kind), "no seed came to {kind}");
    }
}

#[test]
fn a_seed_replays_exactly() {
    for seed in 0..10 {
        assert_eq!(simulate(seed), simulate(seed));
    }
}
