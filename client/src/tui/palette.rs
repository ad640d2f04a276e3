//! Colours by role. Screens paint in full colour, and the finished picture is reduced to what the terminal
//! can show. The backdrop is painted too, so a light terminal looks like a dark one.

use protocol::Seat;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

/// Makes a constant of each colour, and the table of their stand-ins among 256 colours and among 16.
macro_rules! colours {
    ($($name:ident = $rgb:literal, $of_256:literal, $of_16:ident;)*) => {
        $(pub const $name: Color = Color::from_u32($rgb);)*
        const FALLBACKS: &[(Color, u8, Color)] = &[$(($name, $of_256, Color::$of_16)),*];
    };
}

colours! {
    BACKDROP = 0x0b1220, 233, Black;
    PANEL = 0x162238, 235, Black;
    TEXT = 0xe2e8f2, 254, White;
    DIM = 0x8c9bb4, 246, Gray;
    FAINT = 0x52617c, 240, DarkGray;
    GOLD = 0xffd05c, 221, LightYellow;
    GOOD = 0x8fdc8a, 114, LightGreen;
    ALARM = 0xff6b81, 204, LightRed;
    IVORY = 0xf2ecdc, 230, White;
    SHADOW = 0x0a1a2e, 232, Black;
    DEPTHS = 0x0e3a6c, 24, Blue;
    EMBER = 0xb8323c, 124, Red;
    PINE = 0x224e3a, 65, Green;
    SEA = 0x14508c, 25, Blue;
    LIGHT_SEA = 0x1b61a4, 26, Blue;
    WAVE = 0x3079b8, 32, LightBlue;
    SHALLOWS = 0x2680b4, 31, Blue;
    SURF = 0x7cc4dc, 116, Cyan;
    FOAM = 0xc4e4f4, 195, White;
    SAND = 0xd2c096, 187, Yellow;
    GRASS = 0x5a9450, 71, Green;
    LAND = 0x356c48, 65, Green;
    FOREST = 0x2b5c42, 65, Green;
    NIGHT = 0x141c3c, 233, Black;
    TWILIGHT = 0x262856, 17, Black;
    DUSK = 0x4c386c, 54, Black;
    SUNSET = 0x8c4c74, 96, Black;
    CORAL = 0xff9466, 209, LightRed;
    MINT = 0x6ee2d6, 86, LightCyan;
    CORAL_DECK = 0x9c4634, 130, Red;
    MINT_DECK = 0x1c7478, 30, Cyan;
    CORAL_WAKE = 0x6488b8, 68, Blue;
    MINT_WAKE = 0x3c90bc, 38, Blue;
    BLUE = 0x72b4ff, 75, LightBlue;
    VIOLET = 0xc9a0ff, 183, LightMagenta;
    ORANGE = 0xff9a5c, 209, LightCyan;
    CYAN = 0x6ee2e2, 86, White;
    PINK = 0xffb3de, 218, Magenta;
    BRONZE = 0xc8a878, 180, Yellow;
    PEARL = 0xf2f0e4, 230, Cyan;
}

/// The sky at dusk, from overhead down to the horizon.
pub const SKY: [Color; 5] = [BACKDROP, NIGHT, TWILIGHT, DUSK, SUNSET];
/// The colours of Mastermind's numbers, 1 to 10. The first seven differ even among the console's eight backgrounds.
pub const PEGS: [Color; 10] = [ALARM, GOLD, GOOD, BLUE, VIOLET, ORANGE, CYAN, PINK, BRONZE, PEARL];

pub fn player(seat: Seat) -> Color {
    [CORAL, MINT][seat]
}

/// A darker shade of the player's colour.
pub fn deck(seat: Seat) -> Color {
    [CORAL_DECK, MINT_DECK][seat]
}

pub fn wake(seat: Seat) -> Color {
    [CORAL_WAKE, MINT_WAKE][seat]
}

/// What the Linux console's font lacks, and its stand-in there.
#[rustfmt::skip]
const CONSOLE_GLYPHS: [(&str, &str); 9] =
    [("╭", "┌"), ("╮", "┐"), ("╰", "└"), ("╯", "┘"), ("●", "•"), ("○", "o"), ("★", "*"), ("…", "."), ("’", "'")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub colours: Colours,
    pub is_console: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    All,
    Indexed,
    Sixteen,
    None,
}

