//! A tour checks screens for faults, at 80 by 24. With `TEST_SURVEY=FOLDER`, each is saved there, for `cat`.

use ratatui::backend::{Backend, CrosstermBackend};
use words::Language;

use super::*;

/// The faults that the tour has found.
#[derive(Default)]
pub struct Tour(Vec<String>);

impl Tour {
    /// Presses the keys, and checks the screen after each `|` and at the end. `⎋` is Esc.
    pub fn visit(&mut self, name: &str, player: &mut Tester, keys: &str) {
        let language = Language::current();
        for (stop, keys) in keys.split('|').enumerate() {
            player.presses(&Vec::from_iter(keys.chars().map(key)));
            language.make_current();
            let name = format!("{}-{name}-{stop}", language.tag);
            let faults = player.faults();
            if !faults.is_empty() {
                self.0.push(format!("{name}: {faults:?} in\n{}", player.text()));
            }
            if let Ok(folder) = std::env::var("TEST_SURVEY") {
                let file = std::fs::File::create(format!("{folder}/{name}.ansi")).unwrap();
                let picture = player.picture(80, 24);
                CrosstermBackend::new(file)
                    .draw(Buffer::empty(picture.area).diff(&picture).into_iter())
                    .unwrap();
            }
        }
    }

    /// Visits a screen that must show these words.
    #[track_caller]
    pub fn reach(&mut self, name: &str, player: &mut Tester, keys: &str, words: String) {
        self.visit(name, player, keys);
        player.sees(&words);
    }
}

pub fn key(typed: char) -> KeyCode {
    match typed {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '⎋' => KeyCode::Esc,
        '⌫' => KeyCode::Backspace,
        '⇲' => KeyCode::End,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        letter => KeyCode::Char(letter),
    }
}

#[track_caller]
pub fn in_every_language(part: fn(&mut Tour)) {
    let mut tour = Tour::default();
    for language in crate::files::language::offered().chain(Language::tagged(Language::STRETCHED)) {
        language.make_current();
        part(&mut tour);
    }
    assert!(tour.0.is_empty(), "{}", tour.0.join("\n"));
}
