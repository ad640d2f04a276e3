//! `progress.json`, which holds a player's facts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use progress::{Fact, LocalDay, Progress};
use review::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use words::Label;

use super::{Files, cannot_read, read_up_to, write_atomically};

pub(super) const FORMAT: u32 = 3;
/// Ten reviewed matches a day take about ten years to reach this.
pub(super) const MAX_BYTES: usize = 64 << 20;
pub(super) const TOO_LARGE: Label = Label("transfer-too-large");
pub(super) const TOO_NEW: Label = Label("file-newer");
/// The longest streak that is believed of a file in format 1.
const MAX_STREAK: u32 = 36_525;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ProgressFile {
    format: u32,
    pub facts: Progress,
    #[serde(flatten, skip_serializing)]
    earlier: EarlierFormats,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// What formats 1 and 2 had in place of facts. Days count from 1970.
#[derive(Default, Deserialize)]
#[serde(default)]
struct EarlierFormats {
    has_seen_lesson: bool,
    beaten: BTreeSet<String>,
    /// Format 2's solved days, each with its zone. Flattening leaves the keys as text.
    solved: BTreeMap<String, i32>,
    shown: BTreeSet<u32>,
    puzzle: Option<FirstStreak>,
}

/// What format 1 kept of the puzzles. Its dates were UTC's.
#[derive(Deserialize)]
struct FirstStreak {
    last_solved: Option<u32>,
    /// The days in a row that ended with `last_solved`.
    streak: u32,
    last_answer_shown: Option<u32>,
}

impl ProgressFile {
    pub fn of(facts: Progress) -> Self {
        Self { format: FORMAT, facts, ..Self::default() }
    }

    /// Reads any format, as the newest.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut file: Self = serde_json::from_str(text).map_err(|why| why.to_string())?;
        if !(1..=FORMAT).contains(&file.format) {
            return Err(TOO_NEW.into());
        }
        std::mem::take(&mut file.earlier).add_to(&mut file.facts);
        Ok(Self { format: FORMAT, ..file })
    }

    /// The text to write. What could not be read again is refused.
    pub fn to_text(&self) -> io::Result<String> {
        let text = serde_json::to_string(self)? + "\n";
        if text.len() > MAX_BYTES { Err(io::Error::other(TOO_LARGE.to_string())) } else { Ok(text) }
    }
}

/// The text of a file that should hold progress.
pub(super) fn read_text(path: &Path) -> Result<String, String> {
    let bytes = read_up_to(path, MAX_BYTES).map_err(|why| why.to_string())?;
    if bytes.len() > MAX_BYTES { Err(TOO_LARGE.into()) } else { Ok(room::record::decode(&bytes)) }
}

/// What changes whenever the file does: its length and its time.
pub(super) type Stamp = Option<(u64, SystemTime)>;

impl EarlierFormats {
    fn add_to(self, progress: &mut Progress) {
        if self.has_seen_lesson {
            progress.note_lesson();
        }
        for captain in self.beaten {
            progress.note(format!("captain/{captain}"), Fact::Captain { captain });
        }
        let mut days = Vec::from_iter(
            self.solved.iter().filter_map(|(day, &zone)| Some((day.parse().ok()?, zone, true))),
        );
        if let Some(FirstStreak { last_solved, streak, last_answer_shown }) = self.puzzle {
            let solved = last_solved.into_iter().flat_map(|last| (0..=last).rev());
            days.extend(solved.take(streak.min(MAX_STREAK) as usize).map(|day| (day, 0, true)));
            days.extend(last_answer_shown.map(|day| (day, 0, false)));
        }
        days.extend(self.shown.into_iter().map(|day| (day, 0, false)));
        for (days_since_1970, zone, is_solved) in days {
            progress.note_day(LocalDay { date: Date { days_since_1970 }, zone }, is_solved);
        }
    }
}

impl Files {
    pub fn progress(&self) -> Result<Progress, String> {
        self.progress_file().map(|file| file.facts)
    }

