//! Large letters, five dots high.

use crate::letters;
use crate::tui::pixels::dot_at;
use crate::tui::prelude::*;

#[rustfmt::skip]
const FONT: [(char, &str); 45] = [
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
    ('-', "... ... ### ... ..."), ('%', "#.# ..# .#. #.. #.#"), ('\'', "# # . . ."), (' ', ".. .. .. .. .."),
    ('¡', "# . # # #"), ('Ñ', "##### ..... ##..# #.#.# #..##"),
];

/// The letters that can be narrower, so that a name fits beside a board.
#[rustfmt::skip]
const NARROW: [(char, &str); 24] = [
    ('A', ".#. #.# ### #.# #.#"), ('B', "##. #.# ##. #.# ##."), ('C', ".## #.. #.. #.. .##"),
    ('D', "##. #.# #.# #.# ##."), ('E', "### #.. ##. #.. ###"), ('F', "### #.. ##. #.. #.."),
    ('G', ".## #.. #.# #.# .##"), ('H', "#.# #.# ### #.# #.#"), ('I', "# # # # #"),
    ('J', "..# ..# ..# #.# .#."), ('K', "#.# #.# ##. #.# #.#"), ('L', "#.. #.. #.. #.. ###"),
    ('N', "#..# ##.# #.## #..# #..#"), ('O', ".#. #.# #.# #.# .#."),
    ('P', "##. #.# ##. #.. #.."), ('Q', ".#. #.# #.# ##. .##"), ('R', "##. #.# ##. #.# #.#"),
    ('S', ".## #.. .#. ..# ##."), ('T', "### .#. .#. .#. .#."), ('U', "#.# #.# #.# #.# ###"),
    ('V', "#.# #.# #.# #.# .#."), ('X', "#.# #.# .#. #.# #.#"),
    ('Y', "#.# #.# .#. .#. .#."), ('Z', "### ..# .#. #.. ###"),
];

/// The zooms at which letters are three rows high, and five.
pub const SMALL: i32 = 1;
pub const LARGE: i32 = 2;

/// `text` at the largest zoom, up to `most`, that fits `width`. If none does, or the font lacks one of its
/// characters, it is a line of ordinary text.
pub fn text(text: &str, most: i32, width: u16, colour: Color) -> Vec<Line<'static>> {
    let large = (SMALL..=most).rev().find_map(|zoom| lines(&dots(text, &[])?, zoom, width, colour));
    large.unwrap_or_else(|| vec![text.to_owned().fg(colour).bold().into()])
}

/// `text` at exactly this zoom, in narrow letters if it must be.
pub fn squeezed(text: &str, zoom: i32, width: u16, colour: Color) -> Option<Vec<Line<'static>>> {
    [&[][..], &NARROW].into_iter().find_map(|font| lines(&dots(text, font)?, zoom, width, colour))
}

/// `text` in the middle of `area`, as large as fits. That may be ordinary text.
pub fn draw(canvas: &mut Canvas, area: Rect, text: &str, colour: Color) {
    let mut pixels = Pixels::new(area);
    let across = width(text).unwrap_or(0);
    let zoom = pixels.width.checked_div(across).unwrap_or(0).min(pixels.height / 5);
    if zoom == 0 {
        let line = cut(text, area.width.into()).fg(colour).bold();
        return canvas.centre(area, area.height.saturating_sub(1) / 2, line);
    }
    let left = (pixels.width - across * zoom) / 2;
    let top = (pixels.height - 5 * zoom) / 2;
    paint(&mut pixels, text, (left, top), zoom, colour);
    pixels.draw(canvas);
}

/// How many dots wide `text` is, if the font has all of it.
pub fn width(text: &str) -> Option<i32> {
    Some(dots(text, &[])?[0].len() as i32)
}

/// Whether `text` can be large in this many `columns`, with `margin` to spare.
pub fn fits(text: &str, columns: u16, margin: i32) -> bool {
    width(text).is_some_and(|dots| dots + margin <= columns.into())
}

/// Paints `text` in pixels. Each dot is `zoom` pixels wide and high.
fn paint(pixels: &mut Pixels, text: &str, (left, top): Point, zoom: i32, colour: Color) {
    let dots = dots(text, &[]).unwrap_or_default();
    pixels.fill(|(x, y)| is_lit(&dots, zoom, (x - left, y - top)).then_some(colour));
}

/// Paints `text` with a shadow if the dots are large.
pub fn paint_raised(pixels: &mut Pixels, text: &str, (left, top): Point, zoom: i32, colour: Color) {
    paint(pixels, text, (left + zoom / 2, top + zoom / 2), zoom, SHADOW);
    paint(pixels, text, (left, top), zoom, colour);
}

fn lines(dots: &[String], zoom: i32, width: u16, colour: Color) -> Option<Vec<Line<'static>>> {
    let across = dots[0].len() as i32 * zoom;
    (across <= width.into()).then(|| half_blocks((across, 5 * zoom), |at| is_lit(dots, zoom, at), colour))
}

/// Whether a drawing of one colour has a `#` at this pixel.
pub fn is_lit(art: &[impl AsRef<[u8]>], zoom: i32, pixel: Point) -> bool {
    dot_at(art, zoom, pixel) == b'#'
}

/// A picture of one colour as lines of text, with two pixels to a character.
pub fn half_blocks(
    (width, height): Point,
    is_lit: impl Fn(Point) -> bool,
    style: impl Into<Style> + Copy,
) -> Vec<Line<'static>> {
    let cell = |x, y| [' ', '▀', '▄', '█'][usize::from(is_lit((x, y))) + 2 * usize::from(is_lit((x, y + 1)))];
    let row = |y| (0..width).map(|x| cell(x, y)).collect::<String>();
    (0..height).step_by(2).map(|y| Span::styled(row(y), style).into()).collect()
}

/// The five rows of dots of `text`. The glyphs of `preferred` take the place of the font's own.
pub fn dots(text: &str, preferred: &[(char, &'static str)]) -> Option<Vec<String>> {
    let glyph =
        |letter: char| preferred.iter().chain(&FONT).find(|glyph| glyph.0 == letter).map(|glyph| glyph.1);
    // Five dots leave no room for an accent or a stroke. But Ñ is a letter of its own, and without it "año" is rude.
    let text = Vec::from_iter(text.to_lowercase().split('ñ').map(letters::bare)).join("ñ");
    let text = text.replace('ł', "l").replace('ø', "o").replace('’', "'").replace('\u{a0}', " ");
    let glyphs: Vec<&str> = text.to_uppercase().chars().map(glyph).collect::<Option<_>>()?;
    let row = |y| Vec::from_iter(glyphs.iter().filter_map(|glyph| glyph.split(' ').nth(y))).join(".");
    Some((0..5).map(row).collect())
}
