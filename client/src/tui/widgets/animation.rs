//! What is moving in a race, as a function of time. The race itself is always up to date, and only its picture
//! lags, so nothing ever waits for an animation.

use crate::tui::prelude::*;

const FRAME: Duration = Duration::from_millis(40);
const TUMBLE: Duration = Duration::from_millis(240);
const GLIDE: Duration = Duration::from_millis(280);
const FLIGHT: Duration = Duration::from_millis(550);
const SPLASH: Duration = Duration::from_millis(550);
const LEVEL_FIREWORKS: Duration = Duration::from_millis(1700);
const MATCH_FIREWORKS: Duration = Duration::from_millis(3200);
/// When events come in a flood, the oldest animations are dropped.
const MOST_AT_ONCE: usize = 6;

#[derive(Clone, Default)]
pub struct Animations(Vec<Animation>);

#[derive(Clone, Copy)]
struct Animation {
    motion: Motion,
    start: Instant,
    length: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Tumble,
    Glide(Seat),
    Flight { from: Square, target: Square },
    Splash(Square),
    Fireworks(Seat),
}

/// What is moving at one instant, and how far each has come, from 0 to 1. The default is a still picture.
#[derive(Default)]
pub struct Motions(pub Vec<(Motion, f32)>);

impl Animations {
    /// Starts the animation of `what`, which has been applied to `race`.
    pub fn start(&mut self, what: &Happening, race: &Race, now: Instant) {
        match *what {
            Happening::LevelStarted { .. } => self.0.clear(),
            Happening::Rolled { .. } => self.add(Motion::Tumble, now, TUMBLE),
            Happening::Moved { seat, .. } => self.add(Motion::Glide(seat), now, GLIDE),
            Happening::Launched { seat, target } => {
                self.add(Motion::Flight { from: race.carrier(seat).unwrap_or(target), target }, now, FLIGHT);
                self.add(Motion::Splash(target), now + FLIGHT, SPLASH);
            }
            Happening::LevelWon { seat, .. } => self.add(Motion::Fireworks(seat), now, LEVEL_FIREWORKS),
            _ => {}
        }
    }

    pub fn end_match(&mut self, cheered: Option<Seat>, start: Instant) {
        self.0.clear();
        if let Some(winner) = cheered {
            self.add(Motion::Fireworks(winner), start, MATCH_FIREWORKS);
        }
    }

    fn add(&mut self, motion: Motion, start: Instant, length: Duration) {
        self.0.drain(..(self.0.len() + 1).saturating_sub(MOST_AT_ONCE));
        self.0.push(Animation { motion, start, length });
    }

    pub fn motions(&self, canvas: &Canvas) -> Motions {
        let progress = |it: &Animation| {
            let share = canvas.now.checked_duration_since(it.start)?.div_duration_f32(it.length);
            (share < 1.0 && canvas.has_animations).then_some((it.motion, share))
        };
        Motions(self.0.iter().filter_map(progress).collect())
    }

    /// When to draw next. An animation that has ended is kept until the next tick, so that the still picture is drawn.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.0.iter().map(|it| it.start.max(now + FRAME)).min()
    }

    pub fn tick(&mut self, now: Instant) {
        self.0.retain(|it| now < it.start + it.length);
    }
}

impl Motions {
    pub fn progress(&self, motion: Motion) -> Option<f32> {
        self.0.iter().rfind(|it| it.0 == motion).map(|it| it.1)
    }

    /// How many squares a ship is drawn behind its place. Moves that come close together add up.
    pub fn lag(&self, seat: Seat) -> f32 {
        self.0.iter().filter(|it| it.0 == Motion::Glide(seat)).map(|it| 1.0 - ease(it.1)).sum()
    }

    pub fn is_missile_bound_for(&self, square: Square) -> bool {
        self.0.iter().any(|it| matches!(it.0, Motion::Flight { target, .. } if target == square))
    }
}

/// Bends a share from 0 to 1, so that it moves slowly at both ends.
pub fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
