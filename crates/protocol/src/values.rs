//! The small values that messages are made of.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wire::wire;
use words::{Words, words};

use crate::{Reason, Refusal};

/// One of a room's two places: 0 and 1 on the wire, A and B on the board. It indexes a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Seat {
    A,
    B,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat as u8
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::BOTH.get(usize::from(number)).copied().ok_or("a seat is 0 or 1")
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// A square of the board: `[row, column]`, from 0 at the top left.
#[wire(Copy, Hash)]
pub struct Square(pub u8, pub u8);

/// A direction on the screen, the same for both players.
#[wire(Copy, Hash)]
pub enum Direction {
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "D")]
    Down,
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// Any JSON number, so that level -1 can be refused as a level and not as a malformed message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Number(pub(crate) serde_json::Number);

impl Number {
    /// The value, if it is a whole number that fits `T`. `3.0` counts as whole.
    pub fn whole<T: TryFrom<u64>>(&self) -> Option<T> {
        let written_as_float = || self.0.as_f64().filter(|n| n.fract() == 0.0 && *n >= 0.0).map(|n| n as u64);
        T::try_from(self.0.as_u64().or_else(written_as_float)?).ok()
    }
}

impl From<u64> for Number {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

/// A hash, a salt, a token or a revealed secret: lower-case hex on the wire.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Bytes32(pub [u8; 32]);

impl FromStr for Bytes32 {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self).map_err(|_| "expected 32 bytes as 64 hex digits")
    }
}

impl fmt::Display for Bytes32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Shows only the first bytes, so that a token cannot reach a log whole.
impl fmt::Debug for Bytes32 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..", hex::encode(&self.0[..4]))
    }
}

/// A room's code, in capitals and without the spaces and dashes that people add.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode(
    // Padded with zeros. A server copies one for every action, which then takes no allocation.
    [u8; RoomCode::MAX_LENGTH],
);

impl RoomCode {
    /// The characters that a server draws codes from. It has no vowels, so that no code is a word, and no pair that is
    /// easily mistaken in print.
    pub const ALPHABET: &str = "BCDFGHJKLMNPQRTVWX234679";
    const MAX_LENGTH: usize = 16;

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl FromStr for RoomCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let code = text.replace(is_filler, "").to_ascii_uppercase();
        let fits = (1..=Self::MAX_LENGTH).contains(&code.len());
        if fits && code.chars().all(|c| c.is_ascii_alphanumeric()) {
            Ok(Self(std::array::from_fn(|index| code.as_bytes().get(index).copied().unwrap_or(0))))
        } else {
            Err("a room code is a few letters and digits")
        }
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RoomCode").field(&self.as_str()).finish()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A player's name: trimmed, short, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(Box<str>);

impl Name {
    /// The longest name, in Unicode scalar values.
    pub const MAX_LENGTH: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let name = text.trim();
        let fault = if name.is_empty() {
            words!("refusal-name-empty")
        } else if name.chars().count() > Self::MAX_LENGTH {
            words!("refusal-name-long")
        } else if name.contains(steers_display) {
            words!("refusal-name-control")
        } else {
            return Ok(Self(name.into()));
        };
        Err(Refusal::new(Reason::BadName, fault))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A ship is called by its letter.
impl From<Seat> for Words {
    fn from(seat: Seat) -> Self {
        ["A", "B"][seat].into()
    }
}

/// A direction chooses among the variants `[U]`, `[D]`, `[L]` and `[R]`.
impl From<Direction> for Words {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => "U".into(),
            Direction::Down => "D".into(),
            Direction::Left => "L".into(),
            Direction::Right => "R".into(),
        }
    }
}

impl From<RoomCode> for Words {
    fn from(code: RoomCode) -> Self {
        code.as_str().into()
    }
}

/// `text` with everything that could steer a terminal or reorder a line replaced by `?`.
pub fn printable(text: &str) -> String {
    text.replace(steers_display, "?")
}

fn steers_display(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Has serde go through `FromStr` and `Display`, so that a value from the wire is a checked one.
macro_rules! text_on_the_wire {
    ($($checked:ty),*) => {$(
        impl TryFrom<String> for $checked {
            type Error = <Self as FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$checked> for String {
            fn from(value: $checked) -> Self {
                value.to_string()
            }
        }
    )*};
}

text_on_the_wire!(Bytes32, RoomCode, Name);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_and_counted_in_scalar_values() {
        assert_eq!(" Zoë 李雷\n".parse::<Name>().unwrap().as_str(), "Zoë 李雷");
        assert!("李".repeat(24).parse::<Name>().is_ok());
        for bad in ["", "  ", &"x".repeat(25), "a\nb", "\x1b[2J", "a\u{9b}b", "a\u{202e}b", "a\u{2066}b"] {
            assert_eq!(bad.parse::<Name>().unwrap_err().reason, Reason::BadName, "{bad:?}");
        }
    }

    #[test]
    fn case_spaces_and_dashes_do_not_matter_in_a_code() {
        assert_eq!(" kq7-m 2\u{2013}x".parse::<RoomCode>().unwrap().as_str(), "KQ7M2X");
        for bad in ["", " - ", "../x", "ÄBC", &"A".repeat(17)] {
            assert!(bad.parse::<RoomCode>().is_err(), "{bad:?}");
        }
    }

    #[test]
    fn only_whole_numbers_that_fit_are_whole() {
        let whole = |json| serde_json::from_str::<Number>(json).unwrap().whole::<u8>();
        assert_eq!(
            ["3", "3.0", "3.5", "-1", "300", "1e30"].map(whole),
            [Some(3), Some(3), None, None, None, None]
        );
    }
}
