//! What someone who writes a bot or a client is given: the `bot` command, the example bot and the schema.
#![cfg(unix)]

mod command;
mod example;
mod schema;
mod trial;

use std::path::Path;
use std::process::Command;

/// Runs a script of this repository in the environment that `scripts/test-all` makes.
fn python(script: &str) -> Command {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let python = root.join("target/python/bin/python");
    assert!(python.exists(), "Python's libraries are missing: run scripts/test-all");
    let mut command = Command::new(python);
    command.arg(script).current_dir(root);
    command
}
