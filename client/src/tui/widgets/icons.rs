//! The menus' pictures: two pixels to a character, and as large as their place allows.

use protocol::Seat;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::session::Choice;
use crate::tui::canvas::Canvas;
use crate::tui::palette::{self, ALARM, DIM, GOLD, GOOD, IVORY, PEGS, WATER, WAVE};

pub type Icon = [&'static str; 12];

/// In characters, at the smallest.
pub const WIDTH: u16 = 13;
pub const HEIGHT: u16 = 6;

const ROBOT: Icon = [
    "      x      ",
    "      d      ",
    "  wwwwwwwww  ",
    " wwwwwwwwwww ",
    "*ww  www  ww*",
    "*ww  www  ww*",
    " wwwwwwwwwww ",
    " ww wwwww ww ",
    " www     www ",
    "  wwwwwwwww  ",
    "     ddd     ",
    "  ddddddddd  ",
];

const SAILORS: Icon = [
    "             ",
    " wwww   wwww ",
    "wwwwww wwwwww",
    "wwwwww wwwwww",
    "aaaaaa bbbbbb",
    "a aa a b bb b",
    "aaaaaa bbbbbb",
    "aa  aa bb  bb",
    " aaaa   bbbb ",
    "  aa     bb  ",
    " w**w   w**w ",
    "wwwwww wwwwww",
];

const BINOCULARS: Icon = [
    "  www   www  ",
    "  ddd   ddd  ",
    " dddd * dddd ",
    " dddd***dddd ",
    " ddddddddddd ",
    "dddddd dddddd",
    "d****d d****d",
    "*    * *    *",
    "* w  * * w  *",
    "*    * *    *",
    "*    * *    *",
    " ****   **** ",
];

const PEGS_AND_A_QUESTION: Icon = [
    "  xxx   ***  ",
    " xwxxx *w*** ",
    " xxxxx ***** ",
    " xxxxx ***** ",
    "  xxx   ***  ",
    "             ",
    "        www  ",
    "  ggg  w   w ",
    " gwggg    w  ",
    " ggggg   w   ",
    " ggggg       ",
    "  ggg    w   ",
];

const SLIDERS: Icon = [
    "  **         ",
    "dd**ddddddddd",
    "  **         ",
    "             ",
    "         gg  ",
    "dddddddddggdd",
    "         gg  ",
    "             ",
    "     pp      ",
    "dddddppdddddd",
    "     pp      ",
    "             ",
];

const CUP: Icon = [
    "  *********  ",
    "****w********",
    "* **w****** *",
    "* **w****** *",
    " *********** ",
    "   *******   ",
    "    *****    ",
    "      *      ",
    "      *      ",
    "     ***     ",
    "   ddddddd   ",
    "   ddddddd   ",
];

const ANCHOR: Icon = [
    "     ***     ",
    "     * *     ",
    "     ***     ",
    "      w      ",
    "   wwwwwww   ",
    "      w      ",
    " w    w    w ",
    "www   w   www",
    " w    w    w ",
    " ww   w   ww ",
    "  wwwwwwwww  ",
    "     www     ",
];

pub const SAILOR: [Icon; 2] = [
    [
        "    wwwww    ",
        "  wwwwwwwww  ",
        "   *******   ",
        "   aaaaaaa   ",
        "  aaa aa aa  ",
        "  aaaaaaaaa  ",
        "   aa aa a   ",
        "   aaa  aa   ",
        "    aaaaa    ",
        "  wwwaaawww  ",
        " wwwwwxwwwww ",
        " wwwwxwxwwww ",
    ],
    [
        "    wwwww    ",
        "  wwwwwwwww  ",
        "   *******   ",
        "   bbbbbbb   ",
        "  bb bb bbb  ",
        "  bbbbbbbbb  ",
        "   b bb bb   ",
        "   bb  bbb   ",
        "    bbbbb    ",
        "  wwwbbbwww  ",
        " wwwwwxwwwww ",
        " wwwwxwxwwww ",
    ],
];

pub fn of(choice: Choice) -> &'static Icon {
    match choice {
        Choice::Computer => &ROBOT,
        Choice::Friend => &SAILORS,
        Choice::Watching => &BINOCULARS,
        Choice::Mastermind => &PEGS_AND_A_QUESTION,
        Choice::Settings => &SLIDERS,
        Choice::Scores | Choice::PastGames => &CUP,
        _ => &ANCHOR,
    }
}

/// Fills `area` with sea, and puts the icon in the middle if it fits.
pub fn draw(canvas: &mut Canvas, area: Rect, icon: &Icon) {
    let scale = (area.width / WIDTH).min(area.height / HEIGHT);
    let (left, top) = ((area.width - WIDTH * scale) / 2, area.height - HEIGHT * scale);
    let pixel = |x: u16, y: u16| {
        let within = |at: u16, start| Some(usize::from(at.checked_sub(start)?.checked_div(scale)?));
        icon.get(within(y, top)?)?.as_bytes().get(within(x, left)?).copied()
    };
    let span = |x, row: u16| match [pixel(x, 2 * row), pixel(x, 2 * row + 1)] {
        [None, None] if (x + 5 * row) % 14 < 2 && row % 2 == 1 => "~".fg(WAVE).bg(WATER[0]),
        pixels => cell(pixels.map(|pixel| colour(pixel?))),
    };
    canvas.lines(area, (0..area.height).map(|row| (0..area.width).map(|x| span(x, row)).collect::<Line>()));
}

/// Water is left to the background, so that the shapes show without colour too.
fn cell(pixels: [Option<Color>; 2]) -> Span<'static> {
    match pixels {
        [None, None] => " ".bg(WATER[0]),
        [None, Some(lower)] => "▄".fg(lower).bg(WATER[0]),
        [Some(upper), Some(lower)] if upper == lower => "█".fg(upper).bg(upper),
        [Some(upper), lower] => "▀".fg(upper).bg(lower.unwrap_or(WATER[0])),
    }
}

fn colour(pixel: u8) -> Option<Color> {
    Some(match pixel {
        b'a' => palette::player(Seat::A),
        b'b' => palette::player(Seat::B),
        b'w' => IVORY,
        b'd' => DIM,
        b'*' => GOLD,
        b'x' => ALARM,
        b'g' => GOOD,
        b'p' => PEGS[4],
        _ => return None,
    })
}
