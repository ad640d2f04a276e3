//! A graph of the chance to win: A's lead rises from the middle, and B's hangs from it.

use crate::tui::prelude::*;

/// Each column of `width`, with its value when `values` are stretched across them all.
pub fn stretched(values: &[impl Into<f32> + Copy], width: i32) -> impl Iterator<Item = (i32, f32)> {
    (0..width).filter_map(move |x| {
        let at = x as f32 * values.len().saturating_sub(1) as f32 / (width - 1).max(1) as f32;
        let value = |index: f32| Some((*values.get(index as usize).or(values.last())?).into());
        Some((x, value(at)? + (value(at.ceil())? - value(at)?) * at.fract()))
    })
}

/// Paints A's `chances`, in per cent, stretched across `area`. A lead of `range` points reaches the edge.
pub fn paint(area: Rect, chances: &[u8], range: u8, has_pictures: bool) -> Pixels {
    let mut pixels = Pixels::new(area);
    let half = pixels.height / 2;
    for (x, chance) in stretched(chances, pixels.width) {
        let lead = chance - 50.0;
        let seat = if lead >= 0.0 { Seat::A } else { Seat::B };
        let depth = ((lead.abs() * half as f32 / f32::from(range)).ceil() as i32).max(1);
        for step in 1..=depth {
            let is_edge = step == depth || !has_pictures;
            let colour = if is_edge { palette::player(seat) } else { palette::deck(seat) };
            pixels.set((x, [half - step, half - 1 + step][seat]), colour);
        }
    }
    pixels
}
