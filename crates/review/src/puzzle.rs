//! Puzzles without end. An id fixes the islands and dice of some levels that captains play, and its puzzle is the first
//! moment in them that has a clear answer and is of its grade. So every program finds the same one.

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use captain::{Effort, LADDER};
use games::dice::{SIDES, Secret};
use games::islands::Seed;
use games::outlook::launches_matter;
use games::race::Engine;
use games::rules::ISLANDS;
use protocol::{Problem, RaceTerms, Seat};

use crate::Date;
use crate::candidate::{Candidate, Rater};
use crate::level::Level;
use crate::problem::pose;

/// The ratings of each grade, from 1. Each holds about as many of the moments that are found.
pub const GRADES: [Range<u16>; 7] =
    [650..725, 725..825, 825..950, 950..1125, 1125..1225, 1225..1325, 1325..1401];
/// The rating of a puzzle that every captain solves.
const EASIEST: u16 = 500;
/// What each captain who fails adds to the rating. Captains are about that far apart.
const FOR_A_CAPTAIN: u16 = 100;
/// How often each captain tries, as most of them lapse now and then.
const TRIES: u16 = 4;
/// The most levels that are searched, far more than any id has needed.
const MAX_LEVELS: u8 = 250;
/// How many levels are searched for a puzzle that is solved by a launch, before any will do.
const LEVELS_FOR_LAUNCH: u8 = 8;
/// The throws that a level has had before a puzzle. The first few turns are much alike.
const FEWEST_THROWS: u32 = 4;
/// How far the best turn must be ahead of an obvious one.
const MARGIN: f32 = 0.1;
/// How far the best turn must be ahead of every turn that is not as good, so that none is wrong by a hair.
const CLEAR: f32 = 0.06;
const MOST_ANSWERS: usize = 3;
/// The chances that the best turn may give. Finding it should matter, so the level is neither lost nor won.
const CHANCES: RangeInclusive<f32> = 0.35..=0.95;

/// A puzzle's name: `2026-12-25` for that day's, or `3-17` for number 17 of grade 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Date),
    Numbered { grade: u8, number: u32 },
}

/// What a search is looking for.
struct Wanted {
    ratings: Range<u16>,
    /// Whether the answer must be a launch. Most clear answers hold a missile back, and a player should not learn that
    /// sailing on is always right.
    needs_launch: bool,
}

impl PuzzleId {
    /// The grade, from 1 to 7. A day's is its place in the week, from Monday.
    pub fn grade(self) -> u8 {
        match self {
            Self::Daily(date) => date.weekday() + 1,
            Self::Numbered { grade, .. } => grade,
        }
    }
}

pub fn puzzle(id: PuzzleId) -> Option<Problem> {
    puzzle_attempts(id).flatten().next()
}

/// Does the work of [`puzzle`] a level at a time, so that a server can share it out. The first that is found is the
/// puzzle.
pub fn puzzle_attempts(id: PuzzleId) -> impl Iterator<Item = Option<Problem>> {
    let secret = move |attempt: u8| Secret::from_seed(format!("{id} {attempt}").as_bytes());
    let is_for_launch = secret(MAX_LEVELS).draw(Default::default(), 0, 3) > 1;
    (0..MAX_LEVELS).map(move |attempt| {
        let ratings = GRADES.get(usize::from(id.grade()).checked_sub(1)?)?.clone();
        let needs_launch = is_for_launch && attempt < LEVELS_FOR_LAUNCH;
        search_level(&secret(attempt), &Wanted { ratings, needs_launch })
    })
}

