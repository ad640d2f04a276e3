//! Pixel drawings of ships and stars, each in several sizes.

use crate::tui::pixels::dot_at;
use crate::tui::prelude::*;

/// A drawing, in which `#` is the main colour, `=` its darker shade, `o` white, `+` grey and `x` dark.
type Art = &'static [&'static str];

/// A carrier from above, with the bow to the right.
#[rustfmt::skip]
const CARRIERS: [Art; 7] = [
    &["##o# ",
      "#==##",
      "#### "],
    &["##oo# ",
      "#===##",
      "##### "],
    &["  oo   ",
      "###### ",
      "#o=o=##",
      "###### ",
      "       "],
    &[" ##oo##  ",
      "#==++==# ",
      "#o=o=o==#",
      "#======# ",
      " ######  "],
    &["  ###oo###  ",
      "##===++===# ",
      "#oo=oo=oo==#",
      "##========# ",
      "  ########  "],
    &["   ###ooo###   ",
      "###===+x+===## ",
      "#=============#",
      "#oo=oo=oo=oo==#",
      "#=============#",
      "###=+==+====## ",
      "   #########   "],
    &["     ###ooooo####    ",
      "#####===o+x+o====##  ",
      "#=+==+==+++++======# ",
      "#===================#",
      "#oo==oo==oo==oo==oo=#",
      "#===================#",
      "#===+===+==========# ",
      "###+++=+++=======##  ",
      "   ##############    "],
];

/// A carrier from the side, with the bow to the right.
#[rustfmt::skip]
const PROFILES: [Art; 4] = [
    &["     o     ",
      " + + oo    ",
      "###########",
      " ========  "],
    &["           +         ",
      "          ooo        ",
      "  +   +   oxo        ",
      "  +++ +++ ooo        ",
      "#####################",
      " =#x#x#x#x#x#x####=  ",
      "  ===============    "],
    &["                 +                     ",
      "               +++++                   ",
      "                 +                     ",
      "               ooooo                   ",
      "               oxoxoo                  ",
      " +      +     +oooooo        +         ",
      " ++oo+  ++oo+ +oooooo        ++oo+    #",
      "#######################################",
      " ====================================  ",
      "  ###x##x##x##x##x##x##x##x#########   ",
      "   ###############################     ",
      "    =============================      "],
    &["                              +                                ",
      "                              +                                ",
      "                           +++++++                             ",
      "                              +                                ",
      "                        ++   +++                               ",
      "                        ++ ooooooo                             ",
      "                       +++ oxxoxxoo                            ",
      "                       +++ooooooooo                            ",
      "  o         o          +ooooxoxoxo           o                 ",
      "  oo  xx    oo  xx     +ooooooooo+           oo  xx            ",
      "  ooooooo+  ooooooo+   +ooooooooo+           ooooooo+        ##",
      "   +   +     +   +     +++++++++++            +   +       #####",
      "###############################################################",
      " ============================================================  ",
      "   ###xxxxx###xxxxx######################################      ",
      "   ###xxxxx###xxxxx###x##x##x##x##x##x##x##x####oo#o####       ",
      "    ###################################################        ",
      "     =================================================         ",
      "      ===============================================          "],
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

    /// The most detailed size that is no longer than `length`, magnified if there is room.
    fn largest(sizes: &'static [Art], length: i32, colours: [Color; 2]) -> Self {
        let art = sizes.iter().rfind(|art| art[0].len() as i32 <= length).unwrap_or(&sizes[0]);
        Self { art, zoom: (length / art[0].len() as i32).max(1), colours, heading: Direction::Right }
    }

    /// Its length and its width, before it is turned.
    pub fn size(&self) -> Point {
        (self.art[0].len() as i32 * self.zoom, self.art.len() as i32 * self.zoom)
    }

    pub fn draw(&self, pixels: &mut Pixels, centre: Point) {
        pixels.stamp(centre, self.size().0 / 2, |x, y| self.colour_at(x, y));
    }

    /// Draws it with a shadow on the water, which sets it off from what is behind.
    pub fn draw_afloat(&self, pixels: &mut Pixels, (x, y): Point) {
        pixels.stamp((x + 1, y + 1), self.size().0 / 2, |x, y| self.colour_at(x, y).map(|_| DEPTHS));
        self.draw(pixels, (x, y));
    }

    fn colour_at(&self, x: i32, y: i32) -> Option<Color> {
        let (length, width) = self.size();
        let (ahead, aside) = ahead_and_aside(self.heading, x, y);
        Some(match dot_at(self.art, self.zoom, (ahead + length / 2, aside + width / 2)) {
            b'#' => self.colours[0],
            b'=' => self.colours[1],
            b'o' => IVORY,
            b'+' => DIM,
            b'x' => SHADOW,
            _ => return None,
        })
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
