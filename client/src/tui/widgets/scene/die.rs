//! The die, at rest or tumbling.

use crate::tui::prelude::*;

pub const SMALL: Size = Size::new(9, 5);
pub const LARGE: Size = Size::new(14, 7);

/// The faces, as rows of pips. The first is a die that has not been thrown.
const FACES: [[&str; 3]; 7] = [
    ["   ", " ? ", "   "],
    ["   ", " ● ", "   "],
    ["●  ", "   ", "  ●"],
    ["●  ", " ● ", "  ●"],
    ["● ●", "   ", "● ●"],
    ["● ●", " ● ", "● ●"],
    ["● ●", "● ●", "● ●"],
];

pub fn draw(canvas: &mut Canvas, area: Rect, die: u8, colour: Color, tumble: Option<f32>) {
    let face = |die: u8| FACES.get(usize::from(die)).unwrap_or(&FACES[0]);
    match tumble {
        Some(progress) => {
            let passing = (die % 6 + ((1.0 - progress) * 5.0) as u8) % 6 + 1;
            spin(canvas, area, face(passing), colour, 2.4 * (1.0 - progress));
        }
        None if area.width == LARGE.width && canvas.has_pictures => {
            spin(canvas, area, face(die), colour, 0.0);
            if die == 0 {
                canvas.centre(area, area.height / 2, chip("?", colour));
            }
        }
        None => {
            let row = |pips: &str| pips.chars().flat_map(|pip| [pip, ' ']).collect::<String>();
            let rows = face(die).map(|pips| chip(format!("  {} ", row(pips)), colour));
            let rim = |block: &str| block.repeat(SMALL.width.into()).fg(colour);
            Column::new(area.width).line(rim("▄")).lines(rows).line(rim("▀")).draw(canvas, area);
        }
    }
}

/// Draws a face in pixels, turned by `angle`, and small enough for its corners to stay in `area`.
fn spin(canvas: &mut Canvas, area: Rect, face: &[&str; 3], colour: Color, angle: f32) {
    let mut pixels = Pixels::new(area);
    let (sin, cos) = angle.sin_cos();
    let middle = (pixels.width as f32 / 2.0, pixels.height as f32 / 2.0);
    // The face is seven units across: four of margin, with a pip between each two.
    let unit = pixels.width as f32 / 7.0 / (sin.abs() + cos.abs()).sqrt();
    pixels.fill(|(x, y)| {
        let x = (x as f32 + 0.5 - middle.0) / unit;
        let y = (y as f32 + 0.5 - middle.1) / unit;
        let across = x * cos + y * sin;
        let down = y * cos - x * sin;
        let pip = |offset: f32| [-2.0, 0.0, 2.0].iter().position(|at| (offset - at).abs() < 0.5);
        let is_pip =
            pip(down).zip(pip(across)).is_some_and(|(row, at)| face[row].chars().nth(at) == Some('●'));
        let is_face = across.abs().max(down.abs()) < 3.5 && across.abs() + down.abs() < 6.3;
        let ground = if across.max(down) > 3.0 { SAND } else { colour };
        is_face.then_some(if is_pip { SHADOW } else { ground })
    });
    pixels.draw(canvas);
}
