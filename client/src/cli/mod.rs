//! The command line, and what it runs.

mod bot;
mod colours;
mod first_step;
mod flags;
mod kiosk;
mod league;
mod solve;
mod verify;

use std::ffi::OsString;
use std::future::pending;
use std::io::{ErrorKind, IsTerminal, Write, stdin, stdout};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use clap::CommandFactory;
use clap_complete::Shell;
use link::Trust;
use words::Words;

pub use self::flags::Cli;
use self::flags::CliCommand::{Bot, Kiosk, League, Play, Progress, Solve, Verify};
use crate::files::{Files, Profile, language};
use crate::session::{Step, Transfer};
use crate::{plain, tui};

pub fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    let files = Files::find();
    // The commands for programmers report in English, as the reference docs show them.
    if !matches!(cli.command, Some(Verify { .. } | Solve(_) | Bot(_) | League(_))) {
        language::choose(&files, cli.language);
    }
    let load = |files, trust| {
        let mut profile = Profile::load(files, cli.name.clone());
        profile.trust = trust;
        profile
    };
    let front_end =
        |step| block_on(play(load(files.clone(), trust(&cli.certificate)?), step, cli.plain, pending()));
    match cli.command {
        _ if let Some(shell) = cli.completions => stdout().write_all(&completions(shell))?,
        Some(Verify { file }) => return Ok(verify::run(&file)),
        Some(Bot(bot)) => return bot.run(files, cli.name, trust(&cli.certificate)?, cli.plain),
        Some(Solve(solve)) => solve.run()?,
        Some(League(league)) => league.run(&files)?,
        Some(Progress { save: Some(file), .. }) => transfer(Transfer::Save, &files, &file)?,
        Some(Progress { merge: Some(file), .. }) => transfer(Transfer::Merge, &files, &file)?,
        Some(Progress { .. }) => front_end(Step::Progress(None))?,
        Some(Kiosk(kiosk)) => {
            let trust = trust(&cli.certificate)?;
            // A visitor has settings of their own.
            let load = |files| {
                language::choose(&files, cli.language);
                load(files, trust)
            };
            block_on(kiosk.serve(load, cli.plain))?
        }
        Some(Play(command)) => front_end(command.step(&files, cli.name.as_ref())?)?,
        None => front_end(Step::Menu)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn trust(certificate: &Option<OsString>) -> Result<Trust, Words> {
    match certificate {
        Some(path) if !path.is_empty() => Trust::from_file(path.as_ref()),
        _ => Ok(Trust::default()),
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(work);
    // A name lookup or a disk that hangs must not keep the program alive.
    runtime.shutdown_background();
    outcome
}

fn transfer(transfer: Transfer, files: &Files, file: &Path) -> anyhow::Result<()> {
    print(&transfer.run(files, file).map_err(anyhow::Error::msg)?)
}

/// Prints a command's answer. A reader such as `head` may leave when it has seen enough, which is no error.
fn print(answer: &str) -> anyhow::Result<()> {
    match writeln!(stdout(), "{answer}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("Cannot print the answer"),
    }
}

/// Runs a front end until the person leaves, a signal comes, or `end` completes.
async fn play(
    profile: Profile,
    first: Step,
    wants_plain: bool,
    end: impl Future<Output = ()> + 'static,
) -> anyhow::Result<()> {
    let signal = server::stop_signal()?;
    let stop = async {
        tokio::select! {
            () = signal => {}
            () = end => {}
        }
    };
    if wants_plain || !has_screen() {
        plain::run(profile, first, stop).await
    } else {
        tui::run(profile, first, stop).await
    }
}

/// Counts things for a command that reports only in English.
fn count(how_many: impl Into<Words>, thing: &str) -> String {
    let how_many = how_many.into();
    format!("{how_many} {thing}{}", if how_many == Words::Number(1) { "" } else { "s" })
}

fn has_screen() -> bool {
    stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    // For bash, clap_complete spells a hyphenated name in two ways, and so completes nothing after a command.
    String::from_utf8_lossy(&script).replace("missile__subcmd__crisis", "missile__crisis").into()
}
