//! The player's rating, their play over time, and the puzzle that suits them next.

use std::collections::BTreeMap;

use protocol::{Figure, Idea, Report};
use review::{GRADES, PuzzleId};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::{DAY_MILLIS, Fact, Progress};

/// A newcomer starts at the easiest puzzles. The deviation is low enough that a first miss does not crush, and the
/// volatility is high, since a child improves quickly.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 700.0, deviation: 170.0, volatility: 0.2 };
/// How unsure a puzzle's own rating is.
const PUZZLE_DEVIATION: f64 = 80.0;
/// How many puzzles it takes for a player's rating to be trusted.
const SETTLED_AFTER: usize = 10;
/// How far under their rating a grade begins, so that a player solves a little more than half.
const EASIER_BY: u16 = 50;
/// The least rating, so that a bad day is soon made good.
const FLOOR: f64 = 400.0;
/// How long a mistake rests before it comes back, and again if it is not solved.
const REST: u64 = 3 * DAY_MILLIS;
/// How many of the latest reviews say which idea is missed most.
const RECENT: usize = 10;

struct Attempt<'a> {
    at: u64,
    puzzle: &'a str,
    rating: Option<u16>,
    is_solved: bool,
}

impl Progress {
    /// `now` is in milliseconds since 1970.
    pub fn report(&self, now: u64) -> Report {
        let attempts = self.attempts();
        let mut player = NEWCOMER;
        let mut ratings = Vec::new();
        for attempt in &attempts {
            let Some(rating) = attempt.rating else { continue };
            let puzzle = Glicko2Rating { rating: rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
            let outcome = if attempt.is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            (player, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
            player.rating = player.rating.max(FLOOR);
            ratings.push(Figure { at: attempt.at, value: player.rating.round() as u16 });
        }
        let rating = player.rating.round() as u16;
        let due = self.due_mistakes(&attempts, now);
        // Mistakes take turns with new puzzles.
        let is_mistakes_turn = attempts.last().is_none_or(|last| last.rating.is_some());
        let next = match due.first() {
            Some(&mistake) if is_mistakes_turn => mistake.into(),
            _ => self.new_puzzle(rating).to_string(),
        };
        let plays = self.plays();
        Report {
            rating,
            is_settled: ratings.len() >= SETTLED_AFTER,
            ratings,
            solved: attempts.iter().filter(|it| it.rating.is_some() && it.is_solved).count() as u32,
            qualities: plays.iter().map(|&(figure, _)| figure).collect(),
            missed: commonest(plays.iter().rev().take(RECENT).filter_map(|&(_, missed)| missed))
                .map(review::tip),
            next,
            due: due.len() as u32,
        }
    }

    /// The attempts, the oldest first.
    fn attempts(&self) -> Vec<Attempt<'_>> {
        let mut attempts = Vec::from_iter(self.facts.values().filter_map(|fact| {
            let &Fact::Attempt { ref puzzle, rating, is_solved, at } = fact else { return None };
            Some(Attempt { at, puzzle, rating, is_solved })
        }));
        attempts.sort_by_key(|attempt| attempt.at);
        attempts
    }

    /// The ids of the mistakes that have rested and are not yet solved, the oldest first.
    fn due_mistakes(&self, attempts: &[Attempt], now: u64) -> Vec<&str> {
        let latest = BTreeMap::from_iter(attempts.iter().map(|attempt| (attempt.puzzle, attempt)));
        let mut due = Vec::from_iter(self.facts().filter_map(|(id, fact)| {
            let &Fact::Mistake { at, .. } = fact else { return None };
            let (since, is_solved) = latest.get(id).map_or((at, false), |it| (it.at, it.is_solved));
            (!is_solved && now.saturating_sub(since) >= REST).then_some((since, id))
        }));
        due.sort_unstable();
        due.into_iter().map(|(_, id)| id).collect()
    }

    /// The puzzle after the last that was tried in the grade that suits this rating. A class shares these, so a server
    /// makes each once. Only the last matters, so the page may leave out old attempts.
    fn new_puzzle(&self, rating: u16) -> PuzzleId {
        let grade = GRADES.iter().filter(|grade| grade.start + EASIER_BY <= rating).count().max(1) as u8;
        let start = format!("attempt/{grade}-");
        let tried = self.facts.keys().filter_map(|id| id.strip_prefix(&start)?.parse::<u32>().ok());
        PuzzleId::Numbered { grade, number: tried.filter_map(|it| it.checked_add(1)).max().unwrap_or(1) }
    }

    /// The quality of each reviewed match with no hints, and what it missed most, in the order of play.
    fn plays(&self) -> Vec<(Figure, Option<Idea>)> {
        let races = BTreeMap::from_iter(self.facts.values().filter_map(|fact| {
            let Fact::Race { room, seat, at, has_hints, .. } = fact else { return None };
            Some(((room, *seat as u8), (*at, *has_hints)))
        }));
        let mut plays = Vec::from_iter(self.facts.values().filter_map(|fact| {
            let Fact::Play { room, seat, at, quality, missed } = fact else { return None };
            let (at, has_hints) = races.get(&(room, *seat as u8)).copied().unwrap_or((*at, false));
            (!has_hints).then_some((Figure { at, value: u16::from(*quality).min(100) }, *missed))
        }));
        plays.sort_by_key(|(figure, _)| figure.at);
        plays
    }
}

/// The idea that comes most often. Among equals, the one that comes first.
fn commonest(ideas: impl Iterator<Item = Idea>) -> Option<Idea> {
    let ideas = Vec::from_iter(ideas);
    ideas.iter().rev().copied().max_by_key(|&idea| ideas.iter().filter(|&&it| it == idea).count())
}

#[cfg(test)]
mod tests {
    use protocol::Seat;

