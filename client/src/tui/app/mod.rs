//! The state of the full-screen front end: which screen is up, and what lies over it.

mod input;
mod lesson;
mod navigation;
mod stack;
mod tournament;

use invite::Address;
use link::Update;
use protocol::Page;
use ratatui::Frame;

use self::input::InputState;
use self::navigation::MenuPlace;
use self::stack::Screens;
use super::mouse::Targets;
use super::screen::Confirmation;
use super::screens::{lobby::LobbyScreen, study::Study, table::TableScreen, tournament::TournamentScreen};
use super::terminal::TerminalRequest;
use super::widgets::{SecretView, chrome, help};
use crate::files::{SeatId, Switch};
use crate::session::study::{Answer, Task};
use crate::session::{Activity, Plan};
use crate::table::WhoseTurn;
use crate::text::attention::{self, Alert, Waits};
use crate::tui::prelude::*;

pub struct App {
    pub profile: Profile,
    pub palette: Palette,
    pub agenda: Agenda,
    pub screens: Screens,
    pub input: InputState,
    overlay: Option<Overlay>,
    menu: MenuPlace,
    /// How many of the profile's warnings have been shown.
    warnings_shown: usize,
    has_offered_lesson: bool,
}

/// What the app wants of the loop that runs it.
#[derive(Default)]
pub struct Agenda {
    /// Set when the program should end, with the sentence to leave behind if it failed.
    pub exit: Option<Result<(), String>>,
    /// What has been left, and whose session should be closed.
    pub closing: Option<Activity>,
    /// What should be opened next.
    pub plan: Option<Plan>,

    /// A note to show at the table that the plan opens.
    note: Option<String>,
    pub requests: Vec<TerminalRequest>,
}

enum Overlay {
    /// The help, and how far it is scrolled.
    Help(usize),
    Phrases,
    Question(Box<Confirmation>),
    Secret(SecretView),
}

impl App {
    pub fn new(profile: Profile, first: Step, palette: Palette) -> Self {
        let mut app = Self {
            profile,
            palette,
            agenda: Agenda::default(),
            screens: Screens::default(),
            input: InputState::default(),
            overlay: None,
            menu: MenuPlace::default(),
            warnings_shown: 0,
            has_offered_lesson: false,
        };
        app.go(first);
        app
    }

    pub fn receive(&mut self, update: Update, now: Instant) {
        let update = self.pass_through_tournament(update, now);
        let Some((table_screen, update)) = self.screens.table.as_mut().zip(update) else { return };
        let state = |table: &Table| (table.phase(), table.link, table.may_claim(now));
        let before = state(&table_screen.table);
        let was_on_the_clock = table_screen.table.is_on_the_clock();
        let waits = Waits::at(&table_screen.table);
        let exit = table_screen.receive(update, now);
        let table = &table_screen.table;
        let has_clock_started = table.turn_left(now).is_some() && table.phase() != before.0
            || table.is_on_the_clock() && !was_on_the_clock;
        // A question's words may no longer be true, and help must not hide a clock.
        self.overlay.take_if(|overlay| match overlay {
            Overlay::Question(_) => state(table) != before,
            Overlay::Help(_) => has_clock_started,
            Overlay::Phrases => table.phase() != before.0,
            Overlay::Secret(_) => !table.may_move(),
        });
        let alert = waits.alert(table);
        if table.phase() != before.0 {
            self.screens.uncover();
            self.follow_lesson();
        }
        if let Some(alert) = alert {
            self.announce(alert);
        }
        match exit {
            Some(_) if self.screens.tournament.is_some() => self.end_game(exit, now),
            Some(exit) => self.follow_exit(exit),
            None => self.offer_lesson(),
        }
    }

    /// Rings for a player who is looking elsewhere. A terminal that does not report its focus rings only for a friend.
    fn announce(&mut self, alert: Alert) {
        let (is_due, text) = match alert {
            Alert::Arrival(text) => (self.input.is_focused != Some(true), text),
            Alert::Turn(text) => (self.input.is_focused == Some(false), text),
        };
        if is_due && self.profile.is_on(Switch::Alerts) {
            self.agenda.requests.push(TerminalRequest::Alert(text));
        }
    }

    /// The window's title.
    pub fn title(&self) -> String {
        let headline = self.screens.table.as_ref().and_then(|screen| attention::headline(&screen.table));
        let headline = headline.or(self.screens.tournament.as_ref().map(|_| say!("tournament-name")));
        headline.map_or("Missile Crisis".into(), |headline| format!("{headline} - Missile Crisis"))
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let table_at = self.screens.table.as_ref().and_then(|screen| screen.table.wake_at());
        earliest([
            self.screens.top()?.wake_at(now),
            table_at,
            self.screens.move_on_at(),
            self.tournament_wake_at(now),
        ])
    }

