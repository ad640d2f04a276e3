//! A Mastermind room: the guess that is being made, and what the coach makes of it.

mod draw;
mod editor;
mod grid;
mod side;

use protocol::Phase;
use solver::coach::{Objection, objection, objection_to_last};

use self::editor::Editor;
use self::grid::GridCursor;
use crate::session::{Coach, CoachJob, CoachResult};
use crate::tui::prelude::*;

#[derive(Default)]
pub struct MastermindView {
    editor: Editor,
    /// The guess on its way to the server. The next can be typed meanwhile.
    sent: Option<Editor>,
    /// Enter was pressed on the next guess before the answer came.
    is_queued: bool,
    /// The next number is crossed out, and not put in the guess.
    is_crossing: bool,
    coach: Coach,
    /// The cursor in the grid, while that is shown.
    grid: Option<GridCursor>,
    /// The last guess was the coach's own, which it does not object to.
    has_taken_offer: bool,
    /// The page of the story, while it is shown.
    reviewing: Option<usize>,
}

impl MastermindView {
    pub fn next_turn(&mut self, table: &mut Table) {
        self.sent = None;
        self.coach = Coach::default();
        if std::mem::take(&mut self.is_queued) {
            let _ = self.send(table);
        }
    }

    fn send(&mut self, table: &mut Table) -> Result<(), String> {
        table.guess(&self.editor.numbers())?;
        self.has_taken_offer = self.coach.offer() == Some(&self.editor.numbers());
        self.sent = Some(std::mem::take(&mut self.editor));
        Ok(())
    }

    /// After a refusal or a lost connection, gives back a guess that did not arrive.
    pub fn recover(&mut self, table: &Table) {
        self.is_queued = false;
        self.coach = Coach::default();
        let last = table.code_rows().and_then(|(_, rows)| rows.last());
        if let Some(sent) = self.sent.take()
            && last.is_none_or(|last| last.code != sent.numbers())
        {
            self.editor = sent;
        }
    }

    /// What the coach should be working on.
    pub fn job(&self, table: &Table) -> Option<CoachJob> {
        self.coach.job(table, self.is_coaching(table), self.reviewing.is_some())
    }

    pub fn receive_coach_result(&mut self, table: &mut Table, result: CoachResult) {
        self.coach.receive(table, result);
        self.give_hints(table);
    }

    /// The grid's cursor, if the grid is shown.
    fn open_grid(&self, table: &Table) -> Option<GridCursor> {
        if table.is_player() && !table.is_over() { self.grid } else { None }
    }

    /// Whether Esc closes something here, and so does not leave the game.
    pub fn takes_escape(&self, table: &Table) -> bool {
        self.reviewing.is_some() || self.open_grid(table).is_some()
    }

    fn give_hints(&mut self, table: &mut Table) {
        if let Some(guess) = self.coach.give_hints(table) {
            self.editor = Editor::with_code(&guess);
        }
    }

    fn is_coaching(&self, table: &Table) -> bool {
        table.has_coach() && is_coach_on(table) && table.phase() == Some(Phase::Playing)
    }

    fn is_full(&self, terms: CodeTerms) -> bool {
        self.editor.numbers().len() == usize::from(terms.length)
    }

    /// The coach's objection to the guess that is ready, or else to the last one until the player moves on from it.
    fn objection(&self, table: &Table) -> Option<Objection> {
        let (terms, rows) = table.code_rows()?;
        let guess = self.editor.numbers();
        let has_moved_on = self.has_taken_offer || !guess.is_empty() || !self.coach.given().is_empty();
        if !self.is_coaching(table) || self.coach.offer() == Some(&guess) {
            return None;
        }
        if self.is_full(terms) {
            return objection(rows, &guess);
        }
        if has_moved_on { None } else { objection_to_last(rows) }
    }

