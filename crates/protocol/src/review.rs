//! What the computer makes of a finished match. Chances are whole percents.

use wire::wire;
use words::Words;

use crate::worded::AsSummary;
use crate::{Advice, Name, Problem, RaceTerms, RoomCode, Tip};

#[wire]
pub struct Review {
    pub room: RoomCode,
    pub names: [Name; 2],
    pub terms: RaceTerms,
    /// One sentence on why the match went as it did.
    #[serde(flatten, with = "AsSummary")]
    pub summary: Words,
    /// How well each seat played, from 0 to 100. Null for one that had too few choices that mattered.
    pub quality: [Option<u8>; 2],
    /// The idea that cost each seat most by being missed.
    pub missed: [Option<Tip>; 2],
    /// How the chances moved, from the start of play to the end.
    pub chances: Vec<Chance>,
    /// The points of chance in the match that each player's throws won or lost them.
    pub luck: [i16; 2],
    /// The points that each player's turns lost beside the best ones, as zero or less.
    pub play: [i16; 2],
    /// The few turns of each player that cost most, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// The best turn of each player, if it was much better than an obvious one.
    pub finds: Vec<Find>,
}

/// Seat 0's chance to win the match, after event `seq`. A draw counts as half.
#[wire(Copy)]
pub struct Chance {
    pub seq: u64,
    pub level: u8,
    pub of_a: u8,
}

#[wire]
pub struct Mistake {
    /// The number of the event of the turn's first order.
    pub seq: u64,
    /// The points of chance in the match that the turn lost: the step in `chances` that ends at `seq`.
    pub cost: u8,
    pub played: Advice,
    /// The moment before the turn.
    pub problem: Problem,
}

#[wire]
pub struct Find {
    /// The number of the event of the turn's first order.
    pub seq: u64,
    /// The moment before the turn. Its `best` is the turn that was played.
    pub problem: Problem,
}
