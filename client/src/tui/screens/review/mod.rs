//! The review of a match: why it went as it did, how well each side played, the graph, and the turns to look at.

mod graph;

use crossterm::event::KeyCode::Char;
use protocol::Review;

use crate::session::study::{Highlight, HighlightKind, highlights};
use crate::text::review;
use crate::tui::keys::Command::Pick;
use crate::tui::prelude::*;
use crate::tui::widgets::Selection;

#[rustfmt::skip]
const NUMBERS: Binding = keys::group("1 2 3…", Label("key-open"), &[
    (Char('1'), Pick(0)), (Char('2'), Pick(1)), (Char('3'), Pick(2)), (Char('4'), Pick(3)),
    (Char('5'), Pick(4)), (Char('6'), Pick(5)), (Char('7'), Pick(6)), (Char('8'), Pick(7)),
]);
const LEAST_GRAPH: u16 = 5;
const LEAST_LIST: u16 = 3;

pub struct ReviewScreen {
    review: Review,
    me: Option<Seat>,
    highlights: Vec<Highlight>,
    selection: Selection,
    error: Option<String>,
}

impl ReviewScreen {
    pub fn new(review: Review, me: Option<Seat>) -> Self {
        Self { highlights: highlights(&review, me), review, me, selection: Selection::at(0), error: None }
    }

    fn summary(&self, width: u16) -> Column {
        let mut column = Column::new(width);
        column.text(&self.review.summary, bold(TEXT)).gap();
        for seat in Seat::BOTH {
            let is_you = self.me == Some(seat);
            let name = review::name(&self.review, seat);
            let luck = review::luck(&self.review, seat);
            let played = match self.review.quality[seat] {
                Some(quality) => say!("review-quality", is_you, name, quality, luck),
                None => say!("review-unscored", is_you, name),
            };
            column.item(badge(seat) + Span::raw(" "), played, palette::player(seat));
        }
        let ideas = review::missed(&self.review, self.me);
        if !ideas.is_empty() {
            column.gap().texts(ideas.iter().map(|(heading, _)| heading), bold(GOLD));
        }
        if let [(_, tip)] = &ideas[..] {
            column.text(tip, TEXT);
        }
        column.texts(&self.error, ALARM).gap();
        column
    }

    /// The lines of the list, each with the place of its turn.
    fn list(&self, width: u16) -> Vec<(usize, Line<'static>)> {
        let mut lines = Vec::new();
        for (index, highlight) in self.highlights.iter().enumerate() {
            let (pointer, style) =
                if index == self.selection.index { ("► ", bold(TEXT)) } else { ("  ", Style::new()) };
            let number = chip(format!(" {} ", index + 1), colour(highlight));
            let mut item = Column::new(width);
            item.item(pointer.fg(GOLD) + number + Span::raw(" "), &highlight.words, style);
            let costliest = format!(" {}", say!("review-costliest")).fg(ALARM);
            if let Some(line) = item.lines.last_mut()
                && highlight.kind == HighlightKind::Costliest
                && line.width() + costliest.width() <= width.into()
            {
                line.push_span(costliest);
            }
            lines.extend(item.lines.into_iter().map(|line| (index, line)));
        }
        lines
    }

    /// Draws as many turns as fit, with the selected one among them.
    fn draw_list(&self, canvas: &mut Canvas, mut area: Rect) {
        let lines = self.list(area.width);
        let Some(last) = lines.iter().rposition(|line| line.0 == self.selection.index) else {
            return canvas.put(area, 0, review::NOTHING_TO_SHOW.to_string().fg(GOOD));
        };
        let is_long = lines.len() > area.height.into();
        let foot = take_foot(&mut area, is_long.into());
        let mut lines = lines.into_iter().skip((last + 1).saturating_sub(area.height.into()));
        for (row, (index, line)) in (0..area.height).zip(&mut lines) {
            let place = row_of(area, row);
            canvas.fill(place, if index == self.selection.index { PANEL } else { BACKDROP });
            canvas.put(place, 0, line);
            canvas.clickable(place, Pick(index));
        }
        if let Some((next, _)) = lines.next() {
            let more = say!("screen-rows-beyond", count = self.highlights.len() - next);
            canvas.right(foot, 0, format!("↓ {more}").fg(DIM));
        }
        canvas.on_wheel(keys::UP, keys::DOWN);
    }
}

fn colour(highlight: &Highlight) -> Color {
    match highlight.kind {
        HighlightKind::Costliest => ALARM,
        HighlightKind::Mistake => IVORY,
        HighlightKind::Find => GOOD,
    }
}

impl Screen for ReviewScreen {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        if self.highlights.is_empty() {
            return vec![keys::PICK.to(Label("key-done")), keys::GO_BACK];
        }
        vec![keys::UP_DOWN, keys::PICK.to(Label("key-look-at-this-turn")), NUMBERS, keys::GO_BACK]
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        if matches!(press.command, Pick(index) if index >= self.highlights.len()) {
            return None;
        }
        self.selection.press(press.command, self.highlights.len());
        match press.command {
            Command::Accept | Pick(_) if !self.highlights.is_empty() => {
                let rest = self.highlights.iter().skip(self.selection.index);
                Some(Intent::Study(rest.map(|it| it.exercise.clone()).collect()))
            }
            Command::Accept | Command::Back => Some(Intent::Close),
            _ => None,
        }
    }

    fn hover(&mut self, command: Command) {
        self.selection.hover(command);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = area.width.saturating_sub(2).clamp(40, 120);
        let summary = self.summary(width);
        let above = summary.height();
        let spare = area.height.saturating_sub(above + 1);
        let list =
            (self.list(width).len() as u16).clamp(1, spare.saturating_sub(LEAST_GRAPH + 2).max(LEAST_LIST));
        // The graph has an even number of rows, and one for the levels.
        let graph = (spare.saturating_sub(list + 1) / 2 * 2 + 1).clamp(LEAST_GRAPH, 21);
        let mut rest = canvas.place(area, width, above + graph + 1 + list);
        canvas.lines_at_top(&mut rest, summary.lines);
        graph::draw(canvas, take_top(&mut rest, graph), self);
        self.draw_list(canvas, below(rest, 1));
    }

    fn help(&self) -> Vec<String> {
        vec![say!("review-help")]
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
