//! The daily puzzle: the first position with one clearly best order, in levels that the computer plays against
//! itself. The date fixes their islands and dice, so every program finds the same one.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use captain::Effort;
use games::dice::{Secret, hash};
use games::islands::Seed;
use games::race::{Engine, apply};
use games::rules::ISLANDS;
use games::{Status, outlook};
use protocol::{Action, Bytes32, Next, Order, Problem, Race, RaceTerms, Seat};

use crate::decision::Decision;

const LEVEL: u8 = 7;
/// Far more than any date has needed.
const MAX_LEVELS: u8 = 200;
/// How far the best order must be ahead of every other.
const MARGIN: f32 = 0.08;
/// Finding it should matter: the level is neither lost nor won already.
const CHANCES: std::ops::RangeInclusive<f32> = 0.35..=0.92;
const DAY: u64 = 24 * 60 * 60;

/// A day of the calendar, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    pub days_since_1970: u32,
}

pub fn puzzle(date: Date) -> Option<Problem> {
    (0..MAX_LEVELS).find_map(|attempt| {
        let mut bytes = Bytes32::default();
        bytes.0[..4].copy_from_slice(&date.days_since_1970.to_be_bytes());
        bytes.0[4] = attempt;
        search_level(&Secret::new(hash(bytes)))
    })
}

fn search_level(secret: &Secret) -> Option<Problem> {
    let mut terms = ISLANDS.usual_terms();
    (terms.from, terms.to) = (LEVEL, LEVEL);
    let seed = Seed { commitment: secret.commitment(), ..Seed::default() };
    let (engine, mut race) = (Engine::new(terms, seed).ok()?, Race::default());
    let mut step = engine.start();
    loop {
        step.happenings.iter().for_each(|what| apply(&mut race, what));
        let Status::Awaiting(next) = step.status else { return None };
        if !outlook::launches_matter(terms.goal, &race) {
            return None;
        }
        if next.action == Action::Roll {
            step = engine.roll(&race, next.seat, secret.draw(seed.salts, (race.throw + 1).into(), 6));
            continue;
        }
        let glance = Decision::rate(terms, &race, &next, Effort::Quick)?;
        if is_clear(&glance, MARGIN / 2.0)
            && let Some(problem) = confirm(terms, &race, &next)
        {
            return Some(problem);
        }
        step = match glance.best().0 {
            Order::Sail(direction) => engine.sail(&race, &next, direction).ok()?,
            Order::Launch(target) => engine.launch(&race, &next, target).ok()?,
        };
    }
}

/// Looks deeper, and then at every legal order.
fn confirm(terms: RaceTerms, race: &Race, next: &Next) -> Option<Problem> {
    let normal = Decision::rate(terms, race, next, Effort::Normal).filter(|it| is_clear(it, MARGIN))?;
    let mut deep = Decision::rate(terms, race, next, Effort::Deep).filter(|it| is_clear(it, MARGIN))?;
    deep.rate_every_launch();
    (is_clear(&deep, MARGIN) && deep.best().0 == normal.best().0).then(|| deep.problem())?
}

/// Only the last order of a throw can be alone in being best, as two can be given either way round.
fn is_clear(decision: &Decision, margin: f32) -> bool {
    let (best, chance) = decision.best();
    let is_askable = decision.next.seat == Seat::A && decision.next.orders == Some(1);
    is_askable && matches!(best, Order::Launch(_)) && CHANCES.contains(&chance) && decision.margin() >= margin
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let midnight = humantime::parse_rfc3339(&format!("{}T00:00:00Z", text.trim())).ok();
        let since_1970 = midnight.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        let days = since_1970.and_then(|time| (time.as_secs() / DAY).try_into().ok());
        days.map(|days_since_1970| Self { days_since_1970 }).ok_or("A date is written like 2026-12-25.")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let midnight = SystemTime::UNIX_EPOCH + Duration::from_secs(u64::from(self.days_since_1970) * DAY);
        write!(f, "{:.10}", humantime::format_rfc3339_seconds(midnight).to_string())
    }
}
