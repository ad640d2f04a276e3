//! What can be wrong with the words of any screen, at 80 by 24.

use ratatui::layout::Rect;
use words::Language;

use super::*;
use crate::session::{Choice, PickItem, PickList};
use crate::tui::keys;

/// The names in the tour of the screens. Only a name may be cut short.
const NAMES: [&str; 4] =
    ["Ada (KQ7M2X)", "Zoë 李雷 of the Long Name", "Gallant Seahorse", "WWWWWWWWWWWWWWWWWWWWWWWW"];
/// What else is alike in every language, besides the languages' names.
const UNTRANSLATED: &str = "Missile Crisis Ctrl OK QR Bo Cy Class XXXXXXXXXX missile-crisis join";

impl Tester {
    pub(super) fn faults(&self) -> Vec<String> {
        let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut targets = None;
        terminal.draw(|frame| targets = Some(self.app.draw(frame, self.now))).unwrap();
        let targets = targets.unwrap();
        let screen = text_of(terminal.backend().buffer());
        let rows = Vec::from_iter(screen.lines());

        let is_shown =
            |y: u16, line: &str| rows.get(usize::from(y)).is_some_and(|row| row.contains(line.trim()));
        let is_cut_off = |(place, line): &(Rect, String)| {
            line.split(' ').any(is_word)
                && (place.is_empty() || !is_shown(place.y, line) || is_shortened(line))
        };
        let mut faults = Vec::from_iter(targets.lines.into_iter().filter(is_cut_off).map(|(_, line)| line));
        faults.extend(targets.is_hidden.then(|| "the window is too small".into()));
        faults.extend(self.keys_left_out(rows[23]));
        faults.extend(untranslated(&screen));
        faults
    }

    /// The screen's first keys that are not on its bottom line. One that has no help is not the screen's own.
    fn keys_left_out(&self, bar: &str) -> Vec<String> {
        let is_shown = |binding: &keys::Binding| bar.contains(&format!(" {}", binding.hint));
        let bindings = self.app.bindings(self.now);
        let essential = bindings.iter().filter(|it| it.label != keys::QUIT.label).take(if is_stretched() {
            2
        } else {
            3
        });
        essential.filter(|it| is_shown(&keys::HELP) && !is_shown(it)).map(|it| it.hint.to_string()).collect()
    }
}

fn is_stretched() -> bool {
    Language::current().tag == Language::STRETCHED
}

/// The letters on a board are no words, and may lie over each other.
fn is_word(text: &str) -> bool {
    text.chars().filter(|&it| it.is_alphabetic() && it != 'X').count() > 1
}

/// Whether `line` has dots that stand for anything but the rest of a name.
fn is_shortened(line: &str) -> bool {
    if !line.contains('…') {
        return false;
    }
    let names = NAMES.into_iter().chain(captain::LADDER.iter().map(|it| it.name));
    let names = Vec::from_iter(names.map(|name| room::name::translated(name).to_string()));
    line.match_indices('…').any(|(at, _)| {
        let before = &line[..at];
        let ends_in =
            |name: &String| name.char_indices().skip(2).any(|(end, _)| before.ends_with(&name[..end]));
        !names.iter().any(ends_in) && !before.ends_with("1 2 3")
    })
}

/// The plain words on a screen in the made-up language.
fn untranslated(screen: &str) -> Vec<String> {
    if !is_stretched() {
        return Vec::new();
    }
    let known =
        Vec::from_iter(Language::all().map(Language::name)).join(" ") + &NAMES.join(" ") + UNTRANSLATED;
    let is_address = |word: &&str| word.contains('/') || word.trim_end_matches(['.', ',', ')']).contains('.');
    let words = screen.split_whitespace().filter(|it| !is_address(it));
    let words = words.flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()));
    words.filter(|word| word.len() > 1 && !known.contains(word)).map(String::from).collect()
}

#[test]
fn a_sentence_that_is_cut_or_is_not_in_the_catalogue_is_a_fault() {
    let faults_of = |title: &str| {
        let mut player = Tester::at_menu(FULL_COLOUR);
        let list = PickList::new(Choice::More, "?", String::new(), vec![PickItem::new(title, Step::Menu)]);
        player.app.finish_job(Ok(Step::Pick(list)));
        player.faults().len()
    };
    assert_eq!([faults_of("Hello"), faults_of(&"Hello ".repeat(20))], [0, 1]);
    Language::tagged(Language::STRETCHED).unwrap().make_current();
    assert_eq!(faults_of("Hello"), 1);
}
