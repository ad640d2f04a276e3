//! A tour of the page in each language, on a phone of 320 px. With `TEST_SURVEY=FOLDER`, each stop is pictured there.
//! `TEST_LANGUAGE=TAG` keeps to one language.

use std::cell::RefCell;
use std::path::Path;

use missile_crisis_tests::patiently;
use missile_crisis_tests::server::Server;
use words::{Label, Language};

use crate::learning::RECORD;
use crate::support::{Browser, Tab, home, step_until};

/// What is alike in every language, besides the languages' names.
const UNTRANSLATED: &str = "Missile Crisis QR Ada Bo Ben Chen Dara Eli Farah Gus Hana";

/// A tab whose buttons and words are named by their messages.
struct Visitor<'a> {
    tab: Tab<'a>,
    faults: &'a RefCell<Vec<String>>,
}

impl Visitor<'_> {
    /// Waits until the longest fixed part of that message is on show, and checks the screen.
    #[track_caller]
    fn sees(&self, id: &'static str) {
        let tag = Language::current().tag;
        let picture = format!("{tag}-{:03}-{id}", std::panic::Location::caller().line());
        let tree = &Language::current().trees()[id];
        let texts = tree.as_array().unwrap().iter().filter_map(|part| part.as_str());
        let words = texts.max_by_key(|text| text.len()).unwrap().trim();
        let wording = patiently(id, || {
            let wording = self.tab.wording(&picture);
            wording["text"].as_str().unwrap().contains(words).then_some(wording)
        });
        let cut_off = wording["cutOff"].as_array().unwrap().iter().map(|text| format!("{text} is cut off"));
        let plain =
            plain_words(wording["text"].as_str().unwrap()).into_iter().map(|it| format!("{it} is English"));
        self.faults.borrow_mut().extend(cut_off.chain(plain).map(|fault| format!("{tag}, at {id}: {fault}")));
    }

    /// Pushes the first button whose name begins with that message.
    #[track_caller]
    fn push(&self, id: &'static str) {
        let pattern: String =
            Label(id).to_string().chars().map(|c| format!("\\u{:04x}", u32::from(c))).collect();
        self.tab.push_first(&format!(
            "role=button[name=/^{}/][disabled=false]",
            pattern.replace("\\u00a0", "\\s")
        ));
    }

    #[track_caller]
    fn opens(&self, button: &'static str, screen: &'static str) {
        self.push(button);
        self.sees(screen);
    }

    /// Opens a dialog, and closes it again.
    #[track_caller]
    fn looks_at(&self, button: &'static str, screen: &'static str) {
        self.opens(button, screen);
        self.tab.press("Escape");
    }

    fn has(&self, selector: &str) -> bool {
        self.tab.evaluate(&format!("document.querySelector(`{selector}`) !== null")) == true
    }

    fn offers_key(&self, key: &str) -> bool {
        self.has(&format!("[aria-keyshortcuts~={key}]:not([aria-disabled=true])"))
    }

    #[track_caller]
    fn gives_up(&self) {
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
    let known = Vec::from_iter(Language::all().map(Language::name)).join(" ") + UNTRANSLATED;
    let words = text.split_whitespace().filter(|word| !word.contains('/') && !word.contains("game.test"));
    let words = words.flat_map(|word| word.split(|c: char| !c.is_ascii_alphanumeric()));
    // A code has no small letter, and a translation may name a key.
    let is_word = |word: &&str| word.len() > 1 && word.contains(char::is_lowercase);
    let is_own = |word: &&str| language.is_right_to_left() && language.source.contains(&format!(" {word} "));
    words.filter(|word| is_word(word) && !known.contains(word) && !is_own(word)).collect()
}

/// Runs `tour` in each language. It is given a way to open a phone at an address, or at a path of the server.
fn in_every_language(tour: for<'a> fn(&dyn Fn(&str) -> Visitor<'a>)) {
    let browser = Browser::start();
    let only = std::env::var("TEST_LANGUAGE").ok();
    let faults = RefCell::default();
    let languages = Language::all().chain(Language::tagged(Language::STRETCHED));
    for language in languages.filter(|language| only.as_ref().is_none_or(|tag| tag == language.tag)) {
        language.make_current();
        let server = Server::start(&[]);
        let home = home(server.port());
        tour(&|path| {
            let url = format!("{home}{}", path.trim_start_matches(&home));
            Visitor { tab: browser.phone_in(language.tag, &url), faults: &faults }
        });
    }
    assert!(faults.borrow().is_empty(), "{}", faults.borrow().join("\n"));
}

