//! Mastermind, spoken.

use std::collections::BTreeSet;

use protocol::{CodeTerms, Event, Guess, Happening, Seat};
use room::Room;
use solver::coach;
use words::{and, say};

use super::Narrator;
use crate::plain::terminal_width;
use crate::session::Coach;
use crate::table::{Table, code_rows};
use crate::text::coach::{place_left, wrap_whole};
use crate::text::{self, code, two};

#[derive(Default)]
pub struct MastermindNarrator {
    is_coaching: bool,
    coach: Coach,
    /// A guess that the coach objected to, which Enter sends all the same.
    questioned: Option<Vec<u8>>,
}

impl Narrator for MastermindNarrator {
    fn set_up(&mut self, table: &Table) {
        self.is_coaching = table.has_coach() && table.is_coach_on == Some(true);
    }

    fn describe(&mut self, room: &Room, me: Option<Seat>) -> Vec<String> {
        let Some((terms, rows)) = code_rows(room) else { return Vec::new() };
        let name = text::name(room, Seat::A);
        let code = text::code_terms_in_full(terms);
        let task = say!("code-task", is_you = me.is_some(), name, turns = terms.turns, terms = code);
        let turns = (1..).zip(rows).map(|(turn, guess)| describe_turn(turn, guess));
        let coach = self.is_coaching.then(|| say!("code-coach-on"));
        [task].into_iter().chain(turns).chain(coach).collect()
    }

    fn tell(&mut self, room: &Room, _me: Option<Seat>, event: &Event) -> Vec<String> {
        let Happening::Guessed { turn, guess } = &event.what else { return Vec::new() };
        *self = Self { is_coaching: self.is_coaching, ..Self::default() };
        let mut lines = vec![describe_turn(*turn, guess)];
        if self.is_coaching && event.next.is_some() {
            lines.extend(code_rows(room).map(|(terms, rows)| coach::remaining(terms, rows).into()));
        }
        lines
    }

    fn prompt(&self, table: &Table) -> Option<String> {
        table.awaited()?;
        let (terms, rows) = table.code_rows()?;
        let turn = say!("code-turn-of", turn = rows.len() + 1, turns = terms.turns);
        Some(match (&self.questioned, table.crossed()) {
            (Some(_), _) => say!("code-send-anyway"),
            _ if rows.is_empty() && table.has_coach() => say!("code-ask-first", turn),
            (None, []) => say!("code-ask", turn),
            (None, crossed) => say!("code-ask-crossed", turn, numbers = and(crossed)),
        })
    }

    fn handle_line(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String> {
        let (terms, rows) = table.awaited().and(table.code_rows()).ok_or(say!("code-wait"))?;
        let crossed = ["cross out", "cross", "x"].iter().find_map(|word| line.strip_prefix(word));
        let guess = match (line, self.questioned.clone()) {
            ("coach" | "hint" | "fill", _) if !table.has_coach() => {
                return Err(say!("code-no-coach"));
            }
            ("coach", _) => {
                self.is_coaching = !self.is_coaching;
                let words = if self.is_coaching {
                    two(say!("code-coach-on"), coach::remaining(terms, rows).to_string())
                } else {
                    say!("code-coach-off")
                };
                table.is_coach_on = Some(self.is_coaching);
                return Ok(vec![words]);
            }
            ("hint", _) => return Ok(self.hint(table).unwrap_or_default()),
            ("grid" | "fill", _) => {
                self.coach.is_filling = line == "fill";
                self.think(table);
                return Ok(grid_in_words(table));
            }
            _ if let Some(typed) = crossed => return Ok(vec![cross(table, terms, typed)?]),
            ("auto", _) => {
                return Err(say!("code-no-die"));
            }
            ("", Some(questioned)) => questioned,
            ("", None) => return Err(say!("code-type", terms = text::code_terms(terms))),
            (_, questioned) => {
                let guess = code::guess(line)
                    .map_err(|_| say!("code-not-a-guess", terms = text::code_terms(terms)))?;
                games::mastermind::check_guess(terms, &guess)?;
                let is_approved = questioned.as_ref() == Some(&guess) || self.coach.offer() == Some(&guess);
                if self.is_coaching
                    && !is_approved
                    && let Some(objection) = coach::objection(rows, &guess)
                {
                    self.questioned = Some(guess);
                    return Ok(with_rows(objection.text, rows, &[objection.row]));
                }
                guess
            }
        };
        table.guess(&guess).map(|()| Vec::new())
    }

    fn help(&self, _table: &Table) -> Vec<String> {
        vec![say!("rules-mastermind"), say!("code-plain-help")]
    }

    fn summary(&self, table: &Table) -> Vec<String> {
        let code = table.ending().and_then(|(_, end)| end.code.as_deref());
        let code = code.map(|code| say!("code-was", code = code::format_code(code)));
        code.into_iter().chain(table.hints().map(|hints| say!("code-hints-used", hints))).collect()
    }
}

impl MastermindNarrator {
    fn think(&mut self, table: &mut Table) {
        if let Some(job) = self.coach.job(table, false, false) {
            self.coach.receive(table, job());
        }
    }

