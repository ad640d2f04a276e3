//! The commands and their flags.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use games::rules::{self, CLASSIC, RuleSet};
use invite::Address;
use protocol::{CodeTerms, Goal, Name, RaceTerms, Strength};
use words::Language;

use super::bot::BotFlags;
use super::kiosk::Kiosk;
use super::league::LeagueFlags;
use super::solve::Solve;
use crate::files::language;
use crate::text::parse;
use crate::tournament::Contest;

const EXAMPLES: &str = "\
Examples:
  missile-crisis                          the menu
  missile-crisis demo                     watch two computers play
  missile-crisis host --levels 2-5        start a game, and read out its invite
  missile-crisis host --internet          the same, with a link for a friend far away
  missile-crisis join 192.168.1.5/KQ7M2X  play a friend
  missile-crisis join https://games.example.org/rooms/KQ7M2X
  missile-crisis watch 192.168.1.5/KQ7M2X
  missile-crisis join 192.168.1.5         see the games that a server lists
  missile-crisis host --computer expert --rules islands
  missile-crisis tournament --game islands --minutes 20
  missile-crisis mastermind --difficulty 4";

/// Race aircraft carriers through a strait, by dice, over a network.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,

    /// Your name, for this run
    #[arg(long, global = true, value_parser = room::name::parse)]
    pub name: Option<Name>,

    /// The language for this run, such as es or fr; without this flag, a pipe gets English
    #[arg(long, global = true, value_name = "TAG", value_parser = language::parse)]
    pub language: Option<&'static Language>,

    /// Lines of text in and out, for screen readers and pipes; the default with no terminal
    #[arg(long, global = true)]
    pub plain: bool,

    /// For https:// invites: trust this PEM certificate, in place of the system's roots
    #[arg(long, global = true, value_name = "FILE", env = "MISSILE_CRISIS_CERTIFICATE")]
    pub certificate: Option<OsString>,

    /// Print completions for this shell, and exit
    #[arg(long, value_name = "SHELL")]
    pub completions: Option<Shell>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    #[command(flatten)]
    Play(PlayCommand),
    /// Check a record's dice and rules: exit 0 if they hold, 1 if not, 2 if it cannot tell
    Verify {
        /// The record of a finished game
        file: PathBuf,
    },
    /// Count the Mastermind codes that fit some clues, and suggest a guess
    Solve(Solve),
    /// Let a program of yours play: it reads a line and prints a line. --new writes one to start from
    Bot(BotFlags),
    /// Rank bots and captains, who all get the same seas and dice; it needs no network
    League(LeagueFlags),
    /// Show your rating, stars and scores, or take them to another device
    Progress {
        /// Save all your progress in this file
        #[arg(long, value_name = "FILE", conflicts_with = "merge")]
        save: Option<PathBuf>,
        /// Add the progress that another device, or the page, saved in this file
        #[arg(long, value_name = "FILE")]
        merge: Option<PathBuf>,
    },
    /// Let a stranger play on one server and do nothing else, as for `ssh play@host`
    Kiosk(Kiosk),
}

