//! What surrounds every screen: the hint bar, questions, and the message for a small window.

use super::board::arrow;
use crate::tui::mouse::Targets;
use crate::tui::prelude::*;
use crate::tui::screen::Confirmation;

const TEXT_WIDTH: u16 = 74;

/// Draws the bottom row: as many keys as fit, and a way out and help at the far end.
pub fn hints(canvas: &mut Canvas, whole: Rect, bindings: &[Binding]) {
    let mut bar = last_row(whole);
    canvas.fill(bar, PANEL);
    let is_crowded = bindings.iter().map(|binding| hint(binding).width()).sum::<usize>() > bar.width.into();
    // A crowded bar shows only one way out: Esc, which leads to where Q is shown.
    let can_go_back = bindings.iter().any(|binding| binding.label == keys::BACK.label);
    let way_out = if is_crowded && can_go_back { keys::BACK } else { keys::QUIT };
    let is_constant = |binding: &&Binding| [way_out.label, keys::HELP.label].contains(&binding.label);
    let (constant, mut others): (Vec<&Binding>, Vec<_>) = bindings.iter().partition(is_constant);
    others.retain(|binding| ![keys::QUIT.hint, way_out.hint].contains(&binding.hint));
    let end_width: u16 = constant.iter().map(|binding| hint(binding).width() as u16).sum();
    row_of_hints(canvas, take_right(&mut bar, end_width), &constant);
    row_of_hints(canvas, bar, &others);
}

fn hint(binding: &Binding) -> Line<'static> {
    format!(" {}", binding.name()).bold() + format!(" {} ", binding.hint).fg(DIM)
}

/// Draws the hints that fit. A click on one presses its key, and each arrow in it is a key.
fn row_of_hints(canvas: &mut Canvas, mut rest: Rect, bindings: &[&Binding]) {
    for binding in bindings {
        let width = hint(binding).width() as u16;
        if width > rest.width {
            continue;
        }
        let place = take_left(&mut rest, width);
        canvas.put(place, 0, hint(binding));
        if let Some(command) = binding.click() {
            canvas.clickable(place, command);
        }
        for way in Direction::ALL {
            if let Some(at) = binding.label.find(arrow(way)) {
                let column = 1 + width_of(&binding.label[..at]) as u16;
                canvas.clickable(columns_of(place, column, 1), Command::Arrow(way));
            }
        }
    }
}

/// Draws the phrases in place of the hints. If one row cannot hold them, they take two.
pub fn phrases(canvas: &mut Canvas, mut whole: Rect) {
    let button = |(index, (_, words)): (usize, &(_, Label))| {
        (format!("{} ", index + 1).fg(GOLD).bold() + Span::raw(words.to_string()), Command::Say(index))
    };
    let buttons = Vec::from_iter(text::PHRASES.iter().enumerate().map(button));
    let rows = if buttons_width(&buttons) <= whole.width { 1 } else { 2 };
    let bar = take_foot(&mut whole, rows);
    canvas.cover(bar, PANEL);
    for (row, buttons) in (0..).zip(buttons.chunks(buttons.len().div_ceil(rows.into()))) {
        canvas.buttons(bar, row, buttons.into());
    }
}

pub fn question(canvas: &mut Canvas, area: Rect, question: &Confirmation) {
    let answer = |binding: Binding, colour| {
        chip(format!(" {} ", binding.label), colour) + Span::raw(format!(" {}", binding.hint))
    };
    let yes = answer(keys::YES, GOLD) + Span::raw("    ");
    let answers = vec![(yes, Command::Accept), (answer(keys::NO, IVORY), Command::Back)];
    let mut column = Column::new(44.min(area.width.saturating_sub(6)));
    column.gap().line(question.text.clone().bold()).gap().text(&question.detail, DIM);
    column.gap().buttons(answers).gap().draw_on_panel(canvas, area);
    canvas.cursor = None;
}

/// Draws the status in the last row of `area`, and over the rows above if it needs them.
pub fn status(canvas: &mut Canvas, mut area: Rect, words: Span) {
    let lines = wrap(&words.content, area.width, words.style.bold());
    let foot = take_foot(&mut area, lines.len() as u16);
    canvas.fill(foot, BACKDROP);
    canvas.centred_lines(foot, lines);
}

/// How many rows a status covers above the last. A screen keeps its words and buttons out of them.
pub fn overflow(area: Rect, status: &Span) -> u16 {
    (wrap(&status.content, area.width, TEXT).len() as u16).saturating_sub(1)
}

/// Says on a list's frame how many rows lie above it and below it. Each count has the row that a click scrolls to.
pub fn more(canvas: &mut Canvas, frame: Rect, margin: &str, beyond: [(usize, usize); 2]) {
    for ((edge, arrow), (count, to)) in [(frame, '↑'), (last_row(frame), '↓')].into_iter().zip(beyond) {
        if count > 0 {
            let label = format!("{margin}{arrow} {}{margin}", say!("screen-rows-beyond", count)).fg(DIM);
            canvas.buttons(edge, 0, vec![(label.into(), Command::Scroll(to))]);
        }
    }
}

/// Why something failed, in at least two rows so that the screen does not jump.
pub fn error(why: Option<&str>, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(why.unwrap_or_default(), TEXT_WIDTH.min(width.saturating_sub(2)), ALARM);
    lines.resize(lines.len().clamp(2, 4), blank());
    lines
}

pub fn explain_if_too_small(canvas: &mut Canvas, whole: Rect) {
    if canvas.shortfall != Size::ZERO {
        canvas.cursor = None;
        canvas.targets = Targets { is_hidden: true, ..Targets::default() };
        canvas.fill(whole, BACKDROP);
        canvas.lines_in_middle(whole, wrap(say!("screen-too-small"), whole.width, TEXT));
    }
}
