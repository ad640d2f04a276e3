//! What is to be played: as offered, and as checked.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use wire::wire;
use words::words;

use crate::{Number, Reason, Refusal};

#[wire(Copy)]
pub enum Game {
    MissileCrisis,
    Mastermind,
    #[serde(other)]
    Unknown,
}

#[wire(Copy, Default)]
pub enum Goal {
    /// First on the strait.
    #[default]
    Strait,
    /// First on the square beyond it.
    Crossing,
}

#[wire(Copy, Default)]
pub enum Rules {
    #[default]
    Classic,
    Missiles,
    Islands,
    #[serde(other)]
    Unknown,
}

/// The terms of a Missile Crisis match.
#[wire(Copy)]
pub struct RaceTerms {
    pub from: u8,
    pub to: u8,
    pub goal: Goal,
    pub rules: Rules,
    /// The time for each action; 0 for no clock.
    pub turn_seconds: u16,
    /// Each player's time for the whole match; 0 for no limit.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub bank_seconds: u16,
    /// The days for each whole turn, in place of both other clocks; 0 for a game at one sitting.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub turn_days: u8,
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

impl RaceTerms {
    pub const LEVELS: RangeInclusive<u8> = 1..=10;
    pub const TURN_SECONDS: RangeInclusive<u16> = 0..=3600;
    pub const BANK_SECONDS: RangeInclusive<u16> = 0..=7200;
    pub const TURN_DAYS: RangeInclusive<u8> = 0..=14;

    pub fn levels(from: u8, to: u8) -> Self {
        Self {
            from,
            to,
            goal: Goal::default(),
            rules: Rules::default(),
            turn_seconds: 0,
            bank_seconds: 0,
            turn_days: 0,
        }
    }
}

/// The terms of a Mastermind game.
#[wire(Copy)]
pub struct CodeTerms {
    pub length: u8,
    pub symbols: u8,
    pub turns: u8,
}

impl CodeTerms {
    /// The range of both `length` and `symbols`.
    pub const SIZES: RangeInclusive<u8> = 1..=10;
    const TURNS: RangeInclusive<u8> = 1..=30;
    const DEFAULT_TURNS: u8 = 10;

    pub const fn new(length: u8, symbols: u8) -> Self {
        Self { length, symbols, turns: Self::DEFAULT_TURNS }
    }
}

/// Terms with the defaults filled in, as the server sends them.
#[wire(Copy)]
#[serde(untagged)]
pub enum Terms {
    Race(RaceTerms),
    Code(CodeTerms),
}

impl Terms {
    pub fn game(&self) -> Game {
        match self {
            Self::Race(_) => Game::MissileCrisis,
            Self::Code(_) => Game::Mastermind,
        }
    }

    pub fn race(&self) -> Option<RaceTerms> {
        if let Self::Race(terms) = self { Some(*terms) } else { None }
    }

    pub fn code(&self) -> Option<CodeTerms> {
        if let Self::Code(terms) = self { Some(*terms) } else { None }
    }

    /// The time for a whole turn, in a game by days.
    pub fn days_per_turn(&self) -> Option<Duration> {
        let days = self.race()?.turn_days;
        (days > 0).then(|| Duration::from_secs(u64::from(days) * 24 * 60 * 60))
    }

    pub fn is_by_days(&self) -> bool {
        self.days_per_turn().is_some()
    }

    /// Whether a server would take these terms.
    pub fn check(self) -> Result<Self, Refusal> {
        Offer::from(self).check(self.game())
    }
}

/// Terms as a client sent them. What they must hold depends on the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer(Map<String, Value>);

impl From<Terms> for Offer {
    fn from(terms: Terms) -> Self {
        match serde_json::to_value(terms) {
            Ok(Value::Object(fields)) => Self(fields),
            _ => Self(Map::new()),
        }
    }
}

impl Offer {
    pub fn check(&self, game: Game) -> Result<Terms, Refusal> {
        match game {
            Game::MissileCrisis => self.race().map(Terms::Race),
            Game::Mastermind => self.code().map(Terms::Code),
            Game::Unknown => Err(Refusal::bad_terms("The game must be missile_crisis or mastermind.")),
        }
    }

