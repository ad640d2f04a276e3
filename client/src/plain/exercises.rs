//! The lesson, puzzles and the review, as questions and answers.

use protocol::{Moment, Order, Review, Seat};
use tokio::task::spawn_blocking;
use words::{Label, say};

use super::console::Console;
use super::narrator::{Lookout, study as narrator};
use crate::files::{Profile, Progress};
use crate::session::Step;
use crate::session::study::{self, Exercise, MadePuzzle, Stage, Task};
use crate::text::{self, parse};

const QUESTIONS: Label = Label("typed-questions");

pub async fn lesson(profile: &mut Profile, console: &mut Console) {
    profile.change_progress(Progress::note_lesson);
    console.say(QUESTIONS);
    for exercise in Exercise::lessons() {
        if (Desk { exercise, profile, console }).solve().await.is_none() {
            break;
        }
    }
}

/// Sets a puzzle, and gives the step to the next if that is wanted.
pub async fn puzzle(made: MadePuzzle, profile: &mut Profile, console: &mut Console) -> Option<Step> {
    let exercise = study::open_puzzle(made, profile);
    console.say(QUESTIONS);
    let mut desk = Desk { exercise, profile, console };
    desk.solve().await?;
    let puzzle = desk.exercise.puzzle()?.clone();
    desk.console.say_all(puzzle.streak());
    if let Some(result) = desk.exercise.share() {
        desk.console.say(say!("puzzle-to-share"));
        desk.console.say_all(result.lines());
        // A script's next line is meant for the menu.
        if !desk.console.is_interactive {
            return None;
        }
    }
    desk.linger().await?;
    Some(puzzle.next?.step())
}

/// Tells of a review, and sets each of its turns. No step follows it.
pub async fn review(
    review: &Review,
    me: Option<Seat>,
    profile: &mut Profile,
    console: &mut Console,
) -> Option<Step> {
    study::note_review(review, me, profile);
    let highlights = study::highlights(review, me);
    let is_person = console.is_interactive;
    console.say_all(narrator::overview(review, me, &highlights));
    if is_person && !highlights.is_empty() {
        console.say(QUESTIONS);
    }
    for highlight in highlights {
        let mut desk = Desk { exercise: highlight.exercise, profile, console };
        if !is_person {
            desk.exercise.stage = Stage::Shown;
        }
        desk.solve().await?;
        if is_person {
            desk.linger().await?;
        }
    }
    None
}

/// One exercise at the console. Its methods give `None` if the person skips the rest, or leaves.
struct Desk<'a> {
    exercise: Exercise,
    profile: &'a mut Profile,
    console: &'a mut Console,
}

impl Desk<'_> {
    /// Sets the exercise, and takes tries until its answer is known.
    async fn solve(&mut self) -> Option<()> {
        self.console.say_all(narrator::opening(&self.exercise));
        while !self.exercise.stage.is_over() {
            let has_first = self.exercise.first.is_some();
            let question = say!("typed-orders", has_first, may_play = self.exercise.may_play_on());
            match self.console.read_command(&question).await?.as_str() {
                "skip" => return None,
                "answer" => {
                    let question = [say!("ask-answer-cost"), say!("puzzle-show-answer")];
                    if !self.exercise.is_streak_at_stake() || self.console.is_sure(question).await {
                        self.run(Task::Reveal).await;
                    }
                }
                "back" | "undo" => {
                    self.exercise.start_again();
                    self.console.say(text::review::situation(&self.exercise.problem.moment));
                }
                "play" | "play on" if self.exercise.may_play_on() => self.play_on(0).await?,
                line => {
                    if self.obey(line).await.is_some() && !self.exercise.stage.is_over() {
                        self.console.say_all(narrator::after_try(&self.exercise));
                    }
                }
            }
        }
        self.console.say_all(narrator::explanation(&self.exercise));
        Some(())
    }

    /// Offers to play on from either turn, until the person wants to go on.
    async fn linger(&mut self) -> Option<()> {
        let question = say!("typed-linger", is_puzzle = self.exercise.puzzle().is_some());
        loop {
            match self.console.read_command(&question).await?.as_str() {
                "" | "next" | "y" | "yes" => return Some(()),
                "skip" | "n" | "no" => return None,
                "play" | "play on" => self.play_on(0).await?,
                "play worse" => self.play_on(1).await?,
                line => drop(self.obey(line).await),
            }
        }
    }

    async fn play_on(&mut self, turn: usize) -> Option<()> {
        self.console.say(text::review::PRACTICE);
        let mut has_news = self.run(self.exercise.play_on(turn, rand::random())?).await.is_some();
        while self.exercise.practice.is_some() {
            if has_news {
                self.console.say_all(narrator::practice(&self.exercise));
            }
            if self.exercise.awaited().is_none() {
                break;
            }
            match self.console.read_command(&say!("typed-practice")).await?.as_str() {
                "stop" | "skip" | "back" => break,
                line => has_news = self.obey(line).await.is_some(),
            }
        }
        self.exercise.practice = None;
        self.console.say(say!("practice-over"));
        Some(())
    }

    /// Answers a question about the sea, or gives an order. `Some` if an order was carried out.
    async fn obey(&mut self, line: &str) -> Option<()> {
        let moment = self.exercise.awaited().unwrap_or(&self.exercise.problem.moment);
        let Moment { terms, race, next } = moment;
        let lookout = Lookout { terms: *terms, race, seat: Some(next.seat), next: Some(next) };
        let board = (line == "board").then(|| Ok(narrator::board(moment)));
        if let Some(answer) = board.or_else(|| lookout.describe(line)).or_else(|| lookout.advise(line)) {
            let lines = self.console.report(answer)?;
            self.console.say_all(lines);
            return None;
        }
        let task =
            order(line).and_then(|it| self.exercise.give(it, rand::random()).ok_or(say!("typed-turn-over")));
        match task {
            Ok(task) => self.run(task).await,
            Err(why) => self.console.report(Err(why)),
        }
    }

    async fn run(&mut self, task: Task) -> Option<()> {
        let answer = self.console.wait_for(spawn_blocking(|| task.run())).await?.ok()?;
        self.console.report(study::receive(&mut self.exercise, answer, self.profile))
    }
}

fn order(line: &str) -> Result<Order, String> {
    match parse::after_launch(line) {
        Some(square) => parse::square(square).map(Order::Launch).or(Err(say!("typed-square"))),
        None => parse::direction(line).map(Order::Sail).ok_or(say!("typed-not-an-order")),
    }
}
