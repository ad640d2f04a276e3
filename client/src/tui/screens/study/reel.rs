//! Plays out on the board what would follow a turn, by itself or a passage at a time.

use protocol::Line as Play;

use crate::tui::prelude::*;
use crate::tui::widgets::{Animations, scene};

const AFTER_MOVE: Duration = Duration::from_millis(350);
const AFTER_LAUNCH: Duration = Duration::from_millis(1100);

pub struct Reel {
    start: Race,
    line: Play,
    /// The race after the happenings that are shown.
    pub race: Race,
    shown: usize,
    pub animations: Animations,
    next_at: Option<Instant>,
    /// How long a passage's text is left to be read.
    pause: Duration,
}

impl Reel {
    pub fn new(start: &Race, line: Play, pause: Duration) -> Self {
        let animations = Animations::default();
        Self { start: start.clone(), line, race: start.clone(), shown: 0, animations, next_at: None, pause }
    }

    pub fn is_playing(&self) -> bool {
        self.next_at.is_some()
    }

    pub fn is_at_start(&self) -> bool {
        self.shown == 0
    }

    /// How the line ends, once all of it is shown.
    pub fn ending(&self) -> Option<&words::Words> {
        (self.shown == self.happenings().count()).then_some(&self.line.ending)
    }

    /// The text of each passage that has begun.
    pub fn told(&self) -> Vec<&words::Words> {
        let begun = self.line.passages.iter().zip(self.breaks()).filter(|&(_, start)| start < self.shown);
        begun.map(|(passage, _)| &passage.text).collect()
    }

    pub fn passages(&self) -> usize {
        self.line.passages.len()
    }

    pub fn newest_crater(&self) -> Option<Square> {
        self.happenings().take(self.shown).filter_map(scene::crater).last()
    }

    /// Plays by itself from the time `at`, and from the start if it has ended.
    pub fn play(&mut self, at: Instant) {
        if self.ending().is_some() {
            self.jump(0);
        }
        self.next_at = self.ending().is_none().then_some(at);
    }

    pub fn stop(&mut self) {
        self.next_at = None;
    }

    pub fn back(&mut self) {
        self.jump(self.breaks().filter(|&at| at < self.shown).last().unwrap_or(0));
    }

    pub fn forward(&mut self, now: Instant) {
        let end = self.breaks().find(|&at| at > self.shown).unwrap_or(self.shown);
        self.stop();
        for _ in self.shown..end {
            self.advance(now);
        }
    }

    pub fn finish(&mut self) {
        self.jump(self.happenings().count());
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        earliest([self.next_at, self.animations.wake_at(now)])
    }

    pub fn tick(&mut self, now: Instant) {
        self.animations.tick(now);
        if self.next_at.is_some_and(|at| at <= now) {
            let wait = self.advance(now);
            let pause = if self.breaks().any(|at| at == self.shown) { self.pause } else { Duration::ZERO };
            self.next_at = self.ending().is_none().then(|| now + wait + pause);
        }
    }

    /// Shows one more happening, and says how long it takes to watch.
    fn advance(&mut self, now: Instant) -> Duration {
        let Some(what) = self.happenings().nth(self.shown).cloned() else { return Duration::ZERO };
        self.shown += 1;
        games::race::apply(&mut self.race, &what);
        self.animations.start(&what, &self.race, now);
        match what {
            Happening::Launched { .. } => AFTER_LAUNCH,
            Happening::Moved { .. } => AFTER_MOVE,
            _ => Duration::ZERO,
        }
    }

    fn jump(&mut self, shown: usize) {
        let mut race = self.start.clone();
        self.happenings().take(shown).for_each(|what| games::race::apply(&mut race, what));
        self.race = race;
        self.shown = shown;
        self.animations = Animations::default();
        self.stop();
    }

    fn happenings(&self) -> impl Iterator<Item = &Happening> {
        self.line.passages.iter().flat_map(|passage| &passage.happenings)
    }

    /// How many happenings come before each passage, and before the end.
    fn breaks(&self) -> impl Iterator<Item = usize> {
        let passages = &self.line.passages;
        (0..=passages.len()).map(|count| passages[..count].iter().map(|it| it.happenings.len()).sum())
    }
}
