//! Steps through a record, both ways.

use std::time::{Duration, Instant};

use protocol::{Direction, Happening, Seat};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use room::Room;
use room::audit::{AuditError, audit};
use room::record::Record;

use crate::session::{Job, Step};
use crate::table::last_throws;
use crate::text;
use crate::tui::canvas::{Canvas, above_last_row};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{ALARM, DIM, GOLD, TEXT};
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::chrome;
use crate::tui::widgets::pegs::PegBoard;
use crate::tui::widgets::scene::Scene;

const PLAY_PAUSE: Duration = Duration::from_millis(250);

pub struct Replay {
    record: Record,
    me: Option<Seat>,
    is_wrong: bool,
    /// How many events are shown, and the fewest that give a picture.
    shown: usize,
    fewest: usize,
    room: Room,
    next_step_at: Option<Instant>,
    error: Option<String>,
}

impl Replay {
    pub fn new(mut record: Record, me: Option<Seat>) -> Self {
        let is_wrong = matches!(audit(&record), Err(AuditError::Wrong { .. } | AuditError::WrongHeader(_)));
        record.events.truncate(record.room_after(usize::MAX).seq as usize);
        let start =
            record.events.iter().position(|event| matches!(event.what, Happening::LevelStarted { .. }));
        let fewest = start.map_or(0, |index| index + 1);
        Self {
            room: record.room_after(fewest),
            record,
            me,
            is_wrong,
            shown: fewest,
            fewest,
            next_step_at: None,
            error: None,
        }
    }

    fn show(&mut self, count: usize) {
        self.shown = count.clamp(self.fewest, self.record.events.len());
        self.room = self.record.room_after(self.shown);
    }

    fn is_a_move(&self, count: usize) -> bool {
        let last = count.checked_sub(1).and_then(|index| self.record.events.get(index));
        last.is_some_and(|event| {
            matches!(
                event.what,
                Happening::Moved { .. } | Happening::Launched { .. } | Happening::Guessed { .. }
            )
        })
    }

    fn caption(&self) -> String {
        let who = |seat| text::who(&self.room, seat, self.me);
        match self.record.events[..self.shown].last().map(|event| &event.what) {
            _ if let Some(why) = &self.error => why.clone(),
            _ if self.is_wrong && self.room.race.is_none() => {
                "THIS RECORD IS WRONG. The verify command says where.".into()
            }
            _ if self.shown == self.record.events.len() => text::outcome(&self.room, self.me),
            Some(&Happening::Rolled { seat, die, .. }) => format!("{} threw {die}.", who(seat)),
            Some(&Happening::Moved { seat, direction, .. }) => {
                format!("{} sailed {}.", who(seat), text::direction(direction))
            }
            Some(&Happening::Launched { seat, .. }) => format!("{} launched a missile.", who(seat)),
            Some(&Happening::LevelWon { level, seat, .. }) => {
                format!("{} level {level}!", text::wins(&self.room, seat, self.me))
            }
            _ => "Press → to step, or Space to play.".into(),
        }
    }
}

impl Screen for Replay {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let play = keys::THROW.to(if self.next_step_at.is_some() { "pause" } else { "play" });
        let review = self.room.race.is_some().then_some(keys::REVIEW);
        let others = [keys::UP_DOWN.to("by move"), keys::BACK, keys::ENDS, keys::QUIT, keys::HELP];
        [keys::LEFT_RIGHT.to("step"), play].into_iter().chain(review).chain(others).collect()
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        let (was_playing, all) = (self.next_step_at.take().is_some(), self.record.events.len());
        self.error = None;
        match press.command {
            Command::Review => {
                return Some(Intent::Go(Step::Run(Job::Review(Box::new(self.record.clone()), self.me))));
            }
            Command::Arrow(Direction::Left) => self.show(self.shown.saturating_sub(1)),
            Command::Arrow(Direction::Right) => self.show(self.shown + 1),
            Command::Arrow(Direction::Up) => {
                self.show((0..self.shown).rfind(|&n| self.is_a_move(n)).unwrap_or(0))
            }
            Command::Arrow(Direction::Down) => {
                self.show((self.shown + 1..all).find(|&n| self.is_a_move(n)).unwrap_or(all))
            }
            Command::First => self.show(0),
            Command::Last => self.show(all),
            Command::Throw if !was_playing => self.next_step_at = Some(press.now),
            Command::Back => return Some(Intent::Go(Step::Menu)),
            Command::Quit => return Some(Intent::Go(Step::Quit)),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let body = above_last_row(area);
        let mut footer =
            vec![Line::from(format!("  Step {} of {}", self.shown, self.record.events.len()).fg(DIM))];
        footer.extend(self.is_wrong.then(|| Line::from("  THIS RECORD IS WRONG".fg(ALARM).bold())));
        if let Some(race) = &self.room.race {
            let throws = &last_throws(self.record.events[..self.shown].iter());
            Scene {
                room: &self.room,
                race,
                me: self.me,
                throws,
                marks: Vec::new(),
                statuses: [None, None],
                footer,
            }
            .draw(canvas, body);
        }
        if let Some((terms, guesses)) = self.room.terms.code().zip(self.room.guesses.as_deref()) {
            let code = self.room.result.as_ref().and_then(|end| end.code.as_deref());
            canvas.column(
                body,
                PegBoard { terms, guesses, draft: None, contradicted: None, code }.lines(body.height),
            );
        }
        chrome::status(canvas, area, &self.caption(), if self.room.result.is_some() { GOLD } else { TEXT });
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }

    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        self.next_step_at
    }

    fn tick(&mut self, now: Instant) {
        self.show(self.shown + 1);
        self.next_step_at = (self.shown < self.record.events.len()).then(|| now + PLAY_PAUSE);
    }
}