impl Palette {
    pub fn detect() -> Self {
        Self::of(|name| std::env::var(name).unwrap_or_default())
    }

    fn of(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        let is_console = term == "linux" || is_dec;
        let colours = match variable("COLORTERM").as_str() {
            _ if !variable("NO_COLOR").is_empty() => Colours::None,
            _ if is_console => Colours::Sixteen,
            "truecolor" | "24bit" => Colours::All,
            _ if cfg!(windows) || term.starts_with("vte") || term.ends_with("-direct") => Colours::All,
            _ => Colours::Indexed,
        };
        Self { colours, is_console }
    }

    pub fn has_pictures(self) -> bool {
        matches!(self.colours, Colours::All | Colours::Indexed)
    }

    pub fn reduce(self, picture: &mut Buffer) {
        for cell in &mut picture.content {
            match self.colours {
                // Dark print on a bright patch keeps its patch. So does a cell whose two pixels are alike.
                Colours::None if [BACKDROP, cell.bg].contains(&cell.fg) => {
                    cell.modifier |= Modifier::REVERSED
                }
                // On the console, bold black is grey.
                Colours::Sixteen if cell.fg == BACKDROP => cell.modifier -= Modifier::BOLD,
                _ => {}
            }
            cell.fg = self.nearest(cell.fg);
            cell.bg = self.nearest(cell.bg);
            if self.is_console
                && let Some((_, stand_in)) = CONSOLE_GLYPHS.iter().find(|it| it.0 == cell.symbol())
            {
                cell.set_symbol(stand_in);
            }
        }
    }

    fn nearest(self, colour: Color) -> Color {
        match (self.colours, FALLBACKS.iter().find(|row| row.0 == colour)) {
            (Colours::All, _) => colour,
            (Colours::Indexed, Some(row)) => Color::Indexed(row.1),
            (Colours::Indexed, None) => index_of(colour).map_or(Color::Reset, Color::Indexed),
            (Colours::Sixteen, Some(row)) => row.2,
            _ => Color::Reset,
        }
    }
}

/// The number of a colour that is exactly one of a terminal's 256.
fn index_of(colour: Color) -> Option<u8> {
    let Color::Rgb(red, green, blue) = colour else { return None };
    let step = |part| [0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff].iter().position(|&it| it == part);
    u8::try_from(16 + 36 * step(red)? + 6 * step(green)? + step(blue)?).ok()
}

#[test]
fn every_ink_of_a_face_is_among_256_colours() {
    assert_eq!(index_of(Color::from_u32(0xffd700)), Some(220));
    assert!(captain::face::INKS.iter().all(|ink| index_of(Color::from_u32(ink.1)).is_some()));
}

#[test]
fn every_peg_has_a_colour_of_its_own() {
    for colours in [Colours::All, Colours::Indexed, Colours::Sixteen] {
        let shown = PEGS.map(|peg| Palette { colours, is_console: false }.nearest(peg));
        assert_eq!(std::collections::HashSet::from(shown).len(), PEGS.len(), "{colours:?}");
    }
}

#[test]
fn the_console_keeps_accents_and_gets_a_plain_apostrophe() {
    let mut picture = Buffer::with_lines(["¿Año? ¡Sí! « l’île »"]);
    Palette { colours: Colours::Sixteen, is_console: true }.reduce(&mut picture);
    assert_eq!(picture, Buffer::with_lines(["¿Año? ¡Sí! « l'île »"]));
}

#[test]
fn only_real_consoles_are_held_to_sixteen_colours() {
    let of = |term: &str| Palette::of(|name| if name == "TERM" { term.into() } else { String::new() });
    for term in ["vte-256color", "vte", "xterm-direct"] {
        assert_eq!(of(term), Palette { colours: Colours::All, is_console: false }, "{term}");
    }
    for term in ["linux", "vt100", "vt220"] {
        assert_eq!(of(term), Palette { colours: Colours::Sixteen, is_console: true }, "{term}");
    }
}
