//! What is on the sea, in pixels.

use games::board::CLOSED;

use super::grid::Grid;
use super::{BoardView, Ship};
use crate::tui::pixels::{between, scatter};
use crate::tui::prelude::*;
use crate::tui::widgets::sprites::{Sprite, ahead_and_aside};

/// The fewest pixels to a square at which an arrow or a star is a picture, and not a character.
pub const SMALLEST_SIGNS: i32 = 5;

pub(super) fn paint(pixels: &mut Pixels, grid: &Grid, view: &BoardView, ships: &[Ship]) {
    let scale = grid.scale;
    for ship in ships {
        wake(pixels, grid, ship);
    }
    for (square, _) in view.obstacles().filter(|(_, terrain)| *terrain == CLOSED) {
        crater(pixels, grid, square, view.newest_crater == Some(square));
    }
    let is_lit = |square| view.moves.iter().any(|it| it.0 == square);
    let is_under_bow = |square| {
        let (x, y) = grid.centre(square);
        let offset = |ship: &Ship| ahead_and_aside(ship.heading, x - ship.centre.0, y - ship.centre.1);
        scale < SMALLEST_SIGNS && ships.iter().any(|ship| offset(ship) == (scale, 0))
    };
    for (square, seat) in view.dots().into_iter().filter(|it| !is_lit(it.0) && !is_under_bow(it.0)) {
        dot(pixels, grid.centre(square), scale, palette::player(seat));
    }
    // Dark water sets a star off from the sand.
    for (square, _) in view.stars() {
        in_square(pixels, grid, square, |far| (far < scale as f32 * 0.55).then_some(DEPTHS));
    }
    for &(square, _, colour) in &view.labels {
        in_square(pixels, grid, square, |_| Some(colour));
    }
    if let Some(square) = view.aim {
        dot(pixels, grid.centre(square), scale, view.sights_colour());
    }
    // All that follows may reach beyond its own square.
    pixels.kept = view.obstacles().map(|(square, _)| (grid.corner(square), scale)).collect();
    if let Some(square) = view.aim {
        sights(pixels, grid, square, view.sights_colour());
    }
    let is_crowded = matches!(ships, [a, b] if a.centre == b.centre);
    for ship in ships {
        // A ship is longer than its square, so that it has room to look like one.
        let sprite = Sprite::carrier(ship.seat, (scale * 3 / 2).min(scale + 6), ship.heading);
        let (length, beam) = sprite.size();
        let reach =
            if matches!(ship.heading, Direction::Up | Direction::Down) { length / 2 } else { beam / 2 };
        let shift = if is_crowded { [-1, 1][ship.seat] * (beam + 1) / 2 } else { 0 };
        let y = ship.centre.1.max(reach).min(pixels.height - 1 - reach);
        sprite.draw_afloat(pixels, (ship.centre.0 + shift, y));
    }
    for (square, colour) in view.stars_under_ships() {
        let (x, y) = grid.centre(square);
        Sprite::star(colour, scale / 2).draw(pixels, (x + scale / 2, y));
    }
    if scale >= SMALLEST_SIGNS {
        for (square, colour) in view.free_stars() {
            Sprite::star(colour, scale - scale / 8).draw(pixels, grid.centre(square));
        }
        for (square, direction) in view.arrows() {
            arrow(pixels, grid.centre(square), scale, direction);
        }
    }
}

/// Paints a line back to the harbour, and foam that spreads behind the stern.
fn wake(pixels: &mut Pixels, grid: &Grid, ship: &Ship) {
    let corners: Vec<Point> = ship.wake.iter().map(|&it| grid.centre(it)).chain([ship.centre]).collect();
    let leg = |&[from, to]: &[Point; 2]| {
        let steps = (to.0 - from.0).abs() + (to.1 - from.1).abs();
        (0..steps).map(move |step| (between(from, to, step as f32 / steps as f32), from.0 == to.0))
    };
    let track: Vec<_> = corners.array_windows().flat_map(leg).collect();
    let scale = grid.scale;
    for &(point, _) in &track {
        pixels.disc(point, (scale / 11).min(1) as f32, palette::wake(ship.seat));
    }
    let foam = track.iter().rev().skip(scale as usize * 2 / 3).take(scale.min(14) as usize);
    for (behind, &((x, y), is_upright)) in (0..).zip(foam) {
        let spread = scale / 7 + behind * scale.min(8) / 24;
        for aside in [-spread, spread] {
            let point = if is_upright { (x + aside, y) } else { (x, y + aside) };
            if behind < scale.min(14) / 2 || scatter(point) < 0.5 {
                pixels.set(point, FOAM);
            }
        }
    }
}

/// Paints a ring of fire round black water. The newest is still alight.
fn crater(pixels: &mut Pixels, grid: &Grid, square: Square, is_newest: bool) {
    let radius = grid.scale as f32 / 2.0 - (grid.scale / 8) as f32;
    let rim = (radius / 4.0).max(0.9);
    in_square(pixels, grid, square, |far| match radius - far {
        ..0.1 => None,
        depth if depth < rim => Some(if is_newest { ALARM } else { EMBER }),
        _ if far < radius / 3.0 && grid.scale > SMALLEST_SIGNS => Some(if is_newest { GOLD } else { EMBER }),
        _ => Some(SHADOW),
    });
}

fn dot(pixels: &mut Pixels, centre: Point, scale: i32, colour: Color) {
    let size = (scale / 3).min(2);
    pixels.stamp(centre, size - 1, |x, y| (x <= 0 && y <= 0).then_some(colour));
}

/// Paints a triangle, clear of the bow that may reach into its square.
fn arrow(pixels: &mut Pixels, centre: Point, scale: i32, direction: Direction) {
    let reach = (scale / 4 + 1).min(5);
    pixels.stamp(centre, reach + 1, |x, y| {
        let (ahead, aside) = ahead_and_aside(direction, x, y);
        (ahead >= 0 && ahead + aside.abs() <= reach).then_some(GOLD)
    });
}

/// Paints within a square. `shape` is given each pixel's distance from the middle.
fn in_square(pixels: &mut Pixels, grid: &Grid, square: Square, shape: impl Fn(f32) -> Option<Color>) {
    let (left, top) = grid.corner(square);
    let middle = (grid.scale - 1) as f32 / 2.0;
    for (x, y) in (0..grid.scale).flat_map(|y| (0..grid.scale).map(move |x| (x, y))) {
        if let Some(colour) = shape((x as f32 - middle).hypot(y as f32 - middle)) {
            pixels.set((left + x, top + y), colour);
        }
    }
}

/// Paints four corners outside the square, so that what is in it stays in view.
fn sights(pixels: &mut Pixels, grid: &Grid, square: Square, colour: Color) {
    let (left, top) = grid.corner(square);
    let scale = grid.scale;
    for along in (-1..=scale).filter(|&along| along.min(scale - 1 - along) <= (scale - 3) / 4) {
        for (x, y) in [(along, -1), (along, scale), (-1, along), (scale, along)] {
            pixels.set((left + x, top + y), colour);
        }
    }
}
