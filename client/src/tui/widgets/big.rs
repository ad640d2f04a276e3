//! Large letters, five dots high.

use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

#[rustfmt::skip]
const FONT: [(char, &str); 41] = [
    ('A', ".##. #..# #### #..# #..#"), ('B', "###. #..# ###. #..# ###."), ('C', ".### #... #... #... .###"),
    ('D', "###. #..# #..# #..# ###."), ('E', "#### #... ###. #... ####"), ('F', "#### #... ###. #... #..."),
    ('G', ".### #... #.## #..# .###"), ('H', "#..# #..# #### #..# #..#"), ('I', "### .#. .#. .#. ###"),
    ('J', "...# ...# ...# #..# .##."), ('K', "#..# #.#. ##.. #.#. #..#"), ('L', "#... #... #... #... ####"),
    ('M', "#...# ##.## #.#.# #...# #...#"), ('N', "#...# ##..# #.#.# #..## #...#"),
    ('O', ".##. #..# #..# #..# .##."), ('P', "###. #..# ###. #... #..."),
    ('Q', ".##.. #..#. #..#. #.##. .##.#"), ('R', "###. #..# ###. #.#. #..#"), ('S', ".### #... .##. ...# ###."),
    ('T', "##### ..#.. ..#.. ..#.. ..#.."), ('U', "#..# #..# #..# #..# .##."),
    ('V', "#...# #...# #...# .#.#. ..#.."), ('W', "#...# #...# #.#.# ##.## #...#"),
    ('X', "#...# .#.#. ..#.. .#.#. #...#"), ('Y', "#...# .#.#. ..#.. ..#.. ..#.."), ('Z', "#### ...# .##. #... ####"),
    ('0', "### #.# #.# #.# ###"), ('1', ".#. ##. .#. .#. ###"), ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"), ('4', "#.# #.# ### ..# ..#"), ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"), ('7', "### ..# ..# ..# ..#"), ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"), ('.', ". . . . #"), (':', ". # . # ."), ('!', "# # # . #"),
    ('-', "... ... ### ... ..."), (' ', ".. .. .. .. .."),
];

#[derive(Clone, Copy)]
pub enum Scale {
    /// Three rows.
    Half,
    /// Five rows.
    Full,
}

/// `text` at the largest scale, up to `most`, that fits `width`. If none does, or the font lacks one of its
/// characters, it is a line of ordinary text.
pub fn text(text: &str, most: Scale, width: u16, colour: Color) -> Vec<Line<'static>> {
    let dots = dots(text).unwrap_or_default();
    let across = dots.first().map_or(usize::MAX, Vec::len);
    let rows: Vec<String> = match most {
        Scale::Full if across <= usize::from(width / 2) => {
            dots.iter().map(|row| row.iter().map(|&dot| if dot { "██" } else { "  " }).collect()).collect()
        }
        _ if across <= usize::from(width) => {
            let cell = |pair: &[Vec<bool>], x: usize| {
                half_block(pair[0][x], pair.get(1).is_some_and(|lower| lower[x]))
            };
            dots.chunks(2).map(|pair| (0..across).map(|x| cell(pair, x)).collect()).collect()
        }
        _ => return vec![Line::from(text.to_owned().fg(colour).bold())],
    };
    rows.into_iter().map(|row| Line::from(row.fg(colour))).collect()
}

pub fn half_block(upper: bool, lower: bool) -> char {
    match (upper, lower) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    }
}

fn dots(text: &str) -> Option<Vec<Vec<bool>>> {
    let glyph = |c: char| FONT.iter().find(|glyph| glyph.0 == c.to_ascii_uppercase()).map(|glyph| glyph.1);
    let glyphs: Vec<&str> = text.chars().map(glyph).collect::<Option<_>>()?;
    let row = |y| {
        let parts: Vec<&str> = glyphs.iter().filter_map(|glyph| glyph.split(' ').nth(y)).collect();
        parts.join(".").chars().map(|dot| dot == '#').collect()
    };
    Some((0..5).map(row).collect())
}
