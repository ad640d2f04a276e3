//! Who is playing, and what they chose last time.

use std::io;
use std::path::PathBuf;

use link::{Address, Trust};
use protocol::Name;
use serde_json::{Map, Value};

use super::{Files, read_json, write_json};
use crate::table::{Location, Table};

const SERVERS_REMEMBERED: usize = 8;
const FORMAT: u64 = 1;
const DEFAULT_NAME: &str = "Captain";

pub struct Profile {
    pub files: Files,
    /// The name for this run, which `--name` may set without changing the stored one.
    pub name: Option<Name>,
    /// The servers that have been used, the latest first.
    pub servers: Vec<Address>,
    pub is_muted: bool,
    /// For this run.
    pub trust: Trust,
}

impl Profile {
    pub fn load(files: Files, given_name: Option<Name>) -> Self {
        let settings: Map<String, Value> = read_json(&settings_path(&files)).unwrap_or_default();
        let text = |key: &str| settings.get(key).and_then(Value::as_str);
        let name = given_name.or_else(|| text("name")?.parse().ok());
        let servers = settings.get("servers").and_then(Value::as_array).into_iter().flatten();
        let servers = servers.filter_map(|server| server.as_str()?.parse().ok()).collect();
        Self {
            name,
            servers,
            is_muted: settings.get("muted") == Some(&true.into()),
            trust: Trust::default(),
            files,
        }
    }

    pub fn name_or_default(&self) -> Name {
        self.name.clone().unwrap_or_else(Self::default_name)
    }

    #[expect(clippy::expect_used, reason = "the name is a constant")]
    pub fn default_name() -> Name {
        DEFAULT_NAME.parse().expect("a valid name")
    }

    /// A setting that cannot be saved is only asked for again next time, so failures are not reported.
    pub fn remember_name(&mut self, name: Name) {
        let _ = self.save("name", name.as_str());
        self.name = Some(name);
    }

    pub fn remember_server(&mut self, server: &Address) {
        if self.servers.first() != Some(server) {
            self.servers.retain(|known| known != server);
            self.servers.insert(0, server.clone());
            self.servers.truncate(SERVERS_REMEMBERED);
            let _ = self.save("servers", self.servers.iter().map(Address::to_string).collect::<Value>());
        }
    }

    /// Remembers what was chosen at a table: its server, if it answered, and whether phrases are muted.
    pub fn remember_table(&mut self, table: &Table) {
        if let (Location::Remote(_), Some(invite), Some(_)) = (table.location(), table.invite(), table.room())
        {
            self.remember_server(&invite.address);
        }
        if std::mem::replace(&mut self.is_muted, table.is_muted) != table.is_muted {
            let _ = self.save("muted", table.is_muted);
        }
    }

    /// Keeps every other setting, known or not. A file that cannot be understood is put aside.
    fn save(&self, key: &str, value: impl Into<Value>) -> io::Result<()> {
        let path = settings_path(&self.files);
        let mut settings: Map<String, Value> = match read_json(&path) {
            Ok(settings) => settings,
            Err(_) if !path.exists() => Map::new(),
            Err(_) => std::fs::rename(&path, path.with_extension("json.damaged")).map(|()| Map::new())?,
        };
        settings.entry("format").or_insert(FORMAT.into());
        settings.insert(key.into(), value.into());
        write_json(&path, &settings)
    }
}

fn settings_path(files: &Files) -> PathBuf {
    files.config.join("settings.json")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_survive_an_editor_and_keep_what_is_unknown() {
        let folder = tempfile::tempdir().unwrap();
        let (files, path) = (Files::in_folder(folder.path()), folder.path().join("settings.json"));
        std::fs::write(&path, "\u{feff}{\"format\": 1,\r\n\"name\": \" Zoë \", \"later\": 7}\r\n").unwrap();
        Profile::load(files.clone(), None).remember_server(&"example.org".parse().unwrap());

        let profile = Profile::load(files, None);
        assert_eq!((profile.name_or_default().as_str(), profile.servers[0].host()), ("Zoë", "example.org"));
        assert_eq!(read_json::<Value>(&path).unwrap()["later"], 7);
    }

    #[test]
    fn damaged_settings_are_put_aside() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.json"), "{\"name\": ").unwrap();
        let mut profile = Profile::load(Files::in_folder(folder.path()), None);
        assert_eq!(profile.name, None);
        profile.remember_name("Ada".parse().unwrap());
        assert_eq!(std::fs::read(folder.path().join("settings.json.damaged")).unwrap(), b"{\"name\": ");
    }
}
