//! The rule sets of Missile Crisis. Each is a constant and an entry in [`ALL`]. A released one never changes.

use protocol::{Action, RaceTerms, Rules};

use crate::dice::SIX;

/// Every rule set, oldest first.
pub const ALL: &[&RuleSet] = &[&CLASSIC, &MISSILES, &ISLANDS];

/// The rule set with this id. `None` if this version does not know it.
pub fn find(id: Rules) -> Option<&'static RuleSet> {
    ALL.iter().copied().find(|rules| rules.id == id)
}

/// All that differs between rule sets. What they share is in the `race` module.
#[derive(Debug)]
pub struct RuleSet {
    pub id: Rules,
    /// The name in the protocol and on the command line.
    pub name: &'static str,
    /// The first and last level of a match in which nobody has chosen any.
    pub usual_levels: (u8, u8),
    /// What a throw earns: `Move`, which can only sail, or `Order`.
    pub earns: Action,
    /// How many of those a throw earns.
    pub orders: fn(die: u8, is_opening_throw: bool) -> u8,
    /// How many missiles each player starts a level with.
    pub missiles: Option<fn(level: u8) -> u8>,
    /// How many islands each ocean has.
    pub islands: fn(level: u8) -> u8,
    /// How many moves of a level a ship may make in any direction. Later ones must bring it nearer to its goal.
    pub fuel: Option<u8>,
    /// Whether a match ends once the leader cannot be caught.
    pub ends_when_decided: bool,
}

impl RuleSet {
    pub fn usual_terms(&self) -> RaceTerms {
        RaceTerms { rules: self.id, ..RaceTerms::levels(self.usual_levels.0, self.usual_levels.1) }
    }

    pub fn has_missiles(&self) -> bool {
        self.missiles.is_some()
    }
}

/// The game of 1962: a six earns one move.
pub const CLASSIC: RuleSet = RuleSet {
    id: Rules::Classic,
    name: "classic",
    usual_levels: (1, 3),
    earns: Action::Move,
    orders: |die, _| (die == SIX).into(),
    missiles: None,
    islands: |_| 0,
    fuel: None,
    ends_when_decided: false,
};

/// Each throw earns one or two orders, and an order sails or launches a missile.
pub const MISSILES: RuleSet = RuleSet {
    id: Rules::Missiles,
    name: "missiles",
    // Missiles need room: below level 4 they change nothing.
    usual_levels: (4, 6),
    earns: Action::Order,
    // The opening throw gives one less, which makes up for going first.
    orders: |die, is_opening_throw| 1 + u8::from(die >= 3) - u8::from(is_opening_throw),
    missiles: Some(|level| level.div_ceil(2)),
    islands: |_| 0,
    fuel: None,
    ends_when_decided: false,
};

/// The `missiles` rules on a new sea each time, with an end to every level.
pub const ISLANDS: RuleSet = RuleSet {
    id: Rules::Islands,
    name: "islands",
    usual_levels: (6, 8),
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

#[cfg(test)]
mod tests {
    use protocol::Terms;

    use super::*;

    #[test]
    fn every_entry_agrees_with_the_protocol() {
        for rules in ALL {
            assert_eq!(serde_json::to_value(rules.id).unwrap(), rules.name);
            assert_eq!(find(rules.id).unwrap().name, rules.name);
            assert!(Terms::Race(rules.usual_terms()).check().is_ok());
        }
        assert!(find(Rules::Unknown).is_none());
    }
}
