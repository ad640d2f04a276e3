//! The review of a finished match, made one turn at a time so that a server can share out the work.

use std::cmp::Reverse;

use captain::Effort;
use protocol::{Action, Event, Find, Happening, Mistake, Name, Order, Outcome, RaceTerms, Review, Seat};
use room::Room;
use room::audit::{AuditError, audit};
use room::record::Record;
use words::{Words, words};

use crate::candidate::{Rater, percent};
use crate::grade::{Grade, Grades, SMALLEST_FIND};
use crate::graph::Graph;
use crate::level::Level;
use crate::marks::{Marks, costliest};
use crate::problem::{pose, problem};
use crate::summary::summary;

/// The most events in a match that is reviewed, which bounds the work. All ten levels take about a third of this.
pub const MAX_EVENTS: usize = 2500;
/// The most mistakes that are shown for each player.
const MISTAKES_SHOWN: usize = 3;
/// The most turns of each player that get a deeper look. The costliest are nearly always confirmed.
const SUSPECTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Words::from(self))]
pub enum ReviewError {
    Unfinished,
    NoRace,
    TooLong,
    Newer,
    Unsound,
}

impl From<ReviewError> for Words {
    fn from(error: ReviewError) -> Self {
        match error {
            ReviewError::Unfinished => words!("advice-review-unfinished"),
            ReviewError::NoRace => words!("advice-review-no-race"),
            ReviewError::TooLong => words!("advice-review-too-long", events = MAX_EVENTS.to_string()),
            ReviewError::Newer => words!("advice-review-newer"),
            ReviewError::Unsound => words!("advice-review-unsound"),
        }
    }
}

pub struct Reviewer {
    names: [Name; 2],
    terms: RaceTerms,
    outcome: Outcome,
    events: Vec<Event>,
    room: Room,
    graph: Graph,
    grades: [Grades; 2],
    /// What is left to do once the whole match is graded, the next task last.
    tasks: Vec<ReviewTask>,
    mistakes: Vec<Mistake>,
    finds: Vec<Find>,
}

#[derive(Clone, Copy)]
enum ReviewTask {
    /// Looks deeper at the turn that has this place among the seat's grades.
    Confirm(Seat, usize),
    /// Explains the seat's mistake of this rank.
    Explain(Seat, usize),
    Praise(Seat),
}

/// The whole review at once.
pub fn review(record: Record) -> Result<Review, ReviewError> {
    let mut reviewer = Reviewer::new(record)?;
    while reviewer.step() {}
    Ok(reviewer.finish())
}

impl Reviewer {
    pub fn new(record: Record) -> Result<Self, ReviewError> {
        if record.events.len() > MAX_EVENTS {
            return Err(ReviewError::TooLong);
        }
        let end = audit(&record).map_err(|why| match why {
            AuditError::Unfinished => ReviewError::Unfinished,
            AuditError::Newer => ReviewError::Newer,
            _ => ReviewError::Unsound,
        })?;
        let (Some(terms), Some(_), [a, b], Some(outcome)) =
            (end.terms.race(), &end.race, &end.players[..], &end.result)
        else {
            return Err(ReviewError::NoRace);
        };
        Ok(Self {
            names: [a.name.clone(), b.name.clone()],
            terms,
            outcome: outcome.clone(),
            events: record.events,
            room: Room::open(record.header),
            graph: Graph::default(),
            grades: Default::default(),
            tasks: Vec::new(),
            mistakes: Vec::new(),
            finds: Vec::new(),
        })
    }

    /// Does a little more of the work, and says whether there was any.
    pub fn step(&mut self) -> bool {
        if self.take_action() {
            if self.room.result.is_some() {
                self.plan();
            }
            return true;
        }
        let Some(task) = self.tasks.pop() else { return false };
        match task {
            ReviewTask::Confirm(seat, place) => self.grades[seat].0[place].deepen(),
            ReviewTask::Explain(seat, rank) => self.mistakes.extend(self.explain(seat, rank)),
            ReviewTask::Praise(seat) => self.finds.extend(self.praise(seat)),
        }
        true
    }

    /// As [`Self::step`], but leaves out the lines that explain a turn, which take most of a review's time.
    pub fn step_to_marks(&mut self) -> bool {
        self.tasks.retain(|task| matches!(task, ReviewTask::Confirm(..)));
        self.step()
    }

