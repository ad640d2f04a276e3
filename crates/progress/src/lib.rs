//! What a player has done. Only facts are kept, each once under its id, so two devices merge by taking each other's.
//! Ratings, streaks and stars are worked out from them.
//!
//! This crate is internal: its items may change in any release.

mod daily;
mod fact;
mod report;
mod streak;

use std::collections::BTreeMap;

use captain::{Captain, LADDER};
use protocol::{Review, Seat};
use serde::{Deserialize, Serialize};

pub use crate::daily::DailyResult;
pub use crate::fact::{Fact, GameResult};
pub use crate::streak::LocalDay;

/// How many of a match's mistakes come back as puzzles.
const MISTAKES_KEPT: usize = 2;
pub const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress {
    facts: BTreeMap<String, Fact>,
}

impl Progress {
    pub fn get(&self, id: &str) -> Option<&Fact> {
        self.facts.get(id)
    }

    pub fn facts(&self) -> impl Iterator<Item = (&str, &Fact)> {
        self.facts.iter().map(|(id, fact)| (id.as_str(), fact))
    }

    /// Keeps a fact, unless there is one with that id.
    pub fn note(&mut self, id: impl Into<String>, fact: Fact) {
        self.facts.entry(id.into()).or_insert(fact);
    }

    pub fn forget(&mut self, id: &str) {
        self.facts.remove(id);
    }

    /// Takes in another device's facts, and says how many were news. A day that either solved counts as solved.
    pub fn merge(&mut self, other: Self) -> usize {
        let is_solved = |fact: &Fact| matches!(fact, Fact::Puzzle { is_solved: true, .. });
        let is_news =
            |(id, fact): &(String, Fact)| self.get(id).is_none_or(|own| is_solved(fact) && !is_solved(own));
        let news = Vec::from_iter(other.facts.into_iter().filter(is_news));
        let count = news.len();
        self.facts.extend(news);
        count
    }

    pub fn has_seen_lesson(&self) -> bool {
        self.get("lesson").is_some()
    }

    pub fn note_lesson(&mut self) {
        self.note("lesson", Fact::Lesson);
    }

    /// Notes the first whole try at a puzzle, or that its answer was shown. `puzzle` is as [`protocol::Report::next`] gives
    /// it. A rated puzzle counts once, and a mistake once a day.
    pub fn note_attempt(&mut self, puzzle: &str, rating: Option<u16>, is_solved: bool, at: u64) {
        let day = if rating.is_some() { String::new() } else { format!("/{}", at / DAY_MILLIS) };
        self.note(
            format!("attempt/{puzzle}{day}"),
            Fact::Attempt { puzzle: puzzle.into(), rating, is_solved, at },
        );
    }

    /// Notes how `seat` played in a match of their own, and their costliest mistakes.
    pub fn note_review(&mut self, review: &Review, seat: Seat, at: u64) {
        let room = review.room.to_string();
        let own = review.mistakes.iter().filter(|mistake| mistake.problem.moment.next.seat == seat);
        for mistake in own.take(MISTAKES_KEPT) {
            let moment = Some(Box::new(mistake.problem.moment.clone()));
            self.note(
                format!("mistake/{room}/{}", mistake.seq),
                Fact::Mistake { at, moment, orders: mistake.played.orders() },
            );
        }
        if let Some(quality) = review.quality[seat] {
            let missed = review.missed[seat].as_ref().map(|tip| tip.idea);
            self.note(format!("play/{room}/{}", seat as u8), Fact::Play { room, seat, at, quality, missed });
        }
    }

    pub fn has_beaten(&self, captain: &Captain) -> bool {
        self.wins_over(captain).next().is_some()
    }

    /// Whether a win over this captain had no hints.
    pub fn has_stars(&self, captain: &Captain) -> bool {
        self.wins_over(captain).any(|has_hints| !has_hints)
    }

    /// The first captain who is unbeaten, until the voyage is over.
    pub fn next_captain(&self) -> Option<&'static Captain> {
        LADDER.iter().find(|captain| !self.has_beaten(captain))
    }

    pub fn may_challenge(&self, captain: &Captain) -> bool {
        self.has_beaten(captain) || self.next_captain().is_some_and(|next| next.id == captain.id)
    }

    /// For each win over this captain, whether it had hints.
    fn wins_over(&self, captain: &Captain) -> impl Iterator<Item = bool> {
        self.facts.values().filter_map(|fact| match fact {
            Fact::Race { outcome: GameResult::Won, captain: Some(id), has_hints, .. } if id == captain.id => {
                Some(*has_hints)
            }
            Fact::Captain { captain: id } if id == captain.id => Some(false),
            _ => None,
        })
    }
}
