//! Bots that are shell scripts, and the real client beside them.

use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::binaries;

/// Sets `way` to the question's `onward`.
pub const READ: &str = r#"while read -r q; do way=${q##*\"onward\":}; way=${way%%,*};"#;
pub const SAIL: &str = r#"echo "{\"sail\": $way}""#;

/// A folder with bots in it, and a home for the client.
pub struct Class(TempDir);

impl Class {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    /// Writes a script, and gives the command that runs it.
    pub fn bot(&self, name: &str, script: &str) -> String {
        std::fs::write(self.path(&format!("{name}.sh")), script).unwrap();
        format!("sh {name}.sh")
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(binaries::client());
        command.args(arguments).current_dir(self.0.path()).env("MISSILE_CRISIS_HOME", self.path("home"));
        // A student's Python holds its output back.
        command.env_remove("PYTHONUNBUFFERED");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }
}
