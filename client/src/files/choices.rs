//! `choices.json`: what was chosen last time. It only saves typing, so a file that cannot be used is no error.

use std::path::PathBuf;

use games::rules::RuleSet;
use protocol::{CodeTerms, Name, Strength};
use serde::{Deserialize, Serialize};

use super::{Files, Profile, read_json, write_json};
use crate::table::{NewRoom, OpponentKind};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    format: u32,
    /// The name of this player when they give none.
    pub default_name: Option<Name>,
    pub difficulty: Option<CodeTerms>,
    pub is_coach_on: Option<bool>,
    pub strength: Option<Strength>,
    /// The names of two at one keyboard.
    pub pair: Option<[Name; 2]>,
}

impl Profile {
    /// The name of this player when they give none. It never changes, so that a friend's score against them adds up.
    pub fn default_name(&self) -> Name {
        let stored_or_drawn = || {
            let mut name = room::name::unnamed(rand::random());
            self.files.change_choices(|it| name = it.default_name.get_or_insert(name.clone()).clone());
            name
        };
        self.default_name.get_or_init(stored_or_drawn).clone()
    }

    /// The names of two at one keyboard, if they have ever been given.
    pub fn pair(&self) -> Option<[Name; 2]> {
        self.pair.clone().or_else(|| self.choices().pair)
    }

    /// The names to offer to two at one keyboard.
    pub fn usual_pair(&self) -> [String; 2] {
        let first_time = || [self.name_or_default().into(), "Friend".into()];
        self.pair().map_or_else(first_time, |pair| pair.map(String::from))
    }

    pub fn remember_pair(&mut self, pair: [Name; 2]) {
        self.choose(|it| it.pair = Some(pair.clone()));
        self.pair = Some(pair);
    }

    pub fn difficulty(&self) -> Option<CodeTerms> {
        self.choices().difficulty
    }

    pub fn strength(&self) -> Option<Strength> {
        self.choices().strength
    }

    /// Remembers a new room's difficulty, or its computer's strength where the rules give that a meaning.
    pub fn remember_room(&self, room: &NewRoom) {
        let rules = room.terms.race().and_then(|terms| games::rules::find(terms.rules));
        self.choose(|it| {
            it.difficulty = room.terms.code().or(it.difficulty);
            if let OpponentKind::Computer(strength) = room.kind.opponent
                && rules.is_some_and(RuleSet::has_missiles)
            {
                it.strength = Some(strength);
            }
        });
    }

    pub(super) fn choices(&self) -> Choices {
        if self.is_scripted { Choices::default() } else { self.files.choices() }
    }

    pub(super) fn choose(&self, change: impl FnOnce(&mut Choices)) {
        if !self.is_scripted {
            self.files.change_choices(change);
        }
    }
}

impl Files {
    fn choices(&self) -> Choices {
        read_json(&self.choices_path()).unwrap_or_default()
    }

    /// Changes the choices as they are stored now, so that another window's stay. A newer format is left alone.
    fn change_choices(&self, change: impl FnOnce(&mut Choices)) {
        let stored = self.choices();
        let mut changed = stored.clone();
        change(&mut changed);
        if changed != stored && stored.format <= FORMAT {
            let _ = write_json(&self.choices_path(), &Choices { format: FORMAT, ..changed });
        }
    }

    fn choices_path(&self) -> PathBuf {
        self.data.join("choices.json")
    }
}
