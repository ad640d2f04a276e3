//! What the computer makes of a position. Chances are whole percents, and sentences call the ships A and B.

use wire::wire;
use words::Words;

use crate::worded::{AsEnding, AsPrompt, AsReason, AsText, AsTitle};
use crate::{Direction, Happening, Next, Race, RaceTerms, Square};

#[wire(Copy, Hash)]
pub enum Order {
    Sail(Direction),
    Launch(Square),
}

/// A race at a point where an order is awaited.
#[wire]
pub struct Moment {
    pub terms: RaceTerms,
    pub race: Race,
    pub next: Next,
}

/// A turn, and what the computer makes of it. A hint has only the turn's next order.
#[wire]
pub struct Advice {
    pub order: Order,
    /// The turn's second order.
    pub then: Option<Order>,
    /// The chance that the player who gives the orders wins the level.
    pub chance: u8,
    /// The reason, in words for a child.
    #[serde(flatten, with = "AsReason")]
    pub reason: Words,
    /// The turn played out, with what may follow from it.
    pub line: Option<Line>,
}

impl Advice {
    pub fn orders(&self) -> Vec<Order> {
        [self.order].into_iter().chain(self.then).collect()
    }
}

/// Play that goes on from a moment, for a board to show.
#[wire]
pub struct Line {
    pub passages: Vec<Passage>,
    /// How things stand after the last passage.
    #[serde(flatten, with = "AsEnding")]
    pub ending: Words,
}

/// One turn of a line, or several in which the ships only sail.
#[wire]
pub struct Passage {
    /// Each is a `rolled`, a `moved` or a `launched`.
    pub happenings: Vec<Happening>,
    #[serde(flatten, with = "AsText")]
    pub text: Words,
}

/// An idea that recurs in play.
#[wire(Copy, PartialOrd, Ord)]
pub enum Idea {
    Sail,
    Block,
    Hold,
    Waste,
    Trap,
    Guard,
    Dodge,
}

/// An idea chooses among variants by its name on the wire.
impl From<Idea> for Words {
    fn from(idea: Idea) -> Self {
        format!("{idea:?}").to_lowercase().into()
    }
}

/// An idea, in words for a child.
#[wire]
pub struct Tip {
    pub idea: Idea,
    #[serde(flatten, with = "AsTitle")]
    pub title: Words,
    #[serde(flatten, with = "AsText")]
    pub text: Words,
}

/// A moment in which to find the best turn.
#[wire]
pub struct Problem {
    #[serde(flatten)]
    pub moment: Moment,
    pub best: Advice,
    /// The first orders of other turns that count as finding it.
    pub as_good: Vec<Order>,
    /// The worse turn that the best is set against. Both lines have the same dice.
    pub worse: Vec<Advice>,
    /// The idea that the best turn has and the worse one lacks.
    pub tip: Option<Tip>,
    /// How hard a puzzle is, on the scale of a player's rating.
    pub rating: Option<u16>,
    /// What a lesson asks the player to do.
    #[serde(flatten, with = "AsPrompt")]
    pub prompt: Option<Words>,
}

/// What comes of the orders that someone tries in a problem.
#[wire]
#[serde(tag = "verdict")]
pub enum Verdict {
    /// The turn has another order.
    Unfinished(Moment),
    Right(Advice),
    Wrong(Advice),
}

/// What happened in a practice game, from a player's orders up to their next.
#[wire]
pub struct Practice {
    pub line: Line,
    /// Where the player gives that next order. Absent once the level is over.
    pub moment: Option<Moment>,
}
