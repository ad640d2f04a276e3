//! Steps through a record, both ways.

use room::audit::{AuditError, audit};
use room::record::Record;

use crate::files::Reading;
use crate::table::{code_rows, is_order};
use crate::tui::prelude::*;
use crate::tui::widgets::{
    Animations, chrome,
    pegs::{PegBoard, PegLayout},
    scene::{OddsHistory, Scene},
};

const PLAY_PAUSE: Duration = Duration::from_millis(300);
const LONG_PAUSE: Duration = Duration::from_millis(1100);

pub struct ReplayScreen {
    record: Record,
    me: Option<Seat>,
    is_wrong: bool,
    /// How many events are shown, and the fewest that give a picture.
    shown: usize,
    fewest: usize,
    room: Room,
    odds: OddsHistory,
    animations: Animations,
    next_step_at: Option<Instant>,
    error: Option<String>,
    /// What the record leaves out.
    warning: Option<String>,
}

impl ReplayScreen {
    pub fn new(Reading { mut record, warning }: Reading, me: Option<Seat>) -> Self {
        let is_wrong = matches!(audit(&record), Err(AuditError::Wrong { .. } | AuditError::WrongHeader(_)));
        record.events.truncate(record.room_after(usize::MAX).seq as usize);
        let start =
            record.events.iter().position(|event| matches!(event.what, Happening::LevelStarted { .. }));
        let fewest = start.map_or(0, |index| index + 1);
        let room = record.room_after(fewest);
        let mut odds = OddsHistory::default();
        odds.follow(&room, record.events.iter());
        Self {
            room,
            odds,
            animations: Animations::default(),
            record,
            me,
            is_wrong,
            shown: fewest,
            fewest,
            next_step_at: None,
            error: warning.clone(),
            warning,
        }
    }

    fn show(&mut self, count: usize) {
        self.shown = count.clamp(self.fewest, self.record.events.len());
        self.room = self.record.room_after(self.shown);
        self.odds.follow(&self.room, self.record.events.iter());
    }

    /// Takes a step forwards, which is the only kind that is animated.
    fn step(&mut self, now: Instant) {
        let next = self.shown;
        self.show(next + 1);
        if let Some((event, race)) = self.record.events.get(next).zip(self.room.race.as_ref()) {
            self.animations.start(&event.what, race, now);
        }
    }

    /// Draws a bar on which a click jumps to that part of the match, and buttons under it.
    fn draw_controls(&self, canvas: &mut Canvas, area: Rect) {
        let all = self.record.events.len();
        canvas.put(area, 0, say!("replay-step-of", step = self.shown, count = all).fg(DIM));
        for column in 0..area.width {
            let step =
                self.fewest + (all - self.fewest) * usize::from(column) / usize::from(area.width - 1).max(1);
            let cell = columns_of(row_of(area, 1), column, 1);
            canvas.put(cell, 0, if step <= self.shown { "■".fg(GOLD) } else { "─".fg(FAINT) });
            canvas.clickable(cell, Command::Pick(step));
        }
        // The button keeps its width, so that nothing moves under the pointer.
        let labels = [say!("replay-play"), say!("replay-pause")];
        let play = fit(&labels[usize::from(self.next_step_at.is_some())], longest(&labels));
        canvas.buttons_from_left(
            row_of(area, 2),
            [button("←", keys::LEFT), button(play, Command::Throw), button("→", keys::RIGHT)],
            1,
        );
        if self.is_wrong {
            canvas.put(area, 3, say!("replay-wrong").fg(ALARM).bold());
        }
    }

    /// The last of the first `count` events.
    fn last_of(&self, count: usize) -> Option<&Happening> {
        Some(&self.record.events.get(count.checked_sub(1)?)?.what)
    }

    fn caption(&self) -> String {
        match self.last_of(self.shown) {
            _ if let Some(why) = &self.error => why.clone(),
            _ if self.is_wrong && self.room.race.is_none() => say!("replay-wrong-where"),
            _ if self.shown == self.record.events.len() => {
                let outcome = text::outcome(&self.room, self.me);
                self.warning.iter().cloned().fold(outcome, text::two)
            }
            Some(Happening::Unknown) => say!("replay-skipped"),
            Some(what) if let Some(seat) = text::doer(what) => {
                text::deed(what, self.me == Some(seat), &text::name(&self.room, seat))
            }
            _ => say!("replay-how-keys"),
        }
    }
}

impl Screen for ReplayScreen {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        offered([
            (true, keys::LEFT_RIGHT.to(Label("key-step"))),
            (true, keys::play(self.next_step_at.is_some())),
            (self.room.race.is_some(), keys::REVIEW),
            (true, keys::UP_DOWN.to(Label("key-by-move"))),
            (true, keys::BACK),
            (true, keys::ENDS),
        ])
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        let was_playing = self.next_step_at.take().is_some();
        let all = self.record.events.len();
        self.error = None;
        if press.command != keys::RIGHT {
            self.animations = Animations::default();
        }
        let ends_in_order = |count: &usize| self.last_of(*count).is_some_and(is_order);
        match press.command {
            Command::Review => {
                return Some(Intent::Go(Step::review(self.record.clone(), self.me)));
            }
            keys::LEFT => self.show(self.shown.saturating_sub(1)),
            keys::RIGHT => self.step(press.now),
            Command::Pick(step) => self.show(step),
            keys::UP => self.show((0..self.shown).rfind(ends_in_order).unwrap_or(0)),
            keys::DOWN => self.show((self.shown + 1..all).find(ends_in_order).unwrap_or(all)),
            Command::First => self.show(0),
            Command::Last => self.show(all),
            Command::Throw if !was_playing => self.next_step_at = Some(press.now),
            Command::Back => return Some(Intent::MENU),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let body = above_last_row(area);
        let motions = self.animations.motions(canvas);
        let status = self.caption().fg(if self.room.result.is_some() { GOLD } else { TEXT });
        if let Some(mut scene) = Scene::new(&self.room, self.record.events.iter(), &self.odds, motions) {
            scene.me = self.me;
            let footer = scene
                .draw(canvas, body, 3 + u16::from(self.is_wrong) + chrome::overflow(area, &status))
                .footer;
            self.draw_controls(canvas, footer);
        }
        canvas.on_wheel(keys::LEFT, keys::RIGHT);
        if let Some((terms, guesses)) = code_rows(&self.room) {
            let code = self.room.result.as_ref().and_then(|end| end.code.as_deref());
            let layout = PegLayout::new(canvas, body, terms).alone();
            PegBoard { code, ..PegBoard::new(terms, guesses) }.draw(canvas, layout);
        }
        chrome::status(canvas, area, status);
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        earliest([self.next_step_at, self.animations.wake_at(now)])
    }

    fn tick(&mut self, now: Instant) {
        self.animations.tick(now);
        if self.next_step_at.is_some_and(|at| at <= now) {
            self.step(now);
            let pause = match self.last_of(self.shown) {
                Some(Happening::Launched { .. } | Happening::LevelWon { .. }) => LONG_PAUSE,
                _ => PLAY_PAUSE,
            };
            self.next_step_at = (self.shown < self.record.events.len()).then(|| now + pause);
        }
    }
}
