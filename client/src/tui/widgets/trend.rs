//! A figure as it has moved over time, the latest at the right.

use protocol::Figure;

use super::pixels::Pixels;
use crate::tui::prelude::*;

const LABEL_WIDTH: u16 = 5;

/// Draws `figures` on a scale of whole `step`s that holds them all.
pub fn draw(canvas: &mut Canvas, mut area: Rect, figures: &[Figure], step: u16, colour: Color) {
    let step = u32::from(step);
    let values = || figures.iter().map(|figure| u32::from(figure.value));
    let top = values().max().unwrap_or(0).div_ceil(step).max(1) * step;
    let foot = values().min().unwrap_or(0).saturating_sub(1) / step * step;
    let labels = take_left(&mut area, LABEL_WIDTH);
    canvas.right(labels, 0, format!("{top} ").fg(DIM));
    canvas.right(last_row(labels), 0, format!("{foot} ").fg(DIM));
    canvas.fill(area, PANEL);
    let mut pixels = Pixels::new(area);
    for x in 0..pixels.width {
        let value = value_at(figures, x as f32 / (pixels.width - 1).max(1) as f32);
        let share = (value - foot as f32) / (top - foot) as f32;
        let height = 1 + (share * (pixels.height - 1) as f32).round() as i32;
        for y in 1..=height {
            let is_edge = y == height || !canvas.has_pictures;
            pixels.set((x, pixels.height - y), if is_edge { colour } else { SEA[0] });
        }
    }
    pixels.draw(canvas);
}

/// The value at this share of the way from the first figure to the last.
fn value_at(figures: &[Figure], share: f32) -> f32 {
    let at = share * figures.len().saturating_sub(1) as f32;
    let value = |index: f32| figures.get(index as usize).map_or(0.0, |figure| f32::from(figure.value));
    value(at) + (value(at.ceil()) - value(at)) * at.fract()
}
