//! Each throw earns one or two orders, and an order sails or launches a missile.

use protocol::{Action, Rules};

use super::RuleSet;

pub const MISSILES: RuleSet = RuleSet {
    id: Rules::Missiles,
    name: "missiles",
    title: "With missiles",
    qualifier: Some("with missiles"),
    // Missiles need room: below level 4 they change nothing.
    usual_levels: (4, 6),
    rules_in_brief: "Race to the goal! Each throw gives you one or two orders. An order sails one square, or \
        launches a missile that closes one square of water. You cannot hit a ship, a harbour or the strait, or \
        close a ship's last way through. The very first throw of a level gives one order less.",
    throws_in_brief: Some("Throw 1 or 2: one order. Throw 3, 4, 5 or 6: two orders."),
    no_way_message: "There is no open water that way. You keep your order: pick another way.",
    earns: Action::Order,
    // The opening throw gives one less, which makes up for going first.
    orders: |die, is_opening_throw| 1 + u8::from(die >= 3) - u8::from(is_opening_throw),
    missiles: Some(|level| level.div_ceil(2)),
    islands: |_| 0,
    fuel: None,
    ends_when_decided: false,
};
