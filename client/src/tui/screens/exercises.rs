//! One exercise after another, played with the keys of a match.

use games::rules::ISLANDS;
use protocol::{Advice, Order};

use super::aiming::{square_of, steer};
use crate::session::{Exercise, ExerciseState};
use crate::tui::prelude::*;
use crate::tui::widgets::board::{BoardView, Mark};
use crate::tui::widgets::{chrome, scene};

pub struct Exercises {
    exercises: Vec<Exercise>,
    current: usize,
    /// What follows the last exercise, or Esc.
    then: Intent,
    escape_hint: &'static str,
    aim: Option<Square>,
    note: Option<String>,
}

impl Exercises {
    pub fn new(exercises: Vec<Exercise>, then: Intent, escape_hint: &'static str) -> Self {
        Self { exercises, current: 0, then, escape_hint, aim: None, note: None }
    }

    fn is_answered(&self) -> bool {
        self.exercises.get(self.current).is_none_or(|exercise| exercise.answer().is_some())
    }
}

fn has_missile(Exercise { problem, .. }: &Exercise) -> bool {
    problem.moment.race.missiles.is_some_and(|left| left[problem.moment.next.seat] > 0)
}

impl Screen for Exercises {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let escape = keys::BACK.to(self.escape_hint);
        let answer = keys::HINT.to("answer");
        let has_missile = self.exercises.get(self.current).is_some_and(has_missile);
        let own = match self.aim {
            _ if self.is_answered() => vec![keys::PICK.to("go on"), escape],
            Some(_) => vec![keys::SAIL.to("aim"), keys::ENTER.to("launch"), keys::CANCEL, answer],
            None if has_missile => vec![keys::SAIL, keys::MISSILE, answer, escape],
            None => vec![keys::SAIL, answer, escape],
        };
        own.into_iter().chain([keys::QUIT, keys::HELP]).collect()
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.note = None;
        match press.command {
            Command::Back => Some(self.then.clone()),
            Command::Accept if self.is_answered() => {
                self.current += 1;
                (self.current >= self.exercises.len()).then(|| self.then.clone())
            }
            command => {
                let exercise = self.exercises.get_mut(self.current)?;
                if command != Command::Hint {
                    let order = steer(
                        &mut self.aim,
                        command,
                        &exercise.problem.moment.race,
                        exercise.problem.moment.next.seat,
                    )?;
                    self.note = exercise.attempt(order).err().map(String::from);
                } else if exercise.is_streak_at_stake && !press.is_confirmed {
                    return Some(press.confirm("Show the answer?", text::SHOWING));
                } else {
                    exercise.state = ExerciseState::AnswerShown;
                }
                exercise.answer()?;
                self.aim = None;
                Some(Intent::NotePuzzle(exercise.date?, exercise.is_solved()))
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(exercise) = self.exercises.get(self.current) else { return };
        let problem = &exercise.problem;
        let body = above_last_row(area);
        let mut marks = marks(exercise);
        marks.extend(self.aim.map(Mark::Sights));
        let mut view =
            BoardView { marks: &marks, ..BoardView::new(&problem.moment.race, problem.moment.terms.goal) };
        if self.aim.is_none() && exercise.answer().is_none() {
            view.offer(&problem.moment.next);
        }
        let [board, beside] = scene::split(body, 30, 30);
        view.draw_to_play(canvas, board);
        if exercise.answer().is_none() {
            view.take_clicks(canvas, board);
        }

        let words = side(exercise, beside.width);
        let place = canvas.place(beside, beside.width, beside.height.min(words.len() as u16 + 2));
        canvas.lines(place, words);
        canvas.buttons(last_row(place), 0, buttons(exercise, self.aim));
        let effect =
            self.aim.map(|aim| text::launch_effect(problem.moment.terms.goal, &problem.moment.race, aim));
        match (self.note.as_deref(), effect) {
            (Some(note), _) => chrome::status(canvas, area, note.fg(GOLD)),
            (None, Some(Ok(effect))) => chrome::status(canvas, area, effect.fg(TEXT)),
            (None, Some(Err(why))) => chrome::status(canvas, area, why.fg(ALARM)),
            (None, None) => {}
        }
    }

    fn hover(&mut self, command: Command) {
        if let (Command::Square(square), Some(aim)) = (command, &mut self.aim) {
            *aim = square;
        }
    }

    fn help(&self) -> Vec<&'static str> {
        text::rules_help(&ISLANDS)
    }

