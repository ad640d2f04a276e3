//! A fact worth pointing out, and the few rows that prove it.

use words::Words;

use crate::{Candidates, CodeFact, is_large, shortcut};

/// How many facts compete for the shortest proof, in a small game.
const RIVALS: usize = 6;
/// How many rows a proof tries to do without, in a large game. Each attempt counts the codes again.
const ATTEMPTS_IF_LARGE: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub fact: CodeFact,
    /// The indices of the rows, ascending. The fact holds for every code that fits these rows alone.
    pub rows: Vec<usize>,
    /// How to see it without trying codes, if there is a way.
    pub shortcut: Option<Words>,
}

impl Candidates {
    /// What to point out to a player who has crossed these numbers out. `None` if nothing is certain that they do
    /// not know, or if the game is won.
    pub fn deduce(&self, crossed: &[u8]) -> Option<Deduction> {
        let (last, earlier) = self.clues.split_last()?;
        if last.exact == self.terms.length {
            return None;
        }
        let (new, old) = self.facts_since(&Self::new(self.terms, earlier));
        let is_known = |fact: &CodeFact| matches!(fact, CodeFact::Absent(number) if crossed.contains(number));
        let facts = new.iter().chain(&old).copied().filter(|fact| !is_known(fact));
        // A wrong crossing-out comes first, then news, then what settles a number or a place. A small fact that
        // is hard to see comes last.
        let rank = |fact: &CodeFact| match fact {
            CodeFact::Present(number) | CodeFact::At { number, .. } if crossed.contains(number) => 0,
            CodeFact::NotAt { .. } if shortcut::find(&self.clues, *fact).is_none() => 5,
            _ => 1 + 2 * u8::from(old.contains(fact)) + u8::from(matches!(fact, CodeFact::NotAt { .. })),
        };
        let best = facts.clone().map(|fact| rank(&fact)).min()?;
        let facts = facts.filter(|fact| rank(fact) == best);

        let shortest = |deduction: &Deduction| deduction.rows.len();
        let easy = facts.clone().filter_map(|fact| {
            let (shortcut, rows) = shortcut::find(&self.clues, fact)?;
            Some(Deduction { fact, rows, shortcut: Some(shortcut) })
        });
        let rivals = if is_large(self.terms) { 1 } else { RIVALS };
        easy.min_by_key(shortest)
            .or_else(|| facts.take(rivals).map(|fact| self.prove(fact)).min_by_key(shortest))
    }

    /// Finds few rows that prove `fact`. It leaves out each row in turn, and puts it back if the fact goes with it.
    fn prove(&self, fact: CodeFact) -> Deduction {
        let mut rows: Vec<usize> = (0..self.clues.len()).collect();
        let attempts = if is_large(self.terms) { ATTEMPTS_IF_LARGE } else { rows.len() };
        for doubted in (0..rows.len()).take(attempts) {
            let others: Vec<usize> = rows.iter().copied().filter(|&row| row != doubted).collect();
            let clues: Vec<_> = others.iter().map(|&row| self.clues[row].clone()).collect();
            if Self::new(self.terms, &clues).certainties().is_some_and(|certain| certain.has(fact)) {
                rows = others;
            }
        }
        Deduction { fact, rows, shortcut: None }
    }
}
