//! What each key and click does.

use protocol::{CodeTerms, Direction, Phase};

use super::Mastermind;
use super::editor::Editor;
use crate::session::Step;
use crate::table::Table;
use crate::tui::keys::{self, Binding, Command};
use crate::tui::screen::{Intent, Press};
use crate::tui::widgets::pegs::Target;

impl Mastermind {
    pub fn bindings(&self, table: &Table) -> Vec<Binding> {
        let coach = |binding| table.has_coach().then_some(binding);
        let bindings = match (table.phase() == Some(Phase::Finished), table.is_player()) {
            (true, _) if self.is_reviewing() => {
                [keys::PICK.to("next"), keys::UP_DOWN.to("row"), keys::END_REVIEW].map(Some).into()
            }
            (true, is_player) => vec![is_player.then_some(keys::ENTER.to("play again")), Some(keys::REVIEW)],
            (false, true) => vec![
                Some(keys::ENTER.to("guess")),
                coach(keys::HINT),
                Some(keys::CROSS),
                Some(keys::RECALL),
                Some(keys::RESIGN),
                coach(keys::COACH),
                Some(keys::ERASE.to("rub out")),
                Some(keys::LEFT_RIGHT.to("move")),
                Some(keys::UP_DOWN.to("change")),
            ],
            (false, false) => vec![coach(keys::COACH)],
        };
        bindings.into_iter().flatten().collect()
    }

    /// The error is a note for the player. It has cost no turn.
    pub fn press(&mut self, table: &mut Table, press: Press) -> Result<Option<Intent>, String> {
        let Some((terms, rows)) = table.code_rows() else { return Ok(None) };
        if table.phase() == Some(Phase::Finished) {
            return Ok(self.press_at_end(table, press, terms, rows.len()));
        }
        let was_crossing = std::mem::take(&mut self.is_crossing);
        match (press.command, Target::of(press.command)) {
            (Command::Coach, _) => self.is_coach_quiet = !self.is_coach_quiet,
            _ if !table.is_player() => {}
            (Command::Accept, _) if press.is_repeat => {}
            (Command::Accept, _) if table.awaited().is_none() => self.is_queued = self.sent.is_some(),
            (Command::Accept, _) => self.send(table)?,
            (Command::Cross, _) => self.is_crossing = !was_crossing,
            (Command::Hint, _) if press.is_bounce => {}
            (Command::Hint, _) => {
                self.coach.ask();
                self.give_hints(table);
            }
            (Command::Recall, _) => {
                self.editor =
                    Editor::with_code(&rows.last().ok_or("There is no guess to bring back yet.")?.code)
            }
            (Command::Erase, _) => self.editor.erase(),
            (Command::Arrow(way @ (Direction::Left | Direction::Right)), _) => {
                self.editor.move_cursor(terms, way == Direction::Right)
            }
            (Command::Arrow(way), _) => self.editor.cycle_number(terms, way == Direction::Up),
            (_, Some(Target::Number(number))) => self.take_number(table, terms, number, was_crossing)?,
            (_, Some(Target::Place(place))) => self.editor.clear(place),
            (_, Some(Target::Row(row))) if self.editor.numbers().is_empty() => {
                self.editor = Editor::with_code(rows.get(row).map_or(&[], |row| &row.code))
            }
            _ => {}
        }
        Ok(None)
    }

    fn press_at_end(&mut self, table: &Table, press: Press, terms: CodeTerms, rows: usize) -> Option<Intent> {
        self.reviewing = match (press.command, self.reviewing) {
            _ if table.is_in_tournament() => None,
            (Command::Accept, None) if !press.is_repeat => {
                return Some(Intent::Go(Step::AskDifficulty(table.location().for_new_game(), Some(terms))));
            }
            (Command::Review, page) => page.xor(Some(0)),
            (Command::Arrow(Direction::Up), Some(page)) => Some(page.saturating_sub(1)),
            (Command::Accept | Command::Arrow(_), Some(page)) => Some(rows.min(page + 1)),
            (command, _) if let Some(Target::Row(row)) = Target::of(command) => Some(row),
            (_, page) => page,
        };
        None
    }

    pub fn type_digit(&mut self, table: &mut Table, key: char) -> Result<(), String> {
        match (key.to_digit(10), table.code_rows()) {
            (Some(digit), Some((terms, _))) if table.is_player() && table.phase() == Some(Phase::Playing) => {
                let is_crossing = std::mem::take(&mut self.is_crossing);
                self.take_number(table, terms, if digit == 0 { 10 } else { digit as u8 }, is_crossing)
            }
            _ => Ok(()),
        }
    }

    fn take_number(
        &mut self,
        table: &mut Table,
        terms: CodeTerms,
        number: u8,
        is_crossing: bool,
    ) -> Result<(), String> {
        crate::text::code::check_number(terms, number)?;
        if is_crossing {
            table.toggle_crossed(number);
            return Ok(());
        }
        self.editor.put(terms, number)
    }
}
