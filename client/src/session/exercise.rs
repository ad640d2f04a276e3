//! A problem as a person works at it. The lesson, the puzzle and a review's mistakes are all made of these.

use protocol::{Advice, Order, Problem, Review, Seat};
use review::Date;

use crate::files::Progress;
use crate::text;

/// How many wrong tries a lesson allows before it points at its answer.
const WRONG_TRIES: u32 = 2;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub title: String,
    pub prompt: String,
    pub problem: Problem,
    /// The order that was given in the match.
    pub played: Option<Advice>,
    pub state: ExerciseState,
    /// The day whose streak a puzzle counts for.
    pub date: Option<Date>,
    /// Whether seeing the answer would end a streak.
    pub is_streak_at_stake: bool,
    tries_before_help: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum ExerciseState {
    Untried,
    Wrong(Advice),
    Solved(Advice),
    AnswerShown,
}

impl Exercise {
    fn new(title: String, prompt: String, problem: Problem) -> Self {
        Self {
            title,
            prompt,
            problem,
            played: None,
            state: ExerciseState::Untried,
            date: None,
            is_streak_at_stake: false,
            tries_before_help: None,
        }
    }

    pub fn lessons() -> Vec<Self> {
        let lessons = review::lessons();
        let count = lessons.len();
        let lesson = |(number, problem): (u32, Problem)| {
            let prompt = problem.prompt.clone().unwrap_or_default();
            let title = format!("How to play, {number} of {count}");
            Self { tries_before_help: Some(WRONG_TRIES), ..Self::new(title, prompt, problem) }
        };
        (1..).zip(lessons).map(lesson).collect()
    }

    pub fn puzzle(date: Date, problem: Problem, progress: &Progress) -> Self {
        let prompt = problem.prompt.clone().unwrap_or("One order is clearly the best. Find it!".into());
        Self {
            date: Some(date),
            is_streak_at_stake: progress.is_streak_at_stake(crate::files::here(date)),
            ..Self::new(format!("The puzzle of {date}"), prompt, problem)
        }
    }

    /// A review's mistakes, with the viewer's own first.
    pub fn mistakes(review: &Review, me: Option<Seat>) -> Vec<Self> {
        let exercise = |(number, mistake): (u32, &protocol::Mistake)| {
            let count = review.mistakes.len();
            let level = mistake.problem.moment.race.level;
            let name = text::review::name(review, mistake.problem.moment.next.seat);
            let title = format!("{number} of {count}: {name}, level {level}");
            let prompt = text::review::mistake_prompt(review, mistake, me);
            Self { played: Some(mistake.played.clone()), ..Self::new(title, prompt, mistake.problem.clone()) }
        };
        let mut mistakes: Vec<_> = review.mistakes.iter().collect();
        mistakes.sort_by_key(|mistake| me != Some(mistake.problem.moment.next.seat));
        (1..).zip(mistakes).map(exercise).collect()
    }

    /// Tries an order. One that is not legal costs no try.
    pub fn attempt(&mut self, order: Order) -> Result<(), &'static str> {
        self.state = match review::judge(&self.problem, &[order]).or(Err("That order is not allowed."))? {
            protocol::Verdict::Right(advice) => ExerciseState::Solved(advice),
            protocol::Verdict::Wrong(advice) => ExerciseState::Wrong(advice),
            protocol::Verdict::Unfinished(_) => ExerciseState::AnswerShown,
        };
        self.tries_before_help = self.tries_before_help.map(|left| left.saturating_sub(1));
        Ok(())
    }

    pub fn is_lesson(&self) -> bool {
        self.tries_before_help.is_some()
    }

    pub fn is_pointing(&self) -> bool {
        self.tries_before_help == Some(0)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, ExerciseState::Solved(_))
    }

    /// The right order, once it has been found or shown.
    pub fn answer(&self) -> Option<&Advice> {
        match &self.state {
            ExerciseState::Solved(advice) => Some(advice),
            ExerciseState::AnswerShown => Some(&self.problem.best),
            ExerciseState::Untried | ExerciseState::Wrong(_) => None,
        }
    }
}
