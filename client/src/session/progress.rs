//! A player's progress in either front end: counting a game, showing it all, and taking it to another device.

use std::path::{Path, PathBuf};

use captain::Captain;
use directories::BaseDirs;
use progress::{Fact, GameResult};
use protocol::{Report, printable};
use words::say;

use crate::files::{Files, Profile, Progress, Scores, fact_of_game, now, today};
use crate::table::Table;
use crate::text::progress as text;

/// All that the screen of progress shows.
pub struct Overview {
    pub report: Report,
    /// All but the graphs, each with its title.
    pub rows: Vec<(String, String)>,
    /// Whether files may be named, which a kiosk's visitor may not.
    pub may_transfer: bool,
}

impl Overview {
    pub fn of(profile: &Profile) -> Self {
        let progress = profile.whole_progress();
        let report = progress.report(now());
        Self { rows: text::rows(&progress, &report, today()), report, may_transfer: profile.pass.is_none() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Save,
    Merge,
}

impl Transfer {
    pub fn question(self) -> String {
        match self {
            Self::Save => say!("transfer-ask-save"),
            Self::Merge => say!("transfer-ask-merge"),
        }
    }

    /// The likeliest answer, or nothing.
    pub fn usual_file(self, files: &Files) -> String {
        let path = match self {
            Self::Save => Some(files.usual_progress_copy()),
            Self::Merge => files.newest_progress_copy(),
        };
        path.unwrap_or_default().display().to_string()
    }

    /// Does it, and says what was done or why not.
    pub fn run(self, files: &Files, path: &Path) -> Result<String, String> {
        match self {
            _ if path.as_os_str().is_empty() => Err(say!("transfer-no-name")),
            Self::Save => files.save_progress(path).map(|()| printable(&say!("transfer-saved", path))),
            Self::Merge => files.merge_progress(path).map(text::added),
        }
    }
}

/// A path as it is typed, or as a terminal writes it when a file is dragged there.
pub fn typed_path(typed: &str) -> PathBuf {
    let mut path = typed.trim().trim_matches(['"', '\'']).to_owned();
    if cfg!(unix) {
        path = path.replace('\\', "");
    }
    match path.strip_prefix("~/").zip(BaseDirs::new()) {
        Some((rest, folders)) => folders.home_dir().join(rest),
        None => path.into(),
    }
}

/// Adds a finished game to the player's progress, and says where that leaves them.
pub(super) fn count_result(files: &Files, table: &Table) -> Option<String> {
    let (room, seat) = table.seated()?;
    let (id, fact) = fact_of_game(room, seat, table.hints(), now())?;
    let recorded = files.recorded_facts();
    let mut standing = None;
    let count = |progress: &mut Progress| {
        // This game's record is among them, and knows less.
        for (other, fact) in recorded.facts().filter(|(other, _)| *other != id) {
            progress.note(other, fact.clone());
        }
        let earlier = Scores::of(progress);
        progress.note(id, fact.clone());
        standing = match &fact {
            Fact::Code { turns, .. } => {
                room.terms.code().and_then(|it| text::after_code(&earlier, it, *turns))
            }
            Fact::Race { outcome: GameResult::Won, captain: Some(captain), has_hints, .. } => {
                Captain::find(captain).map(|captain| text::captain_beaten(captain, *has_hints, progress))
            }
            _ => text::after_race(&Scores::of(progress), room, seat),
        };
    };
    match files.change_progress(count) {
        Ok(()) => standing,
        Err(why) => Some(say!("file-progress-unsaved", why)),
    }
}

#[test]
#[cfg(unix)]
fn a_dragged_file_is_found() {
    for typed in ["'/a b/c (1).json' ", "\"/a b/c (1).json\"", r"/a\ b/c\ \(1\).json", "/a b/c (1).json"] {
        assert_eq!(typed_path(typed), Path::new("/a b/c (1).json"));
    }
}
