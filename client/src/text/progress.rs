//! How far a player has come: the voyage, the scores, the rating and the quality of play.

use captain::{Captain, LADDER};
use protocol::{CodeTerms, Figure, Report, Seat};
use review::Date;
use room::Room;

use super::{count, difficulties, difficulty, list};
use crate::files::{Added, Progress, Score, Scores, friend, here};

pub const HINT_COST: &str =
    "A win with hints opens the next captain, but only a win without them earns the star.";
pub const NO_RATING: &str = "Try a puzzle, and your rating starts here.";
pub const NO_PLAY: &str = "Play Islands with no hints, then open the review. Each review adds to this.";
pub const HELP: [&str; 3] = [
    "Your rating rises when you solve a puzzle at the first try, and most for a hard one.",
    "Your play is a mark out of 100 for each match that you reviewed. Luck does not move it.",
    "Saved progress can be merged on another device, or in a browser. Merging twice does no harm.",
];
/// How many of the latest figures a trend is told over.
const TREND: usize = 10;

pub fn voyage(progress: &Progress) -> String {
    let beaten = LADDER.iter().filter(|captain| progress.has_beaten(captain)).count();
    let stars = count(LADDER.iter().filter(|captain| progress.has_stars(captain)).count() as u64, "star");
    match progress.next_captain() {
        Some(next) if beaten == 0 => format!("Ten captains to beat. The first is {}.", next.name),
        Some(next) => format!("{beaten} of {} beaten, {stars}. Next is {}.", LADDER.len(), next.name),
        None => format!("You have beaten all ten captains, with {stars}!"),
    }
}

/// What a captain's place on the voyage is worth so far.
pub fn captain_state(progress: &Progress, captain: &Captain) -> Option<&'static str> {
    let state = if progress.has_stars(captain) { "beaten, with the star" } else { "beaten, but no star yet" };
    progress.has_beaten(captain).then_some(state)
}

pub fn captain_beaten(captain: &Captain, has_hints: bool, progress: &Progress) -> String {
    let how = match (has_hints, progress.has_stars(captain)) {
        (false, _) => ", and earned the star!",
        (true, false) => "! Win with no hints, on one device, to earn the star.",
        (true, true) => ", and keep your star.",
    };
    format!("You beat {}{how} {}", captain.name, voyage(progress))
}

/// How a code that has just been found stands among the `earlier` ones, if there are any.
pub fn after_code(earlier: &Scores, terms: CodeTerms, turns: u8) -> Option<String> {
    let best = earlier.best(terms)?;
    let words = if turns < best { "A new best! The old one was" } else { "Your best is" };
    Some(format!("{words} {}.", count(best, "turn")))
}

/// The score against the other player of a race, once they have met twice.
pub fn after_race(scores: &Scores, room: &Room, me: Seat) -> Option<String> {
    let name = friend(room, me)?;
    let score = scores.friends.get(&name).filter(|it| it.won + it.lost + it.drawn > 1)?;
    Some(format!("Against {name}: {}", tally(*score)))
}

pub fn best(scores: &Scores, terms: CodeTerms) -> Option<String> {
    scores.best(terms).map(|turns| count(turns, "turn"))
}

pub fn solved(report: &Report) -> String {
    let settling = if report.is_settled { "" } else { " Still settling." };
    format!("{} of {} solved.{settling}", report.solved, report.ratings.len())
}

pub fn reviewed(report: &Report) -> String {
    let best = report.qualities.iter().map(|it| it.value).max().unwrap_or(0);
    format!("From {}. Your best is {best}.", count(report.qualities.len() as u64, "review"))
}

/// What the two graphs show, in words.
pub fn graphs(report: &Report) -> [String; 2] {
    let rating = report.ratings.last().map_or(NO_RATING.into(), |last| {
        format!("{}. {}{}", last.value, solved(report), trend(&report.ratings, "puzzle"))
    });
    let play = report.qualities.last().map_or(NO_PLAY.into(), |last| {
        let trend = trend(&report.qualities, "review");
        format!("{} out of 100 last time. {}{trend}", last.value, reviewed(report))
    });
    [format!("Puzzle rating: {rating}"), format!("Your play: {play}")]
}

fn trend(figures: &[Figure], thing: &str) -> String {
    let recent = &figures[figures.len().saturating_sub(TREND + 1)..];
    let [first, .., _] = recent else { return String::new() };
    format!(" It was {}, {} ago.", first.value, count(recent.len() as u64 - 1, thing))
}

/// All but the graphs, each with its title.
pub fn rows(progress: &Progress, report: &Report, today: Date) -> Vec<(String, String)> {
    let scores = Scores::of(progress);
    let mut rows = Vec::new();
    let mut add = |title: &str, words: String| rows.push((title.to_owned(), words));
    if let Some(tip) = &report.missed {
        add("Work on this", format!("{}. {}", tip.title, tip.text));
    }
    if report.due > 0 {
        add(
            "Try again",
            format!("Endless puzzles will bring back {} from your own games.", count(report.due, "turn")),
        );
    }
    add("Voyage", voyage(progress));
    add("Puzzle streak", format!("{}.", count(progress.streak(here(today)), "day")));
    for (name, &score) in &scores.friends {
        add(&format!("Against {name}"), tally(score));
    }
    if scores.friends.is_empty() {
        add("Friends", "Play one, and your score is kept here.".into());
    }
    for terms in difficulties() {
        if let Some(best) = best(&scores, terms) {
            add(
                &format!("Mastermind, {}", difficulty(terms)[0].to_lowercase()),
                format!("your best is {best}."),
            );
        }
    }
    rows
}

fn tally(Score { won, lost, drawn }: Score) -> String {
    let draws = if drawn > 0 { format!(", {drawn} drawn") } else { String::new() };
    format!("{won} won, {lost} lost{draws}.")
}

pub fn added(Added { games, puzzles, others }: Added) -> String {
    let other = if games + puzzles > 0 { "other thing" } else { "thing" };
    let kinds = [(games, "game"), (puzzles, "puzzle"), (others, other)].into_iter().filter(|kind| kind.0 > 0);
    match list(kinds.map(|(number, thing)| count(number as u64, thing)).collect(), "and") {
        all if all.is_empty() => "Nothing in that file is new here.".into(),
        all => format!("Added {all}."),
    }
}
