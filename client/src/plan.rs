//! What a person wants to do, before anything is opened.

use std::net::SocketAddr;

use link::{Address, Invite};
use protocol::{CodeTerms, RaceTerms, Rules, Strength, Terms};
use room::record::Record;
use serde::{Deserialize, Serialize};

use crate::files::SeatId;

pub const CLASSIC: CodeTerms = CodeTerms::new(4, 6);
/// Offered first: hard enough to need thought, and easy enough for a child.
pub const USUAL_DIFFICULTY: CodeTerms = CodeTerms::new(4, 4);

/// Difficulties 1 to 10, and then the classic game.
pub fn difficulties() -> impl Iterator<Item = CodeTerms> {
    CodeTerms::SIZES.map(|size| CodeTerms::new(size, size)).chain([CLASSIC])
}

/// Missiles need room: below level 4 they change nothing.
pub fn usual_terms(rules: Rules) -> RaceTerms {
    let mut terms = if rules == Rules::Missiles { RaceTerms::levels(4, 6) } else { RaceTerms::levels(1, 3) };
    terms.rules = rules;
    terms
}

pub enum Start {
    Menu,
    Plan(Plan),
    /// Asks which Mastermind game to play there.
    Difficulties(Venue),
    /// A server's lobby. When following, `first` is watched before any other match.
    Lobby {
        address: Address,
        is_following: bool,
        first: Option<Plan>,
    },
    Replay(Box<Record>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Create {
        venue: Venue,
        terms: Terms,
        kind: Kind,
    },
    /// Goes back to a stored seat in that room, if there is one.
    Join(Invite),
    Watch(Invite),
    /// `otherwise` is followed if the seat turns out to be gone.
    Resume {
        seat: SeatId,
        otherwise: Option<Box<Plan>>,
    },
    Demo,
}

/// Where a room's server runs. What is `None` here is chosen when the server starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    Remote(#[serde(with = "as_text")] Address),
    /// Inside this program, listening on this address.
    Hosted(Option<SocketAddr>),
    /// Inside this program with no port, in the numbered folder.
    Solo(Option<u32>),
}

/// Who a new room is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub is_listed: bool,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    #[default]
    Guest,
    /// A quick match: the server picks the room and the terms.
    Anyone,
    Computer(Strength),
    Keyboard,
}

impl Kind {
    pub const INVITE: Self = Self::against(Opponent::Guest);
    pub const LISTED: Self = Self { is_listed: true, ..Self::INVITE };
    pub const QUICK: Self = Self::against(Opponent::Anyone);

    pub const fn against(opponent: Opponent) -> Self {
        Self { is_listed: false, opponent }
    }
}

impl Plan {
    pub fn host(venue: Venue, kind: Kind) -> Self {
        Self::Create { venue, terms: Terms::Race(usual_terms(Rules::Classic)), kind }
    }

    /// The games against the computer that the menu offers, each with its name.
    pub fn against_the_computer() -> Vec<(String, Self)> {
        let games =
            [("With missiles", usual_terms(Rules::Missiles)), ("Classic", usual_terms(Rules::Classic))];
        let strengths = [("easy", Strength::Easy), ("normal", Strength::Normal), ("hard", Strength::Hard)];
        let each = |(game, terms)| {
            strengths.map(|(word, strength)| {
                let plan = Self::Create {
                    venue: Venue::Solo(None),
                    terms: Terms::Race(terms),
                    kind: Kind::against(Opponent::Computer(strength)),
                };
                (format!("{game}, {word}"), plan)
            })
        };
        games.into_iter().flat_map(each).collect()
    }

    pub fn instead_of_waiting() -> Self {
        Self::host(Venue::Solo(None), Kind::against(Opponent::Computer(Strength::Normal)))
    }

    /// Whether a player elsewhere will see a name.
    pub fn needs_name(&self) -> bool {
        matches!(
            self,
            Self::Join(_)
                | Self::Create {
                    terms: Terms::Race(_),
                    kind: Kind { opponent: Opponent::Guest | Opponent::Anyone, .. },
                    ..
                }
        )
    }
}

impl Venue {
    /// The venue for another game like this one.
    pub fn afresh(&self) -> Self {
        if let Self::Solo(_) = self { Self::Solo(None) } else { self.clone() }
    }

    /// Whether a server opened for this venue could have been the one at `settled`.
    pub fn covers(&self, settled: &Self) -> bool {
        match (self, settled) {
            (Self::Hosted(None), Self::Hosted(Some(there))) => there.ip().is_unspecified(),
            (Self::Hosted(Some(here)), Self::Hosted(Some(there))) if here.port() == 0 => {
                here.ip() == there.ip()
            }
            (Self::Solo(None), Self::Solo(_)) => true,
            _ => self == settled,
        }
    }
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(address: &link::Address, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(address)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<link::Address, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
