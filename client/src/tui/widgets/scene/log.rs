//! What has happened, in words.

use protocol::{Event, Happening, Seat};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Scene;
use crate::text;
use crate::tui::canvas::{Canvas, fit};
use crate::tui::palette::{self, DIM, TEXT};
use crate::tui::widgets::big::{self, Scale};

impl Scene<'_> {
    /// The newest first. Most throws come to nothing, so only a spectator is told of one, and only the latest.
    pub(super) fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        let is_told = |event: &&&Event| {
            !matches!(event.what, Happening::Rolled { .. })
                || self.is_for_audience && event.seq == self.room.seq
        };
        let deeds = self.events.iter().rev().filter(is_told).filter_map(|it| text::deed(&it.what));
        let line = |(age, (seat, deed)): (usize, (Seat, String))| {
            let room_for_name = usize::from(area.width).saturating_sub(deed.len() + 1).max(2);
            let name = fit(&text::who(self.room, seat, self.me), room_for_name).trim_end().to_owned();
            let words = format!(" {deed}");
            match age {
                0 => Line::from_iter([name.fg(palette::player(seat)), words.fg(TEXT)]).bold(),
                _ => Line::from_iter([name.fg(palette::player(seat)), words.fg(DIM)]),
            }
        };
        canvas.lines(area, deeds.enumerate().map(line));
    }

    /// In the colour of whoever did it, and in large letters if they fit.
    pub(super) fn draw_last_deed(&self, canvas: &mut Canvas, area: Rect) {
        let Some((seat, deed)) = self.events.iter().rev().find_map(|it| text::deed(&it.what)) else { return };
        let (colour, deed) = (palette::player(seat), deed.trim_end_matches('.'));
        let large = |words| big::squeezed(words, Scale::Half, area.width, colour);
        let short = [deed, deed.trim_start_matches("sailed "), deed.split(' ').next().unwrap_or_default()];
        let words = short.into_iter().find_map(large).unwrap_or_else(|| vec![deed.fg(colour).into()]);
        let lines = [vec![text::name(self.room, seat).fg(colour).bold().into()], words].concat();
        let top = area.height.saturating_sub(lines.len() as u16) / 2;
        canvas.lines(Rect { y: area.y + top, ..area }.intersection(area), lines);
    }
}
