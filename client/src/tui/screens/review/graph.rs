//! The graph of a whole match, over a row that marks the levels and numbers the turns to look at.

use super::{ReviewScreen, colour};
use crate::session::study::HighlightKind;
use crate::tui::prelude::*;
use crate::tui::widgets::graph;

pub fn draw(
    canvas: &mut Canvas,
    mut plot: Rect,
    ReviewScreen { review, highlights, selection, .. }: &ReviewScreen,
) {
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
    let mut pixels = graph::paint(above_last_row(plot), &chances, 50, canvas.has_pictures);
    for turn in highlights.iter().rev().filter(|it| it.kind != HighlightKind::Find) {
        let row = |place: usize| Some((100 - i32::from(*chances.get(place)?)) * (pixels.height - 1) / 100);
        let Some((from, to)) = row(turn.place.saturating_sub(1)).zip(row(turn.place)) else { continue };
        (from.min(to)..=from.max(to)).for_each(|y| pixels.set((across(turn.place).into(), y), colour(turn)));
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
        let width = width_of(&name) as u16;
        canvas.put(cells(across(start), 1), 0, "└".fg(DIM));
        // The name goes where no turn's number would cover it, or run into it.
        let is_clear = |x: &u16| highlights.iter().all(|it| !(x - 1..=x + width).contains(&across(it.place)));
        let mut places = across(start) + 1..=across(start + level.len()).saturating_sub(width);
        if let Some(x) = places.find(is_clear) {
            canvas.put(cells(x, width), 0, name.fg(DIM));
        }
        start += level.len();
    }
    // The selected turn is drawn last, as it may share a column.
    for index in (0..highlights.len()).rev().chain([selection.index]) {
        let Some(turn) = highlights.get(index) else { return };
        let number = (index + 1).to_string();
        let place = cells(across(turn.place), number.len() as u16);
        canvas.put(place, 0, chip(number, colour(turn)));
        canvas.clickable(place, Command::Pick(index));
    }
}
