//! Makes the puzzles of some days, and prints them with what they took: `puzzles 2027-01-01 365`.

use std::error::Error;
use std::time::Instant;

use missile_crisis_review::{Date, puzzle};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let first: Date = arguments.next().unwrap_or_default().parse()?;
    let days: u32 = arguments.next().map_or(Ok(1), |days| days.parse())?;
    for date in (0..days).map(|day| Date { days_since_1970: first.days_since_1970 + day }) {
        let start = Instant::now();
        let problem = puzzle(date).ok_or(format!("{date} has no puzzle"))?;
        let second = problem.worse.first().map_or(0, |order| order.chance);
        let (took, best) = (start.elapsed().as_millis(), &problem.best);
        println!("{date} {took:4} ms  {}% against {second}%  {}", best.chance, best.reason);
    }
    Ok(())
}
