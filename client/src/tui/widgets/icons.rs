//! The menus' pictures, as large as their place allows.

use crate::tui::pixels::{dot_at, scatter};
use crate::tui::prelude::*;

pub type Icon = [&'static str; 12];

/// An icon's size in characters, at its smallest.
pub const WIDTH: u16 = 13;
pub const HEIGHT: u16 = 6;
const LARGEST_ZOOM: u16 = 4;

pub const ROBOT: Icon = [
    "      x      ",
    "      d      ",
    "  wwwwwwwww  ",
    " wwwwwwwwwww ",
    "*wwkkwwwkkww*",
    "*wwkkwwwkkww*",
    " wwwwwwwwwww ",
    " wwkwwwwwkww ",
    " wwwkkkkkwww ",
    "  wwwwwwwww  ",
    "     ddd     ",
    "  ddddddddd  ",
];

const FRIENDS: Icon = [
    " aaaaa       ",
    "aaaaaaa      ",
    "aakakaa      ",
    "aaaaaaa      ",
    "akaaaka      ",
    "aakkkaabbbbb ",
    " aaaaabbbbbbb",
    "      bbkbkbb",
    "      bbbbbbb",
    "      bkbbbkb",
    "      bbkkkbb",
    "       bbbbb ",
];

const BINOCULARS: Icon = [
    "  www   www  ",
    "  ddd   ddd  ",
    " dddd * dddd ",
    " dddd***dddd ",
    " ddddddddddd ",
    "dddddd dddddd",
    "d****d d****d",
    "*ssss* *ssss*",
    "*swss* *swss*",
    "*ssss* *ssss*",
    "*ssss* *ssss*",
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

const SWITCHES: Icon = [
    " ggggggggggg ",
    "ggggggggkkkgg",
    "ggggggggkkkgg",
    "ggggggggkkkgg",
    " ggggggggggg ",
    "             ",
    "             ",
    " ddddddddddd ",
    "ddkkkdddddddd",
    "ddkkkdddddddd",
    "ddkkkdddddddd",
    " ddddddddddd ",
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

pub const ANCHOR: Icon = [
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

pub const SAILOR: Icon = [
    "   wwwwwww   ",
    " wwwwwwwwwww ",
    "  *********  ",
    "  aaaaaaaaa  ",
    " aaakaaakaaa ",
    " aaaaaaaaaaa ",
    "  aakaaakaa  ",
    "  aaakkkaaa  ",
    "   aaaaaaa   ",
    "  wwwxxxwww  ",
    " wwwwwxwwwww ",
    " wwwwxwxwwww ",
];

pub fn of(choice: Choice) -> &'static Icon {
    match choice {
        Choice::Computer => &ROBOT,
        Choice::Friend => &FRIENDS,
        Choice::Watching => &BINOCULARS,
        Choice::Mastermind => &PEGS_AND_A_QUESTION,
        Choice::Settings => &SWITCHES,
        Choice::Progress | Choice::PastGames | Choice::Tournament => &CUP,
        _ => &ANCHOR,
    }
}

/// Fills `area` with sea, and puts the icon in the middle if it fits, in the colours of whoever sits in `seat`.
pub fn draw(canvas: &mut Canvas, area: Rect, icon: &Icon, seat: Seat) {
    canvas.fill(area, SEA);
    let fits = |room: u16, size: u16| (room.saturating_sub(room / 14) / size).min(LARGEST_ZOOM);
    let zoom = i32::from(fits(area.width, WIDTH).min(fits(area.height, HEIGHT)));
    if zoom == 0 {
        return;
    }
    let mut pixels = Pixels::new(area);
    let left = (pixels.width - i32::from(WIDTH) * zoom) / 2;
    let top = (pixels.height - 2 * i32::from(HEIGHT) * zoom + 1) / 2;
    let dot = |(x, y): Point| enlarged(icon, zoom, (x - left, y - top));

    let drop = (zoom + 1) / 2;
    pixels.fill(|(x, y)| match dot((x, y)) {
        // These are left as holes, and so show without colour too.
        b' ' | b'k' | b's' if !canvas.has_pictures => None,
        b' ' if dot((x - drop, y - drop)) != b' ' => Some(PANEL),
        b' ' => (y % 2 == 1 && scatter(((x + 3 * y) / 4, y)) < 0.12).then_some(LIGHT_SEA),
        pixel => colour(pixel, seat),
    });
    pixels.draw(canvas);
}

/// One pixel of a magnified icon. A dot's corner takes the colour on both sides of it, which makes slopes of steps.
fn enlarged(icon: &Icon, zoom: i32, (x, y): Point) -> u8 {
    let dot = |across: i32, down: i32| dot_at(icon, zoom, (x + across * zoom, y + down * zoom));
    let [across, down] = [x, y].map(|at| 2 * at.rem_euclid(zoom) + 1 - zoom);
    let beside = dot(across.signum(), 0);
    let above = dot(0, down.signum());
    let is_corner = across.abs() + down.abs() >= zoom && beside == above;
    let is_slope = is_corner && dot(-across.signum(), 0) != beside && dot(0, -down.signum()) != above;
    if is_slope { beside } else { dot(0, 0) }
}

fn colour(pixel: u8, seat: Seat) -> Option<Color> {
    Some(match pixel {
        b'a' => palette::player(seat),
        b'b' => palette::player(seat.other()),
        b'w' => IVORY,
        b'd' => DIM,
        b'k' => SHADOW,
        b's' => SURF,
        b'*' => GOLD,
        b'x' => ALARM,
        b'g' => GOOD,
        _ => return None,
    })
}
