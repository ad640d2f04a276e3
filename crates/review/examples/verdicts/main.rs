//! Measures reviews and puzzles. docs/design/review.md has the methods.

#[path = "../../tests/teaching/matches.rs"]
mod matches;
mod rollout;
#[path = "../../tests/teaching/truth/mod.rs"]
#[expect(clippy::unwrap_used, reason = "it is a test")]
mod truth;

use std::error::Error;
use std::time::{Duration, Instant};

use captain::LADDER;
use games::rules::ISLANDS;
use missile_crisis_review::{GRADES, PuzzleId, puzzle, review};
use protocol::{Problem, Review, Seat};

use crate::rollout::roll_out;

const USAGE: &str = "Usage: verdicts captains|mistakes MATCHES, or verdicts puzzles COUNT_FOR_EACH_GRADE";

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Fallible {
    let words = Vec::from_iter(std::env::args().skip(1));
    let count = words.get(1).ok_or(USAGE)?.parse()?;
    match words[0].as_str() {
        "captains" => captains(count),
        "mistakes" => mistakes(count),
        "puzzles" => puzzles(count),
        _ => Err(USAGE.into()),
    }
}

/// A match between two captains, and how long its review took. Every hundred seeds hold each pair once.
fn reviewed(seed: u32) -> Fallible<([usize; 2], Review, Duration)> {
    let pair = [seed % 10, (seed + seed / 10) % 10].map(|place| place as usize);
    // The figure's constants were chosen on seeds under 1,000.
    let record = matches::played(&ISLANDS, 1000 + seed, |terms, race, next, seed| {
        LADDER[pair[next.seat]].choose(terms, race, next, seed)
    });
    let start = Instant::now();
    Ok((pair, review(record.ok_or("A match did not end.")?)?, start.elapsed()))
}

fn captains(count: u32) -> Fallible {
    // For each captain, the figure and the luck of each match.
    let mut played = vec![Vec::new(); LADDER.len()];
    let mut times = Vec::new();
    for seed in 0..count {
        let (pair, review, time) = reviewed(seed)?;
        times.push(time);
        for seat in Seat::BOTH {
            let luck = review.luck[seat] - review.luck[seat.other()];
            played[pair[seat]].extend(review.quality[seat].map(|quality| (f64::from(quality), luck)));
        }
    }
    let mut gaps = Vec::new();
    for (captain, mut matches) in LADDER.iter().zip(played) {
        matches.sort_by_key(|&(_, luck)| luck);
        let figures = Vec::from_iter(matches.iter().map(|&(figure, _)| figure));
        let (unlucky, lucky) = figures.split_at(figures.len() / 2);
        gaps.push(mean(lucky) - mean(unlucky));
        let spread = mean(&Vec::from_iter(figures.iter().map(|it| (it - mean(&figures)).powi(2)))).sqrt();
        println!(
            "{}: {:.1}, give or take {spread:.1} in one of {} matches",
            captain.id,
            mean(&figures),
            figures.len()
        );
    }
    println!("A captain's luckier half of matches is {:+.1} beside the other half.", mean(&gaps));
    print_times("reviews", times);
    Ok(())
}

fn mistakes(count: u32) -> Fallible {
    let mut problems = Vec::new();
    for seed in 0..count {
        let (_, review, _) = reviewed(seed)?;
        problems.extend(
            review
                .mistakes
                .into_iter()
                .map(|it| it.problem)
                .chain(review.finds.into_iter().map(|it| it.problem)),
        );
    }
    check(&problems);
    Ok(())
}

fn puzzles(count: u32) -> Fallible {
    let mut problems = Vec::new();
    let mut times = Vec::new();
    for (grade, number) in
        (1..=GRADES.len() as u8).flat_map(|grade| (1..=count).map(move |number| (grade, number)))
    {
        let id = PuzzleId::Numbered { grade, number };
        let start = Instant::now();
        problems.push(puzzle(id).ok_or(format!("{id} has no puzzle"))?);
        times.push(start.elapsed());
    }
    print_times("puzzles", times);
    check(&problems);
    Ok(())
}

/// Checks each sentence against its board, and each verdict by rollouts.
fn check(problems: &[Problem]) {
    println!(
        "{} reasons and their lines are true.",
        problems.iter().map(truth::assert_problem).sum::<usize>()
    );
    let losses = Vec::from_iter(problems.iter().filter_map(|Problem { moment, best, worse, .. }| {
        let worse = worse.first()?;
        let found = roll_out(moment, &best.orders())? - roll_out(moment, &worse.orders())?;
        Some((f64::from(best.chance) - f64::from(worse.chance), found))
    }));
    let mean = |of: fn(&(f64, f64)) -> f64| mean(&Vec::from_iter(losses.iter().map(of)));
    println!(
        "{} worse turns: {:.1}% really lose. Said {:.1} points, found {:.1}, and {:.1} apart, on average.",
        losses.len(),
        mean(|&(_, found)| if found > 0.0 { 100.0 } else { 0.0 }),
        mean(|&(said, _)| said),
        mean(|&(_, found)| found),
        mean(|(said, found)| (said - found).abs()),
    );
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn print_times(title: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    println!(
        "{} {title}: median {:.0?}, 95th percentile {:.0?}, worst {:.0?}",
        times.len(),
        at(50),
        at(95),
        at(100)
    );
}
