//! Mastermind, spoken.

use std::io::{IsTerminal, stdout};

use protocol::{CodeTerms, Event, Guess, Happening, Seat};
use room::Room;
use solver::coach;
use words::say;

use super::Narrator;
use crate::session::Coach;
use crate::table::{Table, code_rows};
use crate::text::coach::{hints_used, place_left, wrap_whole};
use crate::text::{self, code};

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
        let who =
            if me.is_some() { "Find".into() } else { format!("{} must find", text::name(room, Seat::A)) };
        let code = text::code_terms(terms);
        let turns = text::count(terms.turns, "turn");
        let task = format!("{who} the code, in {turns}: {code}{}.", text::repeats(terms));
        let turns = (1..).zip(rows).map(|(turn, guess)| describe_guess("Turn", turn, guess));
        let coach = self.is_coaching.then(|| "The coach is on.".into());
        [task].into_iter().chain(turns).chain(coach).collect()
    }

    fn tell(&mut self, room: &Room, _me: Option<Seat>, event: &Event) -> Vec<String> {
        let Happening::Guessed { turn, guess } = &event.what else { return Vec::new() };
        *self = Self { is_coaching: self.is_coaching, ..Self::default() };
        let mut lines = vec![describe_guess("Turn", (*turn).into(), guess)];
        if self.is_coaching && event.next.is_some() {
            lines.extend(code_rows(room).map(|(terms, rows)| coach::remaining(terms, rows).into()));
        }
        lines
    }

    fn prompt(&self, table: &Table) -> Option<String> {
        table.awaited()?;
        let (terms, rows) = table.code_rows()?;
        let turn = format!("Turn {} of {}.", rows.len() + 1, terms.turns);
        Some(match (&self.questioned, table.crossed()) {
            (Some(_), _) => "Enter sends it anyway, or type another guess.".into(),
            _ if rows.is_empty() && table.has_coach() => {
                format!("{turn} Your guess? You can also type coach or hint.")
            }
            (None, []) => format!("{turn} Your guess?"),
            (None, crossed) => format!("{turn} You have crossed out {}. Your guess?", listed(crossed)),
        })
    }

    fn handle_line(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String> {
        let (terms, rows) = table.awaited().and(table.code_rows()).ok_or("Wait a moment.")?;
        let crossed = ["cross out", "cross", "x"].iter().find_map(|word| line.strip_prefix(word));
        let guess = match (line, self.questioned.clone()) {
            ("coach" | "hint" | "fill", _) if !table.has_coach() => {
                return Err("This game has no coach.".into());
            }
            ("coach", _) => {
                self.is_coaching = !self.is_coaching;
                let on = || format!("The coach is on. {}", coach::remaining(terms, rows));
                let words = if self.is_coaching { on() } else { "The coach is off.".into() };
                table.is_coach_on = Some(self.is_coaching);
                return Ok(vec![words]);
            }
            ("hint", _) => return Ok(self.hint(table).unwrap_or_default()),
            ("grid", _) => return Ok(grid_in_words(table)),
            ("fill", _) => {
                self.coach.is_filling = true;
                self.think(table);
                return Ok(grid_in_words(table));
            }
            _ if let Some((numbers, place)) = crossed.and_then(split_at_place) => {
                return Ok(vec![cross_in_place(table, terms, numbers, place)?]);
            }
            _ if let Some(numbers) = crossed => return Ok(vec![cross(table, terms, numbers)?]),
            ("auto", _) => {
                return Err("There is no die in this game. Type hint for help with a guess.".into());
            }
            ("", Some(questioned)) => questioned,
            ("", None) => return Err(format!("Type {}.", text::code_terms(terms))),
            (_, questioned) => {
                let guess = code::guess(line).map_err(|_| {
                    format!("That is not a guess. Type {}, or help.", text::code_terms(terms))
                })?;
                games::mastermind::check_guess(terms, &guess).map_err(|why| why.to_string())?;
                let offered = self.coach.offer().map(Vec::from);
                let should_check = self.is_coaching && ![questioned, offered].contains(&Some(guess.clone()));
                if should_check && let Some(objection) = coach::objection(rows, &guess) {
                    self.questioned = Some(guess);
                    return Ok(with_rows(&objection.text.to_string(), rows, &[objection.row]));
                }
                guess
            }
        };
        table.guess(&guess).map(|()| Vec::new())
    }

    fn help(&self, _table: &Table) -> Vec<String> {
        let keys = "Type a guess as 1234, 1 2 3 4 or 1,2,3,4. Ten is 0, or 10 between spaces. Words: hint gives a hint, \
            a step at a time. coach counts the codes that are still possible and checks your guesses. cross 5 crosses \
            out the 5, or brings it back, and cross 5 in 2 does so in place 2 alone. grid says what is left in each place, \
            and fill has the coach fill it in. board repeats every row, resign gives up, and quit leaves.";
        vec![say!("rules-mastermind"), keys.into()]
    }

    fn summary(&self, table: &Table) -> Vec<String> {
        let code = table.ending().and_then(|(_, end)| end.code.as_deref());
        let code = code.map(|code| format!("The code was {}.", code::format_code(code)));
        code.into_iter().chain(table.hints().map(hints_used)).collect()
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
        let more = if hint.guess.is_none() { " Type hint again for more." } else { "" };
        let quoted = if self.coach.given().len() == 1 { &hint.rows[..] } else { &[] };
        Some(with_rows(&format!("{}{more}", hint.text), table.code_rows()?.1, quoted))
    }
}

