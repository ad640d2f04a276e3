//! The command line, and what it runs.

mod bot;
mod colours;
mod flags;
mod kiosk;
mod league;
mod solve;
mod trouble;
mod verify;

use std::ffi::OsString;
use std::future::pending;
use std::io::{IsTerminal, Write, stdin, stdout};
use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;
use link::Trust;
use protocol::{Name, RaceTerms, Terms};
use review::PuzzleId;
use words::{Words, words};

pub use self::flags::Cli;
use self::flags::{CliCommand, HostFlags, InviteWords, PlaceFlags, PlayCommand, TournamentFlags};
use crate::files::{Files, Profile, Reading, language, read_record};
use crate::session::{Choice, Job, Plan, Step, Transfer, today, unfinished_tournament};
use crate::table::{Location, NewRoom, OpponentKind, Role, RoomKind};
use crate::text::parse::{self, Destination};
use crate::tournament::{Contest, NewTournament};
use crate::{plain, tui};

pub fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    let files = Files::find();
    if !cli.command.as_ref().is_some_and(CliCommand::is_for_programmers) {
        language::choose(&files, cli.language);
    }
    let (step, kiosk) = match cli.command {
        _ if let Some(shell) = cli.completions => {
            return Ok(stdout().write_all(&completions(shell)).map(|()| ExitCode::SUCCESS)?);
        }
        Some(CliCommand::Verify { file }) => return Ok(verify::run(&file)),
        Some(CliCommand::Solve(solve)) => return solve.run().map(|()| ExitCode::SUCCESS),
        Some(CliCommand::Bot(bot)) => return bot.run(files, cli.name, trust(cli.certificate)?, cli.plain),
        Some(CliCommand::League(league)) => return league.run(&files).map(|()| ExitCode::SUCCESS),
        Some(CliCommand::Progress { save: Some(file), .. }) => {
            return transfer(Transfer::Save, &files, &file);
        }
        Some(CliCommand::Progress { merge: Some(file), .. }) => {
            return transfer(Transfer::Merge, &files, &file);
        }
        Some(CliCommand::Progress { .. }) => (Step::Progress(None), None),
        Some(CliCommand::Kiosk(kiosk)) => (Step::Menu, Some(kiosk)),
        Some(CliCommand::Play(command)) => (command.step(&files, cli.name.as_ref())?, None),
        None => (Step::Menu, None),
    };
    let trust = trust(cli.certificate)?;
    let load = |files| {
        // A kiosk's visitor has settings of their own.
        language::choose(&files, cli.language);
        let mut profile = Profile::load(files, cli.name);
        profile.trust = trust;
        profile
    };
    block_on(async {
        match kiosk {
            Some(kiosk) => kiosk.serve(load, cli.plain).await,
            None => play(load(files), step, cli.plain, pending()).await,
        }
    })?;
    Ok(ExitCode::SUCCESS)
}

