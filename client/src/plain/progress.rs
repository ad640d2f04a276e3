//! A player's progress in words, and the way to save or merge it.

use words::say;

use super::console::Console;
use crate::files::{Files, Profile};
use crate::session::{Overview, Step, Transfer, typed_path};
use crate::text;
use crate::text::typed;

pub async fn show(profile: &Profile, console: &mut Console) -> Option<Step> {
    let Overview { report, rows, may_transfer } = Overview::of(profile);
    let rows = text::progress::graphs(&report).into_iter().chain(rows);
    console.say_all(rows.map(|(label, words)| say!("study-labelled", label, words)));
    // A script's next line is meant for the menu.
    if !may_transfer || !console.is_interactive {
        return None;
    }
    let parse = |line: &str| match typed::english(line).as_str() {
        "" => Ok(None),
        "save" => Ok(Some(Step::AskFile(Transfer::Save))),
        "merge" => Ok(Some(Step::AskFile(Transfer::Merge))),
        _ => Err(say!("transfer-words")),
    };
    console.ask(&say!("transfer-offer"), parse).await?
}

pub async fn ask_file(transfer: Transfer, files: &Files, console: &mut Console) -> Option<Step> {
    let usual = transfer.usual_file(files);
    let mut question = transfer.question();
    if !usual.is_empty() {
        question = say!("transfer-usual", question, path = &usual);
    }
    let line = console.read(&question).await?;
    let path = typed_path(if line.is_empty() { &usual } else { &line });
    console.report(transfer.run(files, &path)).map(|done| Step::Progress(Some(done)))
}
