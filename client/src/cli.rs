//! The command line, and the task that it asks for.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use link::{Address, Invite};
use protocol::{CodeTerms, Goal, Name, RaceTerms, Rules, Strength, Terms};

use crate::files::{Files, read_record};
use crate::plan::{Kind, Opponent, Plan, Start, Venue, usual_terms};
use crate::solve::Solve;
use crate::typed::{self, Destination};

const EXAMPLES: &str = "\
Examples:
  missile-crisis                          the menu
  missile-crisis demo                     watch two computers play
  missile-crisis host --levels 2-5        start a game, and read out its invite
  missile-crisis join 192.168.1.5/KQ7M2X  play a friend
  missile-crisis join https://games.example.org/rooms/KQ7M2X
  missile-crisis watch 192.168.1.5/KQ7M2X
  missile-crisis join 192.168.1.5         see the games that a server lists
  missile-crisis host --computer hard --rules missiles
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

    /// For https:// invites: trust this PEM certificate, in place of the system's roots
    #[arg(long, global = true, value_name = "FILE", env = "MISSILE_CRISIS_CERTIFICATE")]
    pub certificate: Option<OsString>,

    /// Print completions for this shell, and exit
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
}

#[derive(Subcommand)]
enum Command {
    /// Watch two automatic players, on a server inside this program
    Demo,
    /// Start a game and invite a friend, or go back to the one that this command started
    Host(Host),
    /// Play whoever else asks this server for a quick match
    Quick { server: Address },
    /// Take the free seat in a friend's game, or go back to yours; an address alone opens its lobby
    Join(InviteWords),
    /// Watch a game; an address alone opens its lobby
    Watch {
        #[command(flatten)]
        invite: InviteWords,
        /// Move on to the next live match on that server, again and again
        #[arg(long)]
        follow: bool,
    },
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

    /// The levels to offer, from 1 to 10 [default: 1-3, or 4-6 with missiles]
    #[arg(long, value_name = "FIRST-LAST", value_parser = typed::levels)]
    levels: Option<RaceTerms>,

    /// The goal to offer: strait, or crossing for the square beyond it
    #[arg(long, default_value = "strait", value_parser = typed::goal)]
    goal: Goal,

    /// The rules to offer: classic or missiles
    #[arg(long, default_value = "classic", value_parser = typed::rules)]
    rules: Rules,

    /// Show the game in the server's lobby, for anyone to join or watch
    #[arg(long)]
    listed: bool,

    /// Play the computer: easy, normal or hard. It needs no network
    #[arg(long, value_name = "STRENGTH", num_args = 0..=1, default_missing_value = "normal", value_parser = typed::strength)]
    computer: Option<Strength>,

    /// Two players at this keyboard
    #[arg(long, conflicts_with = "computer")]
    keyboard: bool,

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
    /// As the host reads it out, 192.168.1.5/KQ7M2X, or its link
    #[arg(value_name = "ADDRESS/CODE", required = true)]
    words: Vec<String>,
}

impl InviteWords {
    fn start(&self, plan: fn(Invite) -> Plan, is_following: bool) -> anyhow::Result<Start> {
        Ok(match typed::destination(&self.words.join(" "))? {
            Destination::Room(invite) if !is_following => Start::Plan(plan(invite)),
            Destination::Room(invite) => {
                Start::Lobby { address: invite.address.clone(), is_following, first: Some(plan(invite)) }
            }
            Destination::Lobby(address) => Start::Lobby { address, is_following, first: None },
        })
    }
}

impl Host {
    fn room(self) -> (Venue, Terms, Kind) {
        let mut terms = self.levels.unwrap_or(usual_terms(self.rules));
        (terms.goal, terms.rules, terms.turn_seconds) = (self.goal, self.rules, self.clock);
        let house = self.computer.map(Opponent::Computer).or(self.keyboard.then_some(Opponent::Keyboard));
        let venue = match (self.server, self.listen) {
            (Some(server), _) => Venue::Remote(server),
            (None, None) if house.is_some() && !self.listed => Venue::Solo(None),
            (None, listen) => Venue::Hosted(listen),
        };
        (venue, Terms::Race(terms), Kind { is_listed: self.listed, opponent: house.unwrap_or_default() })
    }
}

pub enum Task {
    Play(Start),
    Verify(PathBuf),
    Solve(Solve),
    Complete(Shell),
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    script
}

impl Cli {
    pub fn task(self, files: &Files) -> anyhow::Result<Task> {
        if let Some(shell) = self.completions {
            return Ok(Task::Complete(shell));
        }
        let create = |(venue, terms, kind), is_new: bool| {
            let unfinished = files.seat_made_by(&venue, terms, kind, self.name.as_ref()).filter(|_| !is_new);
            let plan = Plan::Create { venue, terms, kind };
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
                create((venue, Terms::Code(terms), Kind::INVITE), new)
            }
            Some(Command::Demo) => Plan::Demo,
            Some(Command::Join(invite)) => return invite.start(Plan::Join, false).map(Task::Play),
            Some(Command::Watch { invite, follow }) => {
                return invite.start(Plan::Watch, follow).map(Task::Play);
            }
            Some(Command::Quick { server }) => {
                create((Venue::Remote(server), Terms::Race(usual_terms(Rules::Classic)), Kind::QUICK), false)
            }
            Some(Command::Host(host)) => {
                let is_new = host.new;
                create(host.room(), is_new)
            }
        };
        Ok(Task::Play(Start::Plan(plan)))
    }
}
