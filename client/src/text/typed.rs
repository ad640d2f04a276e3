//! Puts the commands that a person types in their own language into the English that the parsers read. English itself
//! always works.

use std::collections::HashMap;

use words::say;

use crate::letters::{bare, latin_key};

/// The words that only stand between others. So Spanish `y` is "and" there, and "yes" by itself.
const JOINTS: [&str; 3] = ["and", "to", "in"];

/// `line` in lower case, with every command word in English.
pub fn english(line: &str) -> String {
    let vocabulary = vocabulary();
    let words = words(line);
    let mut rest = &words[..];
    let mut english = Vec::new();
    while let [first, ..] = rest {
        let found = opening(&vocabulary, rest).filter(|(word, _)| !english.is_empty() || !is_joint(word));
        let (word, length) = found.unwrap_or((first.to_lowercase(), 1));
        english.push(word);
        rest = &rest[length..];
    }
    english.join(" ")
}

/// `line` with the command that opens it in English. The rest may be a name, and stays as it was typed.
pub fn command(line: &str) -> String {
    let words = words(line);
    match opening(&vocabulary(), &words).filter(|(word, _)| !is_joint(word)) {
        Some((command, length)) => [&[command.as_str()], &words[length..]].concat().join(" "),
        None => words.join(" "),
    }
}

/// Each way to part `line` at a word that means `joint`. Both sides stay as they were typed.
pub fn around(joint: &str, line: &str) -> Vec<[String; 2]> {
    let own = vocabulary().into_iter().filter(|(_, english)| english == joint).map(|(own, _)| own);
    let joints = Vec::from_iter(own.chain([joint.into()]));
    let words = Vec::from_iter(line.split_whitespace());
    let places = (1..words.len().saturating_sub(1)).filter(|&at| joints.contains(&bare(words[at])));
    places.map(|at| [words[..at].join(" "), words[at + 1..].join(" ")]).collect()
}

/// What to tell a person to type for this English word.
pub fn own(word: &str) -> String {
    phrases().into_iter().find(|(_, english)| english == word).map_or(word.into(), |(own, _)| own)
}

/// Whether a person who types `line` means `name`.
pub fn is_same(name: &str, line: &str) -> bool {
    bare(&english(name)) == bare(&english(line))
}

fn is_joint(word: &str) -> bool {
    JOINTS.contains(&word)
}

/// The words of a line, without the « » that a sentence may have shown it in.
fn words(line: &str) -> Vec<&str> {
    let quoted = line.strip_prefix('«').and_then(|rest| rest.strip_suffix('»'));
    quoted.unwrap_or(line).split_whitespace().collect()
}

/// The English for each phrase of this language. The keys are in lower case, with no accents.
fn vocabulary() -> HashMap<String, String> {
    phrases().into_iter().map(|(own, english)| (bare(&own), english)).collect()
}

/// Each phrase of this language, with its English.
fn phrases() -> Vec<(String, String)> {
    let list = say!("typed-words");
    let entries = list.lines().filter_map(|line| line.split_once(':'));
    // The made-up language has stretched the English too.
    let entries = entries.filter(|(english, _)| english.is_ascii());
    let phrases = entries.flat_map(|(english, own)| own.split(',').map(move |own| (own, english)));
    phrases.map(|(own, english)| (own.trim().into(), english.trim().into())).collect()
}

/// The English for the longest phrase that `words` open with, and how many words that phrase has.
fn opening(vocabulary: &HashMap<String, String>, words: &[&str]) -> Option<(String, usize)> {
    const LONGEST: usize = 3;
    let known = (1..=words.len().min(LONGEST)).rev().find_map(|length| {
        let typed = bare(&words[..length].join(" "));
        Some((vocabulary.get(&typed)?.clone(), length))
    });
    known.or_else(|| Some((words.first()?.chars().map(latin_key).collect::<Option<_>>()?, 1)))
}

#[cfg(test)]
mod tests {
    use words::Language;

    use super::*;
    use crate::files::language::offered;

    #[test]
    fn every_language_has_its_own_words_and_leaves_english_as_it_is() {
        let usual = Vec::from_iter(phrases().into_iter().map(|(_, english)| english));
        for language in offered() {
            language.make_current();
            let own = phrases();
            for word in usual.iter().map(String::as_str).chain("u d l r y n b c s m".split(' ')) {
                assert_eq!(english(word), word, "{}", language.tag);
            }
            for (phrase, word) in &own {
                let start = if is_joint(word) { "1 " } else { "" };
                assert_eq!(
                    english(&format!("{start}{phrase}")),
                    format!("{start}{word}"),
                    "{}",
                    language.tag
                );
                assert!(usual.contains(word), "{}: {phrase}", language.tag);
            }
            assert!(usual.iter().all(|word| own.iter().any(|it| it.1 == *word)), "{}", language.tag);
        }
    }

    #[test]
    fn case_accents_and_the_keyboard_do_not_matter_and_a_name_is_left_alone() {
        assert_eq!(["РУДЗ", "к", "Launch 5 4"].map(english), ["help", "r", "launch 5 4"]);
        Language::tagged("es").unwrap().make_current();
        assert_eq!(["Sí", "si", "ARRIBA"].map(english), ["yes", "yes", "up"]);
        assert_eq!(command("Renombrar 3 Ayuda Иван"), "rename 3 Ayuda Иван");
        assert_eq!(["y", "tachar 1 y 2"].map(english), ["y", "cross 1 and 2"]);
        Language::tagged("fr").unwrap().make_current();
        assert_eq!(["«\u{a0}leçon\u{a0}»", "2 a 5"].map(english), ["lesson", "2 to 5"]);
        assert_eq!(around("to", "Aide EN Bas"), [["Aide", "Bas"]]);
        assert!(is_same("Contre l’ordi", "contre l'ordi"));
    }

    #[test]
    fn an_initial_never_sails_another_way_than_the_word_that_it_begins() {
        use crate::text::parse::direction;
        use protocol::Direction::{Down, Right};
        for (tag, d) in [("en", Some(Down)), ("es", None), ("fr", None)] {
            Language::tagged(tag).unwrap().make_current();
            assert_eq!(["d", "sail D", "down", "r"].map(direction), [d, d, Some(Down), Some(Right)], "{tag}");
        }
    }

    #[test]
    fn an_order_or_a_name_that_is_shown_can_be_typed() {
        use crate::text::{direction, pair, parse, rules_name};
        for language in offered() {
            language.make_current();
            for way in protocol::Direction::ALL {
                for shown in [direction(way), say!("study-order-sail", way)] {
                    assert_eq!(parse::direction(&shown), Some(way), "{shown}");
                }
            }
            let square = say!("board-square", row = 5, column = 4);
            for shown in [say!("study-order-launch", row = 5, column = 4), own("launch") + " " + &square] {
                let read = parse::after_launch(&english(&shown)).map(parse::square);
                assert_eq!(read, Some(Ok(protocol::Square(5, 4))), "{shown}");
            }
            for rules in games::rules::ALL {
                assert_eq!(parse::rules(&rules_name(rules).to_string()).map(|it| it.id), Ok(rules.id));
            }
            let names = pair::parse(&words::and(["Ana Bas", "Bo"]).to_string(), &Default::default());
            assert_eq!(names.unwrap().map(String::from), ["Ana Bas", "Bo"]);
        }
    }
}
