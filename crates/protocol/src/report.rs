//! What a player's puzzles and reviews add up to.

use wire::wire;

use crate::Tip;

#[wire]
pub struct Report {
    /// The player's rating in puzzles.
    pub rating: u16,
    /// Whether enough puzzles have been tried for the rating to be trusted.
    pub is_settled: bool,
    /// The rating after each puzzle, the oldest first.
    pub ratings: Vec<Figure>,
    /// How many of those puzzles were solved at the first try.
    pub solved: u32,
    /// The quality of play in each reviewed match that had no hints, the oldest first.
    pub qualities: Vec<Figure>,
    /// The idea that the latest reviews have named most often.
    pub missed: Option<Tip>,
    /// The next puzzle: its name, or the id of a `mistake` fact.
    pub next: String,
    /// How many of the player's own mistakes are due to be tried again.
    pub due: u32,
}

#[wire(Copy)]
pub struct Figure {
    /// In milliseconds since 1970.
    pub at: u64,
    pub value: u16,
}