    /// Gives the hint's next step, or its last again.
    fn hint(&mut self, table: &mut Table) -> Option<Vec<String>> {
        self.coach.asked += 1;
        self.think(table);
        self.coach.give_hints(table);
        let hint = self.coach.given().last()?;
        let more = hint.guess.is_none().then(|| say!("code-hint-more"));
        let quoted = if self.coach.given().len() == 1 { &hint.rows[..] } else { &[] };
        Some(with_rows(two(hint.text.to_string(), more), table.code_rows()?.1, quoted))
    }
}

fn grid_in_words(table: &Table) -> Vec<String> {
    table.grid().iter().enumerate().map(|(place, left)| place_left(place, left)).collect()
}

/// Crosses numbers out or brings them back: everywhere, or in one place as in `5 in 2` or `5 at place 2`.
fn cross(table: &mut Table, terms: CodeTerms, typed: &str) -> Result<String, String> {
    if let Some((numbers, place)) =
        ["in", "at", "from", "place"].iter().find_map(|word| typed.split_once(word))
    {
        let length = usize::from(terms.length);
        let place =
            place.replace("place", "").trim().parse().ok().filter(|place| (1..=length).contains(place));
        let place: usize = place.ok_or(say!("code-places", length))? - 1;
        numbers_to_cross(terms, numbers)?.into_iter().for_each(|number| table.toggle_cell(place, number));
        return Ok(grid_in_words(table).into_iter().nth(place).unwrap_or_default());
    }
    numbers_to_cross(terms, typed)?.into_iter().for_each(|number| table.toggle_crossed(number));
    let left: Vec<u8> = (1..=terms.symbols).filter(|number| !table.crossed().contains(number)).collect();
    Ok(match table.crossed() {
        [] => say!("code-crossed-none"),
        _ if left.is_empty() => say!("code-crossed-all"),
        crossed => say!("code-crossed", numbers = and(crossed), left = and(left)),
    })
}

fn numbers_to_cross(terms: CodeTerms, typed: &str) -> Result<BTreeSet<u8>, String> {
    let numbers = match typed.trim() {
        "10" => vec![10],
        typed => code::guess(&typed.replace("and", " ")).map_err(|_| say!("code-cross-how"))?,
    };
    numbers.into_iter().map(|number| code::check_number(terms, number).map(|()| number)).collect()
}

pub fn review(room: &Room) -> Vec<String> {
    let Some((terms, rows)) = code_rows(room) else { return Vec::new() };
    let story = coach::review(terms, rows);
    let mut lines = wrapped(story.opening);
    for (row, (guess, chapter)) in (1..).zip(rows.iter().zip(story.chapters)) {
        lines.extend(wrapped(say!(
            "code-chapter",
            row,
            code = coach::code(&guess.code),
            kind = chapter.kind,
            text = chapter.text
        )));
    }
    lines.extend(wrapped(story.closing));
    lines
}

/// A guess and its answer, as scripts read them.
fn describe_turn(turn: u8, Guess { code, exact, misplaced }: &Guess) -> String {
    say!("code-turn-row", turn, code = code::format_code(code), answer = coach::answer(*exact, *misplaced))
}

/// The coach's words, and then the rows that they point at, which may have scrolled away.
fn with_rows(text: impl Into<String>, rows: &[Guess], quoted: &[usize]) -> Vec<String> {
    let quotes = quoted.iter().map(|&index| {
        let Guess { code, exact, misplaced } = &rows[index];
        let answer = coach::answer(*exact, *misplaced);
        format!("  {}", say!("code-row", row = index + 1, code = code::format_code(code), answer))
    });
    wrapped(text).into_iter().chain(quotes).collect()
}

/// Wraps `text` for a terminal, which would break a line anywhere, even inside a code.
fn wrapped(text: impl Into<String>) -> Vec<String> {
    wrap_whole(&text.into(), terminal_width().unwrap_or(usize::MAX))
}