fn search_level(secret: &Secret, wanted: &Wanted) -> Option<Problem> {
    let mut draws = 0;
    let mut draw = |sides| {
        draws += 1;
        secret.draw(Default::default(), draws, sides)
    };
    let size = 5 + draw(2);
    let terms = RaceTerms { from: size, to: size, ..ISLANDS.usual_terms() };
    let seed = Seed { commitment: secret.commitment(), ..Seed::default() };
    let mut level = Level::start(Engine::new(terms, seed).ok()?)?;
    while level.winner.is_none() && launches_matter(terms.goal, &level.race) {
        level.throw(draw(SIDES));
        let is_askable =
            level.next.seat == Seat::A && level.race.throw >= FEWEST_THROWS && level.missiles(Seat::A) > 0;
        if is_askable && let Some(problem) = try_moment(&level, wanted) {
            return Some(problem);
        }
        // Each turn has another captain, from the second to the ninth, so that the seas vary.
        let captain = &LADDER[usize::from(draw(8))];
        level.give(&level.orders_of(Some(captain), draw(u8::MAX).into())?).ok()?;
    }
    None
}

/// The puzzle of this moment, if it is what is wanted. The cheaper checks come first.
fn try_moment(level: &Level, wanted: &Wanted) -> Option<Problem> {
    let mut glance = Rater::new(level, Effort::QUICK).ok()?;
    let (seeming, _) = clear_answers(&mut glance, wanted)?;
    let rating = rating(level, &mut glance, &seeming[0], &wanted.ratings)?;
    let (answers, lure) = clear_answers(&mut Rater::new(level, Effort::DEEP).ok()?, wanted)?;
    // The captains were judged by the glance, so it must have been right.
    let is_seeming = |answer: &Candidate| seeming.iter().any(|it| it.turn.orders() == answer.turn.orders());
    if answers.len() != seeming.len() || !answers.iter().all(is_seeming) {
        return None;
    }
    Some(Problem { rating: Some(rating), ..pose(level.moment(), level, &answers[0], &answers, &lure) })
}

/// The right turns, the best first, and the best obvious turn that is far behind them.
fn clear_answers(rater: &mut Rater, wanted: &Wanted) -> Option<(Vec<Candidate>, Candidate)> {
    let mut answers = rater.promising();
    let best = answers.first()?.clone();
    answers.retain(|it| best.chance - it.chance < CLEAR);
    let is_clear = answers.len() <= MOST_ANSWERS && answers.iter().all(|it| it.is_as_good_as(&best));
    if !is_clear || !CHANCES.contains(&best.chance) || wanted.needs_launch && best.turn.launches() == 0 {
        return None;
    }
    let lure = rater.obvious()?.into_iter().find(|it| best.chance - it.chance >= MARGIN)?;
    Some((answers, lure))
}

/// How hard a moment is, by how many of the captains fail at it. The expert is left out, as the answer is its own.
/// Gives up as soon as the rating cannot be among those `wanted`.
fn rating(level: &Level, glance: &mut Rater, best: &Candidate, wanted: &Range<u16>) -> Option<u16> {
    let captains = &LADDER[..LADDER.len() - 1];
    let step = FOR_A_CAPTAIN / TRIES;
    let mut least = EASIEST;
    let mut most = EASIEST + FOR_A_CAPTAIN * captains.len() as u16;
    for (captain, seed) in captains.iter().flat_map(|captain| (0..TRIES).map(move |seed| (captain, seed))) {
        let tried = glance.rate(&level.orders_of(Some(captain), seed.into())?).ok()?;
        if tried.is_as_good_as(best) {
            most -= step
        } else {
            least += step
        }
        if most < wanted.start || least >= wanted.end {
            return None;
        }
    }
    Some(least)
}

impl FromStr for PuzzleId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbered = text.trim().split_once('-').and_then(|(grade, number)| {
            let grade =
                grade.parse().ok().filter(|&grade| (1..=GRADES.len()).contains(&usize::from(grade)))?;
            Some(Self::Numbered { grade, number: number.parse().ok()? })
        });
        let id = numbered.or_else(|| text.parse().ok().map(Self::Daily));
        id.ok_or("A puzzle is a date, like 2026-12-25, or a grade from 1 to 7 and a number, like 3-17.")
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(date) => date.fmt(f),
            Self::Numbered { grade, number } => write!(f, "{grade}-{number}"),
        }
    }
}
