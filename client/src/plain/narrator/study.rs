//! Reviews and exercises in words. A line that a screen would play out is told with its squares.

use protocol::{Happening, Line, Moment, Review, Seat};
use words::{say, sentences};

use super::lookout::place;
use crate::session::study::{Exercise, Highlight, Kind, ShownTurn, Stage};
use crate::text::{picture, review, two};

pub fn overview(of: &Review, me: Option<Seat>, highlights: &[Highlight]) -> Vec<String> {
    let mut lines = vec![of.summary.to_string()];
    lines.extend(Seat::BOTH.map(|ship| {
        let name = review::name(of, ship);
        match of.quality[ship] {
            Some(quality) => say!("review-ship-quality", name, ship, quality, luck = review::luck(of, ship)),
            None => say!("review-ship-unscored", name, ship),
        }
    }));
    lines.extend(review::missed(of, me).into_iter().map(|(title, tip)| say!("review-tip-told", title, tip)));
    lines.extend(review::chances(of));
    lines.push(if highlights.is_empty() { review::NOTHING_TO_SHOW.into() } else { say!("review-turns") });
    lines.extend((1..).zip(highlights).map(|(number, it)| format!("{number}. {}", it.words)));
    lines
}

pub fn opening(exercise: &Exercise) -> Vec<String> {
    let mut lines = vec![format!("{}.", exercise.title)];
    if let Some(puzzle) = exercise.puzzle() {
        let grade = puzzle
            .id()
            .map(|id| say!("puzzle-has-grade", grade = id.grade(), grades = ::review::GRADES.len()));
        lines.push(sentences(grade.into_iter().chain([puzzle.rating()])).into());
    }
    lines.extend(board(&exercise.problem.moment));
    if !exercise.stage.is_over() {
        if let Kind::Mistake(played, _) = &exercise.kind {
            lines.push(say!("review-in-match", orders = review::turn(played)));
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
    let mut lines = vec![two(say!("study-wrong"), tried.reason.to_string())];
    if exercise.is_lesson() {
        let orders = review::turn(&exercise.problem.best);
        if exercise.is_pointing() {
            lines.push(say!("lesson-try-this", orders));
        }
    } else {
        lines.push(exercise.dice());
        lines.extend(tried.line.iter().flat_map(told));
        lines.push(two(say!("study-start-again"), review::situation(&exercise.problem.moment)));
    }
    lines
}

/// The answer and the turn that it is set against, each with its line.
pub fn explanation(exercise: &Exercise) -> Vec<String> {
    let has_dice = !exercise.is_lesson();
    let mut lines = Vec::new();
    for ShownTurn { label, advice, .. } in exercise.turns() {
        lines.push(say!("study-explained", label, orders = review::turn(advice), reason = &advice.reason));
        if has_dice {
            lines.extend(advice.line.iter().flat_map(told));
        }
    }
    if has_dice {
        lines.push(exercise.dice());
    }
    lines.extend(exercise.idea().map(|title| say!("study-idea-told", title)));
    lines.extend(exercise.puzzle().map(|puzzle| puzzle.rating()));
    lines
}

/// What has happened in practice since the player's last order.
pub fn practice(exercise: &Exercise) -> Vec<String> {
    let Some((_, practice)) = &exercise.practice else { return Vec::new() };
    told(&practice.line).into_iter().chain(practice.moment.as_ref().map(review::situation)).collect()
}

fn standing(moment: &Moment) -> Vec<String> {
    let ship = |seat| Some(say!("study-ship-at", ship = seat, square = place(moment.race.carrier(seat)?)));
    Seat::BOTH.into_iter().filter_map(ship).chain([review::situation(moment)]).collect()
}

/// Each passage, with the water that it closes and the squares where it leaves the ships.
fn told(line: &Line) -> Vec<String> {
    let passages = line.passages.iter().map(|passage| {
        let mut told = vec![passage.text.to_string()];
        let mut ships = [None; 2];
        for what in &passage.happenings {
            match *what {
                Happening::Launched { target, .. } => told.push(say!("study-closes", square = place(target))),
                Happening::Moved { seat, to, .. } => ships[seat] = Some(to),
                _ => {}
            }
        }
        let ship = |seat: Seat| Some(say!("study-ship-at", ship = seat, square = place(ships[seat]?)));
        told.extend(Seat::BOTH.into_iter().filter_map(ship));
        format!("  {}", sentences(told))
    });
    passages.chain([format!("  {}", line.ending)]).collect()
}
