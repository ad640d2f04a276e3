//! The colours of a Mastermind box, as people type them. Boxes differ, so a colour's number is its place in this one.

use protocol::printable;
use words::or;

use super::count;
use crate::text::parse;

/// The colours that need no `--colours`, the most usual first.
const KNOWN: [&str; 17] = [
    "red",
    "green",
    "blue",
    "yellow",
    "black",
    "white",
    "orange",
    "purple",
    "pink",
    "brown",
    "grey",
    "violet",
    "cyan",
    "magenta",
    "turquoise",
    "silver",
    "gold",
];
/// What a word means if it is the start of several colours, or of none.
const SHORT: [(&str, &str); 8] = [
    ("b", "blue"),
    ("k", "black"),
    ("bk", "black"),
    ("n", "brown"),
    ("g", "green"),
    ("p", "purple"),
    ("pk", "pink"),
    ("gray", "grey"),
];

#[derive(Clone)]
pub struct PegColours {
    pub names: Vec<String>,
    /// How many the box has. Those that have no name yet get one as they are met.
    pub size: u8,
}

impl PegColours {
    pub fn unnamed(size: u8) -> Self {
        Self { names: Vec::new(), size }
    }

    /// Reads a whole box. Any word names a colour, and a letter stands for a known one.
    pub fn parse(typed: &str) -> Result<Self, String> {
        let mut names = Vec::new();
        for word in parted(typed, |word| !KNOWN.contains(&word)) {
            let name = if word.chars().count() == 1 { find(&word, &KNOWN)? } else { printable(&word) };
            if names.contains(&name) {
                return Err(format!("It has {name} twice."));
            }
            names.push(name);
        }
        match names.len() {
            size @ 1..=10 => Ok(Self { names, size: size as u8 }),
            _ => Err("A box has from 1 to 10 colours.".into()),
        }
    }

    /// Reads a guess of a game with `length` places. `is_named` says that the box was given whole.
    pub fn guess(&mut self, typed: &str, length: u8, is_named: bool) -> Result<Vec<u8>, String> {
        let named = self.names.clone();
        let offered: Vec<&str> =
            if is_named { named.iter().map(String::as_str).collect() } else { KNOWN.into() };
        let is_initials = |word: &str| {
            let has_only_initials = word.chars().all(|letter| find(&letter.to_string(), &offered).is_ok());
            !offered.contains(&word) && (has_only_initials || word.chars().count() == usize::from(length))
        };
        let names = parted(typed, is_initials).into_iter().map(|word| find(&word, &offered));
        let code = names.map(|name| self.number(name?)).collect::<Result<Vec<_>, _>>()?;
        if code.len() != usize::from(length) {
            let needed = count(length, "colour");
            return Err(format!(
                "A guess needs {needed}, and this one has {}. --length changes that.",
                code.len()
            ));
        }
        Ok(code)
    }

    fn number(&mut self, name: String) -> Result<u8, String> {
        if let Some((number, _)) = (1..).zip(&self.names).find(|(_, known)| **known == name) {
            return Ok(number);
        }
        if self.names.len() == usize::from(self.size) {
            let most = count(self.size, "colour");
            return Err(format!("With {name} there are more than {most}. Name all of yours with --colours."));
        }
        self.names.push(name);
        Ok(self.names.len() as u8)
    }

    /// Gives the usual names to the colours that no guess has had.
    pub fn name_the_rest(&mut self) {
        let mut spare = KNOWN.map(String::from).to_vec();
        spare.retain(|name| !self.names.contains(name));
        self.names.extend(spare);
        self.names.truncate(self.size.into());
    }

    pub fn of(&self, code: &[u8]) -> Vec<&str> {
        code.iter()
            .filter_map(|&number| self.names.get(usize::from(number) - 1))
            .map(String::as_str)
            .collect()
    }
}

/// Whether some text is meant as colours, and not as numbers.
pub fn is_in_colours(typed: &str) -> bool {
    typed.contains(char::is_alphabetic) && !typed.contains(char::is_numeric)
}

/// The words, in lower case. A lone word is taken letter by letter if it `is_initials`.
fn parted(typed: &str, is_initials: impl Fn(&str) -> bool) -> Vec<String> {
    let typed = typed.to_lowercase();
    let words = Vec::from_iter(parse::items(&typed));
    match words[..] {
        [word] if is_initials(word) => word.chars().map(String::from).collect(),
        _ => words.into_iter().map(String::from).collect(),
    }
}

/// The colour that a word is, stands for, or is the start of.
fn find(word: &str, offered: &[&str]) -> Result<String, String> {
    let short = SHORT.iter().find(|short| short.0 == word).map(|short| short.1);
    if let Some(name) = [word].into_iter().chain(short).find(|name| offered.contains(name)) {
        return Ok(name.into());
    }

    let begun: Vec<&str> = offered.iter().copied().filter(|name| name.starts_with(word)).collect();
    let word = printable(word);
    match begun[..] {
        [name] => Ok(name.into()),
        [] => Err(format!(
            "\"{word}\" is not a colour here. Use {}, or name yours with --colours.",
            or(offered)
        )),
        _ => Err(format!("\"{word}\" could be {}, so write more of it.", or(&begun))),
    }
}