fn grid_in_words(table: &Table) -> Vec<String> {
    table.grid().iter().enumerate().map(|(place, left)| place_left(place, left)).collect()
}

/// Parts `5 in 2`, `5 at place 2` and the like into the numbers and the place.
fn split_at_place(typed: &str) -> Option<(&str, &str)> {
    let (numbers, place) = ["in", "at", "from", "place"].iter().find_map(|word| typed.split_once(word))?;
    Some((numbers, place.trim().trim_start_matches("place").trim()))
}

fn cross_in_place(table: &mut Table, terms: CodeTerms, numbers: &str, place: &str) -> Result<String, String> {
    let length = usize::from(terms.length);
    let place = place.parse().ok().filter(|place| (1..=length).contains(place));
    let place: usize = place.ok_or_else(|| format!("The places go from 1 to {length}."))? - 1;
    for number in numbers_to_cross(terms, numbers)? {
        table.toggle_cell(place, number);
    }
    Ok(grid_in_words(table).into_iter().nth(place).unwrap_or_default())
}

fn numbers_to_cross(terms: CodeTerms, typed: &str) -> Result<Vec<u8>, String> {
    let mut numbers = match typed.trim() {
        "10" => vec![10],
        typed => code::guess(&typed.replace("and", " "))
            .map_err(|_| "Type cross and a number, such as cross 1.")?,
    };
    numbers.iter().try_for_each(|&number| code::check_number(terms, number))?;
    numbers.sort_unstable();
    numbers.dedup();
    Ok(numbers)
}

fn cross(table: &mut Table, terms: CodeTerms, typed: &str) -> Result<String, String> {
    for number in numbers_to_cross(terms, typed)? {
        table.toggle_crossed(number);
    }
    let left: Vec<u8> = (1..=terms.symbols).filter(|number| !table.crossed().contains(number)).collect();
    Ok(match table.crossed() {
        [] => "Nothing is crossed out.".into(),
        _ if left.is_empty() => {
            "Every number is crossed out. Type cross and a number to bring it back.".into()
        }
        crossed => format!("Crossed out: {}. That leaves {}.", listed(crossed), listed(&left)),
    })
}

pub fn review(room: &Room) -> Vec<String> {
    let Some((terms, rows)) = code_rows(room) else { return Vec::new() };
    let story = coach::review(terms, rows);
    let chapters = (1..).zip(rows).zip(&story.chapters).map(|((number, row), chapter)| {
        let title = chapter.title.to_string().to_lowercase();
        let stop = if title.ends_with('!') { "" } else { "." };
        format!("Row {number}, {}: {title}{stop} {}", coach::code(&row.code), chapter.text)
    });
    let paragraphs =
        [story.opening.to_string()].into_iter().chain(chapters).chain([story.closing.to_string()]);
    paragraphs.flat_map(|paragraph| wrapped(&paragraph)).collect()
}

/// A guess and its answer. `label` is "Turn", which scripts read, or "Row", as the coach says.
fn describe_guess(label: &str, number: usize, guess: &Guess) -> String {
    let answer = coach::answer(guess.exact, guess.misplaced);
    format!("{label} {number}, {}: {answer}.", code::format_code(&guess.code))
}

/// The coach's words, and then the rows that they point at, which may have scrolled away.
fn with_rows(text: &str, rows: &[Guess], quoted: &[usize]) -> Vec<String> {
    let quotes = quoted.iter().map(|&index| format!("  {}", describe_guess("Row", index + 1, &rows[index])));
    wrapped(text).into_iter().chain(quotes).collect()
}

/// Wraps `text` for a terminal, which would break a line anywhere, even inside a code.
fn wrapped(text: &str) -> Vec<String> {
    let size = stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    wrap_whole(text, size.filter(|size| size.0 > 0).map_or(usize::MAX, |(columns, _)| columns.into()))
}

fn listed(numbers: &[u8]) -> String {
    text::list(numbers.iter().map(u8::to_string).collect(), "and")
}
