//! What is to be said, apart from any language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{Language, words};

/// A message, or an argument of one. It displays in this thread's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Words {
    /// A number, which chooses a plural and has its thousands marked.
    Number(i64),
    /// Text that is alike in all languages, such as a name, or a key that chooses among a message's variants.
    Text(String),
    Message(Box<MessageRef>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageRef {
    pub id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub args: BTreeMap<Cow<'static, str>, Words>,
}

/// The id of a message with no arguments. It displays in this thread's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub &'static str);

impl Words {
    /// Makes a message. Use [`words!`] instead, whose ids and arguments are checked against the catalogue.
    pub fn message<const N: usize>(id: &'static str, args: [(&'static str, Self); N]) -> Self {
        let args = args.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self::Message(Box::new(MessageRef { id: id.into(), args }))
    }

    /// These words for a program or a log, whatever the thread's language is.
    pub fn english(&self) -> String {
        Language::english().say(self)
    }
}

/// Joins items as in "a, b and c".
pub fn and(items: impl IntoIterator<Item: Into<Words>>) -> Words {
    list(items, |first, last| words!("list-and", first, last))
}

/// Joins items as in "a, b or c".
pub fn or(items: impl IntoIterator<Item: Into<Words>>) -> Words {
    list(items, |first, last| words!("list-or", first, last))
}

fn list(items: impl IntoIterator<Item: Into<Words>>, join_last: fn(Words, Words) -> Words) -> Words {
    let mut items: Vec<Words> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join_last(commas(items), last) }
}

/// Joins items as in "a, b, c".
pub fn commas(items: impl IntoIterator<Item: Into<Words>>) -> Words {
    let items = items.into_iter().map(Into::into);
    items.reduce(|first, next| words!("list-comma", first, next)).unwrap_or_default()
}

/// Joins whole sentences.
pub fn sentences(all: impl IntoIterator<Item: Into<Words>>) -> Words {
    let all = all.into_iter().map(Into::into);
    all.reduce(|first, next| words!("list-sentences", first, next)).unwrap_or_default()
}

/// A number of zero or more, to one decimal place.
pub fn decimal(number: f64) -> Words {
    let tenths = (number * 10.0).round_ties_even() as i64;
    words!("number-decimal", whole = tenths / 10, tenths = tenths % 10)
}

/// `text` with its first letter in capitals, for words that stand both inside a line and alone.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::current().say(self))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Words::from(*self).fmt(f)
    }
}

impl std::error::Error for Words {}

impl Default for Words {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<Label> for Words {
    fn from(label: Label) -> Self {
        Self::message(label.0, [])
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.to_string()
    }
}

impl From<Words> for String {
    fn from(words: Words) -> Self {
        words.to_string()
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&Path> for Words {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<PathBuf> for Words {
    fn from(path: PathBuf) -> Self {
        path.as_path().into()
    }
}

impl From<std::io::Error> for Words {
    fn from(error: std::io::Error) -> Self {
        Self::Text(error.to_string())
    }
}

/// A condition chooses between the variants `[true]` and `[false]`.
impl From<bool> for Words {
    fn from(condition: bool) -> Self {
        Self::Text(condition.to_string())
    }
}

impl<T: Clone + Into<Self>> From<&T> for Words {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Words {
            fn from(number: $integer) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

from_integers!(u8, u16, u32, u64, usize, i16, i32, i64);
