//! A good guess, for a bounded amount of work.

use std::iter::repeat_with;

use protocol::{CodeTerms, Guess};
use rand::{Rng, RngExt};

use crate::block;
use crate::code::{self, Code};
use crate::strategy::{ScoredGuess, Scorer, Strategy};
use crate::{Candidates, code_count, ruled_out_by};

/// How many of the possible codes stand for them all.
const SAMPLE: usize = 2000;
/// How many of those are tried as guesses before any climb.
const STARTS: usize = 256;
/// How many answers one hint may work out. Counting work, not time, makes the hint the same on every run.
const EFFORT: usize = 10_000_000;
/// What weighing the parts of a guess costs, in answers.
const OVERHEAD: usize = 50;
const CASUAL_TRIES: usize = 2000;

impl Candidates {
    /// A good guess for the turns that are left, the same for the same clues. `None` if no code remains.
    pub fn hint(&self) -> Option<Vec<u8>> {
        let codes = self.sample(SAMPLE, self.count());
        let turns_left = usize::from(self.terms.turns).saturating_sub(self.clues.len());
        let guess = if codes.len() > 2 { choose(self.terms, &codes, turns_left) } else { *codes.first()? };
        Some(code::numbers(&guess).collect())
    }
}

/// A guess that takes no skill: the first random code that fits the clues, or any if none is soon found.
pub fn casual_guess(terms: CodeTerms, clues: &[Guess], rng: &mut impl Rng) -> Vec<u8> {
    let mut draw = || Vec::from_iter((0..terms.length).map(|_| rng.random_range(1..=terms.symbols.max(1))));
    let fitting = repeat_with(&mut draw).take(CASUAL_TRIES).find(|code| ruled_out_by(clues, code).is_none());
    fitting.unwrap_or_else(draw)
}

fn choose(terms: CodeTerms, codes: &[Code], turns_left: usize) -> Code {
    // With one guess to follow, each part is one more code with which the game is won.
    let strategy = if turns_left == 2 { Strategy::MostParts } else { Strategy::Entropy };
    let mut scorer = Scorer::new(strategy, terms.length, codes);
    let mut budget = EFFORT / (codes.len() + OVERHEAD);
    let can_try_all = code_count(terms) <= budget as u64;

    // Possible codes come first, so that they win ties: they may also win the game.
    let step = if can_try_all { 1 } else { codes.len().div_ceil(STARTS) };
    let starts: Vec<Code> = codes.iter().copied().step_by(step).collect();
    let mut best = scorer.improve(ScoredGuess::NONE, &block::pack(&starts));
    if turns_left <= 1 {
        return best.guess;
    }
    if can_try_all {
        return scorer.improve(best, &block::pack(&code::all(terms))).guess;
    }
    for start in [best.guess].into_iter().chain(starts) {
        if budget == 0 || scorer.is_perfect(&best) {
            break;
        }
        let top = climb(terms, &mut scorer, start, &mut budget);
        if top.beats(&best) {
            best = top;
        }
    }
    best.guess
}

/// Moves to the best neighbour until none is better, or until `budget` guesses have been scored.
fn climb(terms: CodeTerms, scorer: &mut Scorer, start: Code, budget: &mut usize) -> ScoredGuess {
    let mut here = ScoredGuess::NONE;
    here.guess = start;
    while *budget > 0 {
        let guesses = neighbours(terms, here.guess);
        *budget = budget.saturating_sub(guesses.len());
        let next = scorer.improve(here, &block::pack(&guesses));
        if !next.beats(&here) {
            break;
        }
        here = next;
    }
    here
}

/// The guess itself, then with one number changed, or two places swapped.
fn neighbours(terms: CodeTerms, guess: Code) -> Vec<Code> {
    let mut found = vec![guess];
    for place in 0..terms.length.into() {
        for number in (1..=terms.symbols).filter(|&number| number != guess[place]) {
            let mut changed = guess;
            changed[place] = number;
            found.push(changed);
        }
        for other in (0..place).filter(|&other| guess[other] != guess[place]) {
            let mut swapped = guess;
            swapped.swap(place, other);
            found.push(swapped);
        }
    }
    found
}
