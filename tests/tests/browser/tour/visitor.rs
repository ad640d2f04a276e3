//! A tab that is worked in any language, and notes the text that is cut off or left in English.

use std::cell::RefCell;
use std::collections::BTreeMap;

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use serde_json::{Map, Value};
use words::{Label, Language};

use crate::support::{Browser, Tab, home};

/// What is alike in every language, besides the languages' names.
const UNTRANSLATED: &str = "Missile Crisis QR Ada Bo Ben Chen Dara Eli Farah Gus Hana";
/// The browser words dates, and does not know the made-up language.
const DATES: &str = " Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May June July \
    August September October November December";

/// A tab whose buttons and words are named by their messages.
pub struct Visitor<'a> {
    pub tab: Tab<'a>,
    messages: &'a Map<String, Value>,
    /// Each fault, and the first stop that had it.
    faults: &'a RefCell<BTreeMap<String, String>>,
}

impl Visitor<'_> {
    /// Waits until the longest fixed part of that message is on show, and checks the screen.
    #[track_caller]
    pub fn sees(&self, id: &'static str) {
        let texts = self.messages[id].as_array().unwrap().iter().filter_map(|part| part.as_str());
        let words = texts.max_by_key(|text| text.len()).unwrap().trim();
        patiently(id, || self.tab.text().contains(words).then_some(()));
        self.checks(id);
    }

    /// Waits for an element that the selector finds, and checks the screen.
    #[track_caller]
    pub fn finds(&self, selector: &str) {
        patiently(selector, || self.has(selector).then_some(()));
        self.checks(&selector.replace(|c: char| !c.is_alphanumeric(), ""));
    }

    #[track_caller]
    fn checks(&self, stop: &str) {
        let picture =
            format!("{}-{:03}-{stop}", Language::current().tag, std::panic::Location::caller().line());
        let wording = self.tab.wording(&picture);
        let misfits = wording["misfits"].as_array().unwrap().iter().map(|it| it.as_str().unwrap().into());
        let plain =
            plain_words(wording["text"].as_str().unwrap()).into_iter().map(|it| format!("{it} is English"));
        for fault in misfits.chain(plain) {
            self.faults.borrow_mut().entry(fault).or_insert_with(|| picture.clone());
        }
    }

    /// Pushes the first button within reach that has that message as its name, or as a line of its text.
    #[track_caller]
    pub fn push(&self, id: &'static str) {
        let label = Label(id);
        let button = ":is(dialog, body:not(:has(dialog))) button:not([aria-disabled=true]):visible";
        let named = format!(r#":text-is("{label}"), :has(:text-is("{label}")), [aria-label="{label}"]"#);
        self.tab.push_first(&format!("{button}:is({named})"));
    }

    #[track_caller]
    pub fn opens(&self, button: &'static str, screen: &'static str) {
        self.push(button);
        self.sees(screen);
    }

    /// Opens a dialog, and closes it again.
    #[track_caller]
    pub fn looks_at(&self, button: &'static str, screen: &'static str) {
        self.opens(button, screen);
        self.tab.press("Escape");
    }

    pub fn has(&self, selector: &str) -> bool {
        self.tab.evaluate(&format!("document.querySelector(`{selector}`) !== null")) == true
    }

    pub fn offers_key(&self, key: &str) -> bool {
        self.has(&format!("[aria-keyshortcuts~={key}]:not([aria-disabled=true])"))
    }

    #[track_caller]
    pub fn gives_up(&self) {
        self.opens("tool-give-up", "ask-give-up-yes");
        self.tab.press("y");
    }
}

/// The words in plain Latin letters, in a language that has none.
fn plain_words(text: &str) -> Vec<&str> {
    let language = Language::current();
    if language.tag != Language::STRETCHED && !language.is_right_to_left() {
        return Vec::new();
    }
    let names = Vec::from_iter(Language::all().map(Language::name)).join(" ");
    let known = Vec::from_iter(plain_runs(&names).chain(plain_runs(UNTRANSLATED)));
    let words = text.split_whitespace().filter(|word| !word.contains('/') && !word.contains("game.test"));
    // A code has no small letter, and a translation may name a key.
    let is_word = |word: &&str| word.len() > 1 && word.contains(char::is_lowercase);
    let is_own = |word: &&str| language.is_right_to_left() && language.source.contains(&format!(" {word} "));
    let is_date = |word: &&str| {
        language.tag == Language::STRETCHED && word.len() > 2 && DATES.contains(&format!(" {word}"))
    };
    let words = words.flat_map(plain_runs).filter(is_word);
    words.filter(|word| !known.contains(word) && !is_own(word) && !is_date(word)).collect()
}

fn plain_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
}

/// It is given a way to open a phone at an address, or at a path of the server.
type Tour = for<'a> fn(&dyn Fn(&str) -> Visitor<'a>);

pub fn in_every_language(tour: Tour) {
    let only = std::env::var("TEST_LANGUAGE").ok();
    let languages = Language::all().chain(Language::tagged(Language::STRETCHED));
    let languages = languages.filter(|language| only.as_ref().is_none_or(|tag| tag == language.tag));
    let faults: Vec<_> = languages.flat_map(|language| faults_in(language, tour)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

pub fn faults_in(language: &'static Language, tour: Tour) -> Vec<String> {
    language.make_current();
    let browser = Browser::start();
    let server = Server::start(&[]);
    let home = home(server.port());
    let messages = language.trees();
    let faults = RefCell::default();
    tour(&|path| {
        let url = format!("{home}{}", path.trim_start_matches(&home));
        Visitor { tab: browser.phone_in(language.tag, &url), messages: &messages, faults: &faults }
    });
    faults.take().iter().map(|(fault, stop)| format!("{stop}: {fault}")).collect()
}
