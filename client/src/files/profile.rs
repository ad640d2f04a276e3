//! Who is playing, and what they chose last time.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use anyhow::anyhow;
use games::rules::{ISLANDS, RuleSet};
use invite::Address;
use link::Trust;
use protocol::Name;
use serde_json::Value;
use tunnel::OwnCommand;
use words::{Language, say, words};

use super::progress::Stamp;
use super::settings::{LANGUAGE, Settings, TUNNEL_COMMAND, listed};
use super::{Files, Progress, SeatId, Switch, VisitorPass, cannot_read, language, read_json};
use crate::table::{Location, SavedSeat, Table, WhoseTurn};

const SERVERS_REMEMBERED: usize = 8;

pub struct Profile {
    pub files: Files,
    /// The name for this run, which `--name` may set without changing the stored one.
    pub name: Option<Name>,
    /// The servers that have been used, the latest first.
    pub servers: Vec<Address>,
    /// The game that the menu is set to.
    pub rules: &'static RuleSet,
    /// The certificates to believe in this run.
    pub trust: Trust,
    /// The pass of a kiosk's visitor.
    pub pass: Option<VisitorPass>,
    /// Whether a kiosk is ending its visitor's session, or has lost their terminal.
    pub is_cut_off: Box<dyn Fn() -> bool>,
    /// Warnings about files that cannot be used whole, for a front end to show.
    pub warnings: Vec<String>,
    /// How the saved games by days stand, as far as their servers have just said.
    pub turns: HashMap<SeatId, WhoseTurn>,
    /// Whether a script is playing. It gets the usual choices, and changes none.
    pub is_scripted: bool,
    /// The names of two at one keyboard, once they have been given in this run.
    pub(super) pair: Option<[Name; 2]>,
    /// The settings as the file has them, with the changes of this run.
    settings: Settings,
    pub(super) default_name: OnceCell<Name>,
    /// The progress as it was last read. It is kept because years of it are slow to read.
    progress: RefCell<(Stamp, Progress)>,
}

impl Profile {
    pub fn load(files: Files, given_name: Option<Name>) -> Self {
        let settings = Settings::read(&files.settings_path());
        let mut warnings = settings.warnings.clone();
        let unreadable = files.seats().into_iter().filter_map(|(_, saved)| saved.err());
        warnings.extend(unreadable.map(|why| say!("file-seat-unused", why)));
        let stamp = files.progress_stamp();
        let progress = files.progress();
        warnings.extend(progress.as_ref().err().map(|why| say!("file-progress-unused", why)));
        Self {
            files,
            name: given_name.or(settings.name()),
            servers: settings.servers(),
            settings,
            trust: Trust::default(),
            rules: &ISLANDS,
            pass: None,
            is_cut_off: Box::new(|| false),
            warnings,
            turns: HashMap::new(),
            is_scripted: false,
            pair: None,
            default_name: OnceCell::new(),
            progress: RefCell::new((stamp, progress.unwrap_or_default())),
        }
    }

    pub fn name_or_default(&self) -> Name {
        self.name.clone().unwrap_or_else(|| self.default_name())
    }

    pub fn remember_name(&mut self, name: Name) {
        self.save("name", name.as_str().into());
        self.name = Some(name);
    }

    /// Forgets the name, so that the next game asks for another.
    pub fn forget_name(&mut self) {
        let stored = Settings::read(&self.files.settings_path()).name();
        if self.name.take().is_some_and(|name| Some(name) == stored) {
            self.save("name", Value::Null);
        }
    }

