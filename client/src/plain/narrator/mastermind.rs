//! Mastermind, spoken.

use protocol::{CodeTerms, Event, Guess, Happening, Seat};
use room::Room;

use super::Narrator;
use crate::table::Table;
use crate::text;
use crate::text::coach::{self, Advice};
use crate::text::code::{self, format_code};

#[derive(Default)]
pub struct MastermindNarrator {
    is_coaching: bool,
    hints_this_turn: usize,
    /// A guess that the coach objected to, which Enter sends all the same.
    questioned: Option<Vec<u8>>,
    hinted: Option<Vec<u8>>,
}

impl Narrator for MastermindNarrator {
    fn describe(&mut self, room: &Room, me: Option<Seat>) -> Vec<String> {
        let Some((terms, clues)) = position(room) else { return Vec::new() };
        let who =
            if me.is_some() { "Find".into() } else { format!("{} must find", text::name(room, Seat::A)) };
        let (code, turns) = (text::code_terms(terms), text::count(terms.turns, "turn"));
        let task = format!("{who} the code, in {turns}: {code}{}.", text::repeats(terms));
        [task].into_iter().chain((1..).zip(clues).map(|(turn, guess)| describe_guess(turn, guess))).collect()
    }

    fn tell(&mut self, room: &Room, _me: Option<Seat>, event: &Event) -> Vec<String> {
        let Happening::Guessed { turn, guess } = &event.what else { return Vec::new() };
        (self.hints_this_turn, self.questioned, self.hinted) = (0, None, None);
        let counts = (self.is_coaching && event.next.is_some()).then(|| possibilities(room));
        [describe_guess((*turn).into(), guess)].into_iter().chain(counts.into_iter().flatten()).collect()
    }

    fn prompt(&self, table: &Table) -> Option<String> {
        table.awaited()?;
        let (terms, clues) = position(table.room()?)?;
        Some(match self.questioned {
            Some(_) => "Enter sends it anyway, or type another guess.".into(),
            None => format!("Turn {} of {}. Your guess?", clues.len() + 1, terms.turns),
        })
    }

    fn handle_line(&mut self, table: &mut Table, line: &str) -> Result<Vec<String>, String> {
        let room = table.room().filter(|_| table.awaited().is_some()).ok_or("Wait a moment.")?.clone();
        let (terms, clues) = position(&room).ok_or("Wait a moment.")?;
        let guess = match (line, self.questioned.clone()) {
            ("coach", _) => {
                self.is_coaching = !self.is_coaching;
                return Ok(if self.is_coaching {
                    possibilities(&room)
                } else {
                    vec!["The coach is off.".into()]
                });
            }
            ("hint", _) => {
                let advice = Advice::new(terms, clues);
                if self.hints_this_turn < advice.hints.len() {
                    self.hints_this_turn += 1;
                    table.count_hint();
                }
                let hint = advice.hints[..self.hints_this_turn].last();
                self.hinted = hint.and_then(|hint| hint.guess.clone());
                let hint = hint.map(|hint| hint.text.clone());
                return Ok([advice.headline()].into_iter().chain(hint).collect());
            }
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
                let should_check =
                    self.is_coaching && ![&questioned, &self.hinted].contains(&&Some(guess.clone()));
                if let Some((_, why)) = coach::objection(clues, &guess).filter(|_| should_check) {
                    self.questioned = Some(guess);
                    return Ok(vec![why]);
                }
                guess
            }
        };
        table.guess(&guess).map(|()| Vec::new())
    }

    fn help(&self, _table: &Table) -> Vec<String> {
        let keys = "Type a guess as 1234, 1 2 3 4 or 1,2,3,4. Ten is 0, or 10 between spaces. Words: hint gives a fact and \
            then a guess, coach counts the codes that are still possible and checks your guesses, board repeats every \
            turn, resign gives up, quit leaves.";
        vec![text::CODE_RULES.into(), keys.into()]
    }

    fn summary(&self, table: &Table) -> Vec<String> {
        let code = table.room().and_then(|room| room.result.as_ref()?.code.as_deref());
        let code = code.map(|code| format!("The code was {}.", format_code(code)));
        code.into_iter().chain(table.hints().map(coach::hints_used)).collect()
    }
}

pub fn review(room: &Room) -> Vec<String> {
    let Some((terms, clues)) = position(room) else { return Vec::new() };
    let line = |(number, (turn, guess)): (usize, (&solver::Turn, &Guess))| {
        let (before, after) = (text::count(turn.before, "code"), text::number(turn.after));
        let (grade, luck, comparison) =
            (coach::grade(turn), coach::luck(turn), coach::comparison(turn, &guess.code));
        format!(
            "Turn {number}, {}: {before} before, {after} after. A {grade} guess; the answer was {luck}. {comparison}",
            format_code(&guess.code)
        )
    };
    let none = clues.is_empty().then(|| "No guess was made.".into());
    (1..).zip(solver::review(terms, clues).iter().zip(clues)).map(line).chain(none).collect()
}

fn position(room: &Room) -> Option<(CodeTerms, &[Guess])> {
    room.terms.code().zip(room.guesses.as_deref())
}

fn describe_guess(turn: usize, guess: &Guess) -> String {
    format!("Turn {turn}, {}: {}.", format_code(&guess.code), coach::answer(guess.exact, guess.misplaced))
}

fn possibilities(room: &Room) -> Vec<String> {
    let Some(advice) = position(room).map(|(terms, clues)| Advice::new(terms, clues)) else {
        return Vec::new();
    };
    let few = advice
        .few
        .as_ref()
        .map(|codes| text::list(codes.iter().map(|code| format_code(code)).collect(), "or"));
    [advice.headline()].into_iter().chain(few.map(|few| format!("It is {few}."))).collect()
}
