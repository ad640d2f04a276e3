//! A room that is still to be made.

use games::rules::{CLASSIC, RuleSet};
use protocol::{CodeTerms, Strength, Terms};
use serde::{Deserialize, Serialize};

use super::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewRoom {
    pub location: Location,
    pub terms: Terms,
    pub kind: RoomKind,
}

impl NewRoom {
    /// With the terms that are offered when nobody has chosen any.
    pub fn race(location: Location, kind: RoomKind) -> Self {
        Self { location, terms: Terms::Race(CLASSIC.usual_terms()), kind }
    }

    pub fn mastermind(location: Location, terms: CodeTerms) -> Self {
        Self { location, terms: Terms::Code(terms), kind: RoomKind::INVITE }
    }

    pub fn against_computer(rules: &RuleSet, strength: Strength) -> Self {
        let kind = RoomKind::against(Opponent::Computer(strength));
        Self { location: Location::Solo(None), terms: Terms::Race(rules.usual_terms()), kind }
    }

    /// For a player who is tired of waiting for a quick match.
    pub fn instead_of_quick_match() -> Self {
        Self::against_computer(&CLASSIC, Strength::Normal)
    }
}

/// Who a new room is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKind {
    pub is_listed: bool,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    #[default]
    Guest,
    /// A quick match: the server picks the room and the terms.
    #[serde(rename = "anyone")]
    QuickMatch,
    Computer(Strength),
    Keyboard,
}

impl RoomKind {
    pub const INVITE: Self = Self::against(Opponent::Guest);
    pub const LISTED: Self = Self { is_listed: true, ..Self::INVITE };
    pub const QUICK: Self = Self::against(Opponent::QuickMatch);

    pub const fn against(opponent: Opponent) -> Self {
        Self { is_listed: false, opponent }
    }
}
