//! The sea, the shore and the land, in pixels. The colours are few and flat, which keeps the picture cheap to send.

use games::board::{Board, CLOSED, WATER};

use super::grid::Grid;
use crate::tui::pixels::{dot_at, scatter};
use crate::tui::prelude::*;
use crate::tui::widgets::animation::ease;

/// The pixels to a square from which there is room for surf, waves and a ragged shore.
const DETAILED: i32 = 5;

/// A hill on a beach, at 3 and 4 pixels to a square, where a shore all round would leave no island.
#[rustfmt::skip]
const ISLETS: [&[&str]; 2] = [
    &[" g ", "ggG", "sss"],
    &[" gG ", "gggG", "sggs", " ss "],
];

pub fn paint(pixels: &mut Pixels, grid: &Grid, race: &Race) {
    let scale = grid.scale;
    let board = Board::new(race.level);
    let square_at = |(column, row): Point| Some(Square(row.try_into().ok()?, column.try_into().ok()?));
    let is_ocean = |at| square_at(at).is_some_and(|square| board.is_water(square));
    let is_water = |at| [WATER, CLOSED].contains(&dot_at(&race.board, 1, at).into());
    pixels.fill(|point| {
        let pixel = (point.0 - grid.origin.0, point.1 - grid.origin.1);
        let square = (pixel.0.div_euclid(grid.width), pixel.1.div_euclid(scale));
        let colour = if scale >= DETAILED {
            let shore = shore(pixel, scale, blend(pixel, (scale, scale), |at| f32::from(!is_water(at))));
            let is_between = |(x, y): Point| {
                is_water((square.0 - x, square.1 - y)) && is_water((square.0 + x, square.1 + y))
            };
            shore.or_else(|| (is_between((1, 0)) || is_between((0, 1))).then_some(GRASS))
        } else if is_ocean(square) {
            let land = if is_water(square) { None } else { islet(pixel, scale) };
            land.or(Some(chequer(square)))
        } else {
            small_shore(blend(pixel, (grid.width, scale), |at| f32::from(!is_ocean(at))))
        };
        colour.or_else(|| Some(inland(point)))
    });
}

/// The colour of the coast. `height` runs from 0 in open water to 1 inland, which has no colour here.
fn shore(pixel: Point, scale: i32, height: f32) -> Option<Color> {
    let is_coast = 0.0 < height && height < 1.0;
    let roughness =
        if is_coast { 0.14 * (blend(pixel, (scale / 2 + 1, scale / 2 + 1), scatter) - 0.5) } else { 0.0 };
    Some(match height + roughness {
        ..0.14 => sea(pixel, scale),
        ..0.42 => SHALLOWS,
        ..0.56 => SURF,
        ..0.8 => SAND,
        _ if height < 0.985 => GRASS,
        _ => return None,
    })
}

fn small_shore(height: f32) -> Option<Color> {
    match height {
        ..0.5 => Some(SHALLOWS),
        ..0.88 => Some(SAND),
        ..0.99 => Some(GRASS),
        _ => None,
    }
}

fn islet((x, y): Point, scale: i32) -> Option<Color> {
    match dot_at(ISLETS.get((scale as usize).checked_sub(3)?)?, 1, (x.rem_euclid(scale), y.rem_euclid(scale)))
    {
        b'g' => Some(GRASS),
        b'G' => Some(LAND),
        b's' => Some(SAND),
        _ => None,
    }
}

/// The sea, with a wave in some squares.
fn sea((x, y): Point, scale: i32) -> Color {
    let square = (x.div_euclid(scale), y.div_euclid(scale));
    let chance = scatter(square);
    let length = (scale / 3).clamp(2, 7);
    let along = x.rem_euclid(scale) - 1 - (chance * scale as f32) as i32;
    let crest = scale / 4 - i32::from(length > 3 && 0 < along && along < length - 1);
    if chance < 0.3 && (0..length).contains(&along) && y.rem_euclid(scale) == crest {
        WAVE
    } else {
        chequer(square)
    }
}

/// The colour of a square of water, which differs from its neighbours' so that moves can be counted.
fn chequer((column, row): Point) -> Color {
    [SEA, LIGHT_SEA][(column + row).rem_euclid(2) as usize]
}

/// Woods and meadows. They stay in place from level to level, so that only the coast is sent again.
fn inland((x, y): Point) -> Color {
    const PLOT: Point = (6, 5);
    let density = |point| blend(point, (13, 13), scatter) + 0.35 * blend(point, (5, 5), scatter);
    // Each plot may have a tree, and every other row of plots is shifted.
    let x_in_row = x + y / PLOT.1 % 2 * PLOT.0 / 2;
    let plot = (x_in_row / PLOT.0, y / PLOT.1);
    let shift = (scatter(plot) * 6.0) as i32;
    let across = x_in_row % PLOT.0 - shift % 3;
    let down = y % PLOT.1 - shift / 3;
    let has_tree = || density((x - across + 2, y - down + 2)) > 0.82;
    match (across, down) {
        (1..=2, 0) | (0..=2, 1) if has_tree() => LAND,
        (3, 1) | (0..=3, 2) if has_tree() => PINE,
        _ if density((x, y)) > 0.7 => FOREST,
        _ => LAND,
    }
}

/// The values of the four nearest squares of this size, weighed smoothly. It makes one square of land round.
fn blend((x, y): Point, (width, height): Point, value: impl Fn(Point) -> f32) -> f32 {
    let split = |pixel: i32, scale: i32| {
        let at = (pixel as f32 + 0.5) / scale as f32 - 0.5;
        (at.floor() as i32, ease(at - at.floor()))
    };
    let (column, across) = split(x, width);
    let (row, down) = split(y, height);
    let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let along = |row| mix(value((column, row)), value((column + 1, row)), across);
    mix(along(row), along(row + 1), down)
}
