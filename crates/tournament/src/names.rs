//! Names that tell the players apart.

use std::collections::HashSet;

use protocol::{Name, RoomCode};

use crate::{Participant, PlayerId};

// The two lengths have no common factor, so a step through both meets every pair once.
const QUALITIES: [&str; 31] = [
    "Amber", "Bold", "Brave", "Bright", "Calm", "Cheery", "Clever", "Cosmic", "Daring", "Eager", "Gallant",
    "Gentle", "Golden", "Happy", "Jolly", "Keen", "Kind", "Lively", "Lucky", "Merry", "Mighty", "Nimble",
    "Noble", "Plucky", "Rapid", "Silver", "Snowy", "Steady", "Sunny", "Swift", "Wise",
];
#[rustfmt::skip]
const ANIMALS: [&str; 32] = [
    "Albatross", "Badger", "Condor", "Crane", "Dolphin", "Eagle", "Falcon", "Fox", "Gecko", "Heron",
    "Jaguar", "Koala", "Lynx", "Manta", "Marlin", "Narwhal", "Octopus", "Orca", "Osprey", "Otter", "Owl",
    "Panda", "Pelican", "Penguin", "Puffin", "Robin", "Salmon", "Seahorse", "Seal", "Starfish", "Tiger", "Turtle",
];
/// The step from one player's name to the next. It shares no factor with either length, and keeps neighbours' names
/// from sounding alike.
const STEP: usize = 13;

/// The names in use, in lower case.
#[derive(Default)]
pub struct Names(HashSet<String>);

impl Names {
    pub fn of<'a>(players: impl Iterator<Item = &'a Participant>) -> Self {
        Self(players.map(|player| player.name.as_str().to_lowercase()).collect())
    }

    /// The same with the names that they gave, by which the organiser tells them apart.
    pub fn with_given<'a>(players: impl Iterator<Item = &'a Participant>) -> Self {
        let names = players.flat_map(|player| [&player.name, &player.entered_as]);
        Self(names.map(|name| name.as_str().to_lowercase()).collect())
    }

    /// Reserves that name, with a number after it if it is in use.
    pub fn take(&mut self, wanted: &Name) -> Name {
        let numbered = (2..).filter_map(|number| {
            let suffix = format!(" {number}");
            let stem: String = wanted.as_str().chars().take(Name::MAX_LENGTH - suffix.len()).collect();
            (stem + &suffix).parse().ok()
        });
        let mut names = [wanted.clone()].into_iter().chain(numbered);
        names.find(|name| self.0.insert(name.as_str().to_lowercase())).unwrap_or_else(|| wanted.clone())
    }

    /// Makes up a name, and reserves it. The code varies the names from one tournament to the next.
    pub fn make_up(&mut self, code: &RoomCode, player: PlayerId) -> Name {
        let index = code.as_str().bytes().map(usize::from).sum::<usize>() + player as usize * STEP;
        let name = format!("{} {}", QUALITIES[index % QUALITIES.len()], ANIMALS[index % ANIMALS.len()]);
        self.take(&name.parse().unwrap_or_else(|_| room::name::unnamed(0)))
    }
}

#[test]
fn every_made_up_name_is_its_own_in_every_language() {
    for language in words::Language::all() {
        let names = QUALITIES.iter().flat_map(|quality| ANIMALS.map(|animal| format!("{quality} {animal}")));
        let shown =
            HashSet::<String>::from_iter(names.map(|name| language.say(&room::name::translated(&name))));
        assert_eq!(shown.len(), QUALITIES.len() * ANIMALS.len(), "{}", language.tag);
        assert!(shown.iter().all(|name| name.chars().count() <= Name::MAX_LENGTH), "{}", language.tag);
        assert_eq!(shown.contains("Brave Otter"), language.tag == "en");
    }
}