    fn race(&self) -> Result<RaceTerms, Refusal> {
        let terms = RaceTerms {
            from: self.number("from", RaceTerms::LEVELS, None)?,
            to: self.number("to", RaceTerms::LEVELS, None)?,
            goal: self
                .word("goal")?
                .ok_or_else(|| Refusal::bad_terms("The goal must be strait or crossing."))?,
            rules: self.word("rules")?.unwrap_or(Rules::Unknown),
            turn_seconds: self.number("turn_seconds", RaceTerms::TURN_SECONDS, Some(0))?,
            bank_seconds: self.number("bank_seconds", RaceTerms::BANK_SECONDS, Some(0))?,
            turn_days: self.number("turn_days", RaceTerms::TURN_DAYS, Some(0))?,
        };
        if terms.rules == Rules::Unknown {
            return Err(Refusal::new(
                Reason::UnsupportedRules,
                "The rules must be classic, missiles or islands.",
            ));
        }
        if terms.from > terms.to {
            return Err(Refusal::bad_terms(words!("refusal-levels-reversed")));
        }
        if terms.turn_days > 0 && (terms.turn_seconds > 0 || terms.bank_seconds > 0) {
            return Err(Refusal::bad_terms(words!("refusal-two-clocks")));
        }
        Ok(terms)
    }

    fn code(&self) -> Result<CodeTerms, Refusal> {
        Ok(CodeTerms {
            length: self.number("length", CodeTerms::SIZES, None)?,
            symbols: self.number("symbols", CodeTerms::SIZES, None)?,
            turns: self.number("turns", CodeTerms::TURNS, Some(CodeTerms::DEFAULT_TURNS))?,
        })
    }

    fn field(&self, name: &str) -> Option<&Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    fn number<T>(&self, name: &str, allowed: RangeInclusive<T>, default: Option<T>) -> Result<T, Refusal>
    where
        T: TryFrom<u64> + PartialOrd + std::fmt::Display,
    {
        match (self.field(name), default) {
            (None, Some(default)) => Ok(default),
            (Some(Value::Number(sent)), _) => {
                Number(sent.clone()).whole().filter(|number| allowed.contains(number)).ok_or_else(|| {
                    let (least, most) = allowed.into_inner();
                    Refusal::bad_terms(format!(
                        "`{name}` must be a whole number from {least} to {most}, not {sent}."
                    ))
                })
            }
            _ => Err(Refusal::bad_message(format!("The terms need `{name}` as a number."))),
        }
    }

    /// Reads a field that holds a word. Gives the default if it is absent, and `None` if the word is unknown.
    fn word<T: DeserializeOwned + Default>(&self, name: &str) -> Result<Option<T>, Refusal> {
        match self.field(name) {
            None => Ok(Some(T::default())),
            Some(word @ Value::String(_)) => Ok(T::deserialize(word).ok()),
            Some(_) => Err(Refusal::bad_message(format!("The terms need `{name}` as a string."))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(json: &str) -> Result<Terms, Reason> {
        serde_json::from_str::<Offer>(json)
            .unwrap()
            .check(Game::MissileCrisis)
            .map_err(|refusal| refusal.reason)
    }

    #[test]
    fn absent_and_null_fields_take_their_defaults() {
        let expected = Ok(Terms::Race(RaceTerms::levels(2, 5)));
        assert_eq!(check(r#"{"from":2,"to":5}"#), expected);
        assert_eq!(
            check(r#"{"from":2,"to":5,"goal":null,"rules":null,"turn_seconds":null,"new":1}"#),
            expected
        );
    }

    #[test]
    fn a_wrong_value_is_bad_terms_and_a_wrong_type_is_a_bad_message() {
        for (json, reason) in [
            (r#"{"from":-1,"to":5}"#, Reason::BadTerms),
            (r#"{"from":1,"to":300}"#, Reason::BadTerms),
            (r#"{"from":1.5,"to":3}"#, Reason::BadTerms),
            (r#"{"from":4,"to":3}"#, Reason::BadTerms),
            (r#"{"from":1,"to":3,"goal":"moon"}"#, Reason::BadTerms),
            (r#"{"from":1,"to":3,"turn_seconds":3601}"#, Reason::BadTerms),
            (r#"{"from":1,"to":3,"turn_days":15}"#, Reason::BadTerms),
            (r#"{"from":1,"to":3,"turn_days":1,"turn_seconds":30}"#, Reason::BadTerms),
            (r#"{"from":1,"to":3,"turn_days":1,"bank_seconds":30}"#, Reason::BadTerms),
            (r#"{"from":1,"to":3,"rules":"chess"}"#, Reason::UnsupportedRules),
            (r#"{"from":"1","to":3}"#, Reason::BadMessage),
            (r#"{"from":1}"#, Reason::BadMessage),
            (r#"{"from":1,"to":3,"goal":7}"#, Reason::BadMessage),
        ] {
            assert_eq!(check(json), Err(reason), "{json}");
        }
    }
}
