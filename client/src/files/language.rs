//! Which language the terminal speaks.

use std::io::{IsTerminal, stdout};

use words::Language;

use super::Files;
use super::settings::Settings;
use crate::letters::bare;

/// Few terminals can lay out a language that runs from right to left.
pub fn offered() -> impl Iterator<Item = &'static Language> {
    Language::all().filter(|language| !language.is_right_to_left())
}

/// The language of a tag such as `es` or `fr_CA.UTF-8`, or of a name such as `Español`.
pub fn parse(typed: &str) -> Result<&'static Language, String> {
    let typed = typed.trim();
    let tag = typed.split('.').next().unwrap_or_default();
    let found = match Language::tagged(tag) {
        Some(language) if !language.is_right_to_left() => Some(language),
        _ => offered().find(|it| bare(&it.name()) == bare(typed)).or_else(|| Language::best(tag, offered())),
    };
    found.ok_or_else(|| format!("The terminal's languages are {}.", words::and(offered().map(|it| it.tag))))
}

pub(super) fn of_system() -> &'static Language {
    // `LC_ALL=C` asks for no translation, whatever the weaker variables say.
    let wanted = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
    Language::best(&Vec::from_iter(wanted).join(","), offered()).unwrap_or(Language::english())
}

/// Takes up the language that is `given`, or else the setting's or the system's. A pipe gets neither of those two, as
/// a script may be reading it.
pub fn choose(files: &Files, given: Option<&'static Language>) {
    let language = match given {
        Some(given) => given,
        None if stdout().is_terminal() => {
            Settings::read(&files.settings_path()).language().unwrap_or_else(of_system)
        }
        None => Language::english(),
    };
    language.make_current();
}

#[test]
fn a_language_is_taken_by_its_tag_its_locale_or_its_name() {
    for typed in ["fr", " FR ", "fr_CA.UTF-8", "fr-BE", "Français", "francais"] {
        assert_eq!(parse(typed).map(|language| language.tag), Ok("fr"), "{typed}");
    }
    for typed in ["", "ar", "zz", "?"] {
        assert!(parse(typed).is_err_and(|why| why.contains("languages are en, ")), "{typed}");
    }
}
