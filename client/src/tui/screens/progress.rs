//! A player's progress: two graphs, and beneath them the voyage, the streak and the scores.

use std::cell::Cell;

use crate::session::{Overview, Transfer};
use crate::tui::prelude::*;
use crate::tui::widgets::{chrome, trend};

const LEAST: Size = Size::new(56, 16);
const MOST: Size = Size::new(110, 36);
const TITLE_WIDTH: usize = 26;

pub struct ProgressScreen {
    overview: Overview,
    note: Option<Span<'static>>,
    /// The first line in view, and the furthest that it could be when last drawn.
    scroll: usize,
    max_scroll: Cell<usize>,
}

impl ProgressScreen {
    pub fn new(profile: &Profile, done: Option<String>) -> Self {
        let note = done.map(|words| words.fg(GOOD));
        Self { overview: Overview::of(profile), note, scroll: 0, max_scroll: Cell::new(0) }
    }

    fn draw_graphs(&self, canvas: &mut Canvas, area: Rect) {
        let report = &self.overview.report;
        let [left, right] = Layout::horizontal([Fill(1); 2]).areas(area);

        let rating =
            report.ratings.last().map(|last| (last.value.to_string(), text::progress::solved(report)));
        let play = report
            .qualities
            .last()
            .map(|last| (say!("review-out-of", quality = last.value), text::progress::reviewed(report)));
        for (area, title, colour, figures, latest, if_empty, step) in [
            (left, say!("progress-rating"), GOLD, &report.ratings, rating, text::progress::NO_RATING, 100),
            (right, say!("progress-play"), GOOD, &report.qualities, play, text::progress::NO_PLAY, 20),
        ] {
            let mut inside = canvas.frame(area, FAINT).inner(Margin::new(1, 0));
            let mut heading = Line::from(format!(" {title} ").bold());
            if let Some((figure, foot)) = latest {
                heading.extend([chip(format!(" {figure} "), colour), " ".into()]);
                let foot = wrap(foot, inside.width, DIM);
                canvas.centred_at_foot(&mut inside, foot);
                trend::draw(canvas, inside, figures, step, colour);
            } else {
                canvas.lines_in_middle(inside, wrap(if_empty, inside.width, DIM));
            }
            canvas.centre(area, 0, heading);
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.frame(area, FAINT).inner(Margin::new(1, 0));
        let title_width = longest(self.overview.rows.iter().map(|row| &row.0)).min(TITLE_WIDTH);
        let mut column = Column::new(inside.width);
        for (title, words) in &self.overview.rows {
            column.item((fit(title, title_width) + "  ").fg(GOLD).bold().into(), words, TEXT);
        }
        let hidden = column.lines.len().saturating_sub(inside.height.into());
        let above = self.scroll.min(hidden);
        self.max_scroll.set(hidden);
        canvas.lines(inside, column.lines.into_iter().skip(above).take(inside.height.into()));
        chrome::more(canvas, area, " ", [(above, above.saturating_sub(1)), (hidden - above, above + 1)]);
        canvas.on_wheel(keys::UP, keys::DOWN);
    }
}

impl Screen for ProgressScreen {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        offered([
            (self.overview.may_transfer, bind("S", Label("key-save-to-a-file"), Command::Save)),
            (self.overview.may_transfer, bind("M", Label("key-merge-a-file"), Command::Merge)),
            (true, keys::UP_DOWN.to(Label("key-scroll"))),
            (true, keys::GO_BACK),
        ])
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.note = None;
        let scroll = match press.command {
            Command::Save => return Some(Intent::Go(Step::AskFile(Transfer::Save))),
            Command::Merge => return Some(Intent::Go(Step::AskFile(Transfer::Merge))),
            Command::Back => return Some(Intent::Back),
            Command::Scroll(line) => line,
            keys::UP => self.scroll.saturating_sub(1),
            keys::DOWN => self.scroll + 1,
            _ => return None,
        };
        self.scroll = scroll.min(self.max_scroll.get());
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = area.width.clamp(LEAST.width, MOST.width);
        let mut rest = canvas.place(area, width, area.height.clamp(LEAST.height, MOST.height));
        canvas.centre(take_top(&mut rest, 1), 0, say!("progress-title").fg(IVORY).bold());
        if let Some(note) = &self.note {
            let lines = wrap(&note.content, rest.width, note.style.bold());
            canvas.centred_at_foot(&mut rest, lines);
        }
        let graphs = (rest.height / 2).max(7);
        self.draw_graphs(canvas, take_top(&mut rest, graphs));
        self.draw_rows(canvas, rest);
    }

    fn help(&self) -> Vec<String> {
        text::progress::HELP.map(String::from).into()
    }

    fn show_error(&mut self, why: String) {
        self.note = Some(why.fg(ALARM));
    }
}
