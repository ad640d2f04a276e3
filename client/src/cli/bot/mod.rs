//! The `bot` command: lets a plain program play, here or on a server.

mod starter;

use std::future::pending;
use std::io::{IsTerminal, stdout};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure};
use bots::BotCommand;
use captain::{Captain, LADDER};
use clap::Args;
use link::Trust;
use protocol::Name;

use self::starter::BotLanguage;
use super::{block_on, has_screen, play};
use crate::files::{Files, Profile};
use crate::session::bot::{Author, Bot};
use crate::session::{Plan, Step};
use crate::table::{CaptainId, Location, NewRoom, OpponentKind, RoomKind};
use crate::text::parse;
use crate::tournament::Contest;

/// The exit code after a bot's fault. 1 is for any other trouble, and 2 for wrong flags.
const FAULT: u8 = 3;
const USUAL_CAPTAIN: &str = "fizz";

const EXAMPLES: &str = "\
A bot reads a line of JSON and prints a line of JSON. It runs with all your own rights.

Examples:
  missile-crisis bot --new python                          write a bot that already plays
  missile-crisis bot -- python3 bot.py                     watch it play Fizz
  missile-crisis bot --against-me -- python3 bot.py        play against it
  missile-crisis bot 192.168.1.5/KQ7M2X -- python3 bot.py  send it to a game or a tournament";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct BotFlags {
    /// A game's or a tournament's invite or link, or a server's address to play a captain there. With --new, a file to write
    #[arg(value_name = "INVITE")]
    words: Vec<String>,

    /// What starts the bot, like python3 bot.py
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "new")]
    command: Vec<String>,

    /// Write a small bot in this language, to start from
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    new: Option<BotLanguage>,

    /// What to play, unless an invite says
    #[arg(long, ignore_case = true, default_value = "islands")]
    game: Contest,

    /// The captain to play, from pip to nova [default: fizz]
    #[arg(long, value_name = "ID", value_parser = captain)]
    captain: Option<&'static Captain>,

    /// Play against the bot yourself
    #[arg(long, conflicts_with = "captain")]
    against_me: bool,

    /// The time for each answer, in seconds
    #[arg(long, value_name = "N", default_value = "5", value_parser = parse::answer_limit)]
    seconds: Duration,
}

impl BotFlags {
    pub fn run(
        mut self,
        files: Files,
        name: Option<Name>,
        trust: Trust,
        wants_plain: bool,
    ) -> anyhow::Result<ExitCode> {
        if let Some(language) = self.new {
            ensure!(self.words.len() < 2, "Name one file to write, or none.");
            return starter::write(language, self.game, self.words.pop()).map(|()| ExitCode::SUCCESS);
        }
        let command = self.take_command()?;
        let name = name.or(command.name()).map_or_else(|| "bot".parse(), Ok)?;
        let author = self.words.is_empty().then(|| Author {
            is_watching: !self.against_me,
            has_pauses: stdout().is_terminal(),
            has_screen: !wants_plain && has_screen(),
        });
        let question = files.question(&name);
        let bot = Arc::new(Bot {
            command,
            name,
            limit: self.seconds,
            question,
            author,
            output: Default::default(),
        });
        let outcome = block_on(async {
            if author.is_none() {
                return bot.clone().play(self.plan()?, trust, server::stop_signal()?).await;
            }
            let trial = Plan::Bot(bot.clone(), self.room(Location::Solo(None))?);
            play(Profile::load(files, None), Step::Open(trial), wants_plain, pending()).await
        });
        let has_fault = bot.finish();
        outcome.map(|()| if has_fault { FAULT.into() } else { ExitCode::SUCCESS })
    }

    /// The command after `--`, or a file that is named alone.
    fn take_command(&mut self) -> anyhow::Result<BotCommand> {
        if self.command.is_empty() {
            ensure!(
                matches!(&self.words[..], [word] if Path::new(word).is_file()),
                "Put the bot's command after two dashes, as in `missile-crisis bot -- python3 bot.py`. To get a \
                first bot, run `missile-crisis bot --new python`."
            );
            self.command = std::mem::take(&mut self.words);
        }
        BotCommand::new(&self.command).map_err(anyhow::Error::msg)
    }

    fn plan(&self) -> anyhow::Result<Plan> {
        ensure!(!self.against_me, "--against-me is for a game on this computer, so it takes no invite.");
        match Step::from_invite(&self.words.join(" "), Plan::Join)? {
            Step::Lobby { address, .. } => Ok(Plan::Create(self.room(Location::Remote(address))?)),
            Step::Open(plan) if self.captain.is_none() => Ok(plan),
            _ => bail!("An invite leads to its own opponent, so it takes no --captain."),
        }
    }

    fn room(&self, location: Location) -> anyhow::Result<NewRoom> {
        let captain = CaptainId(self.captain.map_or(USUAL_CAPTAIN, |captain| captain.id));
        let opponent = if self.against_me { OpponentKind::Guest } else { OpponentKind::Captain(captain) };
        let kind = match self.game {
            Contest::Mastermind if self.against_me || self.captain.is_some() => {
                bail!("Mastermind has one player, so the bot has no opponent there.")
            }
            Contest::Mastermind => RoomKind::INVITE,
            _ => RoomKind::against(opponent),
        };
        Ok(NewRoom { location, terms: self.game.usual_terms(), kind })
    }
}

fn captain(id: &str) -> Result<&'static Captain, String> {
    let ids = || words::and(LADDER.iter().map(|captain| captain.id));
    Captain::find(&id.trim().to_lowercase()).ok_or_else(|| format!("The captains are {}.", ids()))
}
