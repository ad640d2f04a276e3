//! The screen of a room. Each phase has its own file, and this one picks among them.

mod ending;
mod race;
mod terms;
mod waiting;

use std::time::{Duration, Instant};

use link::Update;
use protocol::{Happening, Phase};
use ratatui::layout::Rect;
use ratatui::style::Color;

use self::race::Moment;
use self::terms::Draft;
use crate::table::{News, Parting, Table};
use crate::tui::canvas::{Canvas, above_foot};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{ALARM, DIM, GOLD};
use crate::tui::screen::{Go, Press, Screen};
use crate::tui::widgets::chrome;
use crate::words;

const NOTE_TIME: Duration = Duration::from_secs(4);
const CLOCK_REDRAW: Duration = Duration::from_millis(250);

pub struct TableScreen {
    pub table: Table,
    draft: Draft,
    moment: Option<Moment>,
    note: Option<Note>,
}

/// Takes the place of the status line for a while.
struct Note {
    text: String,
    colour: Color,
    /// With none, it stays until the next event.
    until: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Entering,
    Waiting,
    Terms,
    Race,
    Ending,
}

impl TableScreen {
    pub fn new(table: Table, note: Option<&str>) -> Self {
        let note = note.map(|text| Note { text: text.into(), colour: GOLD, until: None });
        Self { table, draft: Draft::default(), moment: None, note }
    }

    pub fn hear(&mut self, update: Update, now: Instant) -> Option<Parting> {
        match self.table.hear(update, now)? {
            News::Over(parting) => return Some(parting),
            News::Refused(refusal) => self.note(refusal.to_string(), ALARM, now),
            News::Event(event) => {
                self.note.take_if(|note| note.until.is_none() || note.colour != ALARM);
                match event.what {
                    Happening::LevelWon { seat, .. } => {
                        self.moment = Moment::new(&self.table, seat, now);
                        self.table.held_until = now + Moment::LENGTH;
                    }
                    Happening::Proposed { .. } | Happening::Joined { .. } => self.draft.discard(),
                    Happening::Vacated { .. } => {
                        self.note("The guest left. The invite still works.".into(), GOLD, now)
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    pub fn end_moment(&mut self, now: Instant) {
        if self.moment.take().is_some() {
            self.table.held_until = now;
        }
    }

    fn note(&mut self, text: String, colour: Color, now: Instant) {
        self.note = Some(Note { text, colour, until: Some(now + NOTE_TIME) });
    }

    fn stage(&self) -> Stage {
        match self.table.phase() {
            None => Stage::Entering,
            Some(Phase::Waiting) => Stage::Waiting,
            Some(Phase::Agreeing) => Stage::Terms,
            Some(Phase::Finished) if self.moment.is_none() => Stage::Ending,
            Some(Phase::Playing | Phase::Finished) => Stage::Race,
        }
    }

    fn is_playing(&self) -> bool {
        self.table.is_player() && self.table.phase() == Some(Phase::Playing)
    }

    fn may_claim(&self, now: Instant) -> bool {
        self.table.claim_at().is_some_and(|at| at <= now)
    }

    fn leave(&self, go: Go) -> Go {
        if self.is_playing() { go.after_asking("Leave the game?", words::leaving(&self.table)) } else { go }
    }

    fn status(&self, now: Instant) -> (String, Color) {
        let trouble = words::link_trouble(&self.table).filter(|_| self.table.verdict.is_none());
        match (trouble, &self.note, self.stage()) {
            (Some(trouble), ..) => (trouble.into(), ALARM),
            (_, Some(note), _) => (note.text.clone(), note.colour),
            (_, _, Stage::Race) if self.moment.is_none() => race::status(&self.table, self.may_claim(now)),
            (_, _, Stage::Terms) => self.draft.status(&self.table),
            _ => (String::new(), DIM),
        }
    }
}

impl Screen for TableScreen {
    fn bindings(&self, now: Instant) -> Vec<Binding> {
        let own = match self.stage() {
            Stage::Terms if self.table.is_player() => {
                vec![keys::ENTER.to("accept"), keys::UP_DOWN, keys::LEFT_RIGHT]
            }
            Stage::Race if self.is_playing() => {
                let claim = self.may_claim(now).then_some(keys::CLAIM);
                claim.into_iter().chain([keys::THROW, keys::SAIL, keys::AUTO, keys::RESIGN]).collect()
            }
            Stage::Ending => vec![keys::ENTER.to("menu")],
            _ => Vec::new(),
        };
        own.into_iter().chain([keys::QUIT, keys::BACK, keys::HELP]).collect()
    }

    fn press(&mut self, press: Press) -> Option<Go> {
        match (press.command, self.stage()) {
            (Command::Quit, _) => return Some(self.leave(Go::Quit)),
            (Command::Back, _) => return Some(self.leave(Go::Menu)),
            (Command::Resign, _) => {
                return Some(Go::Resign.after_asking("Give up?", "You will lose this game."));
            }
            (Command::Claim, _) => self.table.claim(),
            (Command::Accept, Stage::Ending) if !press.is_repeat => return Some(Go::Menu),
            (_, Stage::Terms) => self.draft.press(&mut self.table, press),
            (_, Stage::Race) => {
                if let Err(why) = race::press(&mut self.table, press) {
                    self.note(why, GOLD, press.now);
                }
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let body = above_foot(area);
        match self.stage() {
            Stage::Entering => waiting::draw_entering(canvas, body, &self.table),
            Stage::Waiting => waiting::draw(canvas, body, &self.table),
            Stage::Terms => self.draft.draw(canvas, body, &self.table),
            Stage::Race => race::draw(canvas, body, &self.table, self.moment.as_ref()),
            Stage::Ending => ending::draw(canvas, body, &self.table),
        }
        let (text, colour) = self.status(canvas.now);
        chrome::status(canvas, area, &text, colour);
    }

    fn help(&self) -> Vec<&'static str> {
        match self.stage() {
            Stage::Entering | Stage::Waiting => {
                [words::RACE_RULES].into_iter().chain(words::NETWORK_HELP).collect()
            }
            _ => vec![words::RACE_RULES, race::HELP],
        }
    }

    fn complain(&mut self, why: String) {
        self.note = Some(Note { text: why, colour: ALARM, until: None });
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        let has_clock = self.table.away_since.iter().chain([&self.table.turn_ends]).any(Option::is_some);
        let next_second = (has_clock && self.stage() == Stage::Race).then(|| now + CLOCK_REDRAW);
        let others = [
            self.table.wake_at(),
            self.moment.as_ref().map(|it| it.until),
            self.note.as_ref().and_then(|it| it.until),
        ];
        others.into_iter().flatten().chain(next_second).min()
    }

    fn tick(&mut self, now: Instant) {
        self.moment.take_if(|moment| moment.until <= now);
        self.note.take_if(|note| note.until.is_some_and(|until| until <= now));
        self.table.tick(now);
    }
}
