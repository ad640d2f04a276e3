//! What a puzzle counts for: the player's rating, their streak, and a result to share.

use progress::{Fact, LocalDay};
use review::{Date, PuzzleId};
use words::say;

use super::{MadePuzzle, PendingPuzzle, Stage};
use crate::files::Progress;
use crate::text;

#[derive(Clone, Debug)]
pub struct Puzzle {
    name: String,
    pub(super) title: String,
    difficulty: Option<u16>,
    /// The day whose streak it counts for.
    day: Option<LocalDay>,
    /// Whether seeing the answer would end a streak.
    pub is_streak_at_stake: bool,
    /// Whether it had its first try before it was opened this time.
    was_tried: bool,
    is_noted: bool,
    rating_before: u16,
    rating: u16,
    /// The streak, once today's puzzle is over and counts.
    streak: Option<u32>,
    /// The result of a daily puzzle that is over, as text that spoils nothing.
    pub(super) shared: Option<String>,
    /// The puzzle to follow, once this one has been tried.
    pub next: Option<PendingPuzzle>,
}

impl Puzzle {
    pub(super) fn new(made: &MadePuzzle, progress: &Progress, today: LocalDay, now: u64) -> Self {
        let id = made.name.parse().ok();
        let title = match (id, progress.get(&made.name)) {
            (Some(PuzzleId::Daily(date)), _) => say!("puzzle-daily-title", date = date.to_string()),
            (_, Some(&Fact::Mistake { at, .. })) => text::puzzle::own_game(now.saturating_sub(at)),
            _ => say!("puzzle-title", name = &made.name),
        };
        let day = (id == Some(PuzzleId::Daily(today.date))).then_some(today);
        let rating = progress.report(now).rating;
        Self {
            name: made.name.clone(),
            title,
            difficulty: made.problem.rating,
            day,
            is_streak_at_stake: day.is_some_and(|day| progress.is_streak_at_stake(day)),
            was_tried: progress.first_try(&made.name).is_some(),
            is_noted: false,
            rating_before: rating,
            rating,
            streak: None,
            shared: None,
            next: None,
        }
    }

    /// Notes a whole try, or that the answer was shown. Only the first moves the rating.
    pub(super) fn note(&mut self, stage: &Stage, progress: &mut Progress, now: u64) {
        let is_solved = matches!(stage, Stage::Solved(_));
        if !std::mem::replace(&mut self.is_noted, true) {
            progress.note_attempt(&self.name, self.difficulty, is_solved, now);
            self.rating = progress.report(now).rating;
        }
        let Some(date) = self.date() else { return };
        if !stage.is_over() {
            return progress.note_miss(date);
        }
        if let Some(day) = self.day {
            progress.note_day(day, is_solved);
            self.streak = progress.has_solved(date).then(|| progress.streak(day));
        }
        let result = progress.daily_result(date, is_solved);
        self.shared = Some(text::puzzle::share(date, result, self.streak.unwrap_or(0)));
    }

    pub fn date(&self) -> Option<Date> {
        let PuzzleId::Daily(date) = self.id()? else { return None };
        Some(date)
    }

    pub fn is_past(&self) -> bool {
        self.date().is_some() && self.day.is_none()
    }

    /// `None` for one of the player's own mistakes.
    pub fn id(&self) -> Option<PuzzleId> {
        self.name.parse().ok()
    }

    /// The player's rating, and how this puzzle has moved it.
    pub fn rating(&self) -> String {
        let rating = self.rating.to_string();
        match i32::from(self.rating) - i32::from(self.rating_before) {
            _ if self.difficulty.is_none() => say!("puzzle-unrated"),
            _ if self.was_tried => say!("puzzle-rating-stays", rating),
            0 => say!("puzzle-rating", rating),
            gain @ 1.. => say!("puzzle-rating-up", rating, gain),
            loss => say!("puzzle-rating-down", rating, loss = -loss),
        }
    }

    /// What today's puzzle did for the streak, once it is over.
    pub fn streak(&self) -> Option<String> {
        self.day.map(|_| match self.streak {
            Some(days) => say!("puzzle-streak-now", days),
            None => say!("puzzle-streak-lost"),
        })
    }
}
