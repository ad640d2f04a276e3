//! A board with a pixel to a square, or less.

use games::board::{CLOSED, WATER};

use super::{BoardView, grid};
use crate::tui::pixels::dot_at;
use crate::tui::prelude::*;

pub fn draw(canvas: &mut Canvas, area: Rect, view: &BoardView) {
    let mut pixels = Pixels::new(area);
    let (columns, rows) = grid::squares(view.race);
    let width = pixels.width as f32;
    let height = pixels.height as f32;
    let scale = (width / (columns - 3).max(1) as f32).min(height / rows as f32);
    let origin = ((width - scale * columns as f32) / 2.0, (height - scale * rows as f32) / 2.0);
    let index = |pixel: i32, origin: f32| ((pixel as f32 + 0.5 - origin) / scale).floor() as i32;
    let terrain = |(x, y)| char::from(dot_at(&view.race.board, 1, (index(x, origin.0), index(y, origin.1))));
    let centre = |Square(row, column)| {
        let middle = |index: u8, origin: f32| (origin + (f32::from(index) + 0.5) * scale) as i32;
        (middle(column, origin.0), middle(row, origin.1))
    };

    // Water is the background, so that the coast shows without colour too.
    canvas.fill(area, SEA);
    pixels.fill(|point| match terrain(point) {
        WATER => None,
        CLOSED => Some(ALARM),
        _ => Some(LAND),
    });
    for (square, colour) in view.stars() {
        pixels.set(centre(square), colour);
    }
    pixels.draw(canvas);
    for seat in Seat::BOTH {
        let Some((x, y)) = view.race.carrier(seat).map(centre) else { continue };
        canvas.put(
            columns_of(area, x as u16, 1),
            y as u16 / 2,
            chip(text::letter(seat), palette::player(seat)),
        );
    }
}
