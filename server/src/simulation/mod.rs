//! The real sockets, sessions, rooms, tournaments and journal under a faulty disk and network, in simulated time.
//!
//! Each run of the server is one runtime with a paused clock. Dropping it ends every task wherever it
//! stands, as a kill does, and only the database and what the clients remember go on to the next run.
//! Everything follows from the seed.

mod checker;
mod client;
mod disk;
mod faults;
mod network;
mod outages;
mod tournament;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use futures::future::join_all;
use protocol::Bytes32;
use room::record::Record;
use tokio::time::{advance, sleep};

use self::checker::Checker;
use self::client::{Client, Match};
use self::disk::Disk;
use self::faults::Faults;
use self::network::Network;
use crate::clock::now;
use crate::referee::{Context, Random};
use crate::server::Server;
use crate::settings::Settings;

/// Far more than any match needs once the faults have stopped.
const LAST_RUN: Duration = Duration::from_hours(2);

static DEFAULTS: LazyLock<Settings> = LazyLock::new(Settings::default);

/// Plays one seed to the end, and gives the checked record of every room that a client saw, and the size of the largest
/// batch of entries.
fn simulate(seed: u64) -> (Vec<Record>, usize) {
    let mut faults = Faults::new(seed);
    let checker = RefCell::default();
    let settings = Settings { dormant_after: faults.up_to(Duration::from_secs(100)), ..DEFAULTS.clone() };
    let matches: Vec<Match> = (0..faults.pick(&[1, 1, 1, 2, 5])).map(|_| Match::new(&faults)).collect();
    let mut clients: Vec<Client> = matches.iter().flat_map(|game| game.clients(&faults)).collect();
    let mut disk = Disk::new(&settings);

    for _ in 0..faults.pick(&[1, 2, 3, 5]) {
        let span = faults.up_to(Duration::from_secs(faults.pick(&[3, 60, 600])));
        run_server(&settings, &faults, &checker, &mut disk, span, async |network| {
            run_all(&mut clients, network, &faults, &checker).await
        });
        disk.restart(span + faults.up_to(Duration::from_secs(100)));
    }
    faults.stop();
    run_server(&settings, &faults, &checker, &mut disk, LAST_RUN, async |network| {
        run_all(&mut clients, network, &faults, &checker).await
    });
    assert!(clients.iter().all(Client::has_seen_the_end), "a match did not end");
    disk.restart(LAST_RUN);
    (checker.into_inner().verdict(&disk), disk.largest_batch)
}

async fn run_all(
    clients: &mut [Client<'_>],
    network: &Network<'_>,
    faults: &Faults,
    checker: &RefCell<Checker>,
) {
    join_all(clients.iter_mut().map(|client| client.run(network, faults, checker))).await;
}

/// Runs the server until the clients are done, or for `span`, and then kills it. Gives the time for which it could
/// take moves.
fn run_server(
    settings: &Settings,
    faults: &Faults,
    checker: &RefCell<Checker>,
    disk: &mut Disk,
    span: Duration,
    clients: impl AsyncFnOnce(&Network<'_>),
) -> Duration {
    checker.borrow_mut().server_starts();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
    runtime.unwrap().block_on(async {
        let start = now();
        let (mut context, jobs) = Context::new(settings.clone(), Bytes32::default());
        context.random = Random::new(faults.fork());
        let server = Server::start(context, None, || SystemTime::UNIX_EPOCH);
        let (network, accepted_queue) = Network::new(faults);
        // These are not spawned, so that their failed assertions reach the test.
        tokio::select! {
            biased;
            () = sleep(span) => {}
            () = disk.serve(jobs, faults, checker) => {}
            () = freeze_now_and_then(faults, checker) => {}
            () = network::serve(accepted_queue, &server.endpoint, checker) => {}
            () = clients(&network) => {}
        }
        checker.borrow().outages.time_outside(start, now())
    })
}

/// Time jumps, and no task runs meanwhile.
async fn freeze_now_and_then(faults: &Faults, checker: &RefCell<Checker>) {
    loop {
        sleep(faults.up_to(Duration::from_secs(30))).await;
        if faults.happens(0.15) {
            let length = Duration::from_secs(1) + faults.up_to(Duration::from_secs(40));
            checker.borrow_mut().outages.add(now(), now() + length);
            advance(length).await;
        }
    }
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

#[test]
fn viewers_agree_nothing_seen_is_lost_and_every_match_ends() {
    let first = setting("SIMULATION_FIRST", 0);
    let count = setting("SIMULATION_SEEDS", 300);
    let mut tally = BTreeMap::<String, u64>::new();
    for seed in first..first + count {
        let (records, largest_batch) = std::panic::catch_unwind(|| simulate(seed))
            .unwrap_or_else(|_| panic!("replay with SIMULATION_FIRST={seed} SIMULATION_SEEDS=1"));
        *tally.entry(format!("batch of {largest_batch}")).or_default() += 1;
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
    for kind in ["Played", "Resigned", "Timeout", "Forfeit", "Abandoned", "Vacated", "batch of 3"] {
        assert!(count < 300 || tally.contains_key(kind), "no seed came to {kind}");
    }
}

#[test]
fn a_seed_replays_exactly() {
    for seed in 0..10 {
        assert_eq!(simulate(seed), simulate(seed));
    }
}
