//! What the coach has been asked, and what it has answered. Its thinking is a job that can be done on another thread.

use protocol::{CodeTerms, Guess};
use solver::Candidates;
use solver::coach::{self, Hint, Story};
use words::Words;

use crate::table::Table;

/// What the coach has found out about a game with these rows.
pub struct CoachResult {
    terms: CodeTerms,
    rows: Vec<Guess>,
    finding: Finding,
}

enum Finding {
    Remaining(Words),
    Grid(Vec<Vec<u8>>),
    Hints(Vec<Hint>),
    Story(Story),
}

pub type CoachJob = Box<dyn FnOnce() -> CoachResult + Send>;

/// What the coach has been asked and has said about one turn.
#[derive(Default)]
pub struct Coach {
    pub remaining: Option<String>,
    pub story: Option<Story>,
    hints: Option<Vec<Hint>>,
    /// How many steps of the hint have been asked for. They may not have been worked out yet.
    pub asked: usize,
    given: usize,
    /// Whether it has been asked to fill in the grid, and has not yet.
    pub is_filling: bool,
}

impl Coach {
    /// The thinking that is wanted next, if any is.
    pub fn job(&self, table: &Table, wants_count: bool, wants_story: bool) -> Option<CoachJob> {
        let find: fn(CodeTerms, &[Guess], &[u8]) -> Finding = if wants_story && self.story.is_none() {
            |terms, rows, _| Finding::Story(coach::review(terms, rows))
        } else if self.is_filling {
            |terms, rows, _| Finding::Grid(Candidates::new(terms, rows).grid())
        } else if self.is_thinking() {
            |terms, rows, crossed| Finding::Hints(coach::hints(terms, rows, crossed))
        } else if wants_count && self.remaining.is_none() {
            |terms, rows, _| Finding::Remaining(coach::remaining(terms, rows))
        } else {
            return None;
        };
        let (terms, rows) = table.code_rows()?;
        let rows = rows.to_vec();
        let crossed = table.crossed().to_vec();
        Some(Box::new(move || CoachResult { finding: find(terms, &rows, &crossed), terms, rows }))
    }

    /// Takes an answer, unless it is about an earlier turn.
    pub fn receive(&mut self, table: &mut Table, result: CoachResult) {
        match result.finding {
            _ if table.code_rows() != Some((result.terms, &result.rows)) => {}
            Finding::Remaining(text) => self.remaining = Some(text.into()),
            Finding::Grid(grid) => {
                self.is_filling = false;
                table.fill_grid(&grid);
            }
            Finding::Hints(hints) => self.hints = Some(hints),
            Finding::Story(story) => self.story = Some(story),
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.asked > 0 && self.hints.is_none()
    }

    /// Counts each step as it is first shown. Asking once more than there are steps gives the guess, to type in.
    pub fn give_hints(&mut self, table: &mut Table) -> Option<Vec<u8>> {
        let steps = self.hints.as_ref()?.len();
        while self.given < self.asked.min(steps) {
            self.given += 1;
            table.count_hint();
        }
        let is_beyond = self.asked > steps;
        self.asked = self.given;
        if is_beyond { self.offer().map(Vec::from) } else { None }
    }

    pub fn given(&self) -> &[Hint] {
        &self.hints.as_deref().unwrap_or_default()[..self.given]
    }

    /// The guess, once it has been shown.
    pub fn offer(&self) -> Option<&[u8]> {
        self.given().last()?.guess.as_deref()
    }
}
