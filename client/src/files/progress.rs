//! `progress.json`: what a player has achieved that their records do not tell.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use captain::{Captain, LADDER};
use review::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Files, cannot_read, read_json, write_json};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    format: u32,
    pub has_seen_lesson: bool,
    /// The ids of the captains.
    pub beaten: BTreeSet<String>,
    puzzle: Puzzles,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// Days are counted from 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Puzzles {
    last_solved: Option<u32>,
    /// The days in a row that ended with `last_solved`.
    streak: u32,
    last_answer_shown: Option<u32>,
}

impl Progress {
    pub fn has_beaten(&self, captain: &Captain) -> bool {
        self.beaten.contains(captain.id)
    }

    /// `None` once the voyage is over.
    pub fn next_captain(&self) -> Option<&'static Captain> {
        LADDER.iter().find(|captain| !self.has_beaten(captain))
    }

    pub fn may_challenge(&self, captain: &Captain) -> bool {
        self.has_beaten(captain) || self.next_captain().is_some_and(|next| next.id == captain.id)
    }

    pub fn has_solved(&self, date: Date) -> bool {
        self.puzzle.last_solved == Some(date.days_since_1970)
    }

    /// It stands until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        let stands =
            self.puzzle.last_solved.is_some_and(|day| today.days_since_1970.saturating_sub(day) <= 1);
        if stands { self.puzzle.streak } else { 0 }
    }

    /// A puzzle counts once, and not after its answer has been shown.
    pub fn note_puzzle(&mut self, date: Date, is_solved: bool) {
        let day = Some(date.days_since_1970);
        if !is_solved {
            self.puzzle.last_answer_shown = day;
        } else if self.puzzle.last_solved < day && self.puzzle.last_answer_shown != day {
            (self.puzzle.streak, self.puzzle.last_solved) = (self.streak(date).saturating_add(1), day);
        }
    }
}

impl Files {
    pub fn progress(&self) -> Result<Progress, String> {
        let path = self.progress_path();
        match read_json::<Progress>(&path) {
            Ok(progress) if progress.format == FORMAT => Ok(progress),
            Ok(_) => Err(cannot_read(&path, "it needs a newer Missile Crisis")),
            Err(_) if !path.exists() => Ok(Progress { format: FORMAT, ..Progress::default() }),
            Err(why) => Err(cannot_read(&path, why)),
        }
    }

    /// Changes what is on the disk now, so that two clients lose nothing. A file that cannot be read is left alone.
    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) -> io::Result<()> {
        link::create_private_dir(&self.data)?;
        let lock = File::create(self.data.join("progress.lock"))?;
        wait_for(&lock)?;
        let mut progress = self.progress().map_err(|why| io::Error::other(why.trim_end_matches('.')))?;
        change(&mut progress);
        write_json(&self.progress_path(), &progress)
    }

    fn progress_path(&self) -> PathBuf {
        self.data.join("progress.json")
    }
}

fn wait_for(lock: &File) -> io::Result<()> {
    let copy = lock.try_clone()?;
    super::within_limit(move || copy.lock())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = r#"{"format":1,"has_seen_lesson":true,"beaten":["dot","pip"],"later":7,
        "puzzle":{"last_solved":20811,"streak":3,"last_answer_shown":20700}}"#;

    fn day(days_since_1970: u32) -> Date {
        Date { days_since_1970 }
    }

    #[test]
    fn the_sample_opens_and_keeps_what_is_unknown() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::in_folder(folder.path());
        std::fs::write(files.progress_path(), SAMPLE).unwrap();
        files.change_progress(|it| it.note_puzzle(day(20812), true)).unwrap();
        let progress = files.progress().unwrap();
        assert_eq!((progress.next_captain().unwrap().id, progress.streak(day(20812))), ("bo", 4));
        assert_eq!(LADDER.iter().filter(|it| progress.may_challenge(it)).count(), 3);
        assert_eq!(progress.unknown["later"], 7);
    }

    #[test]
    fn a_day_counts_once_and_not_after_its_answer() {
        let mut progress = Progress::default();
        for (date, is_solved) in [(10, true), (10, true), (11, true), (12, false), (12, true)] {
            progress.note_puzzle(day(date), is_solved);
        }
        assert_eq!([11, 12, 13].map(|date| progress.streak(day(date))), [2, 2, 0]);
        progress.note_puzzle(day(13), true);
        assert_eq!(progress.streak(day(13)), 1);
    }

    #[test]
    fn a_file_that_cannot_be_used_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::in_folder(folder.path());
        for text in ["{", &SAMPLE.replace("\"format\":1", "\"format\":2")] {
            std::fs::write(files.progress_path(), text).unwrap();
            let why = files.change_progress(|it| it.has_seen_lesson = true).unwrap_err();
            assert!(why.to_string().contains("progress.json"), "{why}");
            assert_eq!(std::fs::read_to_string(files.progress_path()).unwrap(), text);
        }
    }

    #[test]
    fn clients_that_write_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let files = &Files::in_folder(folder.path());
        std::thread::scope(|scope| {
            for captain in &LADDER {
                scope.spawn(|| files.change_progress(|it| it.beaten.extend([captain.id.into()])).unwrap());
            }
        });
        assert!(files.progress().unwrap().next_captain().is_none());
    }
}
