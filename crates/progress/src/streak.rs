//! The days in a row whose puzzle was solved.

use std::iter::successors;

use review::Date;

use crate::{Fact, Progress};

/// The minutes by which summer time moves a zone, which is no journey.
const SUMMER_TIME: i32 = 60;

/// A date where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalDay {
    pub date: Date,
    /// Minutes east of UTC.
    pub zone: i32,
}

impl Progress {
    /// Notes today's puzzle as solved, or as shown. It counts once, so not after its answer has been shown.
    pub fn note_day(&mut self, LocalDay { date, zone }: LocalDay, is_solved: bool) {
        let day = date.days_since_1970;
        self.note(format!("puzzle/{day}"), Fact::Puzzle { day, zone, is_solved });
    }

    pub fn has_solved(&self, date: Date) -> bool {
        self.solved_on(date.days_since_1970).is_some()
    }

    /// A streak stands until a whole day has been missed, and a traveller to the west may have solved tomorrow's puzzle.
    pub fn streak(&self, LocalDay { date, zone }: LocalDay) -> u32 {
        let today = date.days_since_1970;
        let ending_on = |last| successors(last, |&(day, zone)| self.solved_before(day, zone)).count();
        let lasts =
            [self.solved_before(today, zone), self.solved_on(today), self.solved_on(today.saturating_add(1))];
        lasts.into_iter().map(ending_on).max().unwrap_or(0) as u32
    }

    /// Whether seeing today's answer would end a streak.
    pub fn is_streak_at_stake(&self, today: LocalDay) -> bool {
        self.streak(today) > 0 && self.puzzle_of(today.date.days_since_1970).is_none()
    }

    pub(crate) fn puzzle_of(&self, day: u32) -> Option<&Fact> {
        self.get(&format!("puzzle/{day}"))
    }

    /// That day and the zone that it was solved in, if it was.
    fn solved_on(&self, day: u32) -> Option<(u32, i32)> {
        let &Fact::Puzzle { zone, is_solved: true, .. } = self.puzzle_of(day)? else { return None };
        Some((day, zone))
    }

    /// The solved day that leads to `day`: the one before, or the one before that if a journey east skipped a date.
    fn solved_before(&self, day: u32, zone: i32) -> Option<(u32, i32)> {
        let yesterday = day.checked_sub(1)?;
        if self.puzzle_of(yesterday).is_some() {
            return self.solved_on(yesterday);
        }
        self.solved_on(yesterday.checked_sub(1)?)
            .filter(|&(_, earlier)| zone.saturating_sub(earlier) > SUMMER_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(days_since_1970: u32, zone: i32) -> LocalDay {
        LocalDay { date: Date { days_since_1970 }, zone }
    }

    #[test]
    fn a_streak_outlasts_a_wrong_clock_and_a_flight_to_the_west() {
        let mut progress = Progress::default();
        for date in [100, 101, 9000, 0, 102] {
            progress.note_day(day(date, 0), true);
        }
        assert_eq!([101, 102, 103].map(|date| progress.streak(day(date, 0))), [3, 3, 3]);
        progress.note_day(day(104, 0), true);
        assert!(progress.is_streak_at_stake(day(103, 0)));
        progress.note_day(day(103, 0), true);
        assert_eq!(progress.streak(day(104, 0)), 5);
        assert!(!progress.is_streak_at_stake(day(104, 0)) && !progress.is_streak_at_stake(day(200, 0)));
    }

    #[test]
    fn a_date_that_a_flight_to_the_east_skips_is_not_missed() {
        let mut progress = Progress::default();
        [100, 101].into_iter().for_each(|date| progress.note_day(day(date, -480), true));
        assert_eq!(progress.streak(day(103, -420)), 0);
        assert_eq!([103, 104].map(|date| progress.streak(day(date, 660))), [2, 0]);
        progress.note_day(day(103, 660), true);
        assert_eq!(progress.streak(day(104, 660)), 3);
    }

    #[test]
    fn a_day_counts_once_and_not_after_its_answer() {
        let mut progress = Progress::default();
        for (date, is_solved) in [(10, true), (10, true), (11, true), (12, false), (12, true)] {
            progress.note_day(day(date, 0), is_solved);
        }
        assert_eq!([11, 12, 13].map(|date| progress.streak(day(date, 0))), [2, 2, 0]);
        progress.note_day(day(13, 0), true);
        assert_eq!(progress.streak(day(13, 0)), 1);
    }
}
