//! A match in figures and a few words, for a report on many.

use protocol::{Order, Tip};
use words::{Words, words};

use crate::candidate::percent;
use crate::grade::{Grade, most_missed, quality};
use crate::ideas::tip;
use crate::summary::slip;

pub struct Marks {
    /// One sentence on why the match went as it did.
    pub summary: Words,
    pub turns: [Turns; 2],
    /// Each seat's costliest mistake, in words that need no board.
    pub costliest: [Option<Words>; 2],
}

/// One player's graded turns, from one match or pooled from several.
#[derive(Clone, Default)]
pub struct Turns(pub(crate) Vec<Grade>);

impl Turns {
    pub fn pool(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn quality(&self) -> Option<u8> {
        quality(&Vec::from_iter(&self.0))
    }

    pub fn most_missed(&self) -> Option<Tip> {
        most_missed(&Vec::from_iter(&self.0)).map(tip)
    }
}

/// A mistake in words. `turn` counts the player's own turns, from 1.
pub(crate) fn describe(grade: &Grade, turn: usize) -> Option<Words> {
    let did = match grade.orders.iter().filter(|order| matches!(order, Order::Launch(_))).count() {
        0 => "sail",
        launches if launches == grade.orders.len() => "launch",
        _ => "both",
    };
    Some(words!(
        "advice-costliest",
        did,
        turn,
        level = grade.moment.race.level,
        before = percent(grade.best),
        after = percent(grade.played),
        slip = slip(grade.missed?),
    ))
}
