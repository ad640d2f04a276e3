//! The sea, the shore and the land, in pixels. The colours are few and flat, which keeps the picture cheap to send.

use games::board::{CLOSED, WATER};
use protocol::Race;
use ratatui::style::Color;

use super::grid::Grid;
use crate::tui::palette::{self, FOREST, GRASS, LAND, SAND, SHALLOWS, SURF, WAVE};
use crate::tui::widgets::animation::ease;
use crate::tui::widgets::pixels::{Pixels, Point, scatter};

/// From this many pixels to a square, there is room for surf, waves and a ragged shore.
const DETAILED: i32 = 5;

pub fn paint(pixels: &mut Pixels, grid: &Grid, race: &Race) {
    let is_water = |(column, row): Point| {
        let row = race.board.get(usize::try_from(row).ok()?)?;
        Some([WATER, CLOSED].contains(&char::from(*row.as_bytes().get(usize::try_from(column).ok()?)?)))
    };
    let land = |square| if is_water(square) == Some(true) { 0.0 } else { 1.0 };
    let (scale, is_detailed) = (grid.scale, grid.scale >= DETAILED);
    pixels.fill(|(x, y)| {
        let pixel = (x - grid.origin.0, y - grid.origin.1);
        let height = blend(pixel, scale, land);
        let is_shore = is_detailed && 0.0 < height && height < 1.0;
        let roughness = if is_shore { 0.16 * (blend(pixel, scale / 2 + 1, scatter) - 0.5) } else { 0.0 };
        Some(match height + roughness {
            ..0.14 => sea(pixel, scale),
            ..0.42 => SHALLOWS,
            ..0.56 if is_detailed => SURF,
            ..0.56 => SHALLOWS,
            ..0.82 => SAND,
            _ if height < 0.985 => GRASS,
            _ => inland(pixel, scale, race.level),
        })
    });
}

/// Chequered, so that moves can be counted, with a wave in some squares.
fn sea((x, y): Point, scale: i32) -> Color {
    let square = (x.div_euclid(scale), y.div_euclid(scale));
    let (chance, length) = (scatter(square), (scale / 3).clamp(2, 7));
    let along = x.rem_euclid(scale) - 1 - (chance * scale as f32) as i32;
    let crest = scale / 4 - i32::from(length > 3 && 0 < along && along < length - 1);
    if scale >= DETAILED && chance < 0.3 && (0..length).contains(&along) && y.rem_euclid(scale) == crest {
        WAVE
    } else {
        palette::WATER[(square.0 + square.1).rem_euclid(2) as usize]
    }
}

/// Woods, which lie differently on each level.
fn inland((x, y): Point, scale: i32, level: u8) -> Color {
    let (pixel, size) = ((x + 97 * i32::from(level), y), (2 * scale).clamp(7, 16));
    let density = blend(pixel, size, scatter) + 0.35 * blend(pixel, size / 3 + 1, scatter);
    if density > 0.74 { FOREST } else { LAND }
}

/// The values of the four nearest squares of side `scale`, weighed smoothly. It makes one square of land round.
fn blend((x, y): Point, scale: i32, value: impl Fn(Point) -> f32) -> f32 {
    let split = |pixel: i32| {
        let at = (pixel as f32 + 0.5) / scale as f32 - 0.5;
        (at.floor() as i32, ease(at - at.floor()))
    };
    let ((column, across), (row, down)) = (split(x), split(y));
    let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let along = |row| mix(value((column, row)), value((column + 1, row)), across);
    mix(along(row), along(row + 1), down)
}
