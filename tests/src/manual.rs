//! The commands in the docs, run as they are written.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// The first block of code in `docs/FILE` that has these words.
pub fn block(file: &str, words: &str) -> String {
    let text = fs::read_to_string(format!("{}/../docs/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let block = text.split("```").skip(1).step_by(2).find(|block| block.contains(words));
    block.unwrap_or_else(|| panic!("{file} has no code with {words}")).split_once('\n').unwrap().1.into()
}

pub fn shell(folder: &Path, script: &str) -> Output {
    Command::new("sh").current_dir(folder).args(["-c", script]).output().unwrap()
}

#[track_caller]
pub fn run(folder: &Path, script: &str) {
    let output = shell(folder, script);
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
}