    fn show_error(&mut self, why: String) {
        self.note = Some(why);
    }
}

/// How an order is marked, on the board and beside it.
#[derive(Clone, Copy)]
struct Tag(&'static str, Color);

const RIGHT: Tag = Tag("OK", GOOD);
const WRONG: Tag = Tag("??", GOLD);

fn buttons(exercise: &Exercise, aim: Option<Square>) -> Vec<(Line<'static>, Command)> {
    if exercise.answer().is_some() {
        return vec![button("Go on", Command::Accept)];
    }
    let missile = button(if aim.is_some() { "Put away" } else { "Missile" }, Command::Missile);
    let answer = button("Answer", Command::Hint);
    if has_missile(exercise) { vec![missile, answer] } else { vec![answer] }
}

fn marks(exercise: &Exercise) -> Vec<Mark> {
    let tagged = match (&exercise.state, exercise.answer()) {
        (_, Some(answer)) => [exercise.played.as_ref().map(|it| (it, WRONG)), Some((answer, RIGHT))],
        (ExerciseState::Wrong(tried), _) => {
            [Some((tried, WRONG)), exercise.is_pointing().then_some((&exercise.problem.best, RIGHT))]
        }
        _ => [None, None],
    };
    let mark = |(advice, Tag(sign, colour)): (&Advice, Tag)| {
        let square =
            square_of(advice.order, &exercise.problem.moment.race, exercise.problem.moment.next.seat)?;
        Some(Mark::Label(square, sign, colour))
    };
    tagged.into_iter().flatten().filter_map(mark).collect()
}

fn side(exercise: &Exercise, width: u16) -> Vec<Line<'static>> {
    let advice = |label: &str, advice: &Advice, Tag(sign, colour): Tag| {
        let heading = format!(" {label}: {}", deed(advice.order)).fg(colour).bold();
        let mut lines = vec![blank(), chip(sign, colour) + heading];
        lines.extend(wrap(&advice.reason, width, TEXT));
        if !exercise.is_lesson() {
            lines.push(format!("{}% to win the level", advice.chance).fg(DIM).into());
        }
        lines
    };
    let mut lines = wrap(&exercise.title, width, Style::new().bold());
    lines.push(legend(exercise.problem.moment.next.seat));
    if !exercise.is_lesson() {
        lines.extend(wrap(&text::review::situation(&exercise.problem), width, DIM));
    }
    if let Some(answer) = exercise.answer() {
        lines.extend(advice(if exercise.is_solved() { "Well done" } else { "Best" }, answer, RIGHT));
        lines.extend(exercise.played.iter().flat_map(|played| advice("Played", played, WRONG)));
        return lines;
    }
    lines.push(blank());
    lines.extend(wrap(&exercise.prompt, width, Style::new().fg(TEXT).bold()));
    if let ExerciseState::Wrong(tried) = &exercise.state {
        lines.extend(advice("Not the best", tried, WRONG));
        let help = match exercise.problem.best.order {
            _ if !exercise.is_pointing() => "Try again.".into(),
            Order::Launch(_) => "Aim at OK, and press Enter.".into(),
            Order::Sail(way) => format!("Sail {}, to OK.", text::direction(way)),
        };
        lines.extend([blank(), help.fg(GOLD).into()]);
    } else if exercise.is_lesson() {
        let keys = match exercise.problem.best.order {
            Order::Sail(_) => "Sail with an arrow key, or click where you want to go.",
            Order::Launch(_) => {
                "Press M, aim with the arrow keys, and launch with Enter. Or click Missile, and then the sea."
            }
        };
        lines.extend([blank()].into_iter().chain(wrap(keys, width, GOLD)));
    }
    lines
}

/// Says which colour is whose, as the ships bear no letters.
fn legend(own: Seat) -> Line<'static> {
    let ship = |seat, words: &'static str| [badge(seat), words.fg(palette::player(seat))];
    [ship(own, " your ship  "), ship(own.other(), " the other")].concat().into()
}

/// An order in words. The board shows where a missile goes.
fn deed(order: Order) -> String {
    if matches!(order, Order::Launch(_)) { "launch here".into() } else { text::review::order(order) }
}
