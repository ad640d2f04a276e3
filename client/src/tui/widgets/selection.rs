//! The selected row of a list that may be longer than its window.

use std::ops::Range;

use crate::tui::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Selection {
    pub index: usize,
    /// The row that is kept in the middle. Pointing leaves it alone, so that rows do not slide under the pointer.
    middle: usize,
}

impl Selection {
    pub fn at(index: usize) -> Self {
        Self { index, middle: index }
    }

    /// The same, or the last of `count` rows if its own has gone.
    pub fn within(self, count: usize) -> Self {
        if self.index < count { self } else { Self::at(count.saturating_sub(1)) }
    }

    /// Goes to the place where the selected row now is, if it has moved.
    pub fn follow(&mut self, place: Option<usize>) {
        if let Some(index) = place.filter(|&index| index != self.index) {
            *self = Self::at(index);
        }
    }

    pub fn press(&mut self, command: Command, count: usize) {
        let last = count.saturating_sub(1);
        *self = Self::at(match command {
            keys::UP => self.index.checked_sub(1).unwrap_or(last),
            keys::DOWN => (self.index + 1) % count.max(1),
            Command::First => 0,
            Command::Last => last,
            Command::Scroll(index) => index,
            _ => return self.hover(command),
        });
    }

    pub fn hover(&mut self, command: Command) {
        if let Command::Pick(index) = command {
            self.index = index;
        }
    }

    /// Which of `count` rows show in a window of `rows`. The wheel moves among them, and stops at the ends.
    pub fn window(self, canvas: &mut Canvas, count: usize, rows: usize) -> Range<usize> {
        let from = if count > rows { self.middle } else { self.index };
        let next = (from + 1).min(count.saturating_sub(1));
        canvas.on_wheel(Command::Scroll(from.saturating_sub(1)), Command::Scroll(next));
        let first = self.middle.saturating_sub(rows / 2).min(count.saturating_sub(rows));
        first..count.min(first + rows)
    }
}