    use super::*;
    use crate::GameResult;

    /// Takes the next puzzles, and solves those whose rating is under `skill`.
    fn practise(progress: &mut Progress, skill: u16, times: std::ops::Range<u64>) {
        for at in times {
            let next = progress.report(at).next;
            let rating = GRADES[usize::from(next.parse::<PuzzleId>().unwrap().grade()) - 1].start;
            progress.note_attempt(&next, Some(rating), rating < skill, at);
        }
    }

    #[test]
    fn the_rating_finds_a_players_level_and_no_puzzle_comes_twice() {
        for skill in [700, 1000, 1300] {
            let mut progress = Progress::default();
            assert!(!progress.report(0).is_settled);
            practise(&mut progress, skill, 0..40);
            let report = progress.report(40);
            assert!(
                report.is_settled && report.rating.abs_diff(skill + EASIER_BY) < 150,
                "{skill}: {report:?}"
            );
            assert!(report.ratings.len() == 40 && (20..36).contains(&report.solved), "{report:?}");
        }
    }

    #[test]
    fn a_mistake_comes_back_after_a_rest_until_it_is_solved() {
        let mut progress = Progress::default();
        for id in ["mistake/A/1", "mistake/A/2"] {
            progress.note(id, Fact::Mistake { at: 0, moment: None, orders: Vec::new() });
        }
        assert_eq!(progress.report(REST - 1).next, "1-1");
        for (at, next, is_solved) in [
            (REST, "mistake/A/1", false),
            (REST + 1, "1-1", false),
            (REST + 2, "mistake/A/2", true),
            (REST + 3, "1-2", false),
            (REST + 4, "1-3", false),
            (2 * REST, "mistake/A/1", true),
        ] {
            assert_eq!(progress.report(at).next, next);
            progress.note_attempt(next, next.parse::<PuzzleId>().ok().map(|_| 700), is_solved, at);
        }
        assert_eq!(progress.report(9 * REST).due, 0);
    }

    #[test]
    fn a_match_with_hints_opens_the_next_captain_but_earns_no_stars_and_no_figure() {
        let mut progress = Progress::default();
        let pip = &captain::LADDER[0];
        for (at, has_hints) in [(5, true), (6, false)] {
            let (room, seat, captain) = (at.to_string(), Seat::A, Some(pip.id.into()));
            let missed = Some(Idea::Hold);
            progress.note(
                format!("play/{at}"),
                Fact::Play { room: room.clone(), seat, at: 9, quality: 60, missed },
            );
            let (outcome, opponent) = (GameResult::Won, String::new());
            progress.note(
                room.clone(),
                Fact::Race { room, seat, at, outcome, opponent, is_friend: false, captain, has_hints },
            );
            assert_eq!((progress.next_captain().unwrap().id, progress.has_stars(pip)), ("dot", !has_hints));
        }
        let report = progress.report(9);
        assert_eq!(
            (report.qualities, report.missed.unwrap().idea),
            (vec![Figure { at: 6, value: 60 }], Idea::Hold)
        );
    }

    #[test]
    fn devices_that_merge_agree_and_merging_again_changes_nothing() {
        let mut one: Progress = serde_json::from_str(
            r#"{"puzzle/9": {"kind": "puzzle", "day": 9, "isSolved": false}, "later": {"kind": "later", "size": 2}}"#,
        )
        .unwrap();
        let mut other: Progress =
            serde_json::from_str(r#"{"puzzle/9": {"kind": "puzzle", "day": 9, "isSolved": true}}"#).unwrap();
        practise(&mut one, 900, 0..3);
        assert_eq!([other.merge(one.clone()), one.merge(other.clone()), one.merge(other.clone())], [4, 1, 0]);
        assert_eq!(one, other);
        assert_eq!(serde_json::to_value(&one).unwrap()["later"]["size"], 2);
    }
}
