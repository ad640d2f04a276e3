//! The chance to win through a match: A's lead rises from the middle, and B's hangs from it.

use protocol::{Review, Seat};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::big::half_block;
use crate::text;
use crate::tui::palette::{self, DIM, FAINT, GOLD, PANEL};

pub const LABEL_WIDTH: usize = 7;

/// `half` rows for each player, and one below that marks the levels and the mistakes.
pub fn lines(review: &Review, width: usize, half: usize) -> Vec<Line<'static>> {
    let last = review.chances.len().saturating_sub(1);
    let at = |column: usize| review.chances.get(column * last / width.saturating_sub(1).max(1));
    let columns: Vec<_> = (0..width).filter_map(at).collect();
    let row = |row: usize| {
        let (seat, depth) = if row < half { (Seat::A, half - 1 - row) } else { (Seat::B, row - half) };
        let cells = columns.iter().map(|chance| {
            let own = usize::from([chance.of_a, 100_u8.saturating_sub(chance.of_a)][seat]);
            let pixels = (own.saturating_sub(50) * 2 * half).div_ceil(50);
            let (near, far) = (pixels > 2 * depth, pixels > 2 * depth + 1);
            let block = if seat == Seat::A { half_block(far, near) } else { half_block(near, far) };
            block.to_string().fg(palette::player(seat)).bg(PANEL)
        });
        let label = match (depth + 1 == half, row + 1 == half) {
            (true, _) => format!("{} wins ", text::letter(seat)).fg(palette::player(seat)),
            (_, true) => "  even_".fg(DIM),
            _ => " ".repeat(LABEL_WIDTH).into(),
        };
        [label].into_iter().chain(cells).collect()
    };

    let mut foot: Vec<Span> = vec!["─".fg(FAINT); columns.len()];
    let mut start = 0;
    for level in columns.chunk_by(|a, b| a.level == b.level) {
        let label = format!("└{}", level[0].level);
        foot[start..].iter_mut().zip(label.chars()).for_each(|(cell, it)| *cell = it.to_string().fg(DIM));
        start += level.len();
    }
    for mistake in &review.mistakes {
        let column = columns.iter().position(|chance| chance.seq >= mistake.seq);
        column.into_iter().for_each(|column| foot[column] = "?".fg(GOLD).bold());
    }
    (0..2 * half).map(row).chain([[" level ".fg(DIM)].into_iter().chain(foot).collect()]).collect()
}