// The commands that open a front end.
#[derive(Subcommand)]
pub enum PlayCommand {
    /// Watch two automatic players, on a server inside this program
    Demo {
        /// The rules to show
        #[arg(long, default_value = CLASSIC.name, value_parser = parse::rules)]
        rules: &'static RuleSet,
    },
    /// Play ten captains at Islands, one after another
    Voyage,
    /// Solve today's puzzle, or another; it needs no network
    Puzzle {
        /// A past day like 2026-12-25, a puzzle's name like 3-17, or `next` for one that suits you
        #[arg(value_name = "DATE|NAME")]
        which: Option<String>,
    },
    /// Learn Islands in a minute
    Lesson,
    /// See how well a finished race was played, and find the better turns
    Review {
        /// A record, or a finished room's link or invite
        #[arg(value_name = "FILE|LINK")]
        source: PathBuf,
    },
    /// Start a game and invite a friend, or go back to the one that this command started
    Host(HostFlags),
    /// Run a tournament for a class or a club, or go back to the one that this command started
    Tournament(TournamentFlags),
    /// Play whoever else asks this server for a quick match
    Quick {
        /// The server to ask, like games.example.org
        server: Address,
        /// The rules to look for
        #[arg(long, default_value = CLASSIC.name, value_parser = parse::rules)]
        rules: &'static RuleSet,
    },
    /// Take the free seat in a friend's game, enter a tournament, or go back to either; an address alone opens its lobby
    Join(InviteWords),
    /// Watch a game, or show a tournament on a projector; an address alone opens its lobby
    Watch {
        #[command(flatten)]
        invite: InviteWords,
        /// Move on to the next live match on that server, again and again
        #[arg(long)]
        follow: bool,
    },
    /// Find the hidden code, with a coach if you want one
    Mastermind {
        /// How hard the code is, from 1 to 10, or classic for 4 places and 6 numbers
        #[arg(long, value_name = "N", value_parser = parse::difficulty)]
        difficulty: Option<CodeTerms>,
        /// Play on this server, where friends can watch
        #[arg(long, value_name = "ADDRESS")]
        server: Option<Address>,
        /// Start a new game even if one is unfinished
        #[arg(long)]
        new: bool,
    },
    /// Step through a record
    Replay {
        /// A record, such as one in the records folder
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct PlaceFlags {
    /// Listen here, and not on every interface
    #[arg(long, value_name = "ADDRESS", value_parser = parse::listen_address, conflicts_with = "server")]
    pub listen: Option<SocketAddr>,

    /// Get a link that works anywhere. srv.us or localhost.run carries the game, and can read it
    #[arg(long, conflicts_with = "server")]
    pub internet: bool,

    /// Use a server that runs elsewhere
    #[arg(long, value_name = "ADDRESS")]
    pub server: Option<Address>,
}

#[derive(Args)]
pub struct HostFlags {
    #[command(flatten)]
    pub place: PlaceFlags,

    #[arg(long, value_name = "FIRST-LAST", value_parser = parse::levels, help = levels_help())]
    pub levels: Option<RaceTerms>,

    /// The goal to offer: strait, or crossing for the square beyond it
    #[arg(long, default_value = "strait", value_parser = parse::goal)]
    pub goal: Goal,

    #[arg(long, default_value = CLASSIC.name, value_parser = parse::rules, help = rules_help())]
    pub rules: &'static RuleSet,

    /// Show the game in the server's lobby, for anyone to join or watch
    #[arg(long)]
    pub listed: bool,

    /// Play the computer: easy, normal, hard or expert. It needs no network
    #[arg(long, value_name = "STRENGTH", num_args = 0..=1, default_missing_value = "normal", value_parser = parse::strength)]
    pub computer: Option<Strength>,

    /// Two players at this keyboard
    #[arg(long, conflicts_with = "computer")]
    pub keyboard: bool,

    /// Seconds for each throw and move; 0 for no clock
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = parse::clock)]
    pub clock: u16,

    /// Each player's time for the whole match, in seconds or like 3m; 0 for no limit
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = parse::bank)]
    pub bank: u16,

    /// Days for each whole turn, up to 14, so that you need not be there together
    #[arg(long, value_name = "N", value_parser = parse::days, conflicts_with_all = ["clock", "bank", "computer", "keyboard"])]
    pub days: Option<u8>,

    /// Start a new game even if one is unfinished
    #[arg(long)]
    pub new: bool,
}

#[derive(Args)]
pub struct TournamentFlags {
    /// What everyone plays; asked if it is not given
    #[arg(long, ignore_case = true)]
    pub game: Option<Contest>,

    /// How long it lasts once you start it, up to 240 minutes [default with --game: 15]
    #[arg(long, value_name = "N", value_parser = parse::minutes)]
    pub minutes: Option<u64>,

    /// The tournament's name, shown on every screen
    #[arg(long, value_parser = tournament::parse_title)]
    pub title: Option<String>,

    /// The levels of each match [default: 6 for islands, 1-3 for classic]
    #[arg(long, value_name = "FIRST-LAST", value_parser = parse::levels)]
    pub levels: Option<RaceTerms>,

    /// Each player's time for a match; 0 for no limit [default: 3m]
    #[arg(long, value_name = "SECONDS", value_parser = parse::bank)]
    pub bank: Option<u16>,

    /// How hard Mastermind's codes are, from 1 to 10 [default: classic]
    #[arg(long, value_name = "N", value_parser = parse::difficulty, conflicts_with_all = ["levels", "bank"])]
    pub difficulty: Option<CodeTerms>,

    #[command(flatten)]
    pub place: PlaceFlags,

    /// Start a new tournament even if one is unfinished
    #[arg(long)]
    pub new: bool,
}

#[derive(Args)]
pub struct InviteWords {
    /// The invite as the host reads it out, like 192.168.1.5/KQ7M2X, its link, or a private link
    #[arg(value_name = "ADDRESS/CODE", required = true)]
    pub words: Vec<String>,
}

fn levels_help() -> String {
    let usual = |rules: &&RuleSet| {
        let (from, to) = rules.usual_levels;
        if rules.has_missiles() { format!("{from}-{to} with {}", rules.name) } else { format!("{from}-{to}") }
    };
    let usual: Vec<String> = rules::ALL.iter().map(usual).collect();
    format!("The levels to offer, from 1 to 10 [default: {}]", usual.join(", or "))
}

fn rules_help() -> String {
    format!("The rules to offer: {}", words::or(rules::ALL.iter().map(|rules| rules.name)))
}

#[test]
fn every_command_flag_and_argument_has_a_description() {
    let cli = <Cli as clap::CommandFactory>::command();
    for command in cli.get_subcommands().chain([&cli]) {
        assert!(command.get_about().is_some(), "{command}");
        for argument in command.get_arguments() {
            assert!(argument.get_help().is_some(), "{command} {}", argument.get_id());
        }
    }
}
