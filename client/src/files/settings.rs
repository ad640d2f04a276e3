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
    /// All that a save may write back, known or not.
    pub values: Map<String, Value>,
    /// A sentence for each thing that is not used.
    pub warnings: Vec<String>,
    is_damaged: bool,
}

impl Settings {
    pub fn read(path: &Path) -> Self {
        let mut settings = Self::default();
        match read_json(path) {
            Ok(values) => settings.values = values,
            Err(_) if !path.exists() => {}
            Err(why) => {
                settings.warnings.push(say!("file-settings-unused", why = cannot_read(path, why)));
                settings.is_damaged = true;
            }
        }
        for (key, value) in settings.values.clone() {
            let Some(fault) = settings.fault(&key, &value) else { continue };
            settings.warnings.push(say!("file-setting-fault", fault, key = format!("{key:?}"), path));
            match fault {
                "format" | "unknown" => continue,
                "servers" => settings.values.insert(key, listed(&settings.servers())),
                _ => settings.values.remove(&key),
            };
            settings.is_damaged = true;
        }
        settings
    }

    pub fn name(&self) -> Option<Name> {
        room::name::parse(self.values.get("name")?.as_str()?).ok()
    }

    /// The language that has been set in place of the system's.
    pub fn language(&self) -> Option<&'static Language> {
        language::parse(self.values.get(LANGUAGE)?.as_str()?).ok()
    }

    pub fn servers(&self) -> Vec<Address> {
        let all = self.values.get("servers").and_then(Value::as_array).into_iter().flatten();
        all.filter_map(|server| server.as_str()?.parse().ok()).collect()
    }

    /// Saves one setting, and keeps every other. A damaged file is first copied aside.
    pub fn save(path: &Path, key: &str, value: Value) -> io::Result<()> {
        let Self { mut values, is_damaged, .. } = Self::read(path);
        if is_damaged {
            fs::copy(path, free_name_beside(path))?;
        }
        values.entry("format").or_insert(FORMAT.into());
        values.insert(key.into(), value);
        write_json(path, &values)
    }

    /// What is wrong with a setting, as the catalogue names it.
    fn fault(&self, key: &str, value: &Value) -> Option<&'static str> {
        let (is_sound, fault) = match key {
            "format" => (*value == FORMAT, "format"),
            "name" => (self.name().is_some(), "name"),
            LANGUAGE => (self.language().is_some(), "language"),
            "servers" => (value.as_array().map(Vec::len) == Some(self.servers().len()), "servers"),
            _ if Switch::ALL.map(Switch::key).contains(&key) => (value.is_boolean(), "switch"),
            // A tunnel checks its command when it opens.
            _ => (key == TUNNEL_COMMAND, "unknown"),
        };
        if is_sound || value.is_null() { None } else { Some(fault) }
    }
}

/// Servers as the file lists them.
pub fn listed(servers: &[Address]) -> Value {
    servers.iter().map(Address::to_string).collect()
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
