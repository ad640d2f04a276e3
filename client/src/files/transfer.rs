//! Progress on its way to another device: saved to a file here, and merged there. The page does the same.

use std::path::{Path, PathBuf, absolute};

use progress::{Fact, Progress};
use protocol::printable;
use serde_json::Value;
use words::{Label, say};

use super::progress::{FORMAT, ProgressFile, TOO_NEW, read_text};
use super::{Files, newest_first, today, write_atomically};

const NAME: &str = "missile-crisis-progress";
const NOT_PROGRESS: Label = Label("transfer-not-progress");
const DAMAGED: Label = Label("transfer-damaged");
/// Every format has one of these, and no other file of the game's has.
const FIELDS: [&str; 5] = ["facts", "has_seen_lesson", "beaten", "solved", "puzzle"];

/// What a merge has added.
#[derive(Default)]
pub struct Added {
    pub games: usize,
    pub puzzles: usize,
    pub others: usize,
}

impl Files {
    /// Saves all the progress. It replaces only a file that holds nothing more.
    pub fn save_progress(&self, path: &Path) -> Result<(), String> {
        let cannot = |why: String| printable(&say!("transfer-cannot-save", path, why));
        let mut progress = self.progress()?;
        progress.merge(self.recorded_facts());
        let is_older_copy = || path.is_file() && read(path).is_ok_and(|old| progress.clone().merge(old) == 0);
        if path.exists() && !is_older_copy() {
            return Err(cannot(say!("transfer-name-taken")));
        }
        let text = ProgressFile::of(progress).to_text();
        text.and_then(|text| write_atomically(&absolute(path)?, &text)).map_err(|why| cannot(why.to_string()))
    }

    pub fn merge_progress(&self, path: &Path) -> Result<Added, String> {
        let cannot = |why: String| printable(&say!("transfer-cannot-merge", path, why));
        let other = read(path).map_err(cannot)?;
        let recorded = self.recorded_facts();
        let mut added = Added::default();
        let merge = |progress: &mut Progress| {
            progress.merge(recorded);
            let before = tally(progress);
            let all = progress.merge(other);
            let after = tally(progress);
            let [games, puzzles] = [0, 1].map(|kind| after[kind].saturating_sub(before[kind]));
            added = Added { games, puzzles, others: all.saturating_sub(games + puzzles) };
        };
        self.change_progress(merge).map_err(|why| cannot(why.to_string()))?;
        Ok(added)
    }

    /// Where progress is saved, unless the player says otherwise.
    pub fn usual_progress_copy(&self) -> PathBuf {
        self.downloads.join(format!("{NAME}-{}.json", today()))
    }

    /// The newest file of progress among the downloads.
    pub fn newest_progress_copy(&self) -> Option<PathBuf> {
        let is_copy =
            |path: &PathBuf| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(NAME));
        newest_first(&self.downloads, "json").into_iter().find(is_copy)
    }
}

/// The numbers of games and of puzzles.
fn tally(progress: &Progress) -> [usize; 2] {
    let count = |is_wanted: fn(&Fact) -> bool| progress.facts().filter(|(_, fact)| is_wanted(fact)).count();
    [
        count(|fact| matches!(fact, Fact::Race { .. } | Fact::Code { .. })),
        count(|fact| matches!(fact, Fact::Attempt { .. })),
    ]
}

/// Reads a file that a person has chosen, and that may be anything.
fn read(path: &Path) -> Result<Progress, String> {
    let text = read_text(path)?;
    let is_named = FIELDS.iter().any(|field| text.contains(&format!("\"{field}\"")));
    let file: Value = text.parse().map_err(|_| if is_named { DAMAGED } else { NOT_PROGRESS })?;
    let has_fields = FIELDS.iter().any(|&field| file.get(field).is_some());
    let is_whole =
        |facts: &Value| facts.as_object().is_some_and(|it| it.values().all(|it| it["kind"].is_string()));
    match file["format"].as_u64() {
        _ if !has_fields => Err(NOT_PROGRESS.into()),
        None | Some(0) => Err(NOT_PROGRESS.into()),
        Some(format) if format > FORMAT.into() => Err(TOO_NEW.into()),
        _ if !file.get("facts").is_none_or(is_whole) => Err(DAMAGED.into()),
        _ => ProgressFile::parse(&text).map(|file| file.facts).map_err(|_| DAMAGED.into()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::json;

    use super::*;
    use crate::files::progress::{MAX_BYTES, TOO_LARGE};
    use crate::files::{Scores, read_json};
    use crate::text;

    #[test]
    fn each_shared_case_merges_as_it_says_in_any_encoding_and_only_once() {
        let cases: Vec<Value> =
            serde_json::from_str(include_str!("../../../tests/cases/merges.json")).unwrap();
        for case in cases {
            let text = case["text"].as_str().map_or_else(|| format!("{:#}", case["file"]), String::from);
            let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.into_bytes(), windows.into_bytes(), wide] {
                let folder = tempfile::tempdir().unwrap();
                let files = Files::in_folder(folder.path());
                let [brought, saved] = ["brought", "saved"].map(|name| folder.path().join(name));
                fs::write(files.progress_path(), json!({"format": 3, "facts": case["own"]}).to_string())
                    .unwrap();
                fs::write(&brought, bytes).unwrap();
                let merge = || files.merge_progress(&brought).map(text::progress::added);
                match merge() {
                    Ok(words) => {
                        assert_eq!(words, case["says"]);
                        assert!(merge().unwrap().starts_with("Nothing"), "{}", case["name"]);
                    }
                    Err(why) => assert!(why.contains(case["refused"].as_str().expect(&why)), "{why}"),
                }
                files.save_progress(&saved).unwrap();
                let facts = case.get("facts").unwrap_or(&case["own"]);
                assert_eq!(read_json::<Value>(&saved).unwrap(), json!({"format": 3, "facts": facts}));
            }
        }
    }

    #[test]
    fn a_game_counts_once_whether_it_is_a_record_or_a_fact_or_both() {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [old, new] = folders.each_ref().map(|folder| Files::in_folder(folder.path()));
        let record = include_str!("format-1/records/2026-12-25_QPNFM2_A.jsonl");
        old.save_record(&"KQ7M2X".parse().unwrap(), record, protocol::Seat::A, false).unwrap();
        let copy = old.usual_progress_copy();
        old.save_progress(&copy).unwrap();
        assert_eq!(old.newest_progress_copy().as_ref(), Some(&copy));
        assert_eq!([&new, &new, &old].map(|files| files.merge_progress(&copy).unwrap().games), [1, 0, 0]);
        for files in [old, new] {
            let friends = Scores::of(&files.progress().unwrap()).friends;
            assert_eq!(Vec::from_iter(friends.values().map(|it| it.won + it.lost + it.drawn)), [1]);
        }
    }

    #[test]
    fn saving_replaces_only_an_older_copy_and_a_huge_file_is_not_read() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::in_folder(folder.path());
        let path = folder.path().join("copy");
        for text in ["homework", r#"{"format":3,"facts":{"lesson":{"kind":"lesson"}}}"#] {
            fs::write(&path, text).unwrap();
            assert!(files.save_progress(&path).unwrap_err().contains("choose another"));
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
        files.merge_progress(&path).unwrap();
        files.save_progress(&path).unwrap();
        fs::File::create(&path).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
        assert!(files.merge_progress(&path).is_err_and(|why| why.contains(&TOO_LARGE.to_string())));
    }
}
