//! The app driven by keys and a fake server, in a terminal that is only a buffer.

mod attention;
mod days;
mod faults;
mod languages;
mod learning;
mod lobby;
mod mastermind;
mod menus;
mod missiles;
mod mouse;
mod moving;
mod overview;
mod picture;
mod race;
mod tour;
mod tournament;

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use protocol::Terms;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::palette::{Colours, Palette};
use crate::files::{Files, Profile};
use crate::session::{Activity, Step};
use crate::table::fake_server::FakeServer;

const FULL_COLOUR: Palette = Palette { colours: Colours::All, is_console: false };
/// A palette in which a board is letters, and so can be read as text.
const LETTERS: Palette = Palette { colours: Colours::Sixteen, is_console: false };

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

struct Tester {
    app: App,
    now: Instant,
    server: Option<FakeServer>,
    _home: tempfile::TempDir,
}

impl Tester {
    fn at_menu(palette: Palette) -> Self {
        let home = tempfile::tempdir().unwrap();
        let app = App::new(Profile::load(Files::in_folder(home.path()), None), Step::Menu, palette);
        Self { app, now: Instant::now(), server: None, _home: home }
    }

    fn seated(terms: Terms, palette: Palette) -> Self {
        let mut player = Self::at_menu(palette);
        let (server, table) = FakeServer::new(terms, player.now);
        player.server = Some(server);
        player.app.open(Activity::Table(table.into()));
        player.settle();
        player
    }

    fn server(&mut self) -> &mut FakeServer {
        self.server.as_mut().unwrap()
    }

    fn settle(&mut self) {
        while let Some(update) =
            self.server.as_mut().zip(self.app.screens.table()).and_then(|(server, table)| server.serve(table))
        {
            self.app.receive(update, self.now);
        }
        if let Some(task) = self.app.take_task() {
            self.app.give_answer(task.run(), self.now);
        }
        if let Some(screen) = &mut self.app.screens.table
            && let Some(job) = screen.mastermind.job(&screen.table)
        {
            screen.mastermind.receive_coach_result(&mut screen.table, job());
        }
    }

    fn wait(&mut self, time: Duration) {
        let due = self.app.wake_at(self.now);
        self.now += time;
        if due.is_some_and(|at| at <= self.now) {
            self.app.tick(self.now);
        }
        self.settle();
    }

    fn press_after(&mut self, milliseconds: u64, key: KeyCode) {
        self.wait(Duration::from_millis(milliseconds));
        self.app.press(key.into(), self.now);
        self.settle();
    }

    fn press(&mut self, key: KeyCode) {
        self.press_after(800, key);
    }

    fn presses(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.press(key);
        }
    }

    fn types(&mut self, text: &str) {
        for key in text.chars() {
            self.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) });
        }
    }

    /// Uses the mouse in a window of 80 by 24.
    fn point_after(&mut self, milliseconds: u64, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.wait(Duration::from_millis(milliseconds));
        let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        terminal.draw(|frame| self.app.input.targets = self.app.draw(frame, self.now)).unwrap();
        self.app.point(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }, self.now);
        self.settle();
    }

    fn click_at(&mut self, place: (u16, u16)) {
        self.point_after(800, CLICK, place);
    }

    /// The column and the row at which `words` first begin.
    #[track_caller]
    fn find(&self, words: &str) -> (u16, u16) {
        self.sees(words);
        let place = |(row, line): (u16, &str)| Some((line[..line.find(words)?].width() as u16, row));
        (0..).zip(self.text().lines()).find_map(place).unwrap()
    }

    #[track_caller]
    fn clicks(&mut self, words: &str) {
        self.click_at(self.find(words));
    }

    fn picture(&self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| drop(self.app.draw(frame, self.now))).unwrap().buffer.clone()
    }

    fn text_at(&self, width: u16, height: u16) -> String {
        text_of(&self.picture(width, height))
    }

    fn text(&self) -> String {
        self.text_at(80, 24)
    }

    #[track_caller]
    fn sees(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in\n{}", self.text());
    }

    /// Compares the screen with its snapshot, and tries it at sizes from nothing to huge.
    #[track_caller]
    fn looks_like(&self, name: &str) {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, self.text());
        });
        self.fits_any_window();
    }

    #[track_caller]
    fn fits_any_window(&self) {
        for (width, height) in
            [(0, 0), (1, 1), (2, 60), (200, 2), (9, 5), (30, 12), (50, 16), (71, 22), (60, 40)]
        {
            self.picture(width, height);
        }
        assert!(self.text_at(30, 5).contains("too small") || self.text().contains(" Y  yes"));
        assert!(!self.text().contains("too small") && !self.text_at(200, 60).contains("too small"));
    }
}

fn text_of(picture: &Buffer) -> String {
    let row = |cells: &[ratatui::buffer::Cell]| {
        let mut text = String::new();
        let mut hidden = 0;
        for cell in cells {
            text += if hidden == 0 { cell.symbol() } else { "" };
            hidden = if hidden == 0 { cell.symbol().width().saturating_sub(1) } else { hidden - 1 };
        }
        text.trim_end().to_owned() + "\n"
    };
    picture.content.chunks(usize::from(picture.area.width).max(1)).map(row).collect()
}

#[test]
fn the_menu_leads_to_help_and_asks_for_a_name_once() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.looks_like("menu");
    player.types("?");
    player.looks_like("menu_help");
    player.types("x");
    player.presses(&[KeyCode::Up, KeyCode::Right, KeyCode::Down, KeyCode::Tab, KeyCode::Enter]);
    player.looks_like("friend");
    player.types("\n");
    player.looks_like("where");
    player.types("\nZoë 李雷");
    player.looks_like("name");
    player.types("\n");
    assert!(player.app.agenda.plan.take().is_some());
    assert_eq!(Profile::load(player.app.profile.files.clone(), None).name.unwrap().as_str(), "Zoë 李雷");
    player.types("\n\n\n");
    assert!(player.app.agenda.plan.is_some());
}

#[test]
fn a_wrong_invite_stays_to_be_mended() {
    let mut player = Tester::at_menu(FULL_COLOUR);
    player.presses(&[KeyCode::Right, KeyCode::Enter, KeyCode::Down, KeyCode::Enter]);
    player.app.paste("192.168.1.500/KQ7\u{1b}M2X\r\n", player.now);
    player.types("\n");
    player.looks_like("wrong_invite");
}

#[test]
fn a_screen_that_nothing_changes_never_wakes() {
    let player = Tester::seated(Terms::Race(protocol::RaceTerms::levels(1, 3)), FULL_COLOUR);
    assert_eq!(
        (player.app.wake_at(player.now), Tester::at_menu(FULL_COLOUR).app.wake_at(player.now)),
        (None, None)
    );
}

#[test]
fn plain_terminals_get_no_colour_or_glyph_that_they_lack() {
    let picture =
        |colours, is_console| race::at_a_six(10, Palette { colours, is_console }).picture(80, 24).content;
    assert!(
        picture(Colours::None, false).iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    // The cell behind a wide character is never drawn.
    for [_, cell] in
        picture(Colours::Sixteen, true).array_windows().filter(|[before, _]| before.symbol().width() == 1)
    {
        assert!(
            ![cell.fg, cell.bg]
                .iter()
                .any(|it| matches!(it, Color::Rgb(..) | Color::Indexed(_) | Color::Reset))
        );
        assert!(cell.symbol().is_ascii() || "░▄▀█•·►◄▲▼↑↓←→ë李雷".contains(cell.symbol()), "{cell:?}");
    }
}
