//! Reviews and exercises in words. A line that a screen would play out is told with its squares.

use protocol::{Happening, Line, Moment, Review, Seat};

use super::lookout::place;
use super::picture;
use crate::session::study::{Exercise, Highlight, Kind, ShownTurn, Stage};
use crate::text::{self, review};

pub fn overview(of: &Review, me: Option<Seat>, highlights: &[Highlight]) -> Vec<String> {
    let mut lines = vec![of.summary.to_string()];
    lines.extend(Seat::BOTH.map(|seat| {
        format!("{}, ship {}, {}", review::name(of, seat), text::letter(seat), review::quality(of, seat))
    }));
    lines.extend(review::missed(of, me).into_iter().map(|(heading, tip)| format!("{heading}. {tip}")));
    lines.extend(review::chances(of));
    lines.push(if highlights.is_empty() { review::NOTHING_TO_SHOW } else { "The turns to look at:" }.into());
    lines.extend((1..).zip(highlights).map(|(number, it)| format!("{number}. {}", it.words)));
    lines
}

pub fn opening(exercise: &Exercise) -> Vec<String> {
    let mut lines = vec![format!("{}.", exercise.title)];
    if let Some(puzzle) = exercise.puzzle() {
        let grade = puzzle.id().map(|id| format!("It has {}. ", text::puzzle::grade(id)));
        lines.push(grade.unwrap_or_default() + &puzzle.rating());
    }
    lines.extend(board(&exercise.problem.moment));
    if !exercise.stage.is_over() {
        if let Kind::Mistake(played, _) = &exercise.kind {
            lines.push(format!("In the match: {}.", review::turn(played)));
        }
        lines.push(exercise.prompt.clone());
    }
    lines
}

pub fn board(moment: &Moment) -> Vec<String> {
    [picture(moment.terms.goal, &moment.race), standing(moment)].concat()
}

/// What follows a first order, or a wrong try.
pub fn after_try(exercise: &Exercise) -> Vec<String> {
    let Stage::Wrong(tried) = &exercise.stage else {
        return exercise.awaited().map(standing).unwrap_or_default();
    };
    let mut lines = vec![format!("Not the best. {}", tried.reason)];
    if exercise.is_lesson() {
        lines.extend(
            exercise.is_pointing().then(|| format!("Try this: {}", review::turn(&exercise.problem.best))),
        );
    } else {
        lines.push(exercise.dice().into());
        lines.extend(tried.line.iter().flat_map(told));
        lines.push(format!("Try again from the start. {}", review::situation(&exercise.problem.moment)));
    }
    lines
}

/// The answer and the turn that it is set against, each with its line.
pub fn explanation(exercise: &Exercise) -> Vec<String> {
    let mut lines = Vec::new();
    for ShownTurn { label, advice, .. } in exercise.turns() {
        lines.push(format!("{label}: {}. {}", review::turn(advice), advice.reason));
        lines.extend(advice.line.iter().filter(|_| !exercise.is_lesson()).flat_map(told));
    }
    lines.extend((!exercise.is_lesson()).then(|| exercise.dice().into()));
    lines.extend(exercise.idea().map(|title| format!("The idea: {title}.")));
    lines.extend(exercise.puzzle().map(|puzzle| puzzle.rating()));
    lines
}

/// What has happened in practice since the player's last order.
pub fn practice(exercise: &Exercise) -> Vec<String> {
    let Some((_, practice)) = &exercise.practice else { return Vec::new() };
    told(&practice.line).into_iter().chain(practice.moment.as_ref().map(review::situation)).collect()
}

fn standing(moment: &Moment) -> Vec<String> {
    let ship = |seat| Some(format!("{} is at {}.", text::letter(seat), place(moment.race.carrier(seat)?)));
    Seat::BOTH.into_iter().filter_map(ship).chain([review::situation(moment)]).collect()
}

/// Each passage, with the water that it closes and the squares where it leaves the ships.
fn told(line: &Line) -> Vec<String> {
    let passages = line.passages.iter().map(|passage| {
        let mut words = format!("  {}", passage.text);
        let mut ships = [None; 2];
        for what in &passage.happenings {
            match *what {
                Happening::Launched { target, .. } => words += &format!(" That closes {}.", place(target)),
                Happening::Moved { seat, to, .. } => ships[seat] = Some(to),
                _ => {}
            }
        }
        let ship = |seat: Seat| Some(format!(" {} is at {}.", text::letter(seat), place(ships[seat]?)));
        words.extend(Seat::BOTH.into_iter().filter_map(ship));
        words
    });
    passages.chain([format!("  {}", line.ending)]).collect()
}
