//! The Missile Crisis client.
//!
//! A `session::Plan` opens a `session::Session`, which feeds a `table::Table`. The table is all that the
//! client knows of a room, and both front ends, `tui` and `plain`, only show it and act on it.

mod cli;
mod files;
mod letters;
mod plain;
mod session;
mod table;
mod text;
mod tournament;
mod tui;

use std::io::{Write, stderr};
use std::process::ExitCode;

use clap::Parser;

/// Runs the program `missile-crisis`.
pub fn main() -> ExitCode {
    cli::run(cli::Cli::parse()).unwrap_or_else(|error| {
        let _ = writeln!(stderr(), "{}", protocol::printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}
