//! The grid of what each place can still be. It has a column for each place, and lies beside the board.

use super::side::SideColumn;
use crate::tui::prelude::*;
use crate::tui::widgets::pegs::{Peg, PegSize};

/// The cell that the keys act on.
#[derive(Clone, Copy)]
pub struct GridCursor {
    place: usize,
    number: u8,
}

impl GridCursor {
    pub const FIRST: Self = Self { place: 0, number: 1 };

    pub fn bindings() -> Vec<Binding> {
        vec![
            keys::ARROWS,
            keys::PICK.to(Label("key-cross-out")),
            bind("X", Label("key-in-every-place"), Command::Cross),
            keys::HINT.to(Label("key-fill-in")),
            keys::close('p', Command::Grid),
        ]
    }

    pub fn press(&mut self, table: &mut Table, terms: CodeTerms, press: Press) -> Result<(), String> {
        match press.command {
            keys::LEFT => self.place = self.place.saturating_sub(1),
            keys::RIGHT => self.place = (self.place + 1).min(usize::from(terms.length) - 1),
            keys::UP => self.number = (self.number - 1).max(1),
            keys::DOWN => self.number = (self.number + 1).min(terms.symbols),
            _ if press.is_bounce => {}
            Command::Accept => table.toggle_cell(self.place, self.number),
            Command::Cross => table.toggle_crossed(self.number),
            Command::Number(number) => {
                text::code::check_number(terms, number)?;
                self.cross(table, self.place, number);
            }
            Command::Cell(place, number) => self.cross(table, place, number),
            _ => {}
        }
        Ok(())
    }

    fn cross(&mut self, table: &mut Table, place: usize, number: u8) {
        *self = Self { place, number };
        table.toggle_cell(place, number);
    }

    pub fn status(self, table: &Table) -> String {
        table.grid().get(self.place).map(|left| text::coach::place_left(self.place, left)).unwrap_or_default()
    }

    pub fn draw(self, side: &mut SideColumn, table: &Table, terms: CodeTerms) {
        side.heading(&say!("code-grid-title"));
        let across = (side.width() / u16::from(terms.length)).clamp(3, 6);
        let size = PegSize { width: if across == 6 { 5 } else { 3 }, ..PegSize::SMALL };
        let cell = |strip, place: usize| columns_of(strip, place as u16 * across, size.width);
        let grid = table.grid();
        let strip = side.take(2);
        for place in 0..grid.len() {
            let colour = if place == self.place { GOLD } else { DIM };
            side.canvas
                .centred_lines(cell(strip, place), [ordinal(place + 1, across).fg(colour), "↓".fg(colour)]);
        }
        for number in 1..=terms.symbols {
            let strip = side.take(1);
            for (place, left) in grid.iter().enumerate() {
                let area = cell(strip, place);
                let peg = if left.contains(&number) { Peg::Number(number) } else { Peg::Hole };
                side.canvas.lines(area, peg.lines(size));
                if (place, number) == (self.place, self.number) {
                    let label = if peg == Peg::Hole { "•".into() } else { number.to_string() };
                    let label = format!("{:^1$}", format!("►{label:<2}"), size.width.into());
                    side.canvas.put(area, 0, label.fg(GOLD).bg(BACKDROP).bold());
                }
                side.canvas.clickable(area, Command::Cell(place, number));
            }
        }
        side.take(1);
        let back = (words::capitalised(&say!("key-back")), Command::Grid);
        side.buttons(
            offered([(true, back), (table.has_coach(), (say!("code-fill"), Command::Hint))]),
            &[Command::Grid],
        );
        side.lines(side.paragraph(say!("code-grid-how"), DIM));
    }
}

/// A column's heading: "2nd" where there is room, so that it is not taken for a number of the code.
fn ordinal(place: usize, across: u16) -> String {
    if across > 3 && place < 10 { say!("code-place-ordinal", place) } else { place.to_string() }
}
