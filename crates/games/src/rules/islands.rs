//! The `missiles` rules on a new sea each time, with an end to every level.

use protocol::Rules;

use super::{MISSILES, RuleSet};

pub const ISLANDS: RuleSet = RuleSet {
    id: Rules::Islands,
    name: "islands",
    title: "Islands",
    qualifier: Some("with islands"),
    usual_levels: (6, 8),
    rules_in_brief: "Race to the goal, round islands that are the same for both of you. Each throw gives one or \
        two orders. An order sails one square, or launches a missile that closes one: block the other ship, or \
        guard your own way. A ship's last way cannot be closed. After 20 moves your fuel is gone, and you may \
        only sail nearer.",
    // The opening throw of `missiles` takes too much from the first thrower among islands.
    orders: |die, is_opening_throw| {
        if is_opening_throw { u8::from(die >= 2) } else { (MISSILES.orders)(die, false) }
    },
    // Smaller oceans have no room for them.
    islands: |level| if level >= 6 { level - 4 } else { 0 },
    fuel: Some(20),
    ends_when_decided: true,
    ..MISSILES
};
