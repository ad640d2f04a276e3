//! The command line, and the task that it asks for.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use link::{Address, Invite};
use protocol::{CodeTerms, Goal, Name, RaceTerms, Terms};

use crate::files::{Files, read_record};
use crate::plan::{Plan, Start, Venue};
use crate::solve::Solve;
use crate::typed;

const EXAMPLES: &str = "\
Examples:
  missile-crisis                          the menu
  missile-crisis demo                     watch two computers play
  missile-crisis host --levels 2-5        start a game, and read out its invite
  missile-crisis join 192.168.1.5/KQ7M2X  play a friend
  missile-crisis watch 192.168.1.5/KQ7M2X
  missile-crisis mastermind --difficulty 4";

/// Race aircraft carriers through a strait, by dice, over a network.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Your name, for this run
    #[arg(long, global = true)]
    pub name: Option<Name>,

    /// Lines of text in and out, for screen readers and pipes; the default with no terminal
    #[arg(long, global = true)]
    pub plain: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Watch two automatic players, on a server inside this program
    Demo,
    /// Start a game and invite a friend, or go back to the one that this command started
    Host(Host),
    /// Take the free seat in a friend's game, or go back to yours
    Join(InviteWords),
    /// Watch a game
    Watch(InviteWords),
    /// Find the hidden code, with a coach if you want one
    Mastermind(Mastermind),
    /// Step through a record
    Replay { file: PathBuf },
    /// Check a record's dice and rules: exit 0 if they hold, 1 if not, 2 if it cannot tell
    Verify { file: PathBuf },
    /// Count the Mastermind codes that fit some clues, and suggest a guess
    Solve(Solve),
}

#[derive(Args)]
struct Host {
    /// Listen here, and not on every interface
    #[arg(long, value_name = "ADDRESS", value_parser = typed::listen_address, conflicts_with = "server")]
    listen: Option<SocketAddr>,

    /// Use a server that runs elsewhere
    #[arg(long, value_name = "ADDRESS")]
    server: Option<Address>,

    /// The levels to offer, from 1 to 10
    #[arg(long, value_name = "FIRST-LAST", default_value = "1-3", value_parser = typed::levels)]
    levels: RaceTerms,

    /// The goal to offer: strait, or crossing for the square beyond it
    #[arg(long, default_value = "strait", value_parser = typed::goal)]
    goal: Goal,

    /// Seconds for each throw and move; 0 for no clock
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = typed::clock)]
    clock: u16,

    /// Start a new game even if one is unfinished
    #[arg(long)]
    new: bool,
}

#[derive(Args)]
struct Mastermind {
    /// From 1 to 10, or classic for 4 places and 6 numbers
    #[arg(long, value_name = "N", value_parser = typed::difficulty)]
    difficulty: Option<CodeTerms>,

    /// Play on this server, where friends can watch
    #[arg(long, value_name = "ADDRESS")]
    server: Option<Address>,

    /// Start a new game even if one is unfinished
    #[arg(long)]
    new: bool,
}

#[derive(Args)]
struct InviteWords {
    /// As the host reads it out: 192.168.1.5/KQ7M2X
    #[arg(value_name = "ADDRESS/CODE", required = true)]
    words: Vec<String>,
}

impl InviteWords {
    fn parse(&self) -> anyhow::Result<Invite> {
        Ok(self.words.join(" ").parse()?)
    }
}

pub enum Task {
    Play(Start),
    Verify(PathBuf),
    Solve(Solve),
}

impl Cli {
    pub fn task(self, files: &Files) -> anyhow::Result<Task> {
        let create = |venue, terms, is_new: bool| {
            let unfinished = files.seat_made_by(&venue, terms, self.name.as_ref()).filter(|_| !is_new);
            let plan = Plan::Create { venue, terms };
            match unfinished {
                Some(seat) => Plan::Resume { seat, otherwise: Some(Box::new(plan)) },
                None => plan,
            }
        };
        let plan = match self.command {
            None => return Ok(Task::Play(Start::Menu)),
            Some(Command::Verify { file }) => return Ok(Task::Verify(file)),
            Some(Command::Solve(solve)) => return Ok(Task::Solve(solve)),
            Some(Command::Replay { file }) => {
                return Ok(Task::Play(Start::Replay(Box::new(read_record(&file)?))));
            }
            Some(Command::Mastermind(Mastermind { difficulty, server, new })) => {
                let venue = server.map_or(Venue::Solo(None), Venue::Remote);
                let Some(terms) = difficulty else { return Ok(Task::Play(Start::Difficulties(venue))) };
                create(venue, Terms::Code(terms), new)
            }
            Some(Command::Demo) => Plan::Demo,
            Some(Command::Join(invite)) => Plan::Join(invite.parse()?),
            Some(Command::Watch(invite)) => Plan::Watch(invite.parse()?),
            Some(Command::Host(Host { listen, server, levels: mut terms, goal, clock, new })) => {
                (terms.goal, terms.turn_seconds) = (goal, clock);
                create(server.map_or(Venue::Hosted(listen), Venue::Remote), Terms::Race(terms), new)
            }
        };
        Ok(Task::Play(Start::Plan(plan)))
    }
}
