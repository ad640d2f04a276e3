//! Drawing that cannot go outside the window, and that notices when the window is too small.

use std::time::Instant;

use protocol::{Seat, printable};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::keys::Command;
use super::mouse::{Target, Targets};
use super::palette::{self, BACKDROP, PANEL, TEXT};
use crate::text;

const BUTTON_GAP: u16 = 2;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub now: Instant,
    /// Whether things move. Without animations, a picture shows at once how things end.
    pub has_animations: bool,
    /// Whether the terminal has the colours for pictures in pixels.
    pub has_pictures: bool,
    pub targets: Targets,
    pub cursor: Option<Position>,
    /// How much more room the drawing needed.
    pub shortfall: Size,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, now: Instant, has_animations: bool) -> Self {
        let mut canvas = Self {
            buffer,
            now,
            has_animations,
            has_pictures: true,
            targets: Targets::default(),
            cursor: None,
            shortfall: Size::ZERO,
        };
        canvas.fill(canvas.buffer.area, BACKDROP);
        canvas
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        let area = area.intersection(self.buffer.area);
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, Style::new().fg(TEXT).bg(colour));
    }

    /// Fills `area` for something that passes, such as a question, and so may hide words.
    pub fn cover(&mut self, area: Rect, colour: Color) {
        #[cfg(test)]
        self.targets.lines.retain(|(place, _)| !place.intersects(area));
        self.fill(area, colour);
    }

    /// A click on `area` gives `command`, whether or not a key does.
    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.targets.all.push(Target { area, command });
    }

    /// Draws something to click at the left of `rest`, and cuts its columns off `rest`.
    pub fn put_button<'t>(&mut self, rest: &mut Rect, label: impl Into<Line<'t>>, command: Command) {
        let label = label.into();
        let place = take_left(rest, label.width() as u16);
        self.put(place, 0, label);
        self.clickable(place, command);
    }

    pub fn on_wheel(&mut self, up: Command, down: Command) {
        self.targets.wheel = Some([up, down]);
    }

    /// Things to click, side by side in the middle of row `row` of `area`.
    pub fn buttons(&mut self, area: Rect, row: u16, buttons: Vec<(Line, Command)>) {
        let mut rest = row_of(area, row);
        take_left(&mut rest, area.width.saturating_sub(buttons_width(&buttons)) / 2);
        for (label, command) in buttons {
            self.put_button(&mut rest, label, command);
            take_left(&mut rest, BUTTON_GAP);
        }
    }

    /// Draws a frame, and gives its inside.
    pub fn frame(&mut self, area: Rect, colour: Color) -> Rect {
        self.border(area, BorderType::Rounded, colour)
    }

    pub fn border(&mut self, area: Rect, kind: BorderType, colour: Color) -> Rect {
        let block = Block::bordered().border_type(kind).border_style(colour);
        block.render(area.intersection(self.buffer.area), self.buffer);
        area.inner(Margin::new(1, 1))
    }

    /// One line, in row `row` of `area`.
    pub fn put<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        let line = line.into();
        let place = row_of(area, row).intersection(self.buffer.area);
        #[cfg(test)]
        self.targets.lines.push((place, line.to_string()));
        // Ratatui would place each span by the width of the whole of the one before.
        let Some(spare) = usize::from(place.width).checked_sub(line_columns(&line)) else {
            return line.render(place, self.buffer);
        };
        if line.width() == 0 || place.is_empty() {
            return;
        }
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            _ => 0,
        };
        self.buffer.set_style(place, line.style);
        self.buffer.set_line(place.x + indent as u16, place.y, &line, place.width - indent as u16);
    }

    /// One line in the middle of row `row` of `area`.
    pub fn centre<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        self.put(area, row, line.into().centered());
    }

    /// One line at the right end of row `row` of `area`.
    pub fn right<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        self.put(area, row, line.into().right_aligned());
    }

    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item: Into<Line<'t>>>) {
        for (row, line) in (0..=area.height).zip(lines) {
            self.put(area, row, line);
        }
    }

    pub fn centred_lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item: Into<Line<'t>>>) {
        self.lines(area, lines.into_iter().map(|line| line.into().centered()));
    }

    /// The middle of `area`, of this size if there is room.
    pub fn place(&mut self, area: Rect, width: u16, height: u16) -> Rect {
        self.shortfall.width = self.shortfall.width.max(width.saturating_sub(area.width));
        self.shortfall.height = self.shortfall.height.max(height.saturating_sub(area.height));
        let width = width.min(area.width);
        let height = height.min(area.height);
        Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
    }

    /// Centred lines in the middle of `area`. Returns where they went.
    pub fn column(&mut self, area: Rect, lines: Vec<Line>) -> Rect {
        let place = self.place(area, widest(&lines), lines.len() as u16);
        let centred =
            lines.into_iter().map(|line| if line.alignment.is_none() { line.centered() } else { line });
        self.lines(place, centred);
        place
    }

    /// Like [`Self::column`], on a framed panel over whatever is there. Gives the inside of the frame.
    pub fn panel(&mut self, area: Rect, colour: Color, lines: Vec<Line>) -> Rect {
        let place = self.place(area, widest(&lines).saturating_add(6), lines.len() as u16 + 2);
        self.cover(place, PANEL);
        let inside = self.frame(place, colour);
        self.column(inside, lines);
        inside
    }
}

