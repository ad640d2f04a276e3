//! A Mastermind game as its answers alone, which give nothing away.

use std::iter::{repeat, repeat_n};

use protocol::Guess;

use crate::tui::pixels::length;
use crate::tui::prelude::*;

const EXACT: (&str, Color) = ("● ", GOOD);
const MISPLACED: (&str, Color) = ("○ ", IVORY);
const HOLE: (&str, Color) = ("· ", FAINT);
/// A large board has at least this many rows.
const ROWS: i32 = 6;
/// The fewest pixels from one peg to the next at which pegs are pictures, and not letters.
const LEAST_PITCH: i32 = 6;

/// Draws the latest rows, and empty ones after them.
pub fn draw(canvas: &mut Canvas, area: Rect, terms: CodeTerms, guesses: &[Guess]) {
    canvas.fill(area, PANEL);
    let mut pixels = Pixels::new(area);
    let places = i32::from(terms.length.max(1));
    let pitch = (pixels.width / places).min(pixels.height / ROWS);
    let is_picture = canvas.has_pictures && pitch >= LEAST_PITCH;
    let count = if is_picture { (pixels.height / pitch) as usize } else { area.height.into() };
    let answers = guesses[guesses.len().saturating_sub(count)..].iter().map(|it| (it.exact, it.misplaced));
    let rows = answers.chain(repeat((0, 0))).take(count).map(|(exact, misplaced)| {
        let pegs = repeat_n(EXACT, exact.into()).chain(repeat_n(MISPLACED, misplaced.into()));
        pegs.chain(repeat(HOLE)).take(terms.length.into())
    });
    if !is_picture {
        let gap = if 2 * places > area.width.into() { 1 } else { 0 };
        let peg = |(sign, colour): (&'static str, Color)| sign[..sign.len() - gap].fg(colour);
        return canvas.centred_lines(area, rows.map(|row| Line::from_iter(row.map(peg))));
    }
    let corner =
        ((pixels.width - (places - 1) * pitch) / 2, (pixels.height - (count as i32 - 1) * pitch) / 2);
    let radius = (pitch / 2) as f32 - 0.6;
    for (down, row) in (0..).zip(rows) {
        for (across, peg) in (0..).zip(row) {
            let ring = match peg {
                EXACT => 0.0..radius,
                MISPLACED => radius * 0.55..radius,
                _ => 0.0..1.1,
            };
            let centre = (corner.0 + across * pitch, corner.1 + down * pitch);
            pixels.stamp(centre, pitch / 2, |x, y| ring.contains(&length(x, y)).then_some(peg.1));
        }
    }
    pixels.draw(canvas);
}
