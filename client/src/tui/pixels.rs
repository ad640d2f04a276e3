//! A picture of square pixels, two to a character.

use ratatui::buffer::Cell;

use super::prelude::*;

/// Across and down, from the top left. It may lie outside the picture.
pub type Point = (i32, i32);

/// A picture. A pixel that is not painted lets what is under the picture show.
pub struct Pixels {
    area: Rect,
    pub width: i32,
    pub height: i32,
    colours: Vec<Option<Color>>,
    /// The top left corner and the side of each square that [`Self::set`] leaves as it is.
    pub kept: Vec<(Point, i32)>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        let width = i32::from(area.width);
        let height = 2 * i32::from(area.height);
        Self { area, width, height, colours: vec![None; 2 * area.area() as usize], kept: Vec::new() }
    }

    pub fn set(&mut self, (x, y): Point, colour: Color) {
        let is_within = |&((left, top), side): &(Point, i32)| {
            (left..left + side).contains(&x) && (top..top + side).contains(&y)
        };
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) && !self.kept.iter().any(is_within) {
            self.colours[(y * self.width + x) as usize] = Some(colour);
        }
    }

    pub fn fill(&mut self, colour_at: impl Fn(Point) -> Option<Color>) {
        for (index, pixel) in (0..).zip(&mut self.colours) {
            *pixel = colour_at((index % self.width, index / self.width)).or(*pixel);
        }
    }

    /// Paints as far as `reach` on each side of `centre`. `shape` is given the offset from there.
    pub fn stamp(&mut self, centre: Point, reach: i32, shape: impl Fn(i32, i32) -> Option<Color>) {
        for (x, y) in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y))) {
            if let Some(colour) = shape(x, y) {
                self.set((centre.0 + x, centre.1 + y), colour);
            }
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Color) {
        self.stamp(centre, radius as i32, |x, y| (length(x, y) <= radius).then_some(colour));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for at in self.area.positions() {
            let index =
                2 * usize::from(at.y - self.area.y) * self.width as usize + usize::from(at.x - self.area.x);
            if let Some(cell) = canvas.buffer.cell_mut(at) {
                paint(cell, self.colours[index], self.colours[index + self.width as usize]);
            }
        }
    }
}

/// Puts two pixels in a cell. What is painted becomes the ink, so that its shape shows without colour too.
fn paint(cell: &mut Cell, upper: Option<Color>, lower: Option<Color>) {
    let behind = |half| if [half, "█"].contains(&cell.symbol()) { cell.fg } else { cell.bg };
    let (glyph, ink, paper) = match (upper, lower) {
        (None, None) => return,
        (Some(upper), None) => ('▀', upper, behind("▄")),
        (None, Some(lower)) => ('▄', lower, behind("▀")),
        (Some(upper), Some(lower)) => ('▀', upper, lower),
    };
    cell.reset();
    cell.set_char(if ink == paper { ' ' } else { glyph }).set_fg(ink).set_bg(paper);
}

pub fn length(x: i32, y: i32) -> f32 {
    (x as f32).hypot(y as f32)
}

/// The character at a point of a drawing whose characters are each `zoom` pixels wide and high. Outside it is a space.
pub fn dot_at(art: &[impl AsRef<[u8]>], zoom: i32, (x, y): Point) -> u8 {
    let index = |pixel: i32| usize::try_from(pixel.div_euclid(zoom)).ok();
    let found = || art.get(index(y)?)?.as_ref().get(index(x)?).copied();
    found().unwrap_or(b' ')
}

/// The point that is `share` of the way.
pub fn between(from: Point, to: Point, share: f32) -> Point {
    let along = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
    (along(from.0, to.0), along(from.1, to.1))
}

/// A number from 0 to 1 that looks random, and is always the same for one point.
pub fn scatter((x, y): Point) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_add(7).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65536.0
}
