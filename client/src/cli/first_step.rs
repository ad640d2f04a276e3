//! The step with which each command opens a front end.

use std::path::Path;

use anyhow::bail;
use protocol::{Name, RaceTerms, Terms};
use review::PuzzleId;
use words::words;

use super::flags::{HostFlags, InviteWords, PlaceFlags, PlayCommand, TournamentFlags};
use crate::files::{Files, Reading, read_record};
use crate::session::{Choice, Job, Plan, Step, today, unfinished_tournament};
use crate::table::{Location, NewRoom, OpponentKind, Role, RoomKind};
use crate::text::parse::{self, Destination};
use crate::tournament::{Contest, NewTournament};

impl PlayCommand {
    pub fn step(self, files: &Files, name: Option<&Name>) -> anyhow::Result<Step> {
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
                bail!(words!("puzzle-date-not-out", date = date.to_string()))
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
            Reading { warning: Some(why), .. } => bail!(words!("file-review-needs-whole", why)),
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
            new.terms = match new.terms {
                Terms::Race(terms) => {
                    let RaceTerms { from, to, .. } = self.levels.unwrap_or(terms);
                    Terms::Race(RaceTerms {
                        from,
                        to,
                        bank_seconds: self.bank.unwrap_or(terms.bank_seconds),
                        ..terms
                    })
                }
                code => self.difficulty.map_or(code, Terms::Code),
            };
            new
        };
        let game = self.game.or(self.difficulty.map(|_| Contest::Mastermind));
        match game {
            Some(Contest::Mastermind) if self.levels.is_some() || self.bank.is_some() => {
                bail!("Mastermind has no levels and no bank. Its flag is --difficulty.")
            }
            Some(Contest::Islands | Contest::Classic) if self.difficulty.is_some() => {
                bail!("Only Mastermind has a difficulty. A race has --levels.")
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
