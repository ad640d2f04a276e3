//! The whole game as lines of text, for screen readers and pipes.

mod afterwards;
mod console;
mod lobby;
mod mastermind;
mod menu;
mod race;
mod replay;
mod sitting;
mod voice;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::bail;

use self::console::Console;
use self::sitting::Manner;
use crate::connection::Connection;
use crate::demo::Tempo;
use crate::files::Profile;
use crate::lobby::Follower;
use crate::plan::{Plan, Start};
use crate::table::Parting;

pub async fn run(
    mut profile: Profile,
    start: Start,
    stop: impl Future<Output = ()> + 'static,
) -> anyhow::Result<()> {
    let is_input_wanted = match start {
        Start::Plan(Plan::Demo) => false,
        Start::Plan(Plan::Watch(_)) | Start::Lobby { is_following: true, .. } | Start::Replay(_) => {
            stdout().is_terminal() || !stdin().is_terminal()
        }
        _ => true,
    };
    let mut console = Console::new(stop, is_input_wanted);
    if !matches!(start, Start::Menu) {
        return begin(start, &mut profile, &mut console).await;
    }
    while let Some(start) = menu::choose(&mut profile, &mut console).await {
        let outcome = begin(start, &mut profile, &mut console).await;
        console.judge(outcome.map_err(|why| format!("{why:#}")));
    }
    Ok(())
}

async fn begin(start: Start, profile: &mut Profile, console: &mut Console) -> anyhow::Result<()> {
    let plan = match start {
        Start::Plan(plan) => Some(plan),
        Start::Difficulties(venue) => menu::mastermind(venue, console).await,
        Start::Lobby { address, is_following: false, .. } => {
            let plan = lobby::choose(&address, &profile.trust, console).await?;
            profile.remember_server(&address);
            plan
        }
        Start::Lobby { address, mut first, .. } => {
            let mut follower = Follower::default();
            while !console.is_closed {
                let plan = if first.is_some() {
                    first.take()
                } else {
                    lobby::next_match(&address, &profile.trust, &mut follower, console).await
                };
                let outcome = carry_out(plan, profile, console, true).await;
                console.judge(outcome);
            }
            None
        }
        Start::Replay(record) => {
            replay::run(&record, None, console).await;
            None
        }
        Start::Menu => None,
    };
    carry_out(plan, profile, console, false).await
}

async fn carry_out(
    plan: Option<Plan>,
    profile: &mut Profile,
    console: &mut Console,
    is_following: bool,
) -> anyhow::Result<()> {
    let Some(mut plan) = plan else { return Ok(()) };
    // A script's first line is meant for the game, so only a person is asked.
    if plan.needs_name() && profile.name.is_none() && console.is_live {
        menu::ask_name(profile, console).await;
    }
    let tempo = if stdout().is_terminal() { Tempo::Paced } else { Tempo::Brisk };
    while !console.is_closed {
        let manner = Manner { is_demo: plan == Plan::Demo, is_following };
        let (mut connection, mut table) = Connection::open(plan, profile, tempo).await?;
        let parting = sitting::run(&mut connection, &mut table, console, manner).await;
        connection.close(&mut table, profile).await;
        plan = match parting {
            None => break,
            Some(Parting::Failed(why)) => bail!(why),
            Some(Parting::Full(watch)) => {
                if !console.agrees("That game has all its players. Watch it?").await {
                    bail!("That game is full, but `watch` with the same invite shows it.");
                }
                watch
            }
            Some(Parting::StartAgain(plan, note)) => {
                console.say_all(note);
                plan
            }
        };
    }
    Ok(())
}
