//! Styled text, and text that is wrapped or cut to a width.

use protocol::{Seat, printable};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::palette::{self, BACKDROP};
use crate::text;

pub fn bold(colour: Color) -> Style {
    Style::new().fg(colour).bold()
}

pub fn blank() -> Line<'static> {
    Line::default()
}

/// Dark print on a bright patch.
pub fn chip(text: impl Into<String>, colour: Color) -> Span<'static> {
    text.into().fg(BACKDROP).bg(colour).bold()
}

/// A patch with half a row of its colour above it and below it.
pub fn rimmed(face: Span) -> Vec<Line> {
    let rim = |block: &str| Line::from(block.repeat(face.width()).fg(face.style.bg.unwrap_or(BACKDROP)));
    vec![rim("▄"), face.clone().into(), rim("▀")]
}

/// A player's letter on their colour.
pub fn badge(seat: Seat) -> Span<'static> {
    chip(format!(" {} ", text::letter(seat)), palette::player(seat))
}

pub fn wrap(text: impl ToString, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    const MAX_CHARS: usize = 600;
    let text = printable(&text.to_string().chars().take(MAX_CHARS).collect::<String>());
    let style = style.into();
    let lines = textwrap::wrap(&text, usize::from(width.max(8)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// `lines`, padded or cut to exactly this many rows.
pub fn in_rows(mut lines: Vec<Line>, rows: usize) -> Vec<Line> {
    lines.resize(rows, blank());
    lines
}

/// The first of these wordings that fits `width`.
pub fn first_to_fit(wordings: impl IntoIterator<Item = String>, width: u16) -> Option<String> {
    wordings.into_iter().find(|words| width_of(words) <= width.into())
}

/// `text` padded or cut to exactly `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let text = cut(text, width);
    let padding = " ".repeat(width.saturating_sub(width_of(&text)));
    text + &padding
}

/// `text` in at most `width` columns. A letter is never parted from its marks, nor an emoji from its other half.
pub fn cut(text: &str, width: usize) -> String {
    if width_of(text) <= width {
        return text.into();
    }
    let mut used = 0;
    let fits = |cell: &&str| {
        used += cell.width();
        used < width
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// The width of the longest of these texts.
pub fn longest(texts: impl IntoIterator<Item: ToString>) -> usize {
    texts.into_iter().map(|text| width_of(&text.to_string())).max().unwrap_or(0)
}

/// The width of `text` as it is drawn, a letter at a time. Measured whole, two letters that may be joined count as one.
pub fn width_of(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}
