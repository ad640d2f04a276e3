//! Drawing that cannot go outside the window, and that notices when the window is too small.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::mouse::Targets;
use super::prelude::*;

/// A label, and the command that a click on it gives.
pub type Button = (Line<'static>, Command);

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
        self.targets.all.push((area, command));
    }

    /// The mouse wheel gives these commands, wherever the pointer is.
    pub fn on_wheel(&mut self, up: Command, down: Command) {
        self.targets.wheel = Some([up, down]);
    }

    /// Draws buttons side by side in the middle of row `row` of `area`.
    pub fn buttons(&mut self, area: Rect, row: u16, buttons: Vec<Button>) {
        let indent = area.width.saturating_sub(buttons_width(&buttons)) / 2;
        self.buttons_from_left(columns_of(row_of(area, row), indent, area.width), buttons, BUTTON_GAP);
    }

    pub fn buttons_from_left(&mut self, mut rest: Rect, buttons: impl IntoIterator<Item = Button>, gap: u16) {
        for (label, command) in buttons {
            let place = take_left(&mut rest, label.width() as u16);
            self.put(place, 0, label);
            self.clickable(place, command);
            take_left(&mut rest, gap);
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

    /// Draws one line in row `row` of `area`.
    pub fn put<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        let line = line.into();
        let place = row_of(area, row).intersection(self.buffer.area);
        #[cfg(test)]
        self.targets.lines.push((place, line.to_string()));
        // Ratatui would place each span by the width of the whole of the one before.
        let Some(spare) = usize::from(place.width).checked_sub(line_width(&line)) else {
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

    /// Draws one line in the middle of row `row` of `area`.
    pub fn centre<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        self.put(area, row, line.into().centered());
    }

    /// Draws one line at the right end of row `row` of `area`.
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

    /// Gives a place of this size in the middle of `area`. If there is no room, it notes that the window is too small.
    pub fn place(&mut self, area: Rect, width: u16, height: u16) -> Rect {
        self.shortfall.width = self.shortfall.width.max(width.saturating_sub(area.width));
        self.shortfall.height = self.shortfall.height.max(height.saturating_sub(area.height));
        let width = width.min(area.width);
        let height = height.min(area.height);
        Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
    }

    /// Draws centred lines in the middle of `area`, and gives their place.
    pub fn lines_in_middle(&mut self, area: Rect, lines: Vec<Line>) -> Rect {
        let place = self.place(area, widest(&lines), lines.len() as u16);
        let centred =
            lines.into_iter().map(|line| if line.alignment.is_none() { line.centered() } else { line });
        self.lines(place, centred);
        place
    }

    /// Draws lines halfway down `area`.
    pub fn lines_halfway(&mut self, area: Rect, lines: Vec<Line>) {
        self.lines(below(area, area.height.saturating_sub(lines.len() as u16) / 2), lines);
    }

    /// Draws lines at the top of `rest`, and cuts their rows off it.
    pub fn lines_at_top(&mut self, rest: &mut Rect, lines: Vec<Line>) {
        self.lines(take_top(rest, lines.len() as u16), lines);
    }

    /// Draws centred lines at the foot of `rest`, and cuts their rows off it.
    pub fn centred_at_foot(&mut self, rest: &mut Rect, lines: Vec<Line>) {
        self.centred_lines(take_foot(rest, lines.len() as u16), lines);
    }
}

pub fn buttons_width(buttons: &[Button]) -> u16 {
    buttons.iter().map(|(line, _)| line.width() as u16 + BUTTON_GAP).sum::<u16>().saturating_sub(BUTTON_GAP)
}

fn line_width(line: &Line) -> usize {
    line.iter().map(|span| width_of(&span.content)).sum()
}

pub fn widest(lines: &[Line]) -> u16 {
    lines.iter().map(line_width).max().unwrap_or(0).try_into().unwrap_or(u16::MAX)
}

/// A button in the usual style. Only the one that Enter presses is lit.
pub fn button(label: impl Display, command: Command) -> Button {
    button_with_margin(label, "  ", command)
}

pub fn button_with_margin(label: impl Display, margin: &str, command: Command) -> Button {
    let colour = if command == Command::Accept { GOLD } else { IVORY };
    (chip(format!("{margin}{label}{margin}"), colour).into(), command)
}
