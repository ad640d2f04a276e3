//! Writes a first bot.

use std::fs::File;
use std::io::{ErrorKind, Write, stdout};
use std::path::Path;

use anyhow::{Context, bail};
use bots::BotCommand;
use protocol::printable;

use self::BotLanguage::{Javascript, Python};
use crate::tournament::Contest;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum BotLanguage {
    #[value(alias = "py", alias = "python3")]
    Python,
    #[value(alias = "js", alias = "node")]
    Javascript,
}

/// Writes the starter in `file`, or else in the first of bot.py, bot2.py and so on that is free, and says how to run it.
pub fn write(language: BotLanguage, game: Contest, file: Option<String>) -> anyhow::Result<()> {
    let (extension, source) = match (language, game) {
        (Python, Contest::Mastermind) => ("py", include_str!("starters/mastermind.py")),
        (Python, _) => ("py", include_str!("starters/race.py")),
        (Javascript, Contest::Mastermind) => ("js", include_str!("starters/mastermind.js")),
        (Javascript, _) => ("js", include_str!("starters/race.js")),
    };
    let stem =
        file.as_deref().map_or("bot", |file| file.strip_suffix(&format!(".{extension}")).unwrap_or(file));
    let mut path = format!("{stem}.{extension}");
    let mut number = 1;
    while file.is_none() && Path::new(&path).exists() {
        number += 1;
        path = format!("bot{number}.{extension}");
    }
    let shown = printable(&path);
    match File::create_new(&path).and_then(|mut file| file.write_all(source.as_bytes())) {
        Err(why) if why.kind() == ErrorKind::AlreadyExists => {
            bail!("{shown} exists already. Name a new file.")
        }
        written => written.with_context(|| format!("{shown} cannot be written"))?,
    }

    let command = BotCommand::new(&[path]).map_err(anyhow::Error::msg)?;
    let file = bots::as_typed(&shown);
    let (flag, league) = match game {
        Contest::Islands => ("", " --captains"),
        Contest::Classic => (" --game classic", " --captains"),
        Contest::Mastermind => (" --game mastermind", " --games 200"),
    };
    Ok(writeln!(
        stdout(),
        "Wrote {shown}. It plays already, and its comments say what to try first.\n\n\
        Watch it play:\n  missile-crisis bot{flag} -- {command}\n\
        See how good it is:\n  missile-crisis league{flag} {file}{league}"
    )?)
}
