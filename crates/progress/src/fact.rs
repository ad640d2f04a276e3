use std::ops::Not;

use protocol::{Idea, Moment, Order, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One thing that a player has done, as the terminal and the page both store it. `at` is in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Fact {
    Lesson,
    /// A finished race.
    Race {
        room: String,
        seat: Seat,
        at: u64,
        outcome: GameResult,
        /// Empty in a tournament, whose organiser may hide a name later.
        #[serde(default)]
        opponent: String,
        is_friend: bool,
        /// The captain, in a match of the voyage.
        #[serde(skip_serializing_if = "Option::is_none")]
        captain: Option<String>,
        #[serde(default, skip_serializing_if = "Not::not")]
        has_hints: bool,
    },
    /// A win over a captain, of which no more is known.
    Captain {
        captain: String,
    },
    /// A Mastermind code that was found.
    Code {
        length: u8,
        symbols: u8,
        turns: u8,
    },
    /// A daily puzzle that was solved or shown on its own day.
    Puzzle {
        day: u32,
        #[serde(default)]
        zone: i32,
        is_solved: bool,
    },
    /// The first try at any puzzle. A player's own mistake has no rating.
    Attempt {
        puzzle: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<u16>,
        is_solved: bool,
        at: u64,
    },
    /// A wrong try at a daily puzzle. Its id holds the date, and which try it was.
    Miss,
    /// What a review said of the player's own match.
    Play {
        room: String,
        seat: Seat,
        at: u64,
        quality: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        missed: Option<Idea>,
    },
    /// A turn that is to come back as a puzzle. The page leaves out the `moment` when it asks for a report.
    Mistake {
        at: u64,
        moment: Option<Box<Moment>>,
        orders: Vec<Order>,
    },
    /// A fact from a newer version, which is kept as it is.
    #[serde(untagged)]
    Unknown(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won,
    Lost,
    Drawn,
}

#[test]
fn the_facts_that_the_page_stores_are_known() {
    let sample = include_str!("../../../tests/samples/page-progress-3.json");
    for stored in serde_json::from_str::<serde_json::Map<_, _>>(sample).unwrap().values() {
        let fact = serde_json::from_str(stored.as_str().unwrap()).unwrap();
        assert!(!matches!(fact, Fact::Unknown(_)), "{stored}");
    }
}
