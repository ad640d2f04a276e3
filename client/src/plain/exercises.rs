//! The lesson, the puzzle and the review, as questions and answers.

use protocol::{Advice, Order, Problem, Review, Seat};
use review::Date;

use super::console::Console;
use super::narrator::picture;
use crate::files::Profile;
use crate::session::{Exercise, ExerciseState};
use crate::text::{self, parse};

pub async fn lesson(profile: &mut Profile, console: &mut Console) {
    profile.change_progress(crate::files::Progress::note_lesson);
    work_through(Exercise::lessons(), console).await;
}

pub async fn puzzle(date: Date, problem: Problem, profile: &mut Profile, console: &mut Console) {
    let mut exercise = Exercise::puzzle(date, problem, &profile.progress());
    if work(&mut exercise, console).await.is_some() {
        profile.change_progress(|progress| progress.note_day(crate::files::here(date), exercise.is_solved()));
        console.say(text::after_puzzle(&profile.progress(), date));
    }
}

pub async fn review(review: &Review, me: Option<Seat>, console: &mut Console) {
    console.say_all(text::review::chances(review));
    for seat in Seat::BOTH {
        let name = text::review::name(review, seat);
        let letter = text::letter(seat);
        console.say(format!("{name}, ship {letter}: {}", text::review::luck_and_play(review, seat)));
    }
    console.say(format!("{} {}", text::review::POINT, text::review::mistakes(review)));
    let mistakes = Exercise::mistakes(review, me);
    if console.is_interactive {
        return work_through(mistakes, console).await;
    }
    for mut exercise in mistakes {
        exercise.state = ExerciseState::AnswerShown;
        console.say(format!("{}.", exercise.title));
        show_board(&exercise.problem, console);
        explain(&exercise, console);
    }
}

async fn work_through(exercises: Vec<Exercise>, console: &mut Console) {
    for mut exercise in exercises {
        if work(&mut exercise, console).await.is_none() {
            break;
        }
    }
}

/// Sets an exercise, and gives `None` if it is skipped.
async fn work(exercise: &mut Exercise, console: &mut Console) -> Option<()> {
    console.say(format!("{}.", exercise.title));
    show_board(&exercise.problem, console);
    console.say(&exercise.prompt);
    while exercise.answer().is_none() {
        let question = "Type U, D, L or R, or launch and a row and a column; or answer, board or skip.";
        match console.read(question).await?.to_lowercase().as_str() {
            "skip" => return None,
            "answer" => {
                if !exercise.is_streak_at_stake
                    || console.is_sure(&format!("{} Show the answer?", text::SHOWING)).await
                {
                    exercise.state = ExerciseState::AnswerShown;
                }
            }
            "board" => show_board(&exercise.problem, console),
            line => {
                let is_legal = console.report(order(line).and_then(|it| exercise.attempt(it))).is_some();
                if is_legal && let ExerciseState::Wrong(advice) = &exercise.state {
                    console.say(format!("Not the best. {}", advice.reason));
                    let best = text::review::order(exercise.problem.best.order);
                    console.say_all(exercise.is_pointing().then(|| format!("Try this: {best}")));
                }
            }
        }
    }
    explain(exercise, console);
    Some(())
}

fn order(line: &str) -> Result<Order, &'static str> {
    match parse::after_launch(line) {
        Some(square) => {
            parse::square(square).map(Order::Launch).or(Err("Give a row and a column, like launch 5 4."))
        }
        None => {
            parse::direction(line.trim_start_matches("sail")).map(Order::Sail).ok_or("That is not an order.")
        }
    }
}

fn show_board(problem: &Problem, console: &mut Console) {
    console.say_all(picture(problem.moment.terms.goal, &problem.moment.race));
    let place = |seat| {
        let protocol::Square(row, column) = problem.moment.race.carrier(seat)?;
        Some(format!("{} is at row {row}, column {column}.", text::letter(seat)))
    };
    console.say_all(Seat::BOTH.into_iter().filter_map(place));
    console.say(text::review::situation(problem));
}

fn explain(exercise: &Exercise, console: &mut Console) {
    let line = |label: &str, advice: &Advice| {
        let order = text::review::order(advice.order);
        let chance = advice.chance;
        format!("{label}: {order}, with {chance}% to win the level. {}", advice.reason)
    };
    let label = if exercise.is_solved() { "Well done" } else { "Best" };
    console.say_all(exercise.answer().map(|advice| line(label, advice)));
    console.say_all(exercise.played.as_ref().map(|advice| line("Played", advice)));
}