    pub fn show_page(&mut self, address: &Address, page: Result<Page, String>, now: Instant) {
        if page.is_ok() {
            self.profile.remember_server(address);
        }
        if let Some(plan) = self.screens.top_as::<LobbyScreen>().and_then(|it| it.show_page(page, now)) {
            self.go(Step::Open(plan));
        }
    }

    /// The thinking that an exercise wants done on another thread. Keys and clicks wait for its answer.
    pub fn take_task(&mut self) -> Option<Task> {
        self.screens.top_as::<Study>()?.task.take()
    }

    pub fn give_answer(&mut self, answer: Answer, now: Instant) {
        if let Some(screen) = self.screens.top_as::<Study>() {
            screen.take_answer(answer, &mut self.profile, now);
        }
    }

    pub fn show_turn(&mut self, seat: SeatId, turn: Option<WhoseTurn>) {
        match turn {
            Some(turn) => self.profile.turns.insert(seat, turn),
            None => self.profile.turns.remove(&seat),
        };
        if let Some(home) = &mut self.screens.home {
            home.refresh(&self.profile);
        }
    }

    pub fn tick(&mut self, now: Instant) {
        if self.screens.move_on_at().is_some_and(|at| at <= now) {
            self.close_table();
        }
        if let Some(tournament) = self.screens.tournament() {
            tournament.tick(now);
        }
        if let Some(screen) = self.screens.top_mut() {
            screen.tick(now);
        }
        // A table goes on under the lesson.
        if let Some(table) = self.screens.table() {
            table.tick(now);
        }
    }

    pub fn draw(&self, frame: &mut Frame, now: Instant) -> Targets {
        let whole = frame.area();
        let body = above_last_row(whole);
        let mut canvas = Canvas::new(frame.buffer_mut(), now, self.profile.is_on(Switch::Animations));
        canvas.has_pictures = self.palette.has_pictures();
        match (self.screens.top(), &self.overlay) {
            (Some(screen), Some(Overlay::Help(scroll))) => {
                help::draw(&mut canvas, body, &screen.help(), &self.screen_bindings(now), *scroll)
            }
            (_, Some(Overlay::Secret(view))) => {
                let is_on_the_clock =
                    self.screens.table.as_ref().is_some_and(|it| it.table.is_on_the_clock());
                view.draw(&mut canvas, whole, is_on_the_clock)
            }
            (Some(screen), _) => screen.draw(&mut canvas, body),
            (None, _) => {}
        }
        if let Some(Overlay::Question(_)) = self.overlay {
            canvas.targets = Targets::default();
        }
        match self.overlay {
            Some(Overlay::Phrases) => chrome::phrases(&mut canvas, whole),
            Some(Overlay::Secret(_)) => {}
            _ => chrome::hints(&mut canvas, whole, &self.bindings(now)),
        }
        chrome::explain_if_too_small(&mut canvas, whole);
        if let Some(Overlay::Question(question)) = &self.overlay {
            chrome::question(&mut canvas, body, question);
        }
        let Canvas { cursor, targets, .. } = canvas;
        self.palette.reduce(frame.buffer_mut());
        if let Some(cursor) = cursor {
            frame.set_cursor_position(cursor);
        }
        targets
    }

    pub fn open(&mut self, activity: Activity) {
        // Whatever is played now may change whose turn it is.
        self.profile.turns.clear();
        match activity {
            Activity::Table(table) => {
                self.screens.table = Some(TableScreen::new(*table, self.agenda.note.take()))
            }
            Activity::Tournament(it) => self.screens.tournament = Some(TournamentScreen::new(*it)),
        }
    }

    /// Closes the table, and leaves its tournament too.
    pub fn close_table(&mut self) {
        if let Some(screen) = self.screens.tournament.take() {
            self.put_game_away();
            self.agenda.closing = Some(Activity::Tournament(screen.tournament.into()));
        }
        if let Some(table) = self.take_table() {
            self.agenda.closing = Some(Activity::Table(table.into()));
        }
    }

    /// Takes the table off the screen, and whatever lies over it.
    fn take_table(&mut self) -> Option<Table> {
        self.overlay = None;
        self.screens.uncover();
        Some(self.screens.table.take()?.table)
    }

    pub fn show_warning(&mut self, why: String) {
        if let Some(screen) = self.screens.top_mut() {
            screen.show_error(why);
        }
    }

    pub fn show_new_warnings(&mut self) {
        if let Some(first) = self.profile.warnings.get(self.warnings_shown) {
            self.show_warning(first.clone());
        }
        self.warnings_shown = self.profile.warnings.len();
    }
}