pub fn buttons_width(buttons: &[(Line, Command)]) -> u16 {
    buttons.iter().map(|(line, _)| line.width() as u16 + BUTTON_GAP).sum::<u16>().saturating_sub(BUTTON_GAP)
}

fn line_columns(line: &Line) -> usize {
    line.iter().map(|span| columns(&span.content)).sum()
}

fn widest(lines: &[Line]) -> u16 {
    lines.iter().map(line_columns).max().unwrap_or(0).try_into().unwrap_or(u16::MAX)
}

/// Row `row` of `area`, or nothing if it has no such row.
pub fn row_of(area: Rect, row: u16) -> Rect {
    Rect { y: area.y.saturating_add(row), height: 1, ..area }.intersection(area)
}

pub fn last_row(mut area: Rect) -> Rect {
    take_foot(&mut area, 1)
}

/// `area` without its last row.
pub fn above_last_row(area: Rect) -> Rect {
    Rect { height: area.height.saturating_sub(1), ..area }
}

/// `area` from row `y` of the window down.
pub fn from_row(area: Rect, y: u16) -> Rect {
    Rect { y, ..area }.intersection(area)
}

/// Cuts as many as `rows` off the top of `area`, and gives them.
pub fn take(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Cuts as many as `rows` off the foot of `area`, and gives them.
pub fn take_foot(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts as many as `columns` off the left of `area`, and gives them.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = Rect { x: left.right(), width: area.width - left.width, ..*area };
    left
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

/// A label to click, for [`Canvas::buttons`]. Only the one that Enter presses is lit.
pub fn button(label: &str, command: Command) -> (Line<'static>, Command) {
    let colour = if command == Command::Accept { palette::GOLD } else { palette::IVORY };
    (chip(format!("  {label}  "), colour).into(), command)
}

pub fn wrap(text: impl ToString, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    const MAX_CHARS: usize = 600;
    let text = printable(&text.to_string().chars().take(MAX_CHARS).collect::<String>());
    let style = style.into();
    let lines = textwrap::wrap(&text, usize::from(width.max(8)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// The first of these wordings that fits `width`.
pub fn first_to_fit(wordings: impl IntoIterator<Item = String>, width: u16) -> Option<String> {
    wordings.into_iter().find(|words| columns(words) <= width.into())
}

/// `text` padded or cut to exactly `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let text = cut(text, width);
    let padding = " ".repeat(width.saturating_sub(columns(&text)));
    text + &padding
}

/// `text` in at most `width` columns. A letter is never parted from its marks, nor an emoji from its other half.
pub fn cut(text: &str, width: usize) -> String {
    if columns(text) <= width {
        return text.into();
    }
    let mut used = 0;
    let fits = |cell: &&str| {
        used += cell.width();
        used < width
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// The width of `text` as it is drawn, a letter at a time. Measured whole, two letters that may be joined count as one.
pub fn columns(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}
