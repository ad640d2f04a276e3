//! One problem as a person works at it: their tries, its answer, and playing on from it.

use protocol::{Advice, Moment, Order, Practice, Problem, Race, Seat, Verdict};
use words::{Label, Words, say};

use super::puzzle::Puzzle;
use super::{Answer, Task};

/// How many wrong tries a lesson allows before it points at its answer.
const TRIES_BEFORE_HELP: u32 = 2;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub title: String,
    pub prompt: String,
    pub problem: Problem,
    pub kind: Kind,
    pub stage: Stage,
    /// The first of two orders, and the moment that it has led to.
    pub first: Option<(Order, Moment)>,
    /// While the player plays on: the race before their last order, and what followed.
    pub practice: Option<(Race, Practice)>,
    wrong_tries: u32,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Lesson,
    Puzzle(Box<Puzzle>),
    /// A review's mistake, with the turn that was played and whether the viewer played it.
    Mistake(Advice, bool),
    Find,
}

#[derive(Clone, Debug)]
pub enum Stage {
    Trying,
    Wrong(Advice),
    Solved(Advice),
    Shown,
}

/// A turn whose line can be played out.
pub struct ShownTurn<'a> {
    pub label: Label,
    pub advice: &'a Advice,
    pub is_good: bool,
}

impl Stage {
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Solved(_) | Self::Shown)
    }
}

impl Exercise {
    pub(super) fn new(title: String, prompt: String, problem: Problem, kind: Kind) -> Self {
        let stage = if matches!(kind, Kind::Find) { Stage::Shown } else { Stage::Trying };
        Self { title, prompt, problem, kind, stage, first: None, practice: None, wrong_tries: 0 }
    }

    pub fn lessons() -> Vec<Self> {
        let lessons = review::lessons();
        let count = lessons.len();
        let lesson = |(number, problem): (u32, Problem)| {
            let prompt = problem.prompt.clone().unwrap_or_default().into();
            Self::new(say!("lesson-title", number, count), prompt, problem, Kind::Lesson)
        };
        (1..).zip(lessons).map(lesson).collect()
    }

    pub fn seat(&self) -> Seat {
        self.problem.moment.next.seat
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.kind, Kind::Lesson)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        let Kind::Puzzle(puzzle) = &self.kind else { return None };
        Some(puzzle)
    }

    /// Whether a lesson points at its answer.
    pub fn is_pointing(&self) -> bool {
        self.is_lesson() && self.wrong_tries >= TRIES_BEFORE_HELP
    }

    pub fn is_streak_at_stake(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.is_streak_at_stake)
    }

    /// Where the player's next order would be given.
    pub fn awaited(&self) -> Option<&Moment> {
        match (&self.practice, &self.first) {
            (Some((_, practice)), _) => practice.moment.as_ref(),
            _ if self.stage.is_over() => None,
            (None, Some((_, moment))) => Some(moment),
            (None, None) => Some(&self.problem.moment),
        }
    }

    /// The task of giving an order. `seed` fixes the dice that follow it in practice.
    pub fn give(&self, order: Order, seed: u32) -> Option<Task> {
        let moment = self.awaited()?;
        Some(if self.practice.is_some() {
            Task::Practise(moment.clone().into(), vec![order], seed)
        } else {
            Task::Judge(self.problem.clone().into(), [self.given(), vec![order]].concat())
        })
    }

    /// The orders that have been given so far in this try.
    fn given(&self) -> Vec<Order> {
        self.first.iter().map(|it| it.0).collect()
    }

    /// Takes back a first order, or a wrong try.
    pub fn start_again(&mut self) {
        self.first = None;
        if !self.stage.is_over() {
            self.stage = Stage::Trying;
        }
    }

    /// Whether the player may play on. In a puzzle that would be a way to try it for free.
    pub fn may_play_on(&self) -> bool {
        match self.kind {
            _ if self.practice.is_some() => false,
            Kind::Lesson => false,
            Kind::Puzzle(_) => self.stage.is_over(),
            Kind::Mistake(..) | Kind::Find => true,
        }
    }

    /// The task of playing on from one of [`Self::turns`], or from the board as it stands if there is no such turn.
    pub fn play_on(&self, turn: usize, seed: u32) -> Option<Task> {
        let orders = self.turns().get(turn).map_or(self.given(), |turn| turn.advice.orders());
        self.may_play_on().then(|| Task::Practise(self.problem.moment.clone().into(), orders, seed))
    }

    /// An order that is not legal gives the reason, and costs no try.
    pub(super) fn receive(&mut self, answer: Answer) -> Result<(), String> {
        (self.stage, self.first) = match answer {
            Answer::Refused(refusal) => return Err(refusal.into()),
            Answer::Practised(before, practice) => {
                self.practice = Some((before, practice));
                return Ok(());
            }
            Answer::Judged(orders, Verdict::Unfinished(moment)) => {
                (Stage::Trying, orders.first().map(|&order| (order, moment)))
            }
            Answer::Judged(_, Verdict::Right(advice)) => (Stage::Solved(advice), None),
            Answer::Judged(_, Verdict::Wrong(advice)) => {
                self.wrong_tries += 1;
                (Stage::Wrong(advice), None)
            }
            Answer::Revealed => (Stage::Shown, None),
        };
        Ok(())
    }

    /// The turns to show now: a wrong try alone, or the answer and the turn that it is set against.
    pub fn turns(&self) -> Vec<ShownTurn<'_>> {
        let (label, advice) = match (&self.stage, &self.kind) {
            (Stage::Trying, _) => return Vec::new(),
            (Stage::Wrong(advice), _) => {
                return vec![ShownTurn { label: Label("study-label-wrong"), advice, is_good: false }];
            }
            (Stage::Solved(advice), _) => (Label("study-label-solved"), advice),
            (Stage::Shown, Kind::Find) => (Label("study-label-found"), &self.problem.best),
            (Stage::Shown, _) => (Label("study-label-best"), &self.problem.best),
        };
        let worse = match &self.kind {
            Kind::Mistake(played, true) => Some((Label("study-label-own"), played)),
            Kind::Mistake(played, false) => Some((Label("study-label-played"), played)),
            _ => self.problem.worse.first().map(|worse| (Label("study-label-worse"), worse)),
        };
        let worse = worse.map(|(label, advice)| ShownTurn { label, advice, is_good: false });
        [ShownTurn { label, advice, is_good: true }].into_iter().chain(worse).collect()
    }

    /// Says what the dice in the lines are. Another right turn than the best is played out with dice of its own.
    pub fn dice(&self) -> String {
        match self.turns().as_slice() {
            [answer, _] if answer.advice.line == self.problem.best.line => say!("study-dice-same"),
            _ => say!("study-dice"),
        }
    }

    /// The idea's title, once the answer is known.
    pub fn idea(&self) -> Option<&Words> {
        if self.stage.is_over() { Some(&self.problem.tip.as_ref()?.title) } else { None }
    }

    /// The result of a daily puzzle that is over, as text that spoils nothing.
    pub fn share(&self) -> Option<String> {
        self.puzzle()?.shared.clone()
    }
}
