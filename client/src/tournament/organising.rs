//! What an organiser can do: make a tournament, and give it instructions.

use games::rules::{CLASSIC, ISLANDS};
use invite::ReturnPass;
use protocol::{CodeTerms, Control, Name, Organise, RaceTerms, Request, Terms};
use words::say;

use super::{Bulletin, Purpose, TournamentClient};
use crate::table::{Effect, Location};

const BANK_SECONDS: u16 = 180;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewTournament {
    pub location: Location,
    pub title: String,
    pub terms: Terms,
    pub seconds: u64,
}

/// What a tournament can be played at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Contest {
    Islands,
    Classic,
    Mastermind,
}

impl Contest {
    pub const ALL: [Self; 3] = [Self::Islands, Self::Classic, Self::Mastermind];

    /// The title as it is stored and sent. Each client shows it in its own language.
    pub fn usual_title(self) -> &'static str {
        ["Islands tournament", "Classic tournament", "Mastermind tournament"][self as usize]
    }

    /// The terms of a game outside a tournament.
    pub fn usual_terms(self) -> Terms {
        match self {
            Self::Islands => Terms::Race(ISLANDS.usual_terms()),
            Self::Classic => Terms::Race(CLASSIC.usual_terms()),
            Self::Mastermind => Terms::Code(CodeTerms::new(4, 6)),
        }
    }

    /// The terms of each game: short enough for several in a lesson, and with a bank so that stalling does not pay.
    pub fn terms(self) -> Terms {
        let (from, to) = if self == Self::Islands { (6, 6) } else { (1, 3) };
        match self.usual_terms() {
            Terms::Race(usual) => Terms::Race(RaceTerms { from, to, bank_seconds: BANK_SECONDS, ..usual }),
            code => code,
        }
    }
}

impl NewTournament {
    pub const USUAL_MINUTES: u64 = 15;

    pub fn new(location: Location, contest: Contest, minutes: u64) -> Self {
        Self { location, title: contest.usual_title().into(), terms: contest.terms(), seconds: minutes * 60 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// An action that has no fields.
    Plain(Control),
    AddSeconds(u64),
    Rename(u32, Name),
    Remove(u32),
    GiveBack(u32, ReturnPass),
}

/// The instructions that await their answers.
#[derive(Default)]
pub struct Pending {
    count: u32,
    /// The player and the pass of a `give_back` among them.
    pass: Option<(u32, ReturnPass)>,
}

impl Pending {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Forgets the pass, which is then never shown, and says whether there was one.
    pub fn drop_pass(&mut self) -> bool {
        self.pass.take().is_some()
    }
}

impl TournamentClient {
    pub fn organise(&mut self, instruction: Instruction) {
        let (true, Some(code), Some(token), Some(standings)) =
            (self.is_up(), &self.ticket.code, self.token(), &self.standings)
        else {
            return self.bulletins.push(Bulletin::Trouble(say!("organiser-offline")));
        };
        let plain = |control| Organise::new(code, token, control);
        let number = |player: u32| Some(u64::from(player).into());
        self.pending.pass = None;
        let request = match instruction {
            Instruction::Plain(control) => plain(control),
            Instruction::AddSeconds(seconds) => Organise {
                seconds: Some(seconds.into()),
                after: Some(standings.seconds.into()),
                ..plain(Control::AddTime)
            },
            Instruction::Rename(player, name) => {
                Organise { player: number(player), name: Some(name.to_string()), ..plain(Control::Rename) }
            }
            Instruction::Remove(player) => Organise { player: number(player), ..plain(Control::Remove) },
            Instruction::GiveBack(player, pass) => {
                let new_token = Some(pass.token(code).to_string());
                self.pending.pass = Some((player, pass));
                Organise { player: number(player), new_token, ..plain(Control::GiveBack) }
            }
        };
        self.outbox.ask(Purpose::Instruction, Request::Organise(Box::new(request)));
        self.mark_instruction();
    }

    /// Follows an instruction with a ping. The standings that answer it look like any others, so the pong marks their end.
    pub(super) fn mark_instruction(&mut self) {
        self.outbox.push(Effect::Send(Request::Ping));
        self.pending.count += 1;
    }

    /// Takes the pong that ends an instruction's answer. A pass is shown only once the server has taken it.
    pub(super) fn end_instruction(&mut self) {
        self.pending.count = self.pending.count.saturating_sub(1);
        if self.pending.count == 0
            && self.outbox.retry_at().is_none()
            && let Some((player, pass)) = self.pending.pass.take()
        {
            self.bulletins.push(Bulletin::GivenBack(player, pass));
        }
    }

    /// Notes that the results were saved, if they were the final ones.
    pub fn note_results_saved(&mut self) {
        self.has_saved_results = self.is_finished();
    }

    /// The secret link that brings the organiser's controls to another device.
    pub fn organiser_link(&self) -> Option<String> {
        if !self.is_organiser() {
            return None;
        }
        Some(self.invite()?.organiser_link(self.token()?))
    }
}
