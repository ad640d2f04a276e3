//! Mastermind's board. An answer is two counts under their headings, so that nothing in it lines up with a place.

mod peg;

use protocol::Guess;

use self::peg::huge_number;
pub use self::peg::{Peg, PegSize};
use crate::tui::prelude::*;

const LABEL_WIDTH: u16 = 4;
/// Fewer rows than this are shown only if the game has fewer.
const LEAST_ROWS: u16 = 10;
/// The least width of the column beside the board, in which the longest code fits on one line.
const LEAST_SIDE: u16 = 30;

pub struct PegBoard<'a> {
    pub terms: CodeTerms,
    pub guesses: &'a [Guess],
    pub crossed: &'a [u8],
    /// The hidden code, once it is known.
    pub code: Option<&'a [u8]>,
    /// The guess that is being made, and the cursor in it.
    pub draft: Option<(&'a [Option<u8>], usize)>,
    /// The row that stays in sight.
    pub current: usize,
    /// Rows that the coach points at, with a sign and a colour.
    pub marks: Vec<(usize, char, Color)>,
}

/// Where the board and the column beside it go.
#[derive(Clone, Copy)]
pub struct PegLayout {
    pub size: PegSize,
    pub side: Rect,
    board: Rect,
    rows: u16,
}

impl PegLayout {
    /// The layout with the largest pegs that fit.
    pub fn new(canvas: &mut Canvas, area: Rect, terms: CodeTerms) -> Self {
        let width =
            |size: PegSize| LABEL_WIDTH + u16::from(terms.length) * size.across + 2 + 2 * count_width(size);
        let height = |size: PegSize, rows: u16| top(size) + (rows - 1) * size.down + size.height;
        let least = LEAST_ROWS.min(terms.turns.into());
        let fits = |size: &PegSize| {
            width(*size) + 2 + LEAST_SIDE + 3 * (size.height - 1) <= area.width
                && height(*size, least) <= area.height
        };
        let [.., smallest] = PegSize::ALL;
        let size = PegSize::ALL.into_iter().find(fits).unwrap_or(smallest);
        let rows =
            (least..=terms.turns.into()).rfind(|&rows| height(size, rows) <= area.height).unwrap_or(least);

        let spare = area.width.saturating_sub(width(size) + 2);
        let gap = (spare.saturating_sub(36) / 4).clamp(2, 12);
        let side = spare.saturating_sub(gap).clamp(LEAST_SIDE, if size.is_huge() { 66 } else { 48 });
        let tall = height(size, rows).max(area.height.min(22));
        let mut both = canvas.place(area, width(size) + gap + side, tall);
        let board = columns_of(both, 0, width(size));
        Self { size, side: below(take_right(&mut both, side), (size.height > 1).into()), board, rows }
    }

    /// The same board in the middle, with nothing beside it.
    pub fn alone(self) -> Self {
        let x = self.board.x + self.side.right().saturating_sub(self.board.right()) / 2;
        Self { board: Rect { x, ..self.board }, ..self }
    }

    fn cell(&self, x: u16, y: u16, width: u16, height: u16) -> Rect {
        Rect::new(self.board.x + x, self.board.y + y, width, height).intersection(self.board)
    }

    fn peg(&self, place: usize, y: u16) -> Rect {
        self.cell(LABEL_WIDTH + place as u16 * self.size.across, y, self.size.width, self.size.height)
    }

    /// Column 0 or 1 of the answers.
    fn count(&self, column: u16, y: u16, height: u16) -> Rect {
        let width = count_width(self.size);
        self.cell(self.board.width.saturating_sub((2 - column) * width), y, width, height)
    }
}

/// The two words over each column of answers. A second word that is too long for one column is shared by both.
fn draw_headings(canvas: &mut Canvas, layout: PegLayout) {
    let y = top(layout.size) - 3 + u16::from(layout.size.height == 3);
    let titles = [say!("code-right-place"), say!("code-wrong-place")];
    let [right, wrong] = titles.each_ref().map(|title| title.split_once(' ').unwrap_or((title, "")));
    let is_shared = right.1 == wrong.1 && width_of(right.1) >= count_width(layout.size).into();
    for (column, (first, second), colour) in [(0, right, GOOD), (1, wrong, IVORY)] {
        let heading = [first, if is_shared { "" } else { second }].map(|word| word.fg(colour));
        canvas.centred_lines(layout.count(column, y, 2), heading);
    }
    if is_shared {
        canvas.centre(layout.count(0, y, 2).union(layout.count(1, y, 2)), 1, right.1);
    }
}

