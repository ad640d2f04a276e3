use std::fs;
use std::path::Path;

use missile_crisis_tests::patiently;
#[cfg(unix)]
use missile_crisis_tests::terminal::Terminal;
use serde_json::Value;
use tempfile::TempDir;

use super::piped::{Ended, Piped};

/// One user's files, and the way to start a client that uses them.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    #[cfg(unix)]
    pub fn terminal(&self, arguments: &[&str]) -> Terminal {
        Terminal::start(self.path(), arguments)
    }

    /// A terminal on a system whose only word on its language is this `LANG`.
    #[cfg(target_os = "linux")]
    pub fn terminal_in(&self, locale: &str, arguments: &[&str]) -> Terminal {
        let mut command = portable_pty::CommandBuilder::new("env");
        command.args(["-u", "LANGUAGE", "-u", "LC_ALL", "-u", "LC_MESSAGES", &format!("LANG={locale}")]);
        command.arg(missile_crisis_tests::binaries::client());
        command.args(arguments);
        Terminal::run(command, self.path())
    }

    pub fn piped(&self, arguments: &[&str]) -> Piped {
        self.piped_with(&[], arguments)
    }

    pub fn piped_with(&self, variables: &[(&str, &str)], arguments: &[&str]) -> Piped {
        Piped::start(self.path(), variables, arguments)
    }

    /// Runs a command with no input at all.
    pub fn run(&self, arguments: &[&str]) -> Ended {
        self.piped(arguments).end()
    }

    /// Gives the file's path.
    pub fn write(&self, name: &str, text: &str) -> String {
        let path = self.path().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().into()
    }

    pub fn has_record(&self) -> bool {
        self.path().join("records").read_dir().is_ok_and(|mut files| files.next().is_some())
    }

    /// The lines of the one record that is saved here, which `verify` must accept.
    pub fn record(&self) -> Vec<Value> {
        let path = patiently("a saved record", || {
            let mut paths = self.path().join("records").read_dir().ok()?.map(|entry| entry.unwrap().path());
            paths.find(|path| path.extension().is_some_and(|extension| extension == "jsonl"))
        });
        let verified = self.run(&["verify", path.to_str().unwrap()]);
        assert_eq!(verified.code, Some(0), "{verified:?}");
        fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
