//! The turns of a review that are worth a look, in the order that both front ends list them.

use protocol::{Review, Seat};
use words::say;

use super::{Exercise, Kind};
use crate::text;

pub struct Highlight {
    pub kind: HighlightKind,
    /// The place in the review's `chances` of the chance after the turn.
    pub place: usize,
    /// Its line in a list.
    pub words: String,
    pub exercise: Exercise,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HighlightKind {
    Costliest,
    Mistake,
    Find,
}

/// The viewer's own come first. Each player's mistakes, the costliest first, come before their find.
pub fn highlights(review: &Review, me: Option<Seat>) -> Vec<Highlight> {
    let mistakes = review.mistakes.iter().map(|it| (it.seq, &it.problem, Some(it)));
    let mut all = Vec::from_iter(mistakes.chain(review.finds.iter().map(|it| (it.seq, &it.problem, None))));
    all.sort_by_key(|(_, problem, _)| me != Some(problem.moment.next.seat));
    let count = all.len();
    let mut highlights = Vec::new();
    for (number, (seq, problem, mistake)) in (1..).zip(all) {
        let seat = problem.moment.next.seat;
        let is_you = me == Some(seat);
        let name = text::review::name(review, seat);
        let turn = say!("review-turn", is_you, name = &name, level = problem.moment.race.level);
        let place = review.chances.partition_point(|chance| chance.seq < seq);
        let title = say!("review-turn-title", number, count, turn = &turn);
        let exercise = |prompt, kind| Exercise::new(title, prompt, problem.clone(), kind);
        highlights.push(if let Some(mistake) = mistake {
            let after = review.chances.get(place).map_or(0, |it| [it.of_a, 100 - it.of_a.min(100)][seat]);
            let words = say!("review-turn-cost", turn, before = after.saturating_add(mistake.cost), after);
            let kind =
                if seq == review.mistakes[0].seq { HighlightKind::Costliest } else { HighlightKind::Mistake };
            let exercise =
                exercise(say!("review-prompt", is_you, name), Kind::Mistake(mistake.played.clone(), is_you));
            Highlight { kind, place, words, exercise }
        } else {
            let words = say!("review-turn-found", turn);
            Highlight {
                kind: HighlightKind::Find,
                place,
                words,
                exercise: exercise(String::new(), Kind::Find),
            }
        });
    }
    highlights
}
