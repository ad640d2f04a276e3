//! The game of 1962: a six earns one move.

use protocol::{Action, Rules};

use super::RuleSet;
use crate::dice::SIX;

pub const CLASSIC: RuleSet = RuleSet {
    id: Rules::Classic,
    name: "classic",
    title: "Classic",
    qualifier: None,
    usual_levels: (1, 3),
    rules_in_brief: "Take turns to throw the die. A six lets you sail one square: up, down, left or right, \
        on water. The first carrier to reach the goal wins the level. Win more levels to win the match.",
    throws_in_brief: None,
    no_way_message: "There is no water that way. You keep your six: pick another way.",
    earns: Action::Move,
    orders: |die, _| (die == SIX).into(),
    missiles: None,
    islands: |_| 0,
    fuel: None,
    ends_when_decided: false,
};
