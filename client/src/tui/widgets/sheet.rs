//! A heading over a framed list, with an icon beside it. The rows grow with the window.

use unicode_width::UnicodeWidthStr;

use super::big;
use super::chrome;
use super::icons;
use super::selection::Selection;
use crate::tui::prelude::*;

/// The frame, and the margins of a row's text.
const EDGES: u16 = 7;
const NARROWEST: u16 = 27;
const WIDEST: u16 = 176;
const LIVE_WIDTH: usize = 55;
/// The lines to a row from which titles are in large letters.
const LARGE_PITCH: u16 = 6;

pub struct Sheet<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    /// The choice in the menu whose icon it has.
    pub choice: Choice,
    pub rows: Vec<Row>,
    pub selection: Selection,
    /// What is said in place of rows, if there are none.
    pub placeholder: &'a str,
    /// Rows come and go, and must not change their size when they do.
    pub is_live: bool,
    pub error: Option<&'a str>,
}

#[derive(Default)]
pub struct Row {
    pub title: String,
    /// A state to show at the right, such as on or off.
    pub state: Span<'static>,
    pub about: String,
}

impl Sheet<'_> {
    /// Draws the sheet. A click on a row picks it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let heading = self.heading(area);
        let around = heading.height() + 3;
        let room = area.height.saturating_sub(around).max(1);
        let count = u16::try_from(self.rows.len()).unwrap_or(u16::MAX).max(1);
        let has_abouts = self.rows.iter().all(|row| !row.about.is_empty());
        let tallest = if has_abouts { LARGE_PITCH + 1 } else { 3 };
        let pitch = if self.is_live { (room / 7).clamp(1, 3) } else { (room / count).clamp(1, tallest) };
        let width = (area.width - area.width.saturating_sub(80) / 8).clamp(NARROWEST, WIDEST);
        let mut middle = above_last_row(canvas.place(area, width, around + room));
        canvas.centred_lines(take_top(&mut middle, heading.height()), heading.lines);

        let mut list = canvas.frame(middle, FAINT);
        let spare = middle.width.saturating_sub(self.width_wanted(pitch)).min(middle.width / 3);
        let has_icon = spare > icons::WIDTH + 1 && list.height >= icons::HEIGHT;
        icons::draw(
            canvas,
            take_left(&mut list, if has_icon { spare } else { 0 }),
            icons::of(self.choice),
            Seat::A,
        );
        if self.rows.is_empty() {
            canvas.centred_lines(below(list, list.height / 2), wrap(self.placeholder, list.width, DIM));
        }
        self.draw_rows(canvas, list, pitch);
        if let Some(why) = self.error {
            chrome::status(canvas, area, why.fg(ALARM));
        }
    }

    fn heading(&self, area: Rect) -> Column {
        let is_tall = area.height >= 44;
        let mut column = Column::new(area.width);
        match big::squeezed(self.title, if is_tall { big::LARGE } else { big::SMALL }, area.width, IVORY) {
            Some(large) if area.height >= 20 => column.gap().lines(large),
            _ => column.text(self.title, bold(IVORY)),
        };
        if is_tall {
            column.gap();
        }
        column.text(self.subtitle, DIM);
        column
    }

    fn draw_rows(&self, canvas: &mut Canvas, list: Rect, pitch: u16) {
        let count = self.rows.len();
        let shown = self.selection.window(canvas, count, (list.height / pitch).into());
        let slack = if self.is_live { 0 } else { list.height - shown.len() as u16 * pitch };
        let fits = |row: &Row| big::fits(&row.title, list.width, 16);
        let is_large = pitch >= LARGE_PITCH && list.height >= 36 && self.rows.iter().all(fits);
        for (place, index) in (0..).zip(shown.clone()) {
            let strip = Rect { y: list.y + slack / 2 + place * pitch, height: pitch, ..list };
            let row = &self.rows[index];
            let is_selected = index == self.selection.index;
            let inner = strip.inner(Margin::new(1, 0));
            let lines = match pitch {
                1 => vec![self.in_one_line(row, is_selected, inner.width)],
                _ if is_large => row.in_large_letters(is_selected, inner.width),
                _ => row.in_two_lines(is_selected, inner.width),
            };
            if is_selected {
                canvas.fill(strip, PANEL);
            }
            canvas.lines_halfway(inner, lines);
            canvas.clickable(strip, Command::Pick(index));
        }
        let frame = Rect { y: list.y.saturating_sub(1), height: list.height + 2, ..list };
        let above = (shown.start, shown.start.saturating_sub(shown.len() / 2));
        let below = (count - shown.end, (shown.end + shown.len() / 2).min(count.saturating_sub(1)));
        chrome::more(canvas, frame, " ", [above, below]);
    }

    /// The width of the widest title that has something beside it.
    fn title_width(&self) -> usize {
        longest(self.rows.iter().filter(|row| !row.about.is_empty()).map(|row| &row.title))
    }

    fn width_wanted(&self, pitch: u16) -> u16 {
        let title_width = self.title_width();
        let width = |row: &Row| match pitch {
            1 => row.title.width().max(title_width) + row.state.width() + 2 + row.about.width(),
            _ => (row.title.width() + 2).max(row.about.width()) + row.state.width(),
        };
        let widest = if self.is_live { LIVE_WIDTH } else { self.rows.iter().map(width).max().unwrap_or(0) };
        u16::try_from(widest).unwrap_or(u16::MAX).saturating_add(EDGES + 1)
    }

    fn in_one_line(&self, row: &Row, is_selected: bool, width: u16) -> Line<'static> {
        let room = usize::from(width).saturating_sub(4);
        let title =
            if row.about.is_empty() { cut(&row.title, room) } else { fit(&row.title, self.title_width()) };
        let line = label(&title, is_selected) + row.state.clone();
        let about = cut(&row.about, usize::from(width).saturating_sub(line.width() + 1));
        line + format!(" {about}").fg(ink(is_selected))
    }
}

fn label(title: &str, is_selected: bool) -> Span<'static> {
    if is_selected { chip(format!(" ► {title} "), GOLD) } else { format!("   {title} ").bold() }
}

fn ink(is_selected: bool) -> Color {
    if is_selected { TEXT } else { DIM }
}

impl Row {
    /// `line`, with the row's state at the far end.
    fn with_state(&self, line: Line<'static>, width: u16) -> Line<'static> {
        let gap = usize::from(width).saturating_sub(line.width() + self.state.width());
        line + Span::raw(" ".repeat(gap)) + self.state.clone()
    }

    fn in_two_lines(&self, is_selected: bool, width: u16) -> Vec<Line<'static>> {
        let room = usize::from(width).saturating_sub(4);
        let title = self.with_state(label(&cut(&self.title, room), is_selected).into(), width);
        let about = format!("   {}", cut(&self.about, room)).fg(ink(is_selected));
        if self.about.is_empty() { vec![title] } else { vec![title, about.into()] }
    }

    fn in_large_letters(&self, is_selected: bool, width: u16) -> Vec<Line<'static>> {
        let mut lines = big::text(&self.title, big::SMALL, u16::MAX, if is_selected { GOLD } else { IVORY });
        for (place, line) in lines.iter_mut().enumerate() {
            line.spans.insert(0, if is_selected && place == 1 { " ►  " } else { "    " }.fg(GOLD));
        }
        lines[1] = self.with_state(lines[1].clone(), width);
        lines.push(format!("    {}", self.about).fg(ink(is_selected)).into());
        lines
    }
}
