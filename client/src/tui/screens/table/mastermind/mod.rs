//! A Mastermind room: the guess that is being typed, and what the coach has been asked.

mod draw;
mod editor;
mod ending;

use protocol::{CodeTerms, Direction, Guess, Phase};
use solver::Turn;

use self::editor::Editor;
use crate::session::Step;
use crate::table::Table;
use crate::text::coach::Advice;
use crate::tui::keys::{self, Binding, Command};
use crate::tui::screen::{Intent, Press};
use crate::tui::screens::cycle;

pub const HELP: &str = "The coach knows only what you have been told. It counts the codes that are still possible, and \
    warns you when a guess cannot be right. A hint gives one sure fact, and the next hint a good guess.";

/// Work for the coach, which is done away from the keyboard.
#[derive(Clone, PartialEq, Eq)]
pub struct CoachJob {
    terms: CodeTerms,
    clues: Vec<Guess>,
    is_over: bool,
}

pub enum CoachResult {
    Advice(Advice),
    Review(Vec<Turn>),
}

impl CoachJob {
    fn of(table: &Table) -> Option<Self> {
        let room = table.room()?;
        let terms = room.terms.check().ok()?.code()?;
        Some(Self { terms, clues: room.guesses.clone()?, is_over: room.phase == Phase::Finished })
    }

    pub fn run(self) -> (Self, CoachResult) {
        let result = if self.is_over {
            CoachResult::Review(solver::review(self.terms, &self.clues))
        } else {
            CoachResult::Advice(Advice::new(self.terms, &self.clues))
        };
        (self, result)
    }
}

#[derive(Default)]
pub struct Mastermind {
    editor: Editor,
    /// The guess on its way to the server. The next can be typed meanwhile.
    sent: Option<Editor>,
    /// Enter was pressed on the next guess before the answer came.
    is_queued: bool,
    is_coaching: bool,
    /// For this turn. The coach may still be working them out.
    hints_asked: usize,
    hints_given: usize,
    /// The turn that the review is at, while it is shown.
    reviewing: Option<usize>,
    result: Option<(CoachJob, CoachResult)>,
}

impl Mastermind {
    pub fn next_turn(&mut self, table: &mut Table) {
        (self.sent, self.hints_asked, self.hints_given) = Default::default();
        if std::mem::take(&mut self.is_queued) {
            let _ = self.send(table);
        }
    }

    fn send(&mut self, table: &mut Table) -> Result<(), String> {
        table.guess(&self.editor.numbers())?;
        self.sent = Some(std::mem::take(&mut self.editor));
        Ok(())
    }

    /// After a refusal or a lost connection, gives back a guess that did not arrive.
    pub fn recover(&mut self, table: &Table) {
        self.is_queued = false;
        let last = table.room().and_then(|room| room.guesses.as_ref()?.last());
        if let Some(sent) =
            self.sent.take().filter(|sent| last.is_none_or(|last| last.code != sent.numbers()))
        {
            self.editor = sent;
        }
    }

    /// What the coach should be working on.
    pub fn job(&self, table: &Table) -> Option<CoachJob> {
        let is_wanted = |job: &CoachJob| {
            if job.is_over { self.reviewing.is_some() } else { self.is_coaching || self.hints_asked > 0 }
        };
        CoachJob::of(table).filter(|job| is_wanted(job) && self.result(table).is_none())
    }

    pub fn receive_coach_result(&mut self, table: &mut Table, result: (CoachJob, CoachResult)) {
        self.result = Some(result);
        self.give_hints(table);
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.is_some()
    }

    pub fn bindings(&self, table: &Table) -> Vec<Binding> {
        match (table.phase() == Some(Phase::Finished), table.is_player()) {
            (true, is_player) => {
                let again = is_player.then_some(keys::ENTER.to("play again"));
                let review = match self.reviewing {
                    Some(_) => vec![keys::END_REVIEW, keys::UP_DOWN.to("turn")],
                    None => vec![keys::REVIEW],
                };
                again.into_iter().chain(review).collect()
            }
            (false, true) => {
                let main = [keys::ENTER.to("guess"), keys::HINT, keys::COACH, keys::RECALL, keys::RESIGN];
                main.into_iter()
                    .chain([
                        keys::ERASE.to("rub out"),
                        keys::LEFT_RIGHT.to("move"),
                        keys::UP_DOWN.to("change"),
                    ])
                    .collect()
            }
            (false, false) => vec![keys::COACH],
        }
    }

    /// The error is a note for the player. It has cost no turn.
    pub fn press(&mut self, table: &mut Table, press: Press) -> Result<Option<Intent>, String> {
        let Some(CoachJob { terms, clues, is_over }) = CoachJob::of(table) else { return Ok(None) };
        match press.command {
            Command::Accept if is_over => {
                let again = Intent::Go(Step::AskDifficulty(table.location().for_new_game(), Some(terms)));
                return Ok((!press.is_repeat).then_some(again));
            }
            Command::Review => self.reviewing = self.reviewing.xor(Some(0)),
            Command::Arrow(way) if is_over => {
                self.reviewing = self.reviewing.map(|turn| cycle(turn, way, clues.len()))
            }
            Command::Accept if press.is_repeat => {}
            Command::Accept if table.awaited().is_none() => self.is_queued = self.sent.is_some(),
            Command::Accept => self.send(table)?,
            Command::Coach => self.is_coaching = !self.is_coaching,
            Command::Hint => {
                self.hints_asked += 1;
                self.give_hints(table);
            }
            Command::Recall => {
                self.editor =
                    Editor::with_code(&clues.last().ok_or("There is no guess to bring back yet.")?.code)
            }
            Command::Erase => self.editor.erase(),
            Command::Arrow(way @ (Direction::Left | Direction::Right)) => {
                self.editor.move_cursor(terms, way == Direction::Right)
            }
            Command::Arrow(way) => self.editor.cycle_number(terms, way == Direction::Up),
            _ => {}
        }
        Ok(None)
    }

    pub fn type_digit(&mut self, table: &Table, key: char) -> Result<(), String> {
        match (key.to_digit(10), table.room().and_then(|room| room.terms.code())) {
            (Some(digit), Some(terms)) if table.is_player() && table.phase() == Some(Phase::Playing) => {
                self.editor.put(terms, if digit == 0 { 10 } else { digit as u8 })
            }
            _ => Ok(()),
        }
    }

    /// Counts each hint as it is first shown. Asking once more types the coach's guess in.
    fn give_hints(&mut self, table: &mut Table) {
        let Some(hints) = self.advice(table).map(|advice| advice.hints.clone()) else { return };
        while self.hints_given < self.hints_asked.min(hints.len()) {
            self.hints_given += 1;
            table.count_hint();
        }
        if let Some(guess) =
            hints.last().and_then(|hint| hint.guess.as_ref()).filter(|_| self.hints_asked > hints.len())
        {
            (self.editor, self.hints_asked) = (Editor::with_code(guess), hints.len());
        }
    }

    fn result(&self, table: &Table) -> Option<&CoachResult> {
        self.result
            .as_ref()
            .filter(|(job, _)| CoachJob::of(table).as_ref() == Some(job))
            .map(|(_, result)| result)
    }

    fn advice(&self, table: &Table) -> Option<&Advice> {
        if let CoachResult::Advice(advice) = self.result(table)? { Some(advice) } else { None }
    }
}
