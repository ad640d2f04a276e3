//! Things drawn by hand, each in several sizes.

use protocol::{Direction, Seat};
use ratatui::style::Color;

use super::pixels::{Pixels, Point};
use crate::tui::palette::{self, DIM, IVORY, SHADOW};

/// `#` is the main colour, `=` its darker shade, `o` white, `+` grey and `x` dark.
type Art = &'static [&'static str];

/// From above, with the bow to the right.
#[rustfmt::skip]
const CARRIERS: [Art; 7] = [
    &["#o# ",
      "####",
      "### "],
    &["#o## ",
      "#==##",
      "#### "],
    &["  oo  ",
      "##### ",
      "#===##",
      "##### ",
      "      "],
    &["  oo   ",
      "###### ",
      "=o=o=##",
      "###### ",
      " ###   "],
    &[" ##oo#   ",
      "###+x### ",
      "=o=o=o=##",
      "######## ",
      " #####   "],
    &["   #ooo##    ",
      "####+++x###  ",
      "==========## ",
      "=oo=oo=oo==##",
      "==========## ",
      "##o#o######  ",
      " #######     "],
    &["     ########      ",
      " #o###oooo+x###    ",
      "#ooo##+++++x#####  ",
      "#################  ",
      "===============### ",
      "=oo==oo==oo==oo=###",
      "===============### ",
      "##o###o###o######  ",
      "#ooo#ooo#ooo#####  ",
      " #o###o###o####    ",
      "   #########       "],
];

/// From the side, with the bow to the right.
#[rustfmt::skip]
const PROFILES: [Art; 2] = [
    &["         +           ",
      "        oo+          ",
      " o  o   oxoo         ",
      " oo+oo+ oooo         ",
      "#####################",
      " ##x#x#x#x#x#x#####  ",
      "  ===============    "],
    &["                 +                     ",
      "               +++++                   ",
      "                 +                     ",
      "               ooooo                   ",
      "               oxoxoo                  ",
      " o     o      +oooooo        o         ",
      " oooo+ oooo+  +oooooo        oooo+    #",
      "#######################################",
      " ====================================  ",
      "  ###x##x##x##x##x##x##x##x#########   ",
      "   ###############################     ",
      "    =============================      "],
];

#[rustfmt::skip]
const STARS: [Art; 4] = [
    &[" # ",
      "#o#",
      " # "],
    &["  #  ",
      "#####",
      " #o# ",
      " # # ",
      "     "],
    &["   #   ",
      "  ###  ",
      "###o###",
      " ##### ",
      "  ###  ",
      " ## ## ",
      " #   # "],
    &["     #     ",
      "    ###    ",
      "    #o#    ",
      "####oo#####",
      " ###o##### ",
      "  #######  ",
      "   #####   ",
      "  #######  ",
      "  ### ###  ",
      " ##     ## ",
      "           "],
];

pub struct Sprite {
    art: Art,
    zoom: i32,
    colours: [Color; 2],
    heading: Direction,
}

impl Sprite {
    pub fn carrier(seat: Seat, length: i32, heading: Direction) -> Self {
        Self { heading, ..Self::largest(&CARRIERS, length, [palette::player(seat), palette::deck(seat)]) }
    }

    pub fn profile(seat: Seat, length: i32) -> Self {
        Self::largest(&PROFILES, length, [palette::player(seat), palette::deck(seat)])
    }

    pub fn star(colour: Color, width: i32) -> Self {
        Self::largest(&STARS, width, [colour; 2])
    }

    /// The one that comes nearest to `length`. Small ones are not magnified, as they would look coarse.
    fn largest(sizes: &'static [Art], length: i32, colours: [Color; 2]) -> Self {
        let fitted = |&art: &Art| {
            let own = art[0].len() as i32;
            (art, (length / own).min(if own < 11 { 1 } else { i32::MAX }))
        };
        let best = sizes.iter().map(fitted).max_by_key(|(art, zoom)| art[0].len() as i32 * zoom);
        let (art, zoom) = best.filter(|(_, zoom)| *zoom > 0).unwrap_or((sizes[0], 1));
        Self { art, zoom, colours, heading: Direction::Right }
    }

    /// Before it is turned.
    pub fn size(&self) -> Point {
        (self.art[0].len() as i32 * self.zoom, self.art.len() as i32 * self.zoom)
    }

    pub fn draw(&self, pixels: &mut Pixels, centre: Point) {
        let (length, width) = self.size();
        pixels.stamp(centre, length.max(width) / 2, |x, y| {
            let (ahead, aside) = ahead_and_aside(self.heading, x, y);
            let index = |offset: i32| usize::try_from(offset.div_euclid(self.zoom)).ok();
            match self.art.get(index(aside + width / 2)?)?.as_bytes().get(index(ahead + length / 2)?)? {
                b'#' => Some(self.colours[0]),
                b'=' => Some(self.colours[1]),
                b'o' => Some(IVORY),
                b'+' => Some(DIM),
                b'x' => Some(SHADOW),
                _ => None,
            }
        });
    }
}

/// An offset, as something that faces `heading` would see it.
pub fn ahead_and_aside(heading: Direction, x: i32, y: i32) -> Point {
    match heading {
        Direction::Right => (x, y),
        Direction::Left => (-x, y),
        Direction::Down => (y, -x),
        Direction::Up => (-y, x),
    }
}