fn trust(certificate: Option<OsString>) -> Result<Trust, Words> {
    match certificate {
        Some(path) if !path.is_empty() => Trust::from_file(path.as_ref()),
        _ => Ok(Trust::default()),
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(work);
    // A name lookup or a disk that hangs must not keep the program alive.
    runtime.shutdown_background();
    outcome
}

fn transfer(transfer: Transfer, files: &Files, file: &Path) -> anyhow::Result<ExitCode> {
    writeln!(stdout(), "{}", transfer.run(files, file).map_err(anyhow::Error::msg)?)?;
    Ok(ExitCode::SUCCESS)
}

/// Runs a front end until the person leaves, a signal comes, or `end` completes.
async fn play(
    profile: Profile,
    first: Step,
    wants_plain: bool,
    end: impl Future<Output = ()> + 'static,
) -> anyhow::Result<()> {
    let signal = server::stop_signal()?;
    let stop = async {
        tokio::select! {
            () = signal => {}
            () = end => {}
        }
    };
    if wants_plain || !has_screen() {
        plain::run(profile, first, stop).await
    } else {
        tui::run(profile, first, stop).await
    }
}

/// Counts things for a command that reports only in English.
fn count(how_many: impl Into<Words>, thing: &str) -> String {
    let how_many = how_many.into();
    format!("{how_many} {thing}{}", if how_many == Words::Number(1) { "" } else { "s" })
}

fn has_screen() -> bool {
    stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    // For bash, clap_complete spells a hyphenated name in two ways, and so completes nothing after a command.
    String::from_utf8_lossy(&script).replace("missile__subcmd__crisis", "missile__crisis").into()
}

impl CliCommand {
    /// Whether it reports in English, as the reference docs show it.
    fn is_for_programmers(&self) -> bool {
        matches!(self, Self::Verify { .. } | Self::Solve(_) | Self::Bot(_) | Self::League(_))
    }
}

impl PlayCommand {
    fn step(self, files: &Files, name: Option<&Name>) -> anyhow::Result<Step> {
        let resume_or_create = |is_new: bool, room: NewRoom| match files.seat_made_by(&room, name) {
            Some(seat) if !is_new => Step::Open(Plan::Resume { seat, otherwise: Some(room) }),
            _ => Step::create(room),
        };
        let has_entered =
            |code: &_| files.tournament_seat(|_, it| it.code == *code && it.role == Role::Player).is_some();
        Ok(match self {
            Self::Replay { file } => Step::Replay(Box::new(read_record(&file)?)),
            Self::Demo { rules } => Step::Open(Plan::Demo(rules.id)),
            Self::Voyage => Step::Voyage,
            Self::Puzzle { which } => which.as_deref().map_or(Ok(Step::todays_puzzle()), puzzle)?,
            Self::Lesson => Step::Lesson(None),
            Self::Review { source } => Step::Run(review(&source)?),
            Self::Host(host) => resume_or_create(host.new, host.room()),
            Self::Tournament(tournament) => tournament.step(files)?,
            Self::Quick { server, rules } => {
                resume_or_create(false, NewRoom::race(Location::Remote(server), rules, RoomKind::QUICK))
            }
            Self::Join(invite) => match Step::from_invite(&invite.text(), Plan::Join)? {
                // A tournament's server may be away, and so unable to say what the code is.
                Step::Open(Plan::Join(invite)) if has_entered(&invite.code) => {
                    Step::Open(Plan::tournament(invite, true))
                }
                step => step,
            },
            Self::Watch { invite, follow: false } => Step::from_invite(&invite.text(), Plan::Watch)?,
            Self::Watch { invite, follow: true } => {
                let (address, first) = match parse::destination(&invite.text())? {
                    Destination::Room(invite) => (invite.address.clone(), Some(Plan::Watch(invite))),
                    Destination::Lobby(address) => (address, None),
                };
                Step::Lobby { address, is_following: true, first }
            }
            Self::Mastermind { difficulty, server, new } => {
                let location = server.map_or(Location::Solo(None), Location::Remote);
                match difficulty {
                    Some(terms) => resume_or_create(new, NewRoom::mastermind(location, terms)),
                    None => Step::AskDifficulty(location, None),
                }
            }
        })
    }
}

fn puzzle(which: &str) -> anyhow::Result<Step> {
    Ok(match which.trim().to_lowercase().as_str() {
        "today" => Step::todays_puzzle(),
        "next" | "endless" => Step::Choose(Choice::Endless),
        name => match name.parse().or(Err(words!("puzzle-misnamed")))? {
            PuzzleId::Daily(date) if date > today() => {
                anyhow::bail!(words!("puzzle-date-not-out", date = date.to_string()))
            }
            id => Step::puzzle(id),
        },
    })
}

fn review(source: &Path) -> anyhow::Result<Job> {
    let is_file = source.exists() || source.extension().is_some_and(|it| it == "jsonl");
    Ok(match source.to_string_lossy().parse() {
        Ok(invite) if !is_file => Job::ReviewRoom(invite),
        _ => match read_record(source)? {
            Reading { record, warning: None } => Job::Review(Box::new(record), None),
            Reading { warning: Some(why), .. } => anyhow::bail!(words!("file-review-needs-whole", why)),
        },
    })
}

impl InviteWords {
    fn text(&self) -> String {
        self.words.join(" ")
    }
}

impl PlaceFlags {
    fn location(&self) -> Location {
        match &self.server {
            Some(server) => Location::Remote(server.clone()),
            None if self.internet => Location::Internet(self.listen),
            None => Location::Hosted(self.listen),
        }
    }
}

impl HostFlags {
    fn room(self) -> NewRoom {
        let levels = self.levels.unwrap_or(self.rules.usual_terms());
        let terms = RaceTerms {
            goal: self.goal,
            rules: self.rules.id,
            turn_seconds: self.clock,
            bank_seconds: self.bank,
            turn_days: self.days.unwrap_or(0),
            ..levels
        };
        let opponent =
            self.computer.map(OpponentKind::Computer).or(self.keyboard.then_some(OpponentKind::Keyboard));
        let location = match self.place.location() {
            Location::Hosted(None) if opponent.is_some() && !self.listed => Location::Solo(None),
            location => location,
        };
        let kind = RoomKind { is_listed: self.listed, opponent: opponent.unwrap_or_default() };
        NewRoom { location, terms: Terms::Race(terms), kind }
    }
}

impl TournamentFlags {
    fn step(self, files: &Files) -> anyhow::Result<Step> {
        let location = self.place.location();
        let make = |contest, minutes| {
            let mut new = NewTournament::new(location.clone(), contest, minutes);
            new.title = self.title.clone().unwrap_or(new.title);
            match &mut new.terms {
                Terms::Race(terms) => {
                    let RaceTerms { from, to, .. } = self.levels.unwrap_or(*terms);
                    *terms = RaceTerms {
                        from,
                        to,
                        bank_seconds: self.bank.unwrap_or(terms.bank_seconds),
                        ..*terms
                    };
                }
                other => *other = self.difficulty.map_or(*other, Terms::Code),
            }
            new
        };
        let game = self.game.or(self.difficulty.map(|_| Contest::Mastermind));
        match game {
            Some(Contest::Mastermind) if self.levels.is_some() || self.bank.is_some() => {
                anyhow::bail!("Mastermind has no levels and no bank. Its flag is --difficulty.")
            }
            Some(Contest::Islands | Contest::Classic) if self.difficulty.is_some() => {
                anyhow::bail!("Only Mastermind has a difficulty. A race has --levels.")
            }
            _ => {}
        }
        let new = game.map(|game| make(game, self.minutes.unwrap_or(NewTournament::USUAL_MINUTES)));
        let unfinished = unfinished_tournament(files, &location).filter(|(_, saved)| {
            let is_like =
                |new: &NewTournament| saved.offer == Some(new.terms) && location.matches(&saved.location);
            !self.new && new.as_ref().is_none_or(is_like)
        });
        Ok(match (unfinished, new) {
            (Some((seat, _)), _) => Step::resume(seat),
            (None, Some(new)) => Step::Open(Plan::CreateTournament(new)),
            (None, None) => Step::set_up_tournament(None, self.minutes, make),
        })
    }
}
