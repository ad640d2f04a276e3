//! The chance to win as it has moved: A's lead rises from the middle, and B's hangs from it.

use protocol::Review;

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

/// A turn that is marked on a review's graph.
pub struct Flag {
    /// Its place in the list, which a click picks.
    pub index: usize,
    /// The place in `chances` of the chance after it.
    pub place: usize,
    pub colour: Color,
    /// Whether the step from the chance before is drawn.
    pub is_step: bool,
    pub is_selected: bool,
}

/// A whole match, over a row that marks the levels and numbers the flags.
pub fn draw_review(canvas: &mut Canvas, mut plot: Rect, review: &Review, flags: &[Flag]) {
    let [a_wins, b_wins] = Seat::BOTH.map(|ship| say!("review-graph-wins", ship).fg(palette::player(ship)));
    let even = say!("review-graph-even").fg(DIM);
    let labels = take_left(&mut plot, a_wins.width().max(even.width()) as u16);
    take_left(&mut plot, 1);
    let foot = plot.height.saturating_sub(1);
    let chances = Vec::from_iter(review.chances.iter().map(|it| it.of_a));
    let across = |place: usize| {
        let last = chances.len().saturating_sub(1).max(1);
        (place.min(last) * usize::from(plot.width.saturating_sub(1)) / last) as u16
    };
    let mut pixels = paint(above_last_row(plot), &chances, 50, canvas.has_pictures);
    for flag in flags.iter().rev().filter(|flag| flag.is_step) {
        let row = |place: usize| Some((100 - i32::from(*chances.get(place)?)) * (pixels.height - 1) / 100);
        let Some((from, to)) = row(flag.place.saturating_sub(1)).zip(row(flag.place)) else { continue };
        (from.min(to)..=from.max(to)).for_each(|y| pixels.set((across(flag.place).into(), y), flag.colour));
    }
    canvas.fill(above_last_row(plot), PANEL);
    pixels.draw(canvas);
    canvas.put(labels, 0, a_wins);
    canvas.put(labels, foot.saturating_sub(1), b_wins);
    canvas.right(labels, foot / 2, even);
    canvas.put(plot, foot, "─".repeat(plot.width.into()).fg(FAINT));

    let cells = |x: u16, width| columns_of(row_of(plot, foot), x, width);
    let mut start = 0;
    for level in review.chances.chunk_by(|a, b| a.level == b.level) {
        let name = say!("review-graph-level", level = level[0].level);
        let width = columns(&name) as u16;
        canvas.put(cells(across(start), 1), 0, "└".fg(DIM));
        // The name goes where no flag's number would cover it, or run into it.
        let is_clear = |x: &u16| flags.iter().all(|it| !(x - 1..=x + width).contains(&across(it.place)));
        let mut places = across(start) + 1..=across(start + level.len()).saturating_sub(width);
        if let Some(x) = places.find(is_clear) {
            canvas.put(cells(x, width), 0, name.fg(DIM));
        }
        start += level.len();
    }
    // The selected flag is drawn last, as it may share a column.
    for flag in flags.iter().rev().chain(flags.iter().filter(|flag| flag.is_selected)) {
        let number = (flag.index + 1).to_string();
        let place = cells(across(flag.place), number.len() as u16);
        canvas.put(place, 0, chip(number, flag.colour));
        canvas.clickable(place, Command::Pick(flag.index));
    }
}
