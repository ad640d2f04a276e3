//! `settings.json`, which people also edit by hand. What can be used is used, and the rest is named and kept.

use std::path::{Path, PathBuf};
use std::{fs, io};

use invite::Address;
use protocol::Name;
use serde_json::{Map, Value};
use words::{Language, say};

use super::{cannot_read, language, read_json, write_json};

const FORMAT: u64 = 1;
pub const LANGUAGE: &str = "language";
pub const TUNNEL_COMMAND: &str = "tunnel_command";

#[derive(Default)]
pub struct Settings {
    pub name: Option<Name>,
    pub language: Option<&'static Language>,
    pub servers: Vec<Address>,
    /// A sentence for each thing that is not used.
    pub warnings: Vec<String>,
    /// All that a save may write back, known or not.
    pub kept: Map<String, Value>,
    is_damaged: bool,
}

impl Settings {
    pub fn read(path: &Path) -> Self {
        let mut settings = Self::default();
        match read_json::<Map<String, Value>>(path) {
            Ok(all) => {
                for (key, value) in all {
                    settings.take(path, key, value);
                }
            }
            Err(_) if !path.exists() => {}
            Err(why) => {
                settings.warnings.push(say!("file-settings-unused", why = cannot_read(path, why)));
                settings.is_damaged = true;
            }
        }
        settings
    }

    /// Saves one setting, and keeps every other. A damaged file is first copied aside.
    pub fn save(path: &Path, key: &str, value: Value) -> io::Result<()> {
        let Self { mut kept, is_damaged, .. } = Self::read(path);
        if is_damaged {
            fs::copy(path, free_name_beside(path))?;
        }
        kept.entry("format").or_insert(FORMAT.into());
        kept.insert(key.into(), value);
        write_json(path, &kept)
    }

    fn take(&mut self, path: &Path, key: String, value: Value) {
        let mut warn =
            |fault| self.warnings.push(say!("file-setting-fault", fault, key = format!("{key:?}"), path));
        let mut fault = None;
        match key.as_str() {
            _ if value.is_null() => {}
            // A tunnel checks its command when it opens.
            TUNNEL_COMMAND => {}
            "format" if value == FORMAT => {}
            "format" => warn("format"),
            "name" => {
                self.name = value.as_str().and_then(|name| room::name::parse(name).ok());
                fault = self.name.is_none().then_some("name");
            }
            LANGUAGE => {
                self.language = value.as_str().and_then(|tag| language::parse(tag).ok());
                fault = self.language.is_none().then_some("language");
            }
            "servers" => {
                let listed = value.as_array().into_iter().flatten();
                self.servers = listed.filter_map(|server| server.as_str()?.parse().ok()).collect();
                if value.as_array().is_none_or(|all| all.len() > self.servers.len()) {
                    fault = Some("servers");
                    self.kept.insert(key.clone(), self.servers.iter().map(Address::to_string).collect());
                }
            }
            _ if Switch::ALL.map(Switch::key).contains(&key.as_str()) => {
                fault = (!value.is_boolean()).then_some("switch");
            }
            _ => warn("unknown"),
        }
        self.is_damaged |= fault.is_some();
        match fault {
            Some(fault) => warn(fault),
            None => drop(self.kept.insert(key, value)),
        }
    }
}

/// The first free name of `settings.json.damaged`, then `settings.json.damaged-2`, and so on.
fn free_name_beside(path: &Path) -> PathBuf {
    let first = path.with_extension("json.damaged");
    let later = (2..).map(|number| path.with_extension(format!("json.damaged-{number}")));
    [first.clone()].into_iter().chain(later).find(|name| !name.exists()).unwrap_or(first)
}

/// A setting that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    AutoThrow,
    Animations,
    Alerts,
    Mouse,
    Muted,
}

impl Switch {
    pub const ALL: [Self; 5] = [Self::AutoThrow, Self::Animations, Self::Alerts, Self::Mouse, Self::Muted];

    /// Its name in `settings.json`.
    pub fn key(self) -> &'static str {
        ["auto_throw", "animations", "alerts", "mouse", "muted"][self as usize]
    }
}