#[test]
#[ignore = "needs a browser and Node"]
fn the_lobby_the_voyage_and_the_lesson_are_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("");
        ada.sees("home-friend");
        ada.looks_at("home-strength", "setup-strength");
        ada.looks_at("home-friend", "setup-who-joins");
        ada.looks_at("home-pair", "setup-first-player");
        ada.push("menu-quick");
        ada.opens("lesson-skip", "waiting-seeking");
        let ada = open("");
        ada.opens("menu-watch", "watch-go-home");
        open("rooms/KQ7M2X").sees("refusal-no-such-game");
        let ada = open("");
        ada.opens("menu-voyage", "button-play");
        ada.opens("button-play", "lesson-skip");
        ada.tab.press("ArrowDown");
        ada.sees("study-right");
        ada.opens("button-next", "lesson-skip");
        ada.tab.press("ArrowUp");
        ada.sees("study-wrong");
        ada.opens("lesson-skip", "control-hint");
        step_until("an order", || {
            ada.tab.press("Space");
            ada.offers_key("H").then_some(true)
        });
        ada.opens("control-hint", "ask-hint-yes");
        ada.opens("ask-hint-yes", "control-hint");
        ada.gives_up();
        ada.sees("ending-review");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_match_is_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("");
        ada.push("home-friend");
        ada.push("setup-go");
        ada.opens("lesson-skip", "waiting-copy-link");
        let bo = open(&ada.tab.url());
        bo.sees("waiting-take-seat");
        bo.opens("waiting-take-seat", "newcomer-take-lesson");
        ada.sees("terms-ready");
        ada.push("terms-ready");
        bo.opens("terms-start", "control-throw");
        let watcher = open(&ada.tab.url());
        step_until("an order", || {
            [&ada, &bo].iter().for_each(|it| it.tab.press("Space"));
            (ada.offers_key("M") || bo.offers_key("M")).then_some(true)
        });
        let mover = if ada.offers_key("M") { &ada } else { &bo };
        mover.sees("control-missile");
        mover.tab.press("m");
        (0..2).for_each(|_| mover.tab.press("ArrowDown"));
        mover.sees("control-launch");
        mover.tab.press("Escape");
        watcher.sees("tool-talk");
        ada.looks_at("screen-help", "page-close");
        ada.looks_at("tool-talk", "talk-title");
        ada.tab.press("i");
        ada.sees("tool-invite-title");
        ada.tab.press("Escape");
        ada.looks_at("moving-button", "moving-link-label");
        bo.gives_up();
        bo.opens("ending-play-again", "ending-take-back");
        ada.sees("ending-play-again");
        ada.opens("past-replay", "page-back");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn puzzles_and_a_review_are_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("#puzzle=2020-01-06");
        ada.sees("study-show-me");
        ada.opens("study-show-me", "study-idea");
        let ada = open("#puzzle");
        ada.opens("study-show-me", "puzzle-share");
        ada.looks_at("puzzle-share", "puzzle-share-title");
        ada.opens("puzzle-past-days", "puzzle-month-earlier");
        open("#puzzles").sees("puzzle-rating-short");
        let ada = open("#scores");
        ada.sees("transfer-save");
        ada.tab.upload(&Label("progress-review-file").to_string(), Path::new(RECORD));
        ada.sees("review-turns-title");
        ada.tab.push_first("li button");
        ada.sees("study-show-me");
        ada.opens("study-show-me", "study-idea");
        ada.opens("practice-play-on", "practice-free");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn mastermind_is_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("");
        ada.opens("game-mastermind", "setup-difficulty");
        ada.opens("setup-go", "code-cross-out");
        ada.opens("code-grid", "code-fill");
        ada.opens("button-done", "code-cross-out");
        ada.opens("control-hint", "menu-more");
        step_until("the end of the game", || {
            ada.tab.press(if ada.offers_key("Enter") { "Enter" } else { "h" });
            ada.has(".ending").then_some(true).or(ada.offers_key("Enter").then_some(false))
        });
        ada.sees("ending-play-again");
        ada.opens("ending-review", "code-story");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_tournament_is_whole_in_every_language() {
    in_every_language(|open| {
        let teacher = open("");
        teacher.opens("tournament-name", "tournament-make");
        teacher.opens("tournament-make", "rehearsal-start");
        let link = teacher.tab.value_of(&Label("organiser-players-link").to_string());
        let [ada, bo] = [(); 2].map(|()| open(&link));
        ada.sees("door-enter");
        ada.opens("door-enter", "player-puzzle");
        bo.push("door-enter");
        teacher.opens("organiser-names", "organiser-names-yes");
        teacher.opens("organiser-names-yes", "organiser-names-done");
        let projector = open(&format!("{link}#projector"));
        projector.tab.resize([1280, 720]);
        projector.sees("tournament-code");
        teacher.opens("terms-start", "organiser-end");
        ada.sees("tool-give-up");
        projector.sees("tournament-code");
        bo.gives_up();
        ada.sees("own-go-on");
        teacher.opens("organiser-end", "organiser-end-yes");
        teacher.opens("organiser-end-yes", "results-download-report");
        projector.sees("results-button");
        teacher.opens("results-button", "results-download");
    });
}
