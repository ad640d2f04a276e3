//! A finished game, told row by row.

use protocol::worded::{AsClosing, AsOpening, AsText, AsTitle};
use protocol::{CodeTerms, Guess};
use serde::Serialize;
use words::{Words, or, sentences, words};

use super::objection_to_last;
use crate::phrases::{code, row_numbers, statement};
use crate::{CodeFact, GuessReview, code_count};

/// A guess is weak if on average it leaves this many times what the coach's would.
const WEAK: f64 = 1.6;
const STRONG: f64 = 1.1;
const LUCKY: f64 = 0.8;
const UNLUCKY: f64 = 0.2;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Story {
    #[serde(flatten, with = "AsOpening")]
    pub opening: Words,
    /// A chapter for each row.
    pub chapters: Vec<Chapter>,
    #[serde(flatten, with = "AsClosing")]
    pub closing: Words,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chapter {
    /// The kind of chapter, which chooses the variant of `coach-title`.
    #[serde(skip)]
    pub kind: &'static str,
    #[serde(flatten, with = "AsTitle")]
    pub title: Words,
    pub mood: Mood,
    #[serde(flatten, with = "AsText")]
    pub text: Words,
    /// The earlier row that this guess contradicts.
    pub contradicts: Option<usize>,
    /// How much of the search is done after this row, from 0 to 1. Each halving of the codes counts the same.
    pub progress: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Plain,
    Good,
    Slip,
}

pub fn review(terms: CodeTerms, rows: &[Guess]) -> Story {
    let turns: Vec<GuessReview> = (0..rows.len()).map(|index| GuessReview::new(terms, rows, index)).collect();
    story(terms, rows, &turns)
}

/// Tells the story from a [`GuessReview`] of each row.
pub fn story(terms: CodeTerms, rows: &[Guess], turns: &[GuessReview]) -> Story {
    let is_won = rows.last().is_some_and(|last| last.exact == terms.length);
    let cut = |index: &usize| turns[*index].before as f64 / turns[*index].after.max(1) as f64;
    let searching = 0..turns.len().saturating_sub(is_won.into());
    let biggest = if searching.len() > 1 { searching.max_by(|a, b| cut(a).total_cmp(&cut(b))) } else { None };
    let chapter = |(index, turn)| chapter(terms, &rows[..=index], turn, biggest == Some(index));
    let chapters: Vec<Chapter> = turns.iter().enumerate().map(chapter).collect();
    let opening = words!("coach-opening", codes = code_count(terms));
    Story { opening, closing: closing(turns, &chapters, is_won), chapters }
}

/// The chapter on the last of `rows`.
fn chapter(terms: CodeTerms, rows: &[Guess], turn: &GuessReview, is_biggest: bool) -> Chapter {
    let row = &rows[rows.len() - 1];
    let objection = objection_to_last(rows);
    let is_strong = turn.expected <= STRONG * turn.coach_expected;
    let is_win = row.exact == terms.length;
    let (kind, mood) = match objection {
        _ if is_win => ("cracked", Mood::Good),
        _ if turn.after == turn.before => ("nothing", Mood::Slip),
        _ if turn.after == 1 => ("last", Mood::Good),
        _ if is_biggest => ("biggest", Mood::Good),
        Some(_) if is_strong => ("clever", Mood::Good),
        Some(_) if turn.expected < WEAK * turn.coach_expected => ("useful", Mood::Plain),
        Some(_) => ("missed", Mood::Slip),
        None if rows.len() == 1 => ("opening", Mood::Plain),
        None if turn.luck >= LUCKY => ("lucky", Mood::Plain),
        None if is_strong => ("strong", Mood::Good),
        None if turn.luck <= UNLUCKY => ("unlucky", Mood::Plain),
        None => ("closer", Mood::Plain),
    };
    let told = if is_win {
        vec![Some(win(turn.before))]
    } else {
        let objection = objection.as_ref().map(|it| it.text.clone());
        vec![objection, Some(narrowing(turn)), learned(turn), alternative(turn, &row.code)]
    };
    let left = (turn.after.max(1) as f64).ln() / (code_count(terms).max(2) as f64).ln();
    Chapter {
        kind,
        title: words!("coach-title", kind),
        mood,
        text: sentences(told.into_iter().flatten()),
        contradicts: objection.map(|it| it.row),
        progress: 1.0 - left,
    }
}

fn win(codes: u64) -> Words {
    match codes {
        1 => words!("coach-win-certain"),
        2..=4 => words!("coach-win-likely", codes),
        _ => words!("coach-win-lucky", codes),
    }
}

fn narrowing(&GuessReview { before, after, .. }: &GuessReview) -> Words {
    match after {
        _ if after == before => words!("coach-left-all"),
        1 => words!("coach-left-one", before),
        _ if after <= before / 4 => words!("coach-left-few", before, after),
        _ => words!("coach-left-many", before, after),
    }
}

/// The sentence on what a guess made certain. With one code left everything is certain, and the next row tells it
/// better.
fn learned(turn: &GuessReview) -> Option<Words> {
    if turn.after <= 1 {
        return None;
    }
    let absent = |fact: &CodeFact| if let CodeFact::Absent(number) = fact { Some(*number) } else { None };
    let numbers: Vec<u8> = turn.learned.iter().filter_map(absent).collect();
    let missing = (!numbers.is_empty()).then(|| words!("coach-fact-absent", numbers = or(numbers)));
    // Where a number is not is worth telling only if there is nothing better.
    let is_told = |&(rank, fact): &(usize, &CodeFact)| match fact {
        CodeFact::Absent(_) => false,
        CodeFact::NotAt { .. } => rank == 0,
        _ => true,
    };
    let others = turn.learned.iter().enumerate().filter(is_told).map(|(_, &fact)| statement(fact));
    let mut facts = missing.into_iter().chain(others);
    let fact = facts.next()?;
    Some(match facts.next() {
        Some(second) => words!("coach-learned-two", fact, second),
        None => words!("coach-learned", fact),
    })
}

fn alternative(turn: &GuessReview, guess: &[u8]) -> Option<Words> {
    let code = code(&turn.coach);
    if turn.before == 1 {
        Some(words!("coach-only-possible", code))
    } else if turn.coach == guess {
        Some(words!("coach-agrees"))
    } else {
        let is_weak = turn.expected >= WEAK * turn.coach_expected && turn.after as f64 > turn.coach_expected;
        is_weak.then(|| words!("coach-would-try", code))
    }
}

/// How it ended, and one thing to take to the next game.
fn closing(turns: &[GuessReview], chapters: &[Chapter], is_won: bool) -> Words {
    let Some(last) = turns.last() else { return words!("coach-no-guess") };
    let ending = match turns.iter().position(|turn| turn.after == 1).map(|index| index + 1) {
        _ if is_won && last.before > 1 => words!("coach-found-early"),
        Some(row) if is_won && row + 1 >= turns.len() => words!("coach-found-at-once"),
        Some(row) => words!("coach-enough-clues", row),
        None => words!("coach-still-possible", codes = last.after),
    };
    let slips: Vec<usize> = (0..chapters.len()).filter(|&index| chapters[index].mood == Mood::Slip).collect();
    let lesson = (turns.len() > 1).then(|| match slips.len() {
        0 if chapters.iter().all(|it| it.contradicts.is_none()) => words!("coach-all-fitted"),
        0 => words!("coach-all-taught"),
        count => words!("coach-next-time", count, rows = row_numbers(&slips)),
    });
    let praise = (is_won && slips.is_empty()).then(|| words!("coach-well-done"));
    sentences([ending].into_iter().chain(lesson).chain(praise))
}
