//! A graph of one figure over time, with the latest at the right.

use protocol::Figure;

use super::graph::stretched;
use crate::tui::prelude::*;

const LABEL_WIDTH: u16 = 5;

/// Draws `figures` on a scale of whole `step`s that holds them all.
pub fn draw(canvas: &mut Canvas, mut area: Rect, figures: &[Figure], step: u32, colour: Color) {
    let values = Vec::from_iter(figures.iter().map(|figure| figure.value));
    let top = values.iter().max().map_or(0, |&most| u32::from(most).div_ceil(step)).max(1) * step;
    let foot = values.iter().min().map_or(0, |&least| u32::from(least).saturating_sub(1)) / step * step;
    let labels = take_left(&mut area, LABEL_WIDTH);
    canvas.right(labels, 0, format!("{top} ").fg(DIM));
    canvas.right(last_row(labels), 0, format!("{foot} ").fg(DIM));
    canvas.fill(area, PANEL);
    let mut pixels = Pixels::new(area);
    for (x, value) in stretched(&values, pixels.width) {
        let share = (value - foot as f32) / (top - foot) as f32;
        let height = 1 + (share * (pixels.height - 1) as f32).round() as i32;
        for y in 1..=height {
            let is_edge = y == height || !canvas.has_pictures;
            pixels.set((x, pixels.height - y), if is_edge { colour } else { SEA });
        }
    }
    pixels.draw(canvas);
}
