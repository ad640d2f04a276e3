//! The terms of both games, and the lengths of time in them.

use std::time::Duration;

use games::rules::{self, RuleSet};
use protocol::{CodeTerms, Goal, RaceTerms};
use words::{commas, say, sentences};

pub const CLASSIC_DIFFICULTY: CodeTerms = CodeTerms::new(4, 6);
/// The difficulty that is offered first: hard enough to need thought, and easy enough for a child.
pub const USUAL_DIFFICULTY: CodeTerms = CodeTerms::new(4, 4);

/// Difficulties 1 to 10, and then the classic game.
pub fn difficulties() -> impl Iterator<Item = CodeTerms> {
    CodeTerms::SIZES.map(|size| CodeTerms::new(size, size)).chain([CLASSIC_DIFFICULTY])
}

pub fn rules_title(rules: &RuleSet) -> String {
    say!("rules-title", rules = rules.name)
}

pub fn rules_name(rules: &RuleSet) -> String {
    say!("rules-name", rules = rules.name)
}

pub fn levels(RaceTerms { from, to, .. }: RaceTerms) -> String {
    say!("terms-levels", count = (from..=to).len(), from, to)
}

pub fn terms(terms: RaceTerms) -> String {
    let rules = rules::find(terms.rules).map_or("", |rules| rules.name);
    let mut facts = vec![
        say!("terms-levels-and-rules", levels = levels(terms), rules),
        say!("terms-first-to", is_crossing = terms.goal == Goal::Crossing),
    ];
    if let count @ 1.. = terms.turn_seconds {
        facts.push(say!("terms-each-turn", time = say!("common-seconds", count)));
    }
    if let count @ 1.. = terms.turn_days {
        facts.push(say!("terms-each-turn", time = say!("common-days", count)));
    }
    if let seconds @ 1.. = terms.bank_seconds {
        facts.push(say!("terms-each-bank", time = length(seconds.into())));
    }
    commas(facts).into()
}

/// Joins a whole sentence to the next, if there is one.
pub fn two(first: String, next: impl Into<Option<String>>) -> String {
    sentences([first].into_iter().chain(next.into())).into()
}

pub fn code_terms(terms: CodeTerms) -> String {
    say!("terms-code", length = terms.length, symbols = terms.symbols)
}

/// The same, with a reminder that a number may come twice.
pub fn code_terms_in_full(terms: CodeTerms) -> String {
    let code = code_terms(terms);
    if terms.length > 1 { say!("terms-code-repeating", code) } else { code }
}

/// A difficulty's name, its size, and how many codes it has.
pub fn difficulty(terms: CodeTerms) -> [String; 3] {
    let name = if terms == CLASSIC_DIFFICULTY {
        say!("contest-classic")
    } else {
        say!("terms-difficulty", number = terms.length)
    };
    [name, code_terms(terms), say!("terms-code-count", count = solver::code_count(terms))]
}

pub fn span(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => say!("common-hours", count = seconds / 3600),
    }
}

/// A length of time: in minutes if they are whole, or else in seconds.
pub fn length(seconds: u64) -> String {
    if seconds > 0 && seconds.is_multiple_of(60) {
        say!("common-minutes", count = seconds / 60)
    } else {
        say!("common-seconds", count = seconds)
    }
}

/// A time that is running out, which shows 0:00 only when it has.
pub fn countdown(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
