//! The help: paragraphs that scroll, over the screen's keys.

use super::banner;
use crate::tui::prelude::*;

const WIDTH: u16 = 74;
/// The least widths of a key's name, and of what it does.
const NAME_WIDTH: usize = 13;
const HINT_WIDTH: usize = 20;
const LEAVE: Binding = keys::group("Ctrl-C", Label("key-leave-at-once"), &[]);

/// Draws the help. `scroll` is how many lines have gone off the top.
pub fn draw(canvas: &mut Canvas, area: Rect, paragraphs: &[String], bindings: &[Binding], scroll: usize) {
    let width = WIDTH.min(area.width.saturating_sub(2));
    let text = Vec::from_iter(paragraphs.iter().map(|it| wrap(it, width, TEXT))).join(&blank());
    let keys: Vec<&Binding> = bindings.iter().chain([&LEAVE]).collect();
    let hint_width = longest(keys.iter().map(|it| it.hint)).max(HINT_WIDTH);
    let key_width = (NAME_WIDTH + 1 + hint_width) as u16;
    let abreast = (width / key_width).max(1);
    let key_rows = (keys.len() as u16).div_ceil(abreast);
    let rows = (text.len() as u16).min(area.height.saturating_sub(key_rows + 3));
    let height = rows + key_rows + 3;
    let has_banner = area.height > height + 8;
    let area = if has_banner { banner::above(canvas, area, "Missile Crisis", height + 1) } else { area };
    let place = canvas.place(area, width, height);

    let hidden = text.len() - usize::from(rows);
    let scroll = scroll.min(hidden);
    canvas.centre(place, 0, say!("screen-help").fg(GOLD).bold());
    canvas.lines(below(place, 2), text.into_iter().skip(scroll).take(rows.into()));
    if hidden > 0 {
        canvas.on_wheel(Command::Scroll(scroll.saturating_sub(1)), Command::Scroll((scroll + 1).min(hidden)));
        for (row, arrow, to) in [(1, '↑', 0), (rows + 2, '↓', hidden)] {
            let step = to.clamp(scroll.saturating_sub(rows.into()), scroll + usize::from(rows));
            if to != scroll {
                canvas.buttons(
                    place,
                    row,
                    vec![(format!("{arrow} {}", say!("screen-more")).fg(DIM).into(), Command::Scroll(step))],
                );
            }
        }
    }
    for (index, binding) in (0..).zip(keys) {
        let cell =
            columns_of(row_of(place, rows + 3 + index / abreast), index % abreast * key_width, key_width);
        let label = format!("{:>NAME_WIDTH$} ", binding.name()).fg(GOLD).bold();
        canvas.put(cell, 0, label + Span::raw(binding.hint.to_string()));
        if let Some(command) = binding.click().filter(|it| *it != Command::Help) {
            canvas.clickable(cell, command);
        }
    }
}
