//! One exercise after another, played with the keys and clicks of a race.

mod controls;
mod draw;
mod reel;
mod side;

use games::rules::ISLANDS;
use protocol::Moment;

use self::reel::Reel;
use super::helm::Helm;
use crate::files::Switch;
use crate::session::study::{self, Answer, Exercise, Stage, Task};
use crate::tui::prelude::*;

/// How long a passage is left to be read, in a line and in practice.
const LINE_PAUSE: Duration = Duration::from_millis(1300);
const PRACTICE_PAUSE: Duration = Duration::from_millis(300);

pub struct Study {
    exercise: Exercise,
    /// The exercises to come, the next one last.
    later: Vec<Exercise>,
    /// What follows the last exercise, or Esc.
    then: Intent,
    escape_hint: Label,
    has_animations: bool,
    helm: Helm,
    /// Which of the exercise's turns is shown.
    turn: usize,
    reel: Option<Reel>,
    /// Whether it has opened on a line, which is to play at the next tick.
    must_start: bool,
    /// Thinking that it wants done on another thread.
    pub task: Option<Task>,
    is_sharing: bool,
    note: Option<String>,
}

impl Study {
    pub fn new(
        mut exercises: Vec<Exercise>,
        then: Intent,
        escape_hint: Label,
        profile: &Profile,
    ) -> Option<Self> {
        exercises.reverse();
        let mut study = Self {
            exercise: exercises.pop()?,
            later: exercises,
            then,
            escape_hint,
            has_animations: profile.is_on(Switch::Animations),
            helm: Helm::default(),
            turn: 0,
            reel: None,
            must_start: false,
            task: None,
            is_sharing: false,
            note: None,
        };
        study.load_reel();
        study.must_start = study.reel.is_some() && study.has_animations;
        Some(study)
    }

    fn is_practice(&self) -> bool {
        self.exercise.practice.is_some()
    }

    /// Whether a wrong try is being played out. A lesson takes the next try at once.
    fn shows_wrong_try(&self) -> bool {
        matches!(self.exercise.stage, Stage::Wrong(_)) && !self.exercise.is_lesson() && !self.is_practice()
    }

    /// The moment on the board, if it takes orders.
    fn awaited(&self) -> Option<&Moment> {
        if self.shows_wrong_try() { None } else { self.exercise.awaited() }
    }

    fn has_missile(&self) -> bool {
        self.awaited().is_some_and(|moment| moment.next.protected.is_some())
    }

    /// Puts the line of the turn that is shown, or of the practice, on the board.
    fn load_reel(&mut self) {
        let exercise = &self.exercise;
        self.helm.aim = None;
        self.reel = match &exercise.practice {
            Some((before, practice)) => Some(Reel::new(before, practice.line.clone(), PRACTICE_PAUSE)),
            None if self.awaited().is_some() => None,
            None => exercise.turns().get(self.turn).and_then(|turn| {
                let mut line = turn.advice.line.clone()?;
                line.passages.truncate(if exercise.is_lesson() { 1 } else { usize::MAX });
                Some(Reel::new(&exercise.problem.moment.race, line, LINE_PAUSE))
            }),
        };
    }

    /// Loads the line, and plays it. One that the player has not just given waits, so that its marks are seen.
    fn start_reel(&mut self, now: Instant) {
        self.load_reel();
        let is_own = self.is_practice() || self.turn == 0 && !matches!(self.exercise.stage, Stage::Shown);
        let must_finish = self.is_practice() || self.exercise.is_lesson();
        match &mut self.reel {
            Some(reel) if self.has_animations => {
                reel.play(if is_own { now } else { now + LINE_PAUSE });
                reel.tick(now);
            }
            Some(reel) if must_finish => reel.finish(),
            _ => {}
        }
    }

