//! Mastermind's pegs, in several sizes. A number has a colour, and still shows itself.

use crate::tui::prelude::*;
use crate::tui::widgets::big;

/// The cells of a peg, and the cells from one peg to the next.
#[derive(Clone, Copy)]
pub struct PegSize {
    pub width: u16,
    pub height: u16,
    pub across: u16,
    pub down: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Peg {
    Number(u8),
    Crossed(u8),
    Hidden,
    /// An empty place in the guess that is being made.
    Open,
    Cursor,
    /// A place in a row to come.
    Hole,
}

impl PegSize {
    pub const HUGE: Self = Self::new(9, 4, 11, 4);
    pub const SMALL: Self = Self::new(3, 1, 4, 2);
    /// Every size, the largest first.
    pub const ALL: [Self; 8] = [
        Self::HUGE,
        Self::new(5, 3, 7, 3),
        Self::new(5, 3, 6, 3),
        Self::new(5, 1, 6, 2),
        Self::SMALL,
        Self::new(3, 1, 3, 2),
        Self::new(3, 1, 4, 1),
        Self::new(3, 1, 3, 1),
    ];

    const fn new(width: u16, height: u16, across: u16, down: u16) -> Self {
        Self { width, height, across, down }
    }

    /// The row of a peg on which a label belongs.
    pub fn middle(self) -> u16 {
        (self.height - 1) / 2
    }

    pub fn is_huge(self) -> bool {
        self.height == Self::HUGE.height
    }
}

impl Peg {
    pub fn number(number: u8, crossed: &[u8]) -> Self {
        if crossed.contains(&number) { Self::Crossed(number) } else { Self::Number(number) }
    }

    pub fn lines(self, size: PegSize) -> Vec<Line<'static>> {
        let (label, colour) = match self {
            Self::Number(number) => (number.to_string(), PEGS[usize::from(number.max(1) - 1) % PEGS.len()]),
            Self::Crossed(number) => (number.to_string(), FAINT),
            Self::Hidden => ("?".into(), DIM),
            Self::Open => ("_".into(), FAINT),
            Self::Cursor => ("[_]".into(), GOLD),
            Self::Hole => ("•".into(), FAINT),
        };
        if size.is_huge() {
            return match self {
                Self::Hole => vec![blank(), "    ▄".fg(FAINT).into()],
                Self::Open | Self::Cursor => picture(OUTLINE, "", colour),
                Self::Crossed(_) => picture(DASHES, &label, colour),
                Self::Number(_) | Self::Hidden => picture(FACE, &label, colour),
            };
        }
        let width = usize::from(size.width);
        let label = if matches!(self, Self::Crossed(_)) { format!("{label:-^3}") } else { label };
        let label = format!("{label:^width$}");
        let face = match self {
            Self::Number(_) | Self::Hidden => chip(label, colour),
            Self::Crossed(_) => label.fg(TEXT).bg(FAINT).crossed_out(),
            Self::Open => label.fg(DIM).bg(BACKDROP),
            Self::Cursor => label.fg(GOLD).bg(BACKDROP).bold(),
            Self::Hole => label.fg(FAINT),
        };
        match self {
            _ if size.height == 1 => vec![face.into()],
            Self::Hole => vec![blank(), face.into()],
            Self::Open | Self::Cursor => {
                let edge = "─".repeat(width - 2);
                let inside = if self == Self::Cursor { "_" } else { "" };
                let lines = [format!("╭{edge}╮"), format!("│{inside:^0$}│", width - 2), format!("╰{edge}╯")];
                lines.map(|line| line.fg(colour).into()).into()
            }
            _ => rimmed(face),
        }
    }
}

/// The pixels of a huge peg.
type Shape = [&'static str; 7];

const FACE: Shape =
    [".#######.", "#########", "#########", "#########", "#########", "#########", ".#######."];
const OUTLINE: Shape =
    [".#######.", "#.......#", "#.......#", "#.......#", "#.......#", "#.......#", ".#######."];
const DASHES: Shape = ["", "", "", "##.....##", "", "", ""];

/// A number by itself, level with those on huge pegs.
pub fn huge_number(number: u8, colour: Color) -> Vec<Line<'static>> {
    picture([""; 7], &number.to_string(), colour)
}

/// A huge peg in half blocks. Where `label` lies on the shape, it is cut out of it.
fn picture(shape: Shape, label: &str, colour: Color) -> Vec<Line<'static>> {
    const QUERY: (char, &str) = ('?', "### ..# .## ... .#.");
    const THIN_ONE: (char, &str) = ('1', "# # # # #");
    let width = i32::from(PegSize::HUGE.width);
    let figure = big::dots(label, &[if label == "10" { THIN_ONE } else { QUERY }]).unwrap_or_default();
    let left = (width - figure.first().map_or(0, String::len) as i32) / 2;
    let is_lit = |(x, y)| big::is_lit(&shape, 1, (x, y)) != big::is_lit(&figure, 1, (x - left, y - 1));
    big::half_blocks((width, shape.len() as i32), is_lit, colour)
}
