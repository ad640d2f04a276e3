//! A match in figures and a few words, for a report on many.

use protocol::Order;
use words::{Words, words};

use crate::candidate::percent;
use crate::grade::Grades;
use crate::summary::slip;

pub struct Marks {
    /// One sentence on why the match went as it did.
    pub summary: Words,
    pub grades: [Grades; 2],
    /// Each seat's costliest mistake.
    pub costliest: [Option<Words>; 2],
}

/// The costliest mistake, in words that need no board.
pub(crate) fn costliest(grades: &Grades) -> Option<Words> {
    let place = *grades.mistakes().first()?;
    let grade = &grades.0[place];
    let did = match grade.orders.iter().filter(|order| matches!(order, Order::Launch(_))).count() {
        0 => "sail",
        launches if launches == grade.orders.len() => "launch",
        _ => "both",
    };
    Some(words!(
        "advice-costliest",
        did,
        turn = place + 1,
        level = grade.moment.race.level,
        before = percent(grade.best),
        after = percent(grade.played),
        slip = slip(grade.missed?),
    ))
}
