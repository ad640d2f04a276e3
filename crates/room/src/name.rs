//! Tidies names for showing. [`Name`] itself allows more than this, because stored rooms hold such names.
//!
//! The page has the same rule, and both are tested on `tests/cases/names.json`.

use protocol::{Name, Reason, Refusal};
use unicode_properties::GeneralCategory::{EnclosingMark, Format, NonspacingMark};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};
use words::{Words, words};

/// The most accents on a letter. Vietnamese has two.
const MAX_ACCENTS: usize = 2;
/// The most marks on a letter. Tibetan and Hebrew have four of their own.
const MAX_MARKS: usize = 4;

/// A name that a person has typed, tidied.
pub fn parse(typed: &str) -> Result<Name, Refusal> {
    tidy(&typed.parse()?).ok_or_else(|| Refusal::new(Reason::BadName, words!("refusal-name-invisible")))
}

/// The name from its first visible character, and with no pile of marks on a letter. `None` if it shows nothing.
pub fn tidy(name: &Name) -> Option<Name> {
    let mut tidied = String::new();
    let mut marks = Vec::new();
    for c in name.as_str().chars().skip_while(|&c| !is_visible(c)) {
        if matches!(c.general_category(), NonspacingMark | EnclosingMark) {
            if marks.contains(&c) || marks.len() >= if is_accent(c) { MAX_ACCENTS } else { MAX_MARKS } {
                continue;
            }
            marks.push(c);
        } else if is_visible(c) || c == ' ' {
            marks.clear();
        }
        tidied.push(c);
    }
    tidied.parse().ok()
}

/// A name from a server or a file, for the screen.
pub fn shown(name: &Name) -> String {
    worded(name).to_string()
}

/// A name from a server or a file, for a sentence.
pub fn worded(name: &Name) -> Words {
    translated(tidy(name).as_ref().map_or("Sailor", Name::as_str))
}

/// A name in the reader's language, if the game made it up. Those are stored in English. Any other name stays as it is.
pub fn translated(name: &str) -> Words {
    let is_mark = |word: &str| matches!(word, "A" | "B") || word.parse::<u32>().is_ok();
    let made_up = match name.rsplit_once(' ') {
        Some((stem, mark)) if is_mark(mark) => {
            made_up(stem).map(|name| words!("common-name-marked", name, mark))
        }
        _ => made_up(name),
    };
    made_up.unwrap_or(name.into())
}

fn made_up(name: &str) -> Option<Words> {
    // These messages give an empty text for a word that they do not list.
    let known = |words: Words| (!words.english().is_empty()).then_some(words);
    let from_parts = || match name.split_once(' ')? {
        ("Pretend", name) => Some(words!("common-name-pretend", name)),
        (first, second) => {
            let quality = known(words!("common-name-quality", word = first))?;
            let animal = known(words!("common-name-animal", word = second))?;
            Some(words!("common-name-made-up", quality, animal))
        }
    };
    // A variant's key can hold no space.
    known(words!("common-name-whole", name = name.replace('_', "__").replace(' ', "_"))).or_else(from_parts)
}

/// The name of a player whose name is hidden.
#[expect(clippy::expect_used, reason = "it is a word and a number")]
pub fn anonymous(number: u32) -> Name {
    format!("Player {number}").parse().expect("a valid name")
}

/// The name of a player who gives none. The number tells such players apart.
#[expect(clippy::expect_used, reason = "it is a word and a number")]
pub fn unnamed(random: u16) -> Name {
    format!("Sailor {}", 100 + random % 900).parse().expect("a valid name")
}

fn is_visible(c: char) -> bool {
    let is_filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let is_reserved_as_invisible =
        matches!(c, '\u{2065}' | '\u{fff0}'..='\u{fff8}' | '\u{e0000}'..='\u{e0fff}');
    let is_mark = c.general_category_group() == GeneralCategoryGroup::Mark;
    !(c.is_whitespace() || c.general_category() == Format || is_mark || is_filler || is_reserved_as_invisible)
}

/// Whether a mark belongs to no one script.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_made_up_name_is_translated_and_english_shows_every_name_as_it_is() {
        let cases: Vec<(String, bool)> =
            serde_json::from_str(include_str!("../../../tests/cases/made-up-names.json")).unwrap();
        for (name, is_made_up) in cases {
            let words = translated(&name);
            assert_eq!((matches!(words, Words::Message(_)), words.english()), (is_made_up, name));
        }
    }

    #[test]
    fn real_names_are_kept_piles_are_cut_and_blanks_are_refused() {
        let cases: Vec<(String, String, Option<String>)> =
            serde_json::from_str(include_str!("../../../tests/cases/names.json")).unwrap();
        for (what, typed, meant) in cases {
            assert!(typed.parse::<Name>().is_ok(), "a stored room may hold {what}");
            assert_eq!(parse(&typed).ok().map(String::from), meant, "{what}");
        }
    }
}
