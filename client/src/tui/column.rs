//! A column of text and buttons. It is gathered first, so that its height is known when it is given a place.

use super::prelude::*;

pub struct Column {
    /// The width at which text wraps.
    pub width: u16,
    pub lines: Vec<Line<'static>>,
    /// Each row that has buttons. Its line is blank, and as wide as they are.
    buttons: Vec<(u16, Vec<Button>)>,
}

impl Column {
    pub fn new(width: u16) -> Self {
        Self { width, lines: Vec::new(), buttons: Vec::new() }
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item: Into<Line<'static>>>) -> &mut Self {
        self.lines.extend(lines.into_iter().map(Into::into));
        self
    }

    pub fn line(&mut self, line: impl Into<Line<'static>>) -> &mut Self {
        self.lines([line])
    }

    pub fn gap(&mut self) -> &mut Self {
        self.line(blank())
    }

    /// Adds a paragraph.
    pub fn text(&mut self, text: impl ToString, style: impl Into<Style>) -> &mut Self {
        self.texts([text], style)
    }

    pub fn texts(&mut self, texts: impl IntoIterator<Item: ToString>, style: impl Into<Style>) -> &mut Self {
        let width = self.width;
        let style = style.into();
        self.lines(texts.into_iter().flat_map(|text| wrap(text, width, style)))
    }

    /// Adds a paragraph that is indented by `margin`, which stands before its first line.
    pub fn item(&mut self, mut margin: Line<'static>, text: impl ToString, style: impl Into<Style>) {
        let indent = margin.width();
        for line in wrap(text, self.width.saturating_sub(indent as u16), style) {
            margin.extend(line);
            self.line(std::mem::replace(&mut margin, " ".repeat(indent).into()));
        }
    }

    /// Adds a link in rows that run from edge to edge, so that selecting it takes nothing else.
    pub fn link(&mut self, link: &str) -> &mut Self {
        let letters = Vec::from_iter(link.chars());
        let rows = letters.chunks(self.width.max(1).into());
        self.lines(rows.map(|row| String::from_iter(row).bold().into_left_aligned_line()))
    }

    pub fn buttons(&mut self, buttons: Vec<Button>) -> &mut Self {
        let width = buttons_width(&buttons).min(self.width);
        self.buttons.push((self.height(), buttons));
        self.line(" ".repeat(width.into()))
    }

    pub fn button(&mut self, label: impl Into<Line<'static>>, command: Command) -> &mut Self {
        self.buttons(vec![(label.into(), command)])
    }

    /// Adds a title and a gap above everything else.
    pub fn put_first(&mut self, mut title: Vec<Line<'static>>) {
        title.push(blank());
        self.buttons.iter_mut().for_each(|(row, _)| *row += title.len() as u16);
        self.lines.splice(..0, title);
    }

    /// Draws it in the middle of `area`, and gives its place.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let place = canvas.lines_in_middle(area, self.lines.clone());
        for (row, buttons) in &self.buttons {
            canvas.buttons(place, *row, buttons.clone());
        }
        place
    }

    /// Draws it on a framed panel over whatever is there, and gives the inside of the frame.
    pub fn draw_on_panel(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let place = canvas.place(area, widest(&self.lines).saturating_add(6), self.height() + 2);
        canvas.cover(place, PANEL);
        let inside = canvas.frame(place, GOLD);
        self.draw(canvas, inside);
        inside
    }
}
