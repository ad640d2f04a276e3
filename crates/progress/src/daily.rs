//! How a player did at one daily puzzle, over all the times that they opened it.

use review::Date;

use crate::{Fact, Progress};

/// The most wrong tries at one puzzle that are kept.
const MOST_MISSES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub misses: usize,
    pub is_solved: bool,
}

impl Progress {
    /// Whether the first try at a rated puzzle solved it, if there has been one.
    pub fn first_try(&self, puzzle: &str) -> Option<bool> {
        let &Fact::Attempt { is_solved, .. } = self.get(&format!("attempt/{puzzle}"))? else { return None };
        Some(is_solved)
    }

    /// Notes a wrong try, unless the result is settled.
    pub fn note_miss(&mut self, date: Date) {
        let misses = self.misses(date);
        if self.settled(date).is_none() && misses < MOST_MISSES {
            self.note(format!("miss/{date}/{misses}"), Fact::Miss);
        }
    }

    /// `is_found` says whether the answer has just been found, and not shown.
    pub fn daily_result(&self, date: Date, is_found: bool) -> DailyResult {
        let is_solved = self.settled(date).unwrap_or(is_found);
        // A past day's answer that was shown first counts as a miss.
        let least = usize::from(is_solved && self.first_try(&date.to_string()) == Some(false));
        DailyResult { misses: self.misses(date).max(least), is_solved }
    }

    /// Whether it was solved, once no later visit can change that: it ended on its own day, or the first try was right.
    fn settled(&self, date: Date) -> Option<bool> {
        match self.puzzle_of(date.days_since_1970) {
            Some(&Fact::Puzzle { is_solved, .. }) => Some(is_solved),
            _ => self.first_try(&date.to_string()).filter(|&is_solved| is_solved),
        }
    }

    fn misses(&self, date: Date) -> usize {
        (0..MOST_MISSES).filter(|miss| self.get(&format!("miss/{date}/{miss}")).is_some()).count()
    }
}

#[test]
fn wrong_tries_count_until_the_result_is_settled() {
    let date = "2027-01-01".parse().unwrap();
    let mut progress = Progress::default();
    progress.note_attempt("2027-01-01", Some(900), false, 0);
    (0..3).for_each(|_| progress.note_miss(date));
    assert_eq!(progress.daily_result(date, false), DailyResult { misses: 3, is_solved: false });
    progress.note_day(crate::LocalDay { date, zone: 0 }, true);
    progress.note_miss(date);
    assert_eq!(progress.daily_result(date, false), DailyResult { misses: 3, is_solved: true });
}
