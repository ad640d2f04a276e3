//! The Missile Crisis client.
//!
//! A [`plan::Plan`] opens a [`connection::Connection`], which feeds a [`table::Table`]. The table is all that
//! the client knows of a room, and both front ends, [`tui`] and [`plain`], only show it and act on it.

mod cli;
mod coach;
mod code;
mod connection;
mod demo;
mod files;
mod hosting;
mod lobby;
mod menu;
mod plain;
mod plan;
mod solve;
mod table;
mod tui;
mod typed;
mod verify;
mod words;

use std::io::{IsTerminal, Write, stderr, stdin, stdout};
use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Task};
use crate::files::Files;

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        let _ = writeln!(stderr(), "{}", protocol::printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}

fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    let files = Files::find();
    let is_plain = cli.plain || !has_screen();
    let (name, certificate) = (cli.name.clone(), cli.certificate.clone());
    let start = match cli.task(&files)? {
        Task::Verify(path) => return Ok(verify::run(&path)),
        Task::Solve(solve) => return solve.run().map(|()| ExitCode::SUCCESS),
        Task::Complete(shell) => {
            return Ok(stdout().write_all(&cli::completions(shell)).map(|()| ExitCode::SUCCESS)?);
        }
        Task::Play(start) => start,
    };
    let mut profile = files::Profile::load(files, name);
    if let Some(path) = certificate.filter(|path| !path.is_empty()) {
        profile.trust = link::Trust::from_file(path.as_ref())?;
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let stop = server::stop_signal()?;
        if is_plain { plain::run(profile, start, stop).await } else { tui::run(profile, start, stop).await }
    });
    // A name lookup that hangs must not keep the program alive.
    runtime.shutdown_background();
    outcome.map(|()| ExitCode::SUCCESS)
}

fn has_screen() -> bool {
    stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