fn count_width(size: PegSize) -> u16 {
    [6, 6, 8, 11][usize::from(size.height - 1)]
}

/// The code and the headings take this many rows.
fn top(size: PegSize) -> u16 {
    if size.is_huge() { size.height + 2 } else { 3 }
}

impl<'a> PegBoard<'a> {
    pub fn new(terms: CodeTerms, guesses: &'a [Guess]) -> Self {
        let current = guesses.len();
        Self { terms, guesses, crossed: &[], code: None, draft: None, current, marks: Vec::new() }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: PegLayout) {
        let size = layout.size;
        for place in 0..self.terms.length.into() {
            let peg = self.code.and_then(|code| code.get(place)).map_or(Peg::Hidden, |&it| Peg::Number(it));
            canvas.lines(layout.peg(place, 0), peg.lines(size));
        }
        draw_headings(canvas, layout);
        // A line above the first row, where the pegs leave none.
        let margin = u16::from(size.height == 1 || size.is_huge());
        let y = top(size) - margin;
        let height = (layout.rows - 1) * size.down + size.height + margin;
        canvas.fill(layout.cell(0, y, layout.board.width, height), PANEL);

        let first = (self.current + 1).min(self.terms.turns.into()).saturating_sub(layout.rows.into());
        for shown in 0..layout.rows {
            self.draw_row(canvas, layout, first + usize::from(shown), top(size) + shown * size.down);
        }
        let wall = layout.count(0, y, height);
        let wall = Rect { x: wall.x.saturating_sub(1), width: 1, ..wall }.intersection(layout.board);
        canvas.lines(wall, std::iter::repeat("│".fg(FAINT)));
    }

    fn draw_row(&self, canvas: &mut Canvas, layout: PegLayout, index: usize, y: u16) {
        let size = layout.size;
        let guess = self.guesses.get(index);
        let draft = if index == self.guesses.len() { self.draft } else { None };
        let label = |sign: char| format!("{sign}{:>2}", index + 1);
        let mark = self.marks.iter().find(|mark| mark.0 == index);
        if mark.is_some() {
            // A huge peg's number is cut out of it, and would be hard to read against the band.
            let x = if size.is_huge() { layout.count(0, y, 1).x.saturating_sub(layout.board.x) } else { 0 };
            canvas.fill(layout.cell(x, y, layout.board.width, size.height), SEA);
        }
        let label = match mark {
            Some(&(_, sign, colour)) => chip(label(sign), colour),
            None if draft.is_some() => label('►').fg(GOLD).bold(),
            None => label(' ').fg(if guess.is_some() { DIM } else { FAINT }),
        };
        canvas.put(layout.cell(0, y + size.middle(), LABEL_WIDTH, 1), 0, label);

        for place in 0..self.terms.length.into() {
            let area = layout.peg(place, y);
            let number = guess.and_then(|guess| guess.code.get(place).copied());
            let peg = match (number, draft) {
                (Some(number), _) => Peg::number(number, self.crossed),
                (None, Some((places, cursor))) => match places[place] {
                    Some(number) => Peg::Number(number),
                    None if cursor == place => Peg::Cursor,
                    None => Peg::Open,
                },
                (None, None) => Peg::Hole,
            };
            canvas.lines(area, peg.lines(size));
            if let Some((_, cursor)) = draft {
                canvas.clickable(area, Command::Place(place));
                if cursor == place && peg != Peg::Cursor {
                    let point = if size.is_huge() { "►".fg(GOLD) } else { chip("►", GOLD) };
                    canvas.put(area, size.middle(), point);
                }
            }
        }
        let Some(guess) = guess else { return };
        canvas.clickable(layout.cell(0, y, layout.board.width, size.height), Command::Row(index));
        for (column, many, colour) in [(0, guess.exact, GOOD), (1, guess.misplaced, IVORY)] {
            let colour = if many == 0 { DIM } else { colour };
            let (y, lines) = if size.is_huge() {
                (y, huge_number(many, colour))
            } else {
                (y + size.middle(), vec![many.to_string().fg(colour).bold().into()])
            };
            canvas.centred_lines(layout.count(column, y, size.height), lines);
        }
    }
}
