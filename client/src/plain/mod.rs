//! The whole game as lines of text, for screen readers and pipes.

mod console;
mod mastermind;
mod menu;
mod race;
mod replay;
mod sitting;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::bail;

use self::console::Console;
use crate::connection::Connection;
use crate::demo::Tempo;
use crate::files::Profile;
use crate::plan::{Plan, Start};
use crate::table::Parting;

pub async fn run(
    mut profile: Profile,
    start: Start,
    stop: impl Future<Output = ()> + 'static,
) -> anyhow::Result<()> {
    let is_input_wanted = match start {
        Start::Plan(Plan::Demo) => false,
        Start::Plan(Plan::Watch(_)) | Start::Replay(_) => stdout().is_terminal() || !stdin().is_terminal(),
        _ => true,
    };
    let mut console = Console::new(stop, is_input_wanted);
    match start {
        Start::Plan(plan) => return follow(plan, &mut profile, &mut console).await,
        Start::Difficulties(venue) => {
            if let Some(plan) = menu::mastermind(venue, &mut console).await {
                return follow(plan, &mut profile, &mut console).await;
            }
        }
        Start::Replay(record) => replay::run(&record, None, &mut console).await,
        Start::Menu => {
            while let Some(plan) = menu::choose(&mut profile, &mut console).await {
                let outcome = follow(plan, &mut profile, &mut console).await;
                console.judge(outcome.map_err(|why| format!("{why:#}")));
            }
        }
    }
    Ok(())
}

async fn follow(mut plan: Plan, profile: &mut Profile, console: &mut Console) -> anyhow::Result<()> {
    // A script's first line is meant for the game, so only a person is asked.
    if plan.needs_name() && profile.name.is_none() && console.is_live {
        menu::ask_name(profile, console).await;
    }
    let tempo = if stdout().is_terminal() { Tempo::Paced } else { Tempo::Brisk };
    while !console.is_closed {
        let is_demo = plan == Plan::Demo;
        let (mut connection, mut table) = Connection::open(plan, profile, tempo).await?;
        let parting = sitting::run(&mut connection, &mut table, console, is_demo).await;
        connection.close(&mut table).await;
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