    /// Changes what is on the disk now, so that two clients lose nothing. A file that cannot be read is left alone.
    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) -> io::Result<()> {
        os::create_private_dir(&self.data)?;
        let lock = File::create(self.data.join("progress.lock"))?;
        let copy = lock.try_clone()?;
        super::within_limit(move || copy.lock())?;
        let mut file = self.progress_file().map_err(|why| io::Error::other(why.trim_end_matches('.')))?;
        change(&mut file.facts);
        write_atomically(&self.progress_path(), &file.to_text()?)
    }

    fn progress_file(&self) -> Result<ProgressFile, String> {
        let path = self.progress_path();
        if !path.exists() {
            return Ok(ProgressFile::of(Progress::default()));
        }
        read_text(&path).and_then(|text| ProgressFile::parse(&text)).map_err(|why| cannot_read(&path, why))
    }

    pub(super) fn progress_stamp(&self) -> Stamp {
        let file = self.progress_path().metadata().ok()?;
        Some((file.len(), file.modified().ok()?))
    }

    pub(super) fn progress_path(&self) -> PathBuf {
        self.data.join("progress.json")
    }
}

#[cfg(test)]
mod tests {
    use captain::LADDER;

    use super::*;
    use crate::files::{Profile, read_json};

    const FORMAT_1: &str = r#"{"format":1,"has_seen_lesson":true,"beaten":["dot","pip"],"later":7,
        "puzzle":{"last_solved":20811,"streak":2,"last_answer_shown":20700}}"#;
    const FORMAT_2: &str = r#"{"format":2,"has_seen_lesson":true,"beaten":["dot","pip"],"later":7,
        "solved":{"20810":0,"20811":0},"shown":[20700,20811]}"#;
    const FORMAT_3: &str = r#"{"format":3,"later":7,"facts":{"lesson":{"kind":"lesson"},
        "captain/dot":{"kind":"captain","captain":"dot"},"captain/pip":{"kind":"captain","captain":"pip"},
        "puzzle/20700":{"kind":"puzzle","day":20700,"zone":0,"isSolved":false},
        "puzzle/20810":{"kind":"puzzle","day":20810,"zone":0,"isSolved":true},
        "puzzle/20811":{"kind":"puzzle","day":20811,"zone":0,"isSolved":true}}}"#;

    #[test]
    fn each_format_opens_whole_and_keeps_what_is_unknown() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::in_folder(folder.path());
        for sample in [FORMAT_1, FORMAT_2, FORMAT_3] {
            std::fs::write(files.progress_path(), sample).unwrap();
            files.change_progress(|_| ()).unwrap();
            assert_eq!(
                read_json::<Value>(&files.progress_path()).unwrap(),
                FORMAT_3.parse::<Value>().unwrap()
            );
            let progress = files.progress().unwrap();
            let today = LocalDay { date: Date { days_since_1970: 20812 }, zone: 0 };
            assert_eq!((progress.next_captain().unwrap().id, progress.streak(today)), ("bo", 2));
            assert!(progress.has_stars(&LADDER[1]));
        }
    }

    #[test]
    fn a_file_that_cannot_be_used_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::in_folder(folder.path());
        for text in ["{", &FORMAT_1.replace("\"format\":1", "\"format\":4")] {
            std::fs::write(files.progress_path(), text).unwrap();
            let why = files.change_progress(Progress::note_lesson).unwrap_err();
            assert!(why.to_string().contains("progress.json"), "{why}");
            assert_eq!(std::fs::read_to_string(files.progress_path()).unwrap(), text);
        }
    }

    #[test]
    fn years_of_play_stay_readable_and_another_windows_change_is_seen() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::in_folder(folder.path());
        let practise = |it: &mut Progress| {
            (1..=15_000).for_each(|at| it.note_attempt(&format!("1-{at}"), Some(700), true, at))
        };
        files.change_progress(practise).unwrap();
        assert!(files.progress_stamp().unwrap().0 > 1 << 20);
        let profile = Profile::load(files.clone(), None);
        assert_eq!(profile.progress().facts().count(), 15_000);
        files.change_progress(Progress::note_lesson).unwrap();
        assert!(profile.progress().has_seen_lesson());
    }

    #[test]
    fn clients_that_write_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let files = &Files::in_folder(folder.path());
        std::thread::scope(|scope| {
            for captain in &LADDER {
                scope.spawn(|| {
                    files
                        .change_progress(|it| {
                            it.note(captain.id, Fact::Captain { captain: captain.id.into() })
                        })
                        .unwrap()
                });
            }
        });
        assert!(files.progress().unwrap().next_captain().is_none());
    }
}
