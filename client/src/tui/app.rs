//! Which screen is up, and the way from one to another.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use link::{Address, Update};
use protocol::Page;
use ratatui::Frame;

use super::canvas::{Canvas, above_foot};
use super::keys::{self, Binding, Command, Repeats};
use super::palette::Palette;
use super::screen::{Go, Press, Question, Screen};
use super::screens::{List, Lobby, Menu, Prompt, Replay, TableScreen};
use super::widgets::chrome;
use crate::files::{Profile, read_record};
use crate::menu::Choice;
use crate::plan::{Kind, Opponent, Plan, Start, Venue};
use crate::table::{Parting, Table};

pub struct App {
    pub profile: Profile,
    /// Set when the program should end, with the sentence to leave behind if it failed.
    pub exit: Option<Result<(), String>>,
    /// A table that has been left, whose connection should be closed.
    pub closing: Option<Table>,
    /// What should be opened next.
    pub plan: Option<Plan>,
    /// To be shown at the table that the plan opens.
    note: Option<&'static str>,
    palette: Palette,
    /// What is shown when there is no table. A command that goes straight in has none.
    home: Option<Box<dyn Screen>>,
    is_menu_stale: bool,
    pub sitting: Option<TableScreen>,
    overlay: Option<Overlay>,
    repeats: Repeats,
}

enum Overlay {
    Help,
    Question(Box<Question>),
}

impl App {
    pub fn new(profile: Profile, start: Start, palette: Palette) -> Self {
        let (exit, home, is_menu_stale, sitting, overlay, repeats, plan, note, closing) = Default::default();
        let mut app = Self {
            profile,
            exit,
            palette,
            home,
            is_menu_stale,
            sitting,
            overlay,
            repeats,
            plan,
            note,
            closing,
        };
        match start {
            Start::Menu => app.go(Go::Menu),
            Start::Plan(plan) => app.go(Go::Open(plan)),
            Start::Difficulties(venue) => app.go(Go::Difficulties(venue, None)),
            Start::Lobby { address, is_following, first } => {
                app.show(Lobby::new(address, is_following));
                app.plan = first;
            }
            Start::Replay(record) => app.show(Replay::new(*record, None)),
        }
        app
    }

