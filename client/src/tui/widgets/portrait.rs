//! A captain's face.

use captain::Captain;
use captain::face::{INKS, SIZE};

use crate::tui::pixels::dot_at;
use crate::tui::prelude::*;

/// The least that a face takes.
pub const SMALL: Size = Size::new(SIZE as u16, SIZE as u16 / 2);

/// Fills the area, with the face at its foot and as large as fits.
pub fn draw(canvas: &mut Canvas, area: Rect, captain: &Captain) {
    let mut pixels = Pixels::new(area);
    let zoom = (pixels.width.min(pixels.height) / SIZE as i32).max(1);
    let left = (pixels.width - zoom * SIZE as i32) / 2;
    let top = pixels.height - zoom * SIZE as i32;
    pixels.fill(|(x, y)| {
        let letter = char::from(dot_at(&captain.face, zoom, (x - left, y - top)));
        Some(INKS.iter().find(|ink| ink.0 == letter).map_or(WAVE, |ink| Color::from_u32(ink.1)))
    });
    pixels.draw(canvas);
}
