//! The Missile Crisis client.
//!
//! A [`session::Plan`] opens a [`session::Session`], which feeds a [`table::Table`]. The table is all that the
//! client knows of a room, and both front ends, [`tui`] and [`plain`], only show it and act on it.

mod cli;
mod files;
mod plain;
mod session;
mod table;
mod text;
mod tui;

use std::io::{IsTerminal, Write, stderr, stdin, stdout};
use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Task, verify};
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
    let step = match cli.task(&files)? {
        Task::Verify(path) => return Ok(verify::run(&path)),
        Task::Solve(solve) => return solve.run().map(|()| ExitCode::SUCCESS),
        Task::Complete(shell) => {
            return Ok(stdout().write_all(&cli::completions(shell)).map(|()| ExitCode::SUCCESS)?);
        }
        Task::Play(step) => step,
    };
    let mut profile = files::Profile::load(files, name);
    if let Some(path) = certificate.filter(|path| !path.is_empty()) {
        profile.trust = link::Trust::from_file(path.as_ref())?;
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let stop = server::stop_signal()?;
        if is_plain { plain::run(profile, step, stop).await } else { tui::run(profile, step, stop).await }
    });
    // A name lookup or a disk that hangs must not keep the program alive.
    runtime.shutdown_background();
    outcome.map(|()| ExitCode::SUCCESS)
}

fn has_screen() -> bool {
    stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