    /// The language that has been set in place of the system's.
    pub fn language(&self) -> Option<&'static Language> {
        self.settings.language()
    }

    pub fn set_language(&mut self, chosen: Option<&'static Language>) {
        chosen.unwrap_or_else(language::of_system).make_current();
        self.save(LANGUAGE, chosen.map(|language| language.tag).into());
    }

    pub fn remember_server(&mut self, server: &Address) {
        if self.servers.first() != Some(server) {
            self.servers.retain(|known| known != server);
            self.servers.insert(0, server.clone());
            self.servers.truncate(SERVERS_REMEMBERED);
            self.save("servers", listed(&self.servers));
        }
    }

    /// How a saved game by days stands, if that is known. One that is hosted here stands as it was left.
    pub fn turn(&self, id: &SeatId, saved: &SavedSeat) -> Option<WhoseTurn> {
        match saved.location {
            Location::Remote(_) => self.turns.get(id).copied(),
            _ => saved.days?.is_own_turn.then_some(WhoseTurn::Own(None)),
        }
    }

    /// The seats that nobody sits in: first those that await this player, the most urgent first, and then the newest.
    pub fn seats_by_turn(&self) -> Vec<(SeatId, Result<SavedSeat, String>)> {
        let mut seats = self.files.seats();
        seats.sort_by_key(|(id, saved)| match saved.as_ref().ok().and_then(|saved| self.turn(id, saved)) {
            Some(WhoseTurn::Own(left)) => (false, left.is_none(), left),
            _ => (true, true, None),
        });
        seats
    }

    /// Gives a new table the player's choices: muting, automatic throwing and the coach.
    pub fn set_up(&self, table: &mut Table) {
        table.is_muted = self.is_on(Switch::Muted);
        table.auto.is_on = self.is_on(Switch::AutoThrow);
        table.is_coach_on = self.choices().is_coach_on;
    }

    /// Remembers what was chosen at a table: its server, if it answered, muting, automatic throwing and the coach.
    pub fn remember_table(&mut self, table: &Table) {
        if let (Location::Remote(address), Some(_)) = (table.location(), table.room()) {
            self.remember_server(address);
        }
        self.set(Switch::Muted, table.is_muted);
        self.set(Switch::AutoThrow, table.auto.is_on);
        if table.has_coach() {
            self.choose(|it| it.is_coach_on = table.is_coach_on);
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.values.get(switch.key()).and_then(Value::as_bool).unwrap_or(switch != Switch::Muted)
    }

    pub fn toggle(&mut self, switch: Switch) {
        self.set(switch, !self.is_on(switch));
    }

    pub fn set(&mut self, switch: Switch, is_on: bool) {
        if self.is_on(switch) != is_on {
            self.save(switch.key(), is_on.into());
        }
    }

    /// The progress, which is empty if its file cannot be used. `load` has warned of that.
    pub fn progress(&self) -> Progress {
        let stamp = self.files.progress_stamp();
        let mut read = self.progress.borrow_mut();
        if read.0 != stamp {
            *read = (stamp, self.files.progress().unwrap_or_default());
        }
        read.1.clone()
    }

    /// The progress, with the games that are known only from their records. Scores need those too.
    pub fn whole_progress(&self) -> Progress {
        let mut progress = self.progress();
        progress.merge(self.files.recorded_facts());
        progress
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        if let Err(why) = self.files.change_progress(change) {
            self.warnings.push(say!("file-progress-unsaved", why));
        }
    }

    /// Changes a setting, for this run and in the file.
    fn save(&mut self, key: &str, value: Value) {
        self.settings.values.insert(key.into(), value.clone());
        let path = self.files.settings_path();
        if let Err(why) = Settings::save(&path, key, value) {
            self.warnings.push(say!("file-settings-unsaved", path, why));
        }
    }
}

/// The person's own command for a tunnel. A setting that cannot be read is an error, since falling back on a public
/// service may be just what they wanted to avoid.
pub fn tunnel_command(files: &Files) -> anyhow::Result<Option<OwnCommand>> {
    let path = files.settings_path();
    if !path.exists() {
        return Ok(None);
    }
    let settings: Value = read_json(&path).map_err(|why| anyhow!(cannot_read(&path, why)))?;
    let command = match &settings[TUNNEL_COMMAND] {
        Value::Null => return Ok(None),
        given => given.as_str().unwrap_or_default().parse::<OwnCommand>(),
    };
    command.map(Some).map_err(|why| words!("file-fault-in", path, why).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_survive_an_editor_and_keep_what_is_unknown() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::in_folder(folder.path());
        let path = folder.path().join("settings.json");
        std::fs::write(&path, "\u{feff}{\"format\": 1,\r\n\"name\": \" Zoë \", \"later\": 7}\r\n").unwrap();
        Profile::load(files.clone(), None).remember_server(&"example.org".parse().unwrap());

        let profile = Profile::load(files, None);
        assert_eq!((profile.name_or_default().as_str(), profile.servers[0].host()), ("Zoë", "example.org"));
        assert_eq!(read_json::<Value>(&path).unwrap()["later"], 7);
    }

    #[test]
    fn whatever_is_not_used_is_named_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Profile::load(Files::in_folder(folder.path()), None);
        for (text, words, copy) in [
            (r#"{"name":"Ada",}"#, "trailing comma at line 1", "damaged"),
            (r#"{"name":"\u200b"}"#, r#""name" is not used"#, "damaged-2"),
            (r#"{"servers":["a.org",7]}"#, r#""servers" is not used whole"#, "damaged-3"),
            (r#"{"muted":"yes"}"#, "true or false", "damaged-4"),
        ] {
            std::fs::write(folder.path().join("settings.json"), text).unwrap();
            let mut profile = load();
            assert!(profile.warnings.concat().contains(words), "{:?}", profile.warnings);
            profile.remember_name("Bo".parse().unwrap());
            let copy = folder.path().join(format!("settings.json.{copy}"));
            assert_eq!(std::fs::read_to_string(copy).unwrap(), text);
            assert_eq!((load().warnings, load().servers), (Vec::new(), profile.servers));
        }
        std::fs::write(folder.path().join("settings.json"), r#"{"Name":"Ada"}"#).unwrap();
        assert!(load().warnings[0].contains(r#""Name" is not used"#));
    }
}
