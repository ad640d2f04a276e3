//! The `league` command: ranks bots and captains, with no network.

mod folder;
mod ranking;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use bots::league::{Entrant, League, LeagueGame, LeagueStandings, MAX_TIMEOUTS, Mind, Trouble};
use captain::{Captain, LADDER};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use protocol::{Name, printable};
use serde_json::json;

use self::folder::Folder;
use self::ranking::LeagueTable;
use super::{count, print};
use crate::files::Files;
use crate::plain::terminal_width;
use crate::session::bot::explain;
use crate::text::parse;
use crate::tournament::Contest;

const MAX_ENTRANTS: usize = 200;
/// The most games, which bounds the folder of records to about a gigabyte.
const MAX_GAMES: u64 = 100_000;
const PIPE_WIDTH: usize = 80;

const EXAMPLES: &str = "\
Each bot is a program, and runs with all your own rights. Run only bots that you trust.

Examples:
  missile-crisis league bot.py --captains
  missile-crisis league \"python3 ada.py\" \"node bob.js\" fizz
  missile-crisis league --game mastermind --games 200 class/*.py";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct LeagueFlags {
    /// A bot's command in quotes, a .py or .js file, or a captain such as fizz
    #[arg(value_name = "COMMAND", required_unless_present = "captains")]
    commands: Vec<String>,

    /// What everyone plays
    #[arg(long, ignore_case = true, default_value = "islands")]
    game: Contest,

    /// The games of each pair, half from each seat; in Mastermind, the codes
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=MAX_GAMES as i64))]
    games: u32,

    /// Repeats the league that had this seed [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Add all ten captains, to see between which two each bot stands
    #[arg(long)]
    captains: bool,

    /// The time for each answer, in seconds
    #[arg(long, value_name = "N", default_value = "5", value_parser = parse::answer_limit)]
    seconds: Duration,

    /// Keep the games and the standings in this new folder [default: with the latest few, in your data folder]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

/// What the games have come to so far.
struct Tally {
    standings: LeagueStandings,
    /// Each bot's earliest fault, with the round and the seats that make it so in every run.
    troubles: BTreeMap<usize, ((u32, Vec<usize>), Trouble)>,
    withdrawn: BTreeSet<usize>,
}

impl LeagueFlags {
    pub fn run(self, files: &Files) -> anyhow::Result<()> {
        let league = self.league()?;
        let folder = Folder::create(self.out, files)?;
        let total = count(league.games(), "game");
        eprintln!("Playing {total} with --seed {}. Each bot runs with all your own rights.", league.seed);
        let bar = ProgressBar::new(league.games());
        bar.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} to go")?);
        let results = Mutex::new(Tally {
            standings: LeagueStandings::new(&league),
            troubles: BTreeMap::new(),
            withdrawn: BTreeSet::new(),
        });
        let played = league.play(|game| {
            folder.save_game(&league, &game)?;
            bar.inc(1);
            results.lock().add(game);
            Ok(())
        });
        bar.finish_and_clear();
        played.with_context(|| format!("The league cannot go on in {}", folder.shown()))?;
        let results = results.into_inner();

        let rows = results.standings.rows();
        for (&place, (_, Trouble { fault, question, log, .. })) in &results.troubles {
            let Entrant { name, mind: Mind::Program(command) } = &league.entrants[place] else { continue };
            eprintln!("\n{name} lost {} by a fault. This was the first:", count(rows[place].faults, "game"));
            eprintln!(
                "{}",
                explain(command, fault, question, log, &folder.question(&league, place)).join("\n")
            );
            if results.withdrawn.contains(&place) {
                eprintln!(
                    "After running out of time {MAX_TIMEOUTS} times it was asked no more, and gave up at every choice."
                );
            }
        }
        let ranking = LeagueTable::new(&league, &rows);
        let page = folder.save_page(&ranking.page())?;
        let text = if self.json {
            let player = |(entrant, row): (&Entrant, _)| {
                let mut player = json!(row);
                player["name"] = json!(entrant.name);
                player
            };
            let players = Vec::from_iter(league.entrants.iter().zip(&rows).map(player));
            json!({"seed": league.seed, "folder": folder.shown(), "players": players}).to_string()
        } else {
            let width = terminal_width().unwrap_or(PIPE_WIDTH);
            format!(
                "\n{}\n\nFor a projector, open {page}\n{}",
                ranking.text(width),
                folder.invitation(&league)
            )
        };
        print(&text)
    }

    fn league(&self) -> anyhow::Result<League> {
        let terms = self.game.usual_terms();
        // A round of a race is a game from each seat.
        let rounds = if terms.code().is_some() { self.games } else { self.games.div_ceil(2) };
        let mut words = self.commands.clone();
        if self.captains {
            let is_named = |id| self.commands.iter().any(|word| word.eq_ignore_ascii_case(id));
            words.extend(
                LADDER.iter().filter(|captain| !is_named(captain.id)).map(|captain| captain.id.into()),
            );
        }
        ensure!(words.len() <= MAX_ENTRANTS, "A league has at most {MAX_ENTRANTS} players.");
        let mut entrants = Vec::new();
        for word in &words {
            let (name, mind) = match Captain::find(&word.to_lowercase()) {
                Some(_) if terms.code().is_some() => bail!("The captains do not play Mastermind."),
                Some(captain) => (captain.name.parse().ok(), Mind::Captain(captain)),
                None => {
                    let command = bots::BotCommand::new(std::slice::from_ref(word))
                        .map_err(|why| anyhow!("{}: {why}", printable(word)))?;
                    (command.name(), Mind::Program(command))
                }
            };
            entrants.push(Entrant { name: unused_name(name, &entrants)?, mind });
        }
        ensure!(
            entrants.len() > 1 || terms.code().is_some(),
            "A race needs two players. Add another bot, a captain such as fizz, or --captains."
        );
        let seed = self.seed.unwrap_or_else(|| rand::random_range(1..1_000_000));
        let league = League { entrants, terms, rounds, seed, limit: self.seconds };
        let games = league.games();
        ensure!(games <= MAX_GAMES, "That is {games} games, and a league has at most {MAX_GAMES}.");
        Ok(league)
    }
}

impl Tally {
    fn add(&mut self, game: LeagueGame) {
        self.standings.add(&game);
        self.withdrawn.extend(game.withdrawn);
        let Some(trouble) = game.trouble else { return };
        let when = (game.round, game.seats);
        if self.troubles.get(&trouble.entrant).is_none_or(|(earliest, _)| when < *earliest) {
            self.troubles.insert(trouble.entrant, (when, trouble));
        }
    }
}

/// The name, with a number if it is taken.
fn unused_name(name: Option<Name>, entrants: &[Entrant]) -> anyhow::Result<Name> {
    let name = name.map_or("bot".into(), String::from);
    let stem = String::from_iter(name.chars().take(Name::MAX_LENGTH - 4));
    let mut names = [name].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    let unused = names.find(|name| entrants.iter().all(|entrant| entrant.name.as_str() != name));
    Ok(unused.unwrap_or_default().parse()?)
}
