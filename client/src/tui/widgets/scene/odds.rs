//! Each side's chance to win the level, as it has moved.

use protocol::{Event, Happening, Race, Seat};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use room::Room;

use crate::tui::canvas::Canvas;
use crate::tui::palette::{self, DIM};
use crate::tui::widgets::graph;

/// No window shows more, and it bounds the work of catching up.
const MOST_KEPT: usize = 120;
/// Until a level has had this many, the graph is not stretched further.
const FEWEST_SHOWN: usize = 12;

/// Kept between frames, because each chance takes a search.
#[derive(Clone, Default)]
pub struct Odds(Vec<Chance>);

#[derive(Clone, Copy)]
struct Chance {
    seq: u64,
    of_a: u8,
    is_exact: bool,
}

impl Odds {
    /// Catches up with `room`, forwards or back. `events` are those that are known, and may have gaps.
    pub fn follow<'a>(&mut self, room: &Room, events: impl DoubleEndedIterator<Item = &'a Event>) {
        let (Some(terms), Some(latest)) = (room.terms.race(), &room.race) else { return };
        let chance = |seq, race: &Race, next: Option<&_>| {
            self.0.iter().find(|it| it.seq == seq).copied().or_else(|| {
                let odds = captain::odds(terms, race, next?)?;
                Some(Chance {
                    seq,
                    of_a: ((odds.of_a * 100.0).round() as u8).min(100),
                    is_exact: odds.is_exact,
                })
            })
        };
        let (mut race, mut chances) = (Race::default(), Vec::new());
        let level = this_level(room, events).unwrap_or_default();
        for event in &level {
            games::race::apply(&mut race, &event.what);
            chances.extend(match event.what {
                Happening::LevelWon { seat, .. } => {
                    Some(Chance { seq: event.seq, of_a: [100, 0][seat], is_exact: true })
                }
                _ if room.seq - event.seq < MOST_KEPT as u64 => chance(event.seq, &race, event.next.as_ref()),
                _ => None,
            });
        }
        chances.extend(level.is_empty().then(|| chance(room.seq, latest, room.next.as_ref())).flatten());
        self.0 = chances;
    }

    /// The figures, and under them a graph, or a bar if there is only one row for it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(&Chance { of_a, is_exact, .. }) = self.0.last() else { return };
        let label = match (is_exact, area.width >= 32) {
            (true, true) => "to win the level",
            (true, false) => "to win",
            (false, true) => "to win, estimated",
            (false, false) => "estimated",
        };
        canvas.put(area, 0, Line::from(label.fg(DIM)).centered());
        canvas.put(area, 0, format!("A {of_a}%").fg(palette::player(Seat::A)).bold());
        canvas.put(
            area,
            0,
            Line::from(format!("B {}%", 100 - of_a).fg(palette::player(Seat::B)).bold()).right_aligned(),
        );

        let below = Rect { y: area.y + 1, ..area }.intersection(area);
        if below.height > 1 {
            let shown = self.0.len().max(FEWEST_SHOWN);
            let width = (usize::from(below.width) * self.0.len()).div_ceil(shown) as u16;
            canvas.fill(below, palette::PANEL);
            graph::draw(
                canvas,
                Rect { width, ..below },
                &self.0.iter().map(|it| it.of_a).collect::<Vec<_>>(),
            );
        } else {
            let (width, filled) =
                (usize::from(below.width), (usize::from(of_a) * usize::from(below.width) + 50) / 100);
            // Without pictures, the two are told apart by shade as well as by colour.
            let [a, b] = if canvas.has_pictures { ["▀", "▀"] } else { ["█", "░"] };
            let bar = [
                a.repeat(filled).fg(palette::player(Seat::A)),
                b.repeat(width - filled).fg(palette::player(Seat::B)),
            ];
            canvas.put(below, 0, Line::from_iter(bar));
        }
    }
}

/// `None` unless every one of its events is known.
fn this_level<'a>(room: &Room, events: impl DoubleEndedIterator<Item = &'a Event>) -> Option<Vec<&'a Event>> {
    let mut level = Vec::new();
    for (event, seq) in events.rev().skip_while(|event| event.seq > room.seq).zip((0..=room.seq).rev()) {
        level.push((event.seq == seq).then_some(event)?);
        if matches!(event.what, Happening::LevelStarted { .. }) {
            level.reverse();
            return Some(level);
        }
    }
    None
}
