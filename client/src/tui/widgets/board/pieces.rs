//! What is on the sea, in pixels.

use games::board::CLOSED;
use protocol::{Direction, Square};
use ratatui::style::Color;

use super::grid::Grid;
use super::ship::Ship;
use super::{BoardView, Mark};
use crate::tui::palette::{self, ALARM, FOAM, GOLD, SHADOW};
use crate::tui::widgets::pixels::{Pixels, Point, between, length, scatter};
use crate::tui::widgets::sprites::{Sprite, ahead_and_aside};

pub fn paint(pixels: &mut Pixels, grid: &Grid, view: &BoardView, ships: &[Ship]) {
    let scale = grid.scale;
    ships.iter().for_each(|ship| wake(pixels, grid, ship));
    for (square, _) in view.squares().filter(|(_, terrain)| *terrain == CLOSED) {
        crater(pixels, grid.centre(square), scale, view.newest_crater == Some(square));
    }
    for (square, seat) in view.dots() {
        pixels.disc(grid.centre(square), (scale as f32 / 7.0).min(1.5), palette::player(seat));
    }
    for &(square, direction) in &view.moves {
        arrow(pixels, grid.centre(square), scale, direction);
    }
    for (square, colour) in view.stars().filter(|(square, _)| view.moves.iter().all(|it| it.0 != *square)) {
        Sprite::star(colour, scale - scale / 8).draw(pixels, grid.centre(square));
    }
    for mark in view.marks {
        match *mark {
            Mark::Label(square, _, colour) => patch(pixels, grid, square, colour),
            Mark::Sights(square) => sights(pixels, grid.centre(square), scale, view.sights_colour()),
        }
    }
    let is_crowded = matches!(ships, [a, b] if a.centre == b.centre);
    for ship in ships {
        let shift = if is_crowded { [-1, 1][ship.seat] * (scale + 1) / 4 } else { 0 };
        let y = ship.centre.1.min(pixels.height - 1 - scale / 2);
        Sprite::carrier(ship.seat, scale + 1, ship.heading).draw(pixels, (ship.centre.0 + shift, y));
    }
    for (square, colour) in view.stars_under_ships() {
        let (x, y) = grid.centre(square);
        Sprite::star(colour, scale / 2).draw(pixels, (x + scale / 2, y));
    }
}

/// A line back to the harbour, and foam that spreads behind the stern.
fn wake(pixels: &mut Pixels, grid: &Grid, ship: &Ship) {
    let corners: Vec<Point> = ship.wake.iter().map(|&it| grid.centre(it)).chain([ship.centre]).collect();
    let leg = |&[from, to]: &[Point; 2]| {
        let steps = (to.0 - from.0).abs() + (to.1 - from.1).abs();
        (0..steps).map(move |step| (between(from, to, step as f32 / steps as f32), from.0 == to.0))
    };
    let track: Vec<_> = corners.array_windows().flat_map(leg).collect();
    let scale = grid.scale;
    track
        .iter()
        .for_each(|&(point, _)| pixels.disc(point, (scale / 11).min(1) as f32, palette::wake(ship.seat)));
    let foam = track.iter().rev().skip(scale as usize / 2).take(scale.min(14) as usize);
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

/// Black water with a cross on it. The newest is still alight.
fn crater(pixels: &mut Pixels, centre: Point, scale: i32, is_newest: bool) {
    let (reach, stroke) = ((scale - 1) / 2, scale / 12);
    let arm = (reach * 2 / 3).max(1);
    pixels.stamp(centre, reach, |x, y| {
        if (x.abs() - y.abs()).abs() <= stroke && x.abs().max(y.abs()) <= arm {
            Some(if is_newest && x.abs() + y.abs() <= arm { GOLD } else { ALARM })
        } else {
            (length(x, y) <= reach as f32 + 0.5).then_some(SHADOW)
        }
    });
}

fn arrow(pixels: &mut Pixels, centre: Point, scale: i32, direction: Direction) {
    let reach = (scale * 3 / 10).clamp(1, 6);
    pixels.stamp(centre, reach, |x, y| {
        let (ahead, aside) = ahead_and_aside(direction, x, y);
        let is_shaft = reach > 1 && aside.abs() <= reach / 3;
        (if ahead < 0 { is_shaft } else { ahead + aside.abs() <= reach }).then_some(GOLD)
    });
}

fn patch(pixels: &mut Pixels, grid: &Grid, square: Square, colour: Color) {
    let is_inside = |offset: i32| offset + grid.scale / 2 < grid.scale;
    pixels
        .stamp(grid.centre(square), grid.scale / 2, |x, y| (is_inside(x) && is_inside(y)).then_some(colour));
}

/// A ring round the square, so that what is in it stays in view.
fn sights(pixels: &mut Pixels, centre: Point, scale: i32, colour: Color) {
    let radius = (scale / 2 + 1) as f32;
    let tick = (scale as f32 / 5.0).max(1.0);
    pixels.stamp(centre, (radius + tick) as i32, |x, y| {
        let off_ring = length(x, y) - radius;
        let is_tick = (x == 0 || y == 0) && (1.0 - tick..=tick).contains(&off_ring);
        (off_ring.abs() < 0.5 || is_tick).then_some(colour)
    });
}
