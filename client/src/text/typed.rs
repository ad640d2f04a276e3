//! Puts the commands that a person types in their own language into the English that the parsers read. English itself
//! always works.

use words::say;

use crate::letters::{bare, latin_key};

/// `line` in lower case, with every command word in English.
pub fn english(line: &str) -> String {
    let vocabulary = vocabulary();
    let words = Vec::from_iter(line.split_whitespace());
    let mut rest = &words[..];
    let mut english = Vec::new();
    while let [first, ..] = rest {
        let (word, length) = opening(&vocabulary, rest).unwrap_or((first.to_lowercase(), 1));
        english.push(word);
        rest = &rest[length..];
    }
    english.join(" ")
}

/// `line` with the command that opens it in English. The rest may be a name, and stays as it was typed.
pub fn command(line: &str) -> String {
    let words = Vec::from_iter(line.split_whitespace());
    match opening(&vocabulary(), &words) {
        Some((command, length)) => [&[command.as_str()], &words[length..]].concat().join(" "),
        None => line.into(),
    }
}

/// What to tell a person to type for this English word.
pub fn own(word: &str) -> String {
    vocabulary().into_iter().find(|(_, english)| english == word).map_or(word.into(), |(own, _)| own)
}

/// Whether a person who types `line` means `name`.
pub fn is_same(name: &str, line: &str) -> bool {
    bare(&english(name)) == bare(&english(line))
}

/// Each phrase of this language, with its English.
fn vocabulary() -> Vec<(String, String)> {
    let list = say!("typed-words");
    let entries = list.lines().filter_map(|line| line.split_once(':'));
    let phrases = entries.flat_map(|(english, own)| own.split(',').map(move |own| (own, english)));
    phrases.map(|(own, english)| (own.trim().into(), english.trim().into())).collect()
}

/// The English for the longest phrase that `words` open with, and how many words that phrase has.
fn opening(vocabulary: &[(String, String)], words: &[&str]) -> Option<(String, usize)> {
    const LONGEST: usize = 3;
    let known = (1..=words.len().min(LONGEST)).rev().find_map(|length| {
        let typed = bare(&words[..length].join(" "));
        Some((vocabulary.iter().find(|(own, _)| bare(own) == typed)?.1.clone(), length))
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
        let usual = Vec::from_iter(vocabulary().into_iter().map(|(_, english)| english));
        for language in offered() {
            language.make_current();
            let own = vocabulary();
            for word in usual.iter().map(String::as_str).chain("u d l r y n b c s m".split(' ')) {
                assert_eq!(english(word), word, "{}", language.tag);
            }
            for (phrase, word) in &own {
                assert!(usual.contains(word) && english(phrase) == *word, "{}: {phrase}", language.tag);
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
    }
}