    /// The grades alone. They give the figures that the whole review has.
    pub fn marks(self) -> Marks {
        let grades = self.grades.clone();
        Marks { summary: self.finish().summary, costliest: grades.each_ref().map(costliest), grades }
    }

    pub fn finish(mut self) -> Review {
        self.grades.iter().flat_map(|grades| &grades.0).for_each(|grade| self.graph.correct(grade));
        self.mistakes.sort_by_key(|mistake| (Reverse(mistake.cost), mistake.seq));
        let points = |chance: f64| (100.0 * chance).round() as i16;
        let grades = self.grades.each_ref();
        let review = Review {
            room: self.room.room.clone(),
            summary: Words::default(),
            quality: grades.map(Grades::quality),
            missed: grades.map(Grades::most_missed),
            chances: self.graph.chances(),
            luck: Seat::BOTH.map(|seat| points(self.graph.luck(seat))),
            play: grades.map(|grades| -points(grades.0.iter().map(Grade::cost).sum())),
            names: self.names,
            terms: self.terms,
            mistakes: self.mistakes,
            finds: self.finds,
        };
        Review { summary: summary(&review, &self.outcome), ..review }
    }

    /// Takes in the events up to the next awaited action, and says whether there were any. The audit has shown that
    /// events are numbered from 1 with no gap.
    fn take_action(&mut self) -> bool {
        let Some(first) = self.events.get(self.room.seq as usize) else { return false };
        let thrower = if let Happening::Rolled { seat, .. } = first.what { Some(seat) } else { None };
        while let Some(event) = self.events.get(self.room.seq as usize) {
            if self.room.apply(event).is_err() {
                return false;
            }
            if event.next.is_some() {
                break;
            }
        }
        self.graph.add(&self.room, thrower);
        if let Some(seat) = thrower
            && let Some(grade) = self.grade()
        {
            self.grades[seat].0.push(grade);
        }
        true
    }

    /// Grades the turn that the latest throw began, if it was played to its end.
    fn grade(&self) -> Option<Grade> {
        let moment = self.room.moment().filter(|it| it.next.action != Action::Roll)?;
        let orders = self.events.iter().skip(self.room.seq as usize).map_while(|event| match event.what {
            Happening::Moved { direction, .. } => Some(Order::Sail(direction)),
            Happening::Launched { target, .. } => Some(Order::Launch(target)),
            _ => None,
        });
        Grade::new(self.room.seq + 1, moment, orders.collect(), Effort::EXPERT)
    }

    fn plan(&mut self) {
        let mut tasks = Vec::new();
        for seat in Seat::BOTH {
            tasks.extend(
                self.grades[seat]
                    .mistakes()
                    .into_iter()
                    .take(SUSPECTS)
                    .map(|at| ReviewTask::Confirm(seat, at)),
            );
            tasks.extend((0..MISTAKES_SHOWN).map(|rank| ReviewTask::Explain(seat, rank)));
            tasks.push(ReviewTask::Praise(seat));
        }
        self.tasks = tasks.into_iter().rev().collect();
    }

    fn explain(&self, seat: Seat, rank: usize) -> Option<Mistake> {
        let grade = &self.grades[seat].0[*self.grades[seat].mistakes().get(rank)?];
        let cost = percent(grade.match_of_a(grade.best)).abs_diff(percent(grade.match_of_a(grade.played)));
        if cost == 0 || grade.effort != Effort::DEEP {
            return None;
        }
        let problem = problem(&grade.moment, &grade.orders).ok()?;
        Some(Mistake { seq: grade.seq, cost, played: problem.worse.first()?.clone(), problem })
    }

    fn praise(&self, seat: Seat) -> Option<Find> {
        let gain = |grade: &Grade| 2.0 * grade.played - grade.obvious[0] - grade.obvious[1];
        let finds = self.grades[seat].0.iter().filter(|grade| grade.is_find());
        let grade = finds.max_by(|a, b| gain(a).total_cmp(&gain(b)))?;
        let level = Level::at(&grade.moment).ok()?;
        let mut rater = Rater::new(&level, Effort::DEEP).ok()?;
        let played = rater.rate(&grade.orders).ok()?;
        let obvious = rater.obvious()?.into_iter().find(|it| played.chance - it.chance >= SMALLEST_FIND)?;
        let is_best = played.is_as_good_as(&rater.best().ok()?);
        is_best.then(|| Find {
            seq: grade.seq,
            problem: pose(grade.moment.clone(), &level, &played, &[], &obvious),
        })
    }
}
