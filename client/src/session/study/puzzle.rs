//! What a puzzle counts for: the player's rating, their streak, and a result to share.

use progress::{Fact, LocalDay};
use review::{Date, PuzzleId};

use super::{MadePuzzle, PendingPuzzle, Stage};
use crate::files::Progress;
use crate::text;

#[derive(Clone, Debug)]
pub struct Puzzle {
    name: String,
    pub(super) title: String,
    /// Absent for one of the player's own mistakes.
    id: Option<PuzzleId>,
    difficulty: Option<u16>,
    /// The day whose streak it counts for.
    day: Option<LocalDay>,
    /// Whether seeing the answer would end a streak.
    pub is_streak_at_stake: bool,
    /// Whether it was solved at the first try, if that was before it was opened this time.
    earlier_try: Option<bool>,
    is_noted: bool,
    rating_before: u16,
    rating: u16,
    /// The streak, once today's puzzle is over and counts.
    streak: Option<u32>,
    /// The puzzle to follow, once this one has been tried.
    pub next: Option<PendingPuzzle>,
}

/// Whether the first try at a rated puzzle solved it, if there has been one.
pub fn first_try(progress: &Progress, name: &str) -> Option<bool> {
    let &Fact::Attempt { is_solved, .. } = progress.get(&format!("attempt/{name}"))? else { return None };
    Some(is_solved)
}

impl Puzzle {
    pub(super) fn new(made: &MadePuzzle, progress: &Progress, today: LocalDay, now: u64) -> Self {
        let id = made.name.parse().ok();
        let title = match (id, progress.get(&made.name)) {
            (Some(PuzzleId::Daily(date)), _) => format!("The puzzle of {date}"),
            (_, Some(&Fact::Mistake { at, .. })) => text::puzzle::own_game(now.saturating_sub(at)),
            _ => format!("Puzzle {}", made.name),
        };
        let day = (id == Some(PuzzleId::Daily(today.date))).then_some(today);
        let rating = progress.report(now).rating;
        Self {
            name: made.name.clone(),
            title,
            id,
            difficulty: made.problem.rating,
            day,
            is_streak_at_stake: day.is_some_and(|day| progress.is_streak_at_stake(day)),
            earlier_try: first_try(progress, &made.name),
            is_noted: false,
            rating_before: rating,
            rating,
            streak: None,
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
        if let Some(day) = self.day.filter(|_| stage.is_over()) {
            progress.note_day(day, is_solved);
            self.streak = progress.has_solved(day.date).then(|| progress.streak(day));
        }
    }

    pub fn date(&self) -> Option<Date> {
        let PuzzleId::Daily(date) = self.id? else { return None };
        Some(date)
    }

    pub fn is_past(&self) -> bool {
        self.date().is_some() && self.day.is_none()
    }

    pub fn id(&self) -> Option<PuzzleId> {
        self.id
    }

    /// The player's rating, and how this puzzle has moved it.
    pub fn rating(&self) -> String {
        let rating = self.rating;
        match i32::from(rating) - i32::from(self.rating_before) {
            _ if self.difficulty.is_none() => "This one is not rated.".into(),
            _ if self.earlier_try.is_some() => format!("Your rating stays {rating}."),
            0 => format!("Your rating is {rating}."),
            gain @ 1.. => format!("Your rating is {rating}, up {gain}."),
            loss => format!("Your rating is {rating}, down {}.", -loss),
        }
    }

    /// What today's puzzle did for the streak, once it is over.
    pub fn streak(&self) -> Option<String> {
        self.day.map(|_| match self.streak {
            Some(days) => format!("Your streak is {}.", text::count(days, "day")),
            None => "The answer was shown, so today does not count.".into(),
        })
    }

    /// The result of a daily puzzle. Opening it again does not wipe out a wrong try, or today's shown answer.
    pub(super) fn share(&self, wrong_tries: u32, is_solved: bool) -> Option<String> {
        let is_solved = if self.day.is_some() { self.streak.is_some() } else { is_solved };
        let wrong_before = u32::from(is_solved && self.earlier_try == Some(false));
        Some(text::puzzle::share(
            self.date()?,
            wrong_tries + wrong_before,
            is_solved,
            self.streak.unwrap_or(0),
        ))
    }
}
