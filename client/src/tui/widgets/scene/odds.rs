//! Each side's chance to win the level, as it has moved.

use protocol::Event;

use crate::tui::prelude::*;
use crate::tui::widgets::big;
use crate::tui::widgets::graph;

/// The most chances that are kept. No window shows more, and it bounds the work of catching up.
const MOST_KEPT: usize = 120;
/// The graph has room for at least this many chances, so that the first few are not stretched across it.
const FEWEST_SHOWN: usize = 12;
/// The graph grows to hold the greatest lead so far, from this many points.
const LEAST_RANGE: u8 = 15;
const GRAPH_ROWS: u16 = 3;

/// This level's chances so far. They are kept between frames, because each takes a search.
#[derive(Clone, Default)]
pub struct OddsHistory(Vec<OddsPoint>);

#[derive(Clone, Copy)]
struct OddsPoint {
    seq: u64,
    of_a: u8,
    is_exact: bool,
}

impl OddsHistory {
    /// Catches up with `room`, forwards or back. `events` are those that are known, and may have gaps.
    pub fn follow<'a>(&mut self, room: &Room, events: impl DoubleEndedIterator<Item = &'a Event>) {
        let (Some(terms), Some(latest)) = (room.terms.race(), &room.race) else { return };
        let chance = |seq, race: &Race, next: Option<&_>| {
            self.0.iter().find(|it| it.seq == seq).copied().or_else(|| {
                let odds = captain::odds(terms, race, next?)?;
                let of_a = ((odds.of_a * 100.0).round() as u8).clamp(1, 99);
                Some(OddsPoint { seq, of_a, is_exact: odds.is_exact })
            })
        };
        let mut race = Race::default();
        let mut chances = Vec::new();
        let level = this_level(room, events).unwrap_or_default();
        for event in &level {
            games::race::apply(&mut race, &event.what);
            chances.extend(match event.what {
                Happening::LevelWon { seat, .. } => {
                    Some(OddsPoint { seq: event.seq, of_a: [100, 0][seat], is_exact: true })
                }
                _ if room.seq - event.seq < MOST_KEPT as u64 => chance(event.seq, &race, event.next.as_ref()),
                _ => None,
            });
        }
        if level.is_empty() {
            chances.extend(chance(room.seq, latest, room.next.as_ref()));
        }
        self.0 = chances;
    }

    /// Draws the figures and a bar, and under them a graph if there is room.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, has_large_figures: bool) {
        let Some(&OddsPoint { of_a, is_exact, .. }) = self.0.last() else { return };
        let label =
            if area.width >= 32 { say!("odds-label", is_exact) } else { say!("odds-label-short", is_exact) };
        let figures = take_top(&mut area, if has_large_figures { 3 } else { 1 });
        canvas.centre(figures, figures.height / 2, cut(&label, area.width.saturating_sub(12).into()).fg(DIM));
        for (seat, side) in [(Seat::A, Alignment::Left), (Seat::B, Alignment::Right)] {
            let share = format!("{}%", [of_a, 100 - of_a][seat]);
            let colour = palette::player(seat);
            let lines = if has_large_figures {
                big::text(&share, big::SMALL, figures.width, colour)
            } else {
                vec![format!("{} {share}", text::letter(seat)).fg(colour).bold().into()]
            };
            canvas.lines(figures, lines.into_iter().map(|line| line.alignment(side)));
        }
        // Without pictures the bar fills its row, and would run into the graph.
        let bar_rows = if canvas.has_pictures { 1 } else { 2 };
        if !(GRAPH_ROWS..GRAPH_ROWS + bar_rows).contains(&area.height) {
            draw_bar(canvas, take_top(&mut area, bar_rows), of_a);
        }
        if area.height >= GRAPH_ROWS {
            let chances: Vec<u8> = self.0.iter().map(|it| it.of_a).collect();
            let range = chances.iter().map(|it| it.abs_diff(50)).fold(LEAST_RANGE, u8::max);
            let width = (usize::from(area.width) * chances.len()).div_ceil(chances.len().max(FEWEST_SHOWN));
            canvas.fill(area, PANEL);
            graph::paint(columns_of(area, 0, width as u16), &chances, range, canvas.has_pictures)
                .draw(canvas);
        }
    }
}

/// Draws both chances as one bar. Without pictures, the two are told apart by shade as well as by colour.
fn draw_bar(canvas: &mut Canvas, area: Rect, of_a: u8) {
    let filled = (usize::from(of_a) * usize::from(area.width) + 50) / 100;
    let glyphs = if canvas.has_pictures { ["▀", "▀"] } else { ["█", "░"] };
    let part = |seat: Seat, length| glyphs[seat].repeat(length).fg(palette::player(seat));
    canvas.put(area, 0, part(Seat::A, filled) + part(Seat::B, usize::from(area.width) - filled));
}

/// The events of the current level, if every one of them is known.
fn this_level<'a>(room: &Room, events: impl DoubleEndedIterator<Item = &'a Event>) -> Option<Vec<&'a Event>> {
    let mut level = Vec::new();
    for (event, seq) in events.rev().skip_while(|event| event.seq > room.seq).zip((0..=room.seq).rev()) {
        if event.seq != seq {
            return None;
        }
        level.push(event);
        if matches!(event.what, Happening::LevelStarted { .. }) {
            level.reverse();
            return Some(level);
        }
    }
    None
}
