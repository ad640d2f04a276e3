//! How far a player has come: the voyage, the scores, the rating and the quality of play.

use captain::{Captain, LADDER};
use protocol::{CodeTerms, Figure, Report, Seat};
use review::Date;
use room::Room;
use room::name::translated;
use words::{Label, and, say};

use super::{CLASSIC_DIFFICULTY, difficulties, two};
use crate::files::{Added, Progress, Score, Scores, friend, here};

pub const NO_RATING: Label = Label("progress-no-rating");
pub const NO_PLAY: Label = Label("progress-no-play");
pub const HELP: [Label; 3] =
    [Label("progress-help-rating"), Label("progress-help-play"), Label("progress-help-merge")];
/// How many of the latest figures a trend is told over.
const TREND: usize = 10;

pub fn voyage(progress: &Progress) -> String {
    let beaten = LADDER.iter().filter(|captain| progress.has_beaten(captain)).count();
    let stars = LADDER.iter().filter(|captain| progress.has_stars(captain)).count();
    match progress.next_captain() {
        Some(next) if beaten == 0 => say!("voyage-start", name = translated(next.name)),
        Some(next) => say!("voyage-so-far", beaten, all = LADDER.len(), stars, name = translated(next.name)),
        None => say!("voyage-over", stars),
    }
}

/// Says that a captain has been beaten, and whether that earned a star.
pub fn captain_state(progress: &Progress, captain: &Captain) -> Option<String> {
    progress.has_beaten(captain).then(|| say!("voyage-state", has_star = progress.has_stars(captain)))
}

pub fn captain_beaten(captain: &Captain, has_hints: bool, progress: &Progress) -> String {
    let name = translated(captain.name);
    let news = match (has_hints, progress.has_stars(captain)) {
        (false, _) => say!("voyage-star-earned", name),
        (true, false) => say!("voyage-star-missed", name),
        (true, true) => say!("voyage-star-kept", name),
    };
    two(news, voyage(progress))
}

/// How a code that has just been found stands among the `earlier` ones, if there are any.
pub fn after_code(earlier: &Scores, terms: CodeTerms, turns: u8) -> Option<String> {
    let best = earlier.best(terms)?;
    Some(if turns < best { say!("code-new-best", best) } else { say!("code-best", best) })
}

/// The score against the other player of a race, once they have met twice.
pub fn after_race(scores: &Scores, room: &Room, me: Seat) -> Option<String> {
    let name = friend(room, me)?;
    let score = scores.friends.get(&name).filter(|it| it.won + it.lost + it.drawn > 1)?;
    Some(say!("study-labelled", label = against(&name), words = tally(*score)))
}

pub fn best(scores: &Scores, terms: CodeTerms) -> Option<String> {
    scores.best(terms).map(|turns| say!("code-turns", turns))
}

pub fn solved(report: &Report) -> String {
    let solved = report.solved.to_string();
    let tried = report.ratings.len().to_string();
    say!("progress-solved", solved, tried, is_settled = report.is_settled)
}

pub fn reviewed(report: &Report) -> String {
    let best = report.qualities.iter().map(|it| it.value).max().unwrap_or(0);
    say!("progress-reviewed", reviews = report.qualities.len(), best)
}

/// What the two graphs show, in words, each with its title.
pub fn graphs(report: &Report) -> [(String, String); 2] {
    let rating = report.ratings.last().map_or(NO_RATING.into(), |last| {
        let trend =
            trend(&report.ratings).map(|(was, ago)| say!("progress-rating-was", was = was.to_string(), ago));
        two(two(format!("{}.", last.value), solved(report)), trend)
    });
    let play = report.qualities.last().map_or(NO_PLAY.into(), |last| {
        let trend = trend(&report.qualities).map(|(was, ago)| say!("progress-play-was", was, ago));
        two(two(say!("progress-last-play", quality = last.value), reviewed(report)), trend)
    });
    [(say!("progress-rating"), rating), (say!("progress-play"), play)]
}

/// An earlier figure, and how many have come since.
fn trend(figures: &[Figure]) -> Option<(u16, usize)> {
    let recent = &figures[figures.len().saturating_sub(TREND + 1)..];
    let [first, .., _] = recent else { return None };
    Some((first.value, recent.len() - 1))
}

/// All but the graphs, each with its title.
pub fn rows(progress: &Progress, report: &Report, today: Date) -> Vec<(String, String)> {
    let scores = Scores::of(progress);
    let mut rows = Vec::new();
    if let Some(tip) = &report.missed {
        rows.push((say!("progress-work-on"), say!("review-tip-told", title = &tip.title, tip = &tip.text)));
    }
    if report.due > 0 {
        rows.push((say!("page-try-again"), say!("progress-due", turns = report.due)));
    }
    rows.push((say!("ending-voyage"), voyage(progress)));
    rows.push((say!("progress-streak"), say!("progress-streak-days", days = progress.streak(here(today)))));
    rows.extend(scores.friends.iter().map(|(name, &score)| (against(name), tally(score))));
    if scores.friends.is_empty() {
        rows.push((say!("setup-friends"), say!("progress-no-friends")));
    }
    for terms in difficulties() {
        if let Some(best) = scores.best(terms) {
            let title =
                say!("progress-code", is_classic = terms == CLASSIC_DIFFICULTY, difficulty = terms.length);
            rows.push((title, say!("progress-code-best", best)));
        }
    }
    rows
}

fn against(friend: &str) -> String {
    say!("own-against", opponent = translated(friend))
}

fn tally(Score { won, lost, drawn }: Score) -> String {
    say!("progress-score", won, lost, drawn)
}

pub fn added(Added { games, puzzles, others }: Added) -> String {
    if games + puzzles + others == 0 {
        return say!("transfer-nothing-new");
    }
    let kinds = [
        (games > 0).then(|| say!("standings-games", count = games)),
        (puzzles > 0).then(|| say!("transfer-puzzles", puzzles)),
        (others > 0).then(|| say!("transfer-others", others, is_alone = games + puzzles == 0)),
    ];
    say!("transfer-added", things = and(kinds.into_iter().flatten()))
}
