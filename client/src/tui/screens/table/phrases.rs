//! Phrases, as they appear in a corner for a while.

use std::time::{Duration, Instant};

use protocol::{Phrase, Seat};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;

use crate::table::Table;
use crate::text;
use crate::tui::canvas::{Canvas, chip};
use crate::tui::palette::{self, IVORY};

const SHOWN_FOR: Duration = Duration::from_secs(4);

pub struct Bubble {
    text: String,
    colour: Color,
    pub until: Instant,
}

impl Bubble {
    pub fn new(table: &Table, seat: Option<Seat>, phrase: Phrase, now: Instant) -> Option<Self> {
        let text = text::said(table.room()?, seat, phrase);
        Some(Self { text, colour: seat.map_or(IVORY, palette::player), until: now + SHOWN_FOR })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.put(area, 0, Line::from(chip(format!(" {} ", self.text), self.colour)).right_aligned());
    }
}
