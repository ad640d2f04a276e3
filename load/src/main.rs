//! Real WebSocket clients playing real matches against a server, for a bounded time.

mod peer;
mod play;
mod tally;

use std::io::{IsTerminal, Write, stderr, stdout};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::{Parser, value_parser};
use futures::{StreamExt, TryStreamExt, stream};
use link::Address;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::peer::Peer;
use crate::play::Match;
use crate::tally::{Report, Tally};

const SEATED_AT_ONCE: usize = 128;

/// Puts a Missile Crisis server under load. Start the server with --max-per-address 0, and for --rate 0 with
/// --max-rate 0. Exits 1 if anything was refused, lost or out of order.
#[derive(Parser)]
#[command(version)]
struct Flags {
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    server: Address,

    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    matches: u32,

    /// For each match
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=100_000))]
    spectators: u32,

    /// Only watch this room, with that many spectators, so that its players are timed in another process
    #[arg(long, value_name = "CODE", requires = "spectators", conflicts_with = "matches")]
    watch: Option<String>,

    /// Actions a second in each match; 0 for flat out
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(..=1000))]
    rate: u32,

    /// Each match plays levels 1 to this, and then its players make a new room
    #[arg(long, value_name = "LEVEL", default_value_t = 10, value_parser = value_parser!(u8).range(1..=10))]
    last_level: u8,

    /// How long to measure, once everyone is in
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u64).range(1..=86_400))]
    seconds: u64,

    #[arg(long)]
    json: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<ExitCode> {
    let flags = Flags::parse();
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let report = run(&flags).await.with_context(|| format!("cannot load the server at {}", flags.server))?;
    let text = if flags.json { serde_json::to_string(&report)? } else { report.to_string() };
    writeln!(stdout(), "{text}")?;
    Ok(if report.faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn run(flags: &Flags) -> anyhow::Result<Report> {
    let (tally, mut tasks) = (Arc::new(Tally::new()?), JoinSet::new());
    let seating = stream::iter(0..if flags.watch.is_some() { 0 } else { flags.matches });
    let seating = seating.map(|_| Match::seat(&flags.server, flags.last_level, tally.clone()));
    let matches: Vec<Match> = seating.buffer_unordered(SEATED_AT_ONCE).try_collect().await?;

    let watched = flags.watch.clone().map(watch::Sender::new);
    let rooms: Vec<_> =
        matches.iter().map(|it| &it.room).chain(&watched).map(watch::Sender::subscribe).collect();
    let first_room =
        rooms.first().map(|room| room.borrow().clone()).ok_or_else(|| anyhow!("there is no room"))?;
    let entering =
        stream::iter(rooms.iter().flat_map(|room| std::iter::repeat_n(room, flags.spectators as usize)));
    let entering = entering.map(async |room| {
        let code = room.borrow().clone();
        anyhow::Ok((Peer::spectator(&flags.server, &code).await?, room.clone()))
    });
    let mut entering = entering.buffer_unordered(SEATED_AT_ONCE);
    while let Some((spectator, room)) = entering.try_next().await? {
        tasks.spawn(play::watch(spectator, room, tally.clone()));
    }
    let _ = writeln!(stderr(), "Everyone is in. The first room is {first_room}.");

    // The matches take their turns spread evenly, as strangers would.
    let (start, pause) = (Instant::now(), Duration::from_secs(1).checked_div(flags.rate));
    for (place, seated) in (0..).zip(matches) {
        tasks.spawn(seated.play(start + pause.unwrap_or_default() * place / flags.matches, pause));
    }
    for second in 1..=flags.seconds {
        sleep_until(start + Duration::from_secs(second)).await;
        if stderr().is_terminal() {
            let end = if second == flags.seconds { "\r\x1b[K" } else { "" };
            let _ = write!(stderr(), "\r{second} of {} s, {} actions{end}", flags.seconds, tally.actions());
        }
    }
    Ok(tally.report(start.elapsed()))
}