    fn go_on(&mut self, now: Instant) -> Option<Intent> {
        if let Some(puzzle) = self.exercise.puzzle() {
            return Some(Intent::Go(puzzle.next.as_ref()?.step()));
        }
        let Some(next) = self.later.pop() else { return Some(self.then.clone()) };
        self.exercise = next;
        self.turn = 0;
        self.start_reel(now);
        None
    }

    fn give(&mut self, order: Option<Order>) {
        if let Some(order) = order {
            self.task = self.exercise.give(order, rand::random());
        }
    }

    pub fn take_answer(&mut self, answer: Answer, profile: &mut Profile, now: Instant) {
        self.note = study::receive(&mut self.exercise, answer, profile).err();
        if self.note.is_none() {
            self.start_reel(now);
        }
    }

    fn press_on_board(&mut self, press: Press) {
        // No order is given on a board that has not been seen.
        if let Some(reel) = self.reel.as_mut().filter(|reel| reel.is_playing()) {
            return reel.finish();
        }
        let Some(Moment { race, next, .. }) = self.exercise.awaited() else { return };
        match self.helm.steer(press, race, next) {
            Ok(order) => self.give(order),
            Err(why) => self.note = Some(why),
        }
    }

    fn press_on_reel(&mut self, press: Press) {
        let Some(reel) = &mut self.reel else { return };
        match press.command {
            keys::LEFT => reel.back(),
            keys::RIGHT => reel.forward(press.now),
            Command::Throw if reel.is_playing() => reel.stop(),
            Command::Throw => reel.play(press.now),
            _ => {}
        }
    }
}

impl Screen for Study {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        if self.is_sharing {
            [keys::PICK, keys::BACK].map(|key| key.to(Label("key-close"))).into()
        } else {
            self.keys()
        }
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.note = None;
        self.helm.delayed_move = None;
        if std::mem::take(&mut self.is_sharing) {
            return None;
        }
        let takes_orders = self.awaited().is_some();
        match press.command {
            Command::Accept if takes_orders => self.press_on_board(press),
            // The Enter that launched must not also sweep the verdict away.
            Command::Accept if press.is_repeat => {}
            Command::Back | Command::Accept if self.is_practice() => {
                self.exercise.practice = None;
                self.load_reel();
            }
            Command::Back => return Some(self.then.clone()),
            Command::Accept if self.exercise.stage.is_over() => {
                return self.go_on(press.now);
            }
            Command::New => return self.go_on(press.now),
            Command::Erase | Command::Accept => {
                self.exercise.start_again();
                self.load_reel();
            }
            Command::Hint if self.exercise.is_streak_at_stake() && !press.is_confirmed => {
                return Some(press.confirm(say!("puzzle-show-answer"), say!("ask-answer-cost")));
            }
            Command::Hint => self.task = Some(Task::Reveal),
            Command::Computer => self.task = self.exercise.play_on(self.turn, rand::random()),
            Command::Copy => {
                self.is_sharing = true;
                return self.exercise.share().map(Intent::Copy);
            }
            Command::Tab(_) => {
                self.turn = 1 - self.turn;
                self.start_reel(press.now);
            }
            _ if takes_orders => self.press_on_board(press),
            _ => self.press_on_reel(press),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_all(canvas, area);
    }

    fn hover(&mut self, command: Command) {
        self.helm.hover(command);
    }

    fn help(&self) -> Vec<String> {
        text::rules_help(games::rules::find(self.exercise.problem.moment.terms.rules).unwrap_or(&ISLANDS))
    }

    fn show_error(&mut self, why: String) {
        self.note = Some(why);
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        earliest([
            self.must_start.then_some(now),
            self.reel.as_ref().and_then(|reel| reel.wake_at(now)),
            self.helm.wake_at(),
        ])
    }

    fn tick(&mut self, now: Instant) {
        if std::mem::take(&mut self.must_start) {
            self.start_reel(now);
        }
        if let Some(reel) = &mut self.reel {
            reel.tick(now);
        }
        let order = self.helm.tick(now);
        self.give(order);
    }
}
