//! Where a league keeps its games, its standings and the questions that bots failed on.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, ensure};
use bots::league::{League, LeagueGame};

use crate::files::{Files, file_stem};
use crate::text;

/// How many leagues are kept in the data folder. An older one can be played again from its seed.
const KEPT: usize = 5;

pub struct Folder(PathBuf);

impl Folder {
    pub fn create(chosen: Option<PathBuf>, files: &Files) -> anyhow::Result<Self> {
        let folder = Self(chosen.unwrap_or_else(|| next_in(files.leagues())));
        let is_empty = fs::read_dir(&folder.0).map_or(true, |mut entries| entries.next().is_none());
        ensure!(is_empty, "{} is not empty. Name a new folder.", folder.shown());
        os::create_private_dir(&folder.0).with_context(|| format!("{} cannot be made", folder.shown()))?;
        Ok(folder)
    }

    pub fn shown(&self) -> String {
        text::path(&self.0)
    }

    pub fn save_game(&self, league: &League, game: &LeagueGame) -> io::Result<()> {
        let path = self.game(league, &game.seats, game.round);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, game.record.to_text())
    }

    /// Saves the standings for a browser, and says where.
    pub fn save_page(&self, html: &str) -> anyhow::Result<String> {
        let path = self.0.join("standings.html");
        fs::write(&path, html)
            .with_context(|| format!("The standings cannot be saved in {}", self.shown()))?;
        Ok(text::path(&path))
    }

    pub fn question(&self, league: &League, place: usize) -> PathBuf {
        self.0.join(format!("{}-question.json", label(league, place)))
    }

    /// Says how to look at a game.
    pub fn invitation(&self, league: &League) -> String {
        let (seats, commands) = if league.terms.code().is_some() {
            (&[0][..], "replay")
        } else {
            (&[0, 1][..], "replay or review")
        };
        let example = bots::as_typed(&self.game(league, seats, 0).to_string_lossy());
        format!("Every game is there too, to {commands}. For example:\n  missile-crisis replay {example}")
    }

    /// A race is in the folder of the player in seat A, and is named for the other.
    fn game(&self, league: &League, seats: &[usize], round: u32) -> PathBuf {
        let other = seats.get(1).map_or("code".into(), |&place| format!("against-{}", label(league, place)));
        self.0.join(label(league, seats[0])).join(format!("{other}-{}.jsonl", round + 1))
    }
}

/// An entrant's part of a file's name. The number keeps two names apart that a file system would not.
fn label(league: &League, place: usize) -> String {
    format!("{}_{}", place + 1, file_stem(&league.entrants[place].name))
}

/// The next numbered folder. The oldest are deleted to make room.
fn next_in(parent: PathBuf) -> PathBuf {
    let entries = fs::read_dir(&parent).into_iter().flatten().flatten();
    let mut numbers =
        Vec::from_iter(entries.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok()));
    numbers.sort_unstable();
    for old in numbers.iter().rev().skip(KEPT - 1) {
        // One that stays only takes up room.
        let _ = fs::remove_dir_all(parent.join(old.to_string()));
    }
    let mut number = numbers.last().map_or(1, |&last| u64::from(last) + 1);
    // Making the folder claims it from another league that starts now.
    let _ = os::create_private_dir(&parent);
    while fs::create_dir(parent.join(number.to_string()))
        .is_err_and(|why| why.kind() == io::ErrorKind::AlreadyExists)
    {
        number += 1;
    }
    parent.join(number.to_string())
}
