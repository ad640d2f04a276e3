//! The languages, the choice among them, and putting words in one.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::stretch::stretch;
use crate::words::MessageRef;
use crate::{Label, Words, words};

/// The longest that a message may come out. Nested arguments from a server could otherwise double at each level.
const MAX_BYTES: usize = 8 << 10;
/// Stands between thousands until the language's own mark replaces it. Unicode keeps it out of all text.
const THOUSANDS: char = '\u{fdd0}';

const ENGLISH_SOURCE: &str = include_str!("../../../languages/en.ftl");
static ENGLISH: Language = Language::new("en", ENGLISH_SOURCE);
static STRETCHED: Language = Language::new(Language::STRETCHED, ENGLISH_SOURCE);
include!(concat!(env!("OUT_DIR"), "/translations.rs"));

thread_local! {
    static CURRENT: Cell<&'static Language> = const { Cell::new(&ENGLISH) };
}

pub struct Language {
    /// Its file's name, such as `es` or `pt-BR`.
    pub tag: &'static str,
    /// Its file, in Fluent.
    pub source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    /// The tag of a made-up language: English, but longer and with no plain letter. It is used only when it is named.
    pub const STRETCHED: &str = "en-XA";

    const fn new(tag: &'static str, source: &'static str) -> Self {
        Self { tag, source, bundle: OnceLock::new() }
    }

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// English, and then the translations.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [Self::english()].into_iter().chain(&TRANSLATIONS)
    }

    /// The language with exactly this tag.
    pub fn tagged(tag: &str) -> Option<&'static Self> {
        Self::all().chain([&STRETCHED]).find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// The best of `offered` for someone who wants these tags, which are listed as in `Accept-Language`.
    pub fn best(wanted: &str, offered: impl Iterator<Item = &'static Self>) -> Option<&'static Self> {
        let offered: Vec<LanguageIdentifier> = offered.filter_map(|it| it.tag.parse().ok()).collect();
        let wanted = accepted_languages::parse(wanted);
        let best = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Matching);
        Self::tagged(&best.first()?.to_string())
    }

    /// The language of this thread, which is English until another is chosen.
    pub fn current() -> &'static Self {
        CURRENT.get()
    }

    pub fn make_current(&'static self) {
        CURRENT.set(self);
    }

    /// What its speakers call it.
    pub fn name(&self) -> String {
        self.fact(Label("language-name")).into()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.fact(Label("language-direction")) == "rtl"
    }

    /// A message about the language itself. It is found by its line, so that listing the languages parses none of them.
    fn fact(&self, Label(id): Label) -> &'static str {
        let value = |line: &'static str| line.strip_prefix(id)?.trim_start().strip_prefix('=');
        self.source.lines().find_map(value).unwrap_or_default().trim()
    }

    /// Puts words in this language. A message that it lacks is said in English, and an unknown one by its id.
    pub fn say(&self, words: &Words) -> String {
        match words {
            Words::Number(number) => self.mark_thousands(in_thousands(*number)),
            Words::Text(text) => text.clone(),
            Words::Message(message) => {
                let said = self.format(message).or_else(|| ENGLISH.format(message));
                said.unwrap_or_else(|| message.id.to_string())
            }
        }
    }

    /// The message in this language, if it has that message and all the arguments are given.
    fn format(&self, message: &MessageRef) -> Option<String> {
        let mut args = FluentArgs::new();
        for (name, value) in &message.args {
            match value {
                Words::Number(number) => args.set(name.as_ref(), number),
                Words::Text(text) => args.set(name.as_ref(), text.as_str()),
                Words::Message(inner) => args.set(name.as_ref(), self.format(inner)?),
            }
        }
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(&message.id)?.value()?, Some(&args), &mut errors);
        (errors.is_empty() && text.len() <= MAX_BYTES).then(|| self.mark_thousands(text.into()))
    }

    fn mark_thousands(&self, text: String) -> String {
        if text.contains(THOUSANDS) {
            text.replace(THOUSANDS, &self.say(&words!("number-thousands")))
        } else {
            text
        }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
            // Terminals draw Fluent's marks of isolation as boxes. The client marks a line's names itself.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(in_thousands(number.value as i64)),
                _ => None,
            }));
            bundle.set_transform((self.tag == Self::STRETCHED).then_some(stretch));
            // This fails only for a function that is there already, and a new bundle has none.
            bundle.add_builtins().ok();
            let resource = FluentResource::try_new(self.source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

fn in_thousands(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{}{THOUSANDS}{:03}", in_thousands(thousands), (number % 1000).abs()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_have_each_languages_plurals_and_marks() {
        let said = |tag, count: i64| {
            Language::tagged(tag).unwrap().say(&Words::message("common-days", [("count", count.into())]))
        };
        assert_eq!([0, 1, -1234567].map(|count| said("en", count)), ["0 days", "1 day", "-1,234,567 days"]);
        assert_eq!(
            [0, 2, 1296].map(|count| said("fr", count).replace('\u{a0}', " ")),
            ["0 jour", "2 jours", "1 296 jours"]
        );
        let forms = [1, 2, 3, 11].map(|count| said("ar", count).replace(char::is_numeric, ""));
        assert_eq!(std::collections::HashSet::from(forms).len(), 4);
    }
}
