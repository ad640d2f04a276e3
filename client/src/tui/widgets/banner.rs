//! A title across the top of a screen: over the sea, if the window and the terminal allow.

use super::big;
use super::icons;
use super::seascape::Seascape;
use crate::tui::prelude::*;

const LEAST_PICTURE: u16 = 8;

/// Draws `title` in what `area` can spare above `rows` rows, and gives the rest.
pub fn above(canvas: &mut Canvas, mut area: Rect, title: &str, rows: u16) -> Rect {
    let spare = area.height.saturating_sub(rows);
    if big::fits(title, area.width, 2)
        && let Some(sky) = take_sky(canvas, &mut area, spare)
    {
        draw_picture(canvas, sky, title);
    } else {
        draw_plainly(canvas, take_top(&mut area, spare.min(4).max(spare * 2 / 3)), title);
    }
    area
}

/// Draws `title`, and a few lines under it.
pub fn over(canvas: &mut Canvas, area: Rect, title: &str, lines: Vec<Line>) {
    let rest = above(canvas, area, title, 6);
    canvas.lines_in_middle(rest, lines);
}

/// Draws `column` with a picture over it. If there can be none, it gets the picture's title instead.
pub fn with_picture(
    canvas: &mut Canvas,
    mut area: Rect,
    mut column: Column,
    (title, colour): (&str, Color),
    draw_picture: impl FnOnce(&mut Canvas, Rect),
) {
    let spare = area.height.saturating_sub(column.height() + 1);
    if let Some(sky) = take_sky(canvas, &mut area, spare) {
        draw_picture(canvas, sky);
        take_top(&mut area, 1);
    } else {
        let zoom = if spare >= 6 { big::LARGE } else { big::SMALL };
        column.put_first(big::text(title, zoom, if spare >= 3 { area.width } else { 0 }, colour));
    }
    column.draw(canvas, area);
}

/// Takes most of the `spare` rows of `area` for a picture, if there can be one.
fn take_sky(canvas: &Canvas, area: &mut Rect, spare: u16) -> Option<Rect> {
    let margin = spare.checked_sub(LEAST_PICTURE)? / 4;
    canvas.has_pictures.then(|| take_top(area, spare - margin))
}

fn draw_plainly(canvas: &mut Canvas, mut area: Rect, title: &str) {
    let height = if area.height >= 16 { 8 } else { area.height };
    let top = take_top(&mut area, height);
    let scale = if height >= 7 { big::LARGE } else { big::SMALL };
    let lines = big::text(title, scale, if height >= 3 { area.width } else { 0 }, IVORY);
    let margin = (height + 1).saturating_sub(lines.len() as u16) / 2;
    canvas.centred_lines(below(top, margin), lines);
    icons::draw(canvas, area, &icons::ANCHOR, Seat::A);
}

fn draw_picture(canvas: &mut Canvas, area: Rect, title: &str) {
    let mut picture = Seascape::new(area);
    let length = (area.width / 4).min(area.height * 2);
    picture.sun(0.93);
    for (share, part) in [(0.06, 9), (0.46, 14), (0.54, 8)] {
        picture.island(share, area.width / part, false);
    }
    picture.ship(Seat::A, 0.25, length);
    picture.ship(Seat::B, 0.74, length);
    picture.title(title, IVORY);
    picture.draw(canvas);
}
