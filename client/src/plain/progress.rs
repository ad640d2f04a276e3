//! A player's progress in words, and the way to save or merge it.

use super::console::Console;
use crate::files::{Files, Profile};
use crate::session::{Overview, Step, Transfer, typed_path};
use crate::text;

pub async fn show(profile: &Profile, console: &mut Console) -> Option<Step> {
    let Overview { report, rows, may_transfer } = Overview::of(profile);
    console.say_all(text::progress::graphs(&report));
    console.say_all(rows.iter().map(|(title, words)| format!("{title}: {words}")));
    // A script's next line is meant for the menu.
    if !may_transfer || !console.is_interactive {
        return None;
    }
    let parse = |line: &str| match line.to_lowercase().as_str() {
        "" => Ok(None),
        "save" => Ok(Some(Step::AskFile(Transfer::Save))),
        "merge" => Ok(Some(Step::AskFile(Transfer::Merge))),
        _ => Err("The words are save and merge."),
    };
    console
        .ask("Type save to put this in a file, merge to add another device's, or Enter to go back.", parse)
        .await?
}

pub async fn ask_file(transfer: Transfer, files: &Files, console: &mut Console) -> Option<Step> {
    let usual = transfer.usual_file(files);
    let hint = if usual.is_empty() { "" } else { &format!(" Enter for {usual}") };
    let line = console.read(&format!("{}{hint}", transfer.question())).await?;
    let path = typed_path(if line.is_empty() { &usual } else { &line });
    console.report(transfer.run(files, &path)).map(|done| Step::Progress(Some(done)))
}
