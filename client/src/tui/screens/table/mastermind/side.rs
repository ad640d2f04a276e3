//! The column beside the board, filled from the top.

use crate::text::coach::wrap_whole;
use crate::tui::prelude::*;
use crate::tui::widgets::{
    big,
    pegs::{PegLayout, PegSize},
};

pub struct SideColumn<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    /// The size of the pegs, with which everything here grows.
    pub size: PegSize,
    pub rest: Rect,
}

impl<'a, 'b> SideColumn<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, layout: PegLayout) -> Self {
        Self { canvas, size: layout.size, rest: layout.side }
    }

    pub fn width(&self) -> u16 {
        self.rest.width
    }

    fn is_tall(&self) -> bool {
        self.size.height > 1
    }

    pub fn take(&mut self, rows: u16) -> Rect {
        take_top(&mut self.rest, rows)
    }

    pub fn lines(&mut self, lines: Vec<Line>) {
        self.canvas.lines_at_top(&mut self.rest, lines);
    }

    /// Adds a title, in large letters where the pegs are large too.
    pub fn title(&mut self, title: &str, more: &str, colour: Color) {
        let room = if self.is_tall() || more.is_empty() { self.width() } else { 0 };
        let mut lines = big::text(title, big::SMALL, room, colour);
        let last = lines.len() / 2;
        lines[last].push_span(format!(" {more}").fg(DIM));
        self.lines(lines);
        self.take(1);
    }

    pub fn heading(&mut self, heading: &str) {
        self.take(self.is_tall().into());
        let rule = "─".repeat(usize::from(self.width()).saturating_sub(width_of(heading) + 1));
        self.lines(vec![heading.bold() + format!(" {rule}").fg(FAINT)]);
        self.take(self.is_tall().into());
    }

    /// Adds buttons, in as many rows as they need. Those whose commands are in `lit` are lit.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = (String, Command)>, lit: &[Command]) {
        let height = if self.is_tall() { 3 } else { 2 };
        let mut strip = self.take(height);
        let margin = if self.is_tall() && self.width() >= 36 { "  " } else { " " };
        for (label, command) in buttons {
            let colour = match lit.contains(&command) {
                true if command == Command::Accept => GOLD,
                true => IVORY,
                false => DIM,
            };
            let face = chip(format!("{margin}{label}{margin}"), colour);
            if face.width() > strip.width.into() && strip.width < self.width() {
                strip = self.take(height);
            }
            let area = take_left(&mut strip, face.width() as u16);
            self.canvas.lines(area, if self.is_tall() { rimmed(face) } else { vec![face.into()] });
            self.canvas.clickable(area, command);
            take_left(&mut strip, 1);
        }
        self.take(self.size.is_huge().into());
    }

    pub fn paragraph(&self, text: impl ToString, style: impl Into<Style>) -> Vec<Line<'static>> {
        let style = style.into();
        let lines = wrap_whole(&text.to_string(), self.width().into());
        lines.into_iter().map(|line| Line::styled(line, style)).collect()
    }

    /// Adds the block `wanted`, with as many whole ones before it, and then after it, as there is room for.
    pub fn blocks(&mut self, wanted: usize, blocks: Vec<Vec<Line>>) {
        let room = usize::from(self.rest.height) + 1;
        let fits = |run: &[Vec<Line>]| run.iter().map(|block| block.len() + 1).sum::<usize>() <= room;
        let first = (0..wanted).find(|&first| fits(&blocks[first..=wanted])).unwrap_or(wanted);
        for (index, block) in blocks.into_iter().enumerate().skip(first) {
            if index > wanted && block.len() > self.rest.height.into() {
                break;
            }
            self.lines(block);
            self.take(1);
        }
    }
}