    pub fn bindings(&self, table: &Table) -> Vec<Binding> {
        let coach = bind("C", Label("key-coach"), Command::Coach);
        let mut all = match (table.is_over(), table.is_player()) {
            (true, _) if self.reviewing.is_some() => {
                vec![
                    keys::PICK.to(Label("key-next")),
                    keys::UP_DOWN.to(Label("key-row")),
                    keys::close('r', Command::Review),
                ]
            }
            (true, true) => vec![keys::ENTER.to(Label("key-play-again")), keys::REVIEW],
            (true, false) => vec![keys::REVIEW],
            (false, true) if self.grid.is_some() => GridCursor::bindings(),
            (false, true) => vec![
                keys::ENTER.to(Label("key-guess")),
                keys::HINT,
                bind("X", Label("key-cross-out"), Command::Cross),
                bind("P", Label("key-grid"), Command::Grid),
                bind("L", Label("key-last"), Command::Recall),
                keys::RESIGN,
                coach,
                keys::ERASE.to(Label("key-rub-out")),
                keys::LEFT_RIGHT.to(Label("key-move")),
                keys::UP_DOWN.to(Label("key-change")),
            ],
            (false, false) => vec![coach],
        };
        all.retain(|key| table.has_coach() || !matches!(key.click(), Some(Command::Hint | Command::Coach)));
        all
    }

    /// Acts on a key or a click. The error is a note for the player, and has cost no turn.
    pub fn press(&mut self, table: &mut Table, press: Press) -> Result<(), String> {
        let Some((terms, rows)) = table.code_rows() else { return Ok(()) };
        let was_crossing = std::mem::take(&mut self.is_crossing);
        match press.command {
            Command::Coach => table.is_coach_on = Some(!is_coach_on(table)),
            _ if !table.is_player() => {}
            Command::Grid => self.grid = self.grid.xor(Some(GridCursor::FIRST)),
            Command::Hint if self.grid.is_some() => self.coach.is_filling = true,
            _ if let Some(cursor) = &mut self.grid => cursor.press(table, terms, press)?,
            Command::Accept if press.is_repeat => {}
            Command::Accept if table.awaited().is_none() => self.is_queued = self.sent.is_some(),
            Command::Accept => self.send(table)?,
            Command::Cross => self.is_crossing = !was_crossing,
            Command::Hint if press.is_bounce => {}
            Command::Hint => {
                self.coach.asked += 1;
                self.give_hints(table);
            }
            Command::Recall => {
                self.editor = Editor::with_code(&rows.last().ok_or(say!("code-no-last-guess"))?.code)
            }
            Command::Erase => self.editor.erase(),
            keys::LEFT | keys::RIGHT => self.editor.move_cursor(terms, press.command == keys::RIGHT),
            keys::UP | keys::DOWN => self.editor.cycle_number(terms, press.command == keys::UP),
            Command::Number(number) => {
                text::code::check_number(terms, number)?;
                if was_crossing {
                    table.toggle_crossed(number);
                } else {
                    self.editor.put(terms, number)?;
                }
            }
            Command::Place(place) => self.editor.clear(place),
            Command::Row(row) if self.editor.numbers().is_empty() => {
                self.editor = Editor::with_code(rows.get(row).map_or(&[], |row| &row.code))
            }
            _ => {}
        }
        Ok(())
    }

    pub fn press_at_end(&mut self, table: &Table, press: Press) -> Option<Intent> {
        let (terms, rows) = table.code_rows()?;
        self.reviewing = match (press.command, self.reviewing) {
            _ if table.is_in_tournament() => None,
            (Command::Accept, None) if !press.is_repeat => {
                return Some(Intent::Go(Step::AskDifficulty(table.location().for_new_game(), Some(terms))));
            }
            (Command::Review, page) => page.xor(Some(0)),
            (keys::UP, Some(page)) => Some(page.saturating_sub(1)),
            (Command::Accept | Command::Arrow(_), Some(page)) => Some(rows.len().min(page + 1)),
            (Command::Row(row), _) => Some(row),
            (_, page) => page,
        };
        None
    }
}

fn is_coach_on(table: &Table) -> bool {
    table.is_coach_on.unwrap_or(true)
}
