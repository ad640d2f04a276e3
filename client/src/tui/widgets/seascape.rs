//! The sea from the side, at dusk. It is the backdrop of titles, the voyage, a match's end and the podium.

use super::sprites::Sprite;
use super::{big, effects};
use crate::tui::pixels::{length, scatter};
use crate::tui::prelude::*;

pub struct Seascape {
    pixels: Pixels,
    /// The title, apart from the rest so that nothing is drawn over it.
    title: Pixels,
    horizon: i32,
}

impl Seascape {
    pub fn new(area: Rect) -> Self {
        let mut pixels = Pixels::new(area);
        let horizon = pixels.height - (pixels.height / 10 * 2).max(4);
        pixels.fill(|(x, y)| Some(if y < horizon { sky((x, y), horizon) } else { sea((x, y - horizon)) }));
        Self { pixels, title: Pixels::new(area), horizon }
    }

    /// Adds the sun, half set and `share` of the way across, with its light on the water.
    pub fn sun(&mut self, share: f32) {
        let middle = self.across(share);

        let radius = (self.horizon / 6).max(3) as f32 + 0.5;
        self.pixels.fill(|(x, y)| match y - self.horizon {
            up @ ..0 if length(x - middle, up + 1) < radius => Some(GOLD),
            down @ 0.. if down % 2 == 1 => {
                let reach = radius * (0.4 + 0.6 * scatter((7, down))) - down as f32 / 4.0;
                ((x - middle).abs() < reach as i32).then_some(SAND)
            }
            _ => None,
        });
    }

    /// Adds an island on the horizon, with a flag if it has been taken.
    pub fn island(&mut self, share: f32, width: u16, has_flag: bool) {
        let middle = self.across(share);

        let reach = (width / 2).max(1) as f32;
        let peak = reach * (0.5 + 0.5 * scatter((middle, 3)));
        self.pixels.fill(|(x, y)| {
            let top = peak * (1.0 - ((x - middle) as f32 / (reach + 0.5)).powi(2));
            let colour = match self.horizon - y {
                0 => SAND,
                _ if x < middle => GRASS,
                _ => LAND,
            };
            (0.0..top).contains(&((self.horizon - y) as f32)).then_some(colour)
        });
        let top = self.horizon - peak.ceil() as i32 - 3;
        if has_flag {
            for down in 0..4 {
                self.pixels.set((middle, top + down), IVORY);
            }
            for (x, y) in [(1, 0), (2, 0), (1, 1), (2, 1)] {
                self.pixels.set((middle + x, top + y), ALARM);
            }
        }
    }

    /// Adds a ship in front of the horizon, no longer than `length`.
    pub fn ship(&mut self, seat: Seat, share: f32, length: u16) {
        let sprite = Sprite::profile(seat, length.into());
        let (length, height) = sprite.size();
        let middle = self.across(share);
        let waterline = (self.horizon + self.pixels.height) / 2;
        for x in middle - length..middle + length * 2 / 5 {
            if scatter((x / 2, 1)) < (x - middle + length) as f32 / length as f32 * 1.5 {
                self.pixels.set((x, waterline), FOAM);
            }
        }
        sprite.draw(&mut self.pixels, (middle, waterline - height + height / 2));
    }

    /// Adds a title, as large as the upper sky allows. It clears the stars behind it, so it comes before the rest.
    pub fn title(&mut self, text: &str, colour: Color) {
        let Some(dots) = big::width(text).filter(|dots| *dots > 0) else { return };
        let zoom = ((self.pixels.width - 4) / dots).min(self.horizon / 9).clamp(1, 3);
        let x = (self.pixels.width - dots * zoom) / 2;
        let y = (self.horizon / 2 - 5 * zoom).max(2) / 2 * 2;
        let is_behind = |(across, down): Point| {
            (x - 2..x + dots * zoom + 2).contains(&across) && (y - 2..y + 5 * zoom + 2).contains(&down)
        };

        self.pixels.fill(|point| {
            (is_behind(point) && point.1 < self.horizon).then(|| SKY[band(point.1, self.horizon)])
        });
        big::paint_raised(&mut self.title, text, (x, y), zoom, colour);
    }

    pub fn fireworks(&mut self, winner: Seat, progress: f32) {
        let places = [(12, 45), (88, 40), (25, 60), (72, 55), (8, 30), (92, 60), (35, 35), (65, 30)]
            .map(|(x, y)| (self.pixels.width * x / 100, self.horizon * y / 100));
        let radius = (self.horizon as f32 / 2.5).min(14.0);
        effects::fireworks(&mut self.pixels, &places, radius, palette::player(winner), progress);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.pixels.draw(canvas);
        self.title.draw(canvas);
    }

    fn across(&self, share: f32) -> i32 {
        (self.pixels.width as f32 * share) as i32
    }
}

/// Which band of the sky a row is in. The bands narrow towards the horizon.
fn band(y: i32, horizon: i32) -> usize {
    let share = ((y / 2 * 2 + 1) as f32 / horizon as f32).powf(1.6);
    ((share * SKY.len() as f32) as usize).min(SKY.len() - 1)
}

fn sky(point: Point, horizon: i32) -> Color {
    match (band(point.1, horizon), scatter(point)) {
        (0 | 1, ..0.003) => DIM,
        (0 | 1, ..0.012) => FAINT,
        (band, _) => SKY[band],
    }
}

fn sea((x, depth): Point) -> Color {
    let is_wave = depth % 2 == 1 && scatter(((x + 5 * depth) / (3 + depth / 2), depth)) < 0.2;
    if is_wave { WAVE } else { SEA }
}