    pub fn press(&mut self, key: KeyEvent, now: Instant) {
        if key.kind == KeyEventKind::Release {
            return;
        }
        // Windows reports AltGr as Ctrl and Alt together.
        let is_control =
            key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        if is_control && matches!(key.code, KeyCode::Char('c' | 'C')) {
            return self.go(Go::Quit);
        }
        let is_bounce = self.repeats.is_bounce(key.code, now);
        let is_repeat = self.repeats.may_be_held(key.code, now);
        let command =
            self.bindings(now).iter().find_map(|binding| binding.command(key.code)).filter(|_| !is_control);
        match (self.overlay.take(), command) {
            (Some(Overlay::Question(question)), Some(Command::Accept)) => self.go(question.if_yes),
            (Some(Overlay::Question(_)), Some(_)) | (Some(Overlay::Help), _) if !is_repeat => {}
            (Some(overlay), _) => self.overlay = Some(overlay),
            (None, Some(Command::Accept)) if is_bounce => {}
            (None, Some(Command::Help)) => self.overlay = Some(Overlay::Help),
            (None, command) => {
                if let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.has_moment()) {
                    if !is_repeat {
                        sitting.end_moment(now);
                    }
                    // The board that these would act on was not yet in view.
                    if matches!(command, Some(Command::Throw | Command::Arrow(_))) {
                        return;
                    }
                }
                let Some(screen) = self.screen_mut() else { return };
                let Some(command) = command else { return screen.type_key(key, now) };
                if let Some(go) = screen.press(Press { command, is_repeat, is_bounce, now }) {
                    self.go(go);
                }
            }
        }
    }

    pub fn paste(&mut self, text: &str, now: Instant) {
        self.screen_mut().into_iter().for_each(|screen| screen.paste(text, now));
    }

    pub fn hear(&mut self, update: Update, now: Instant) {
        let Some(sitting) = &mut self.sitting else { return };
        let parting = sitting.hear(update, now);
        if sitting.table.verdict.is_some() {
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::Question(_)));
        }
        match parting {
            None => {}
            Some(Parting::Failed(why)) => self.fail(why),
            Some(Parting::StartAgain(plan, note)) => {
                self.go(Go::Open(plan));
                self.note = note;
            }
            Some(Parting::Full(watch)) => {
                self.go(Go::Menu);
                self.is_menu_stale = false;
                self.go(Go::Open(watch).after_asking("Watch this game?", "It has all its players already."));
            }
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.screen()?.wake_at(now).into_iter().chain(self.move_on_at()).min()
    }

    pub fn browsing(&self) -> Option<(&Address, Option<String>)> {
        self.screen()?.browsing()
    }

    pub fn show_page(&mut self, address: &Address, page: Result<Page, String>, now: Instant) {
        if page.is_ok() {
            self.profile.remember_server(address);
        }
        if let Some(go) = self.screen_mut().and_then(|screen| screen.show_page(page, now)) {
            self.go(go);
        }
    }

    fn move_on_at(&self) -> Option<Instant> {
        self.home.as_ref().filter(|home| home.is_following())?;
        Some(self.sitting.as_ref()?.table.move_on_at())
    }

    pub fn tick(&mut self, now: Instant) {
        if self.move_on_at().is_some_and(|at| at <= now) {
            self.stand_up();
        }
        self.screen_mut().into_iter().for_each(|screen| screen.tick(now));
    }

    pub fn draw(&self, frame: &mut Frame, now: Instant) {
        let (whole, body) = (frame.area(), above_foot(frame.area()));
        let mut canvas = Canvas::new(frame.buffer_mut(), now);
        match (self.screen(), &self.overlay) {
            (Some(screen), Some(Overlay::Help)) => {
                chrome::help(&mut canvas, body, &screen.help(), &screen.bindings(now))
            }
            (Some(screen), _) => screen.draw(&mut canvas, body),
            (None, _) => {}
        }
        chrome::hints(&mut canvas, whole, &self.bindings(now));
        chrome::explain_if_too_small(&mut canvas, whole);
        if let Some(Overlay::Question(question)) = &self.overlay {
            chrome::question(&mut canvas, body, question.text, question.detail);
        }
        let cursor = canvas.cursor;
        self.palette.reduce(frame.buffer_mut());
        cursor.into_iter().for_each(|cursor| frame.set_cursor_position(cursor));
    }

    pub fn table(&mut self) -> Option<&mut Table> {
        self.sitting.as_mut().map(|sitting| &mut sitting.table)
    }

    pub fn sit_down(&mut self, table: Table) {
        self.sitting = Some(TableScreen::new(table, self.note.take()));
    }

    pub fn stand_up(&mut self) {
        self.overlay = None;
        self.closing = self.sitting.take().map(|sitting| sitting.table).or(self.closing.take());
    }

    pub fn warn(&mut self, why: String) {
        if let Some(screen) = self.screen_mut() {
            screen.complain(why);
        }
    }

    /// The reason is shown where the plan was made: on a screen, or in the shell.
    pub fn fail(&mut self, why: String) {
        self.stand_up();
        match &mut self.home {
            Some(home) => home.complain(why),
            None => self.exit = Some(Err(why)),
        }
    }

    /// Once a seat has been let go it can be resumed, which the menu should show.
    pub fn refresh(&mut self) {
        if self.is_menu_stale {
            self.go(Go::Menu);
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Quit => self.exit = Some(Ok(())),
            Go::Menu => {
                self.show(Menu::new(Choice::available(&self.profile.files), self.profile.name.clone()));
                self.is_menu_stale = self.closing.is_some();
            }
            Go::Choose(choice) => self.choose(choice),
            Go::Open(plan) if plan.needs_name() && self.profile.name.is_none() => {
                self.show(Prompt::name(None, Some(plan)))
            }
            Go::Open(plan) => {
                self.stand_up();
                self.plan = Some(plan);
            }
            Go::Name(name, plan) => {
                self.profile.remember_name(name);
                match &plan {
                    Some(Plan::Join(invite)) => self.show(Prompt::invite(Plan::Join, &invite.to_string())),
                    _ => self.go(Go::Menu),
                }
                self.plan = plan;
            }
            Go::Difficulties(venue, last) => {
                let seats = if last.is_some() { Vec::new() } else { self.profile.files.free_seats() };
                self.show(List::difficulties(&venue, last, seats));
            }
            Go::Lobby(address) => self.show(Lobby::new(address, false)),
            Go::Replay(path, seat) => match read_record(&path) {
                Ok(record) => self.show(Replay::new(record, seat)),
                Err(why) => self.fail(why.to_string()),
            },
            Go::Forget(seat) => {
                self.profile.files.forget_seat(&seat);
                self.go(Go::Menu);
            }
            Go::Resign => self.table().into_iter().for_each(Table::resign),
            Go::Ask(question) => self.overlay = Some(Overlay::Question(question)),
        }
    }

    fn choose(&mut self, choice: Choice) {
        let Profile { files, name, servers, .. } = &self.profile;
        match choice {
            Choice::Resume => self.show(List::seats(files.free_seats())),
            Choice::Host => self.go(Go::Open(Plan::host(Venue::Hosted(None), Kind::INVITE))),
            Choice::Join => self.show(Prompt::invite(Plan::Join, "")),
            Choice::Watch => self.show(Prompt::invite(Plan::Watch, "")),
            Choice::Mastermind => self.go(Go::Difficulties(Venue::Solo(None), None)),
            Choice::Demo => self.go(Go::Open(Plan::Demo)),
            Choice::Computer => self.show(List::computers()),
            Choice::Keyboard => {
                self.go(Go::Open(Plan::host(Venue::Solo(None), Kind::against(Opponent::Keyboard))))
            }
            Choice::Quick => {
                self.show(Prompt::server(servers, |at| Go::Open(Plan::host(Venue::Remote(at), Kind::QUICK))))
            }
            Choice::Lobby => self.show(Prompt::server(servers, Go::Lobby)),
            Choice::HostElsewhere => {
                self.show(Prompt::server(servers, |at| Go::Open(Plan::host(Venue::Remote(at), Kind::INVITE))))
            }
            Choice::Records => self.show(List::records(&files.played())),
            Choice::Name => self.show(Prompt::name(name.as_ref(), None)),
            Choice::Quit => self.go(Go::Quit),
        }
    }

    fn show(&mut self, screen: impl Screen + 'static) {
        self.stand_up();
        self.home = Some(Box::new(screen));
        self.is_menu_stale = false;
    }

    fn screen(&self) -> Option<&dyn Screen> {
        self.sitting.as_ref().map(|sitting| sitting as &dyn Screen).or(self.home.as_deref())
    }

    fn screen_mut(&mut self) -> Option<&mut (dyn Screen + 'static)> {
        self.sitting.as_mut().map(|sitting| sitting as &mut dyn Screen).or(self.home.as_deref_mut())
    }

    fn bindings(&self, now: Instant) -> Vec<Binding> {
        match (&self.overlay, self.screen()) {
            (Some(Overlay::Question(_)), _) => vec![keys::YES, keys::NO],
            (Some(Overlay::Help), _) => vec![Binding::new("Any key", "go back", &[])],
            (None, screen) => screen.map(|screen| screen.bindings(now)).unwrap_or_default(),
        }
    }
}
