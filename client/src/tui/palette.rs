//! Colours by role. Screens paint in full colour, and the finished picture is reduced to what the terminal
//! can show. The backdrop is painted too, so a light terminal looks like a dark one.

use protocol::Seat;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

pub const BACKDROP: Color = Color::from_u32(0x0b1220);
pub const PANEL: Color = Color::from_u32(0x162238);
pub const TEXT: Color = Color::from_u32(0xe2e8f2);
pub const DIM: Color = Color::from_u32(0x8c9bb4);
pub const FAINT: Color = Color::from_u32(0x52617c);
pub const GOLD: Color = Color::from_u32(0xffd05c);
pub const GOOD: Color = Color::from_u32(0x8fdc8a);
pub const ALARM: Color = Color::from_u32(0xff6b81);
pub const IVORY: Color = Color::from_u32(0xf2ecdc);
pub const SHADOW: Color = Color::from_u32(0x0a1a2e);
pub const DEPTHS: Color = Color::from_u32(0x0e3a6c);
pub const SEA: [Color; 2] = [Color::from_u32(0x14508c), Color::from_u32(0x1b61a4)];
pub const WAVE: Color = Color::from_u32(0x3079b8);
pub const SHALLOWS: Color = Color::from_u32(0x2680b4);
pub const SURF: Color = Color::from_u32(0x7cc4dc);
pub const FOAM: Color = Color::from_u32(0xc4e4f4);
pub const EMBER: Color = Color::from_u32(0xb8323c);
pub const SAND: Color = Color::from_u32(0xd2c096);
pub const GRASS: Color = Color::from_u32(0x5a9450);
pub const LAND: Color = Color::from_u32(0x356c48);
pub const FOREST: Color = Color::from_u32(0x2b5c42);
pub const PINE: Color = Color::from_u32(0x224e3a);
/// The sky at dusk, from overhead down to the horizon.
pub const SKY: [Color; 5] = [
    BACKDROP,
    Color::from_u32(0x141c3c),
    Color::from_u32(0x262856),
    Color::from_u32(0x4c386c),
    Color::from_u32(0x8c4c74),
];
const PLAYERS: [Color; 2] = [Color::from_u32(0xff9466), Color::from_u32(0x6ee2d6)];
const DECKS: [Color; 2] = [Color::from_u32(0x9c4634), Color::from_u32(0x1c7478)];
const WAKES: [Color; 2] = [Color::from_u32(0x6488b8), Color::from_u32(0x3c90bc)];
/// The colours of Mastermind's numbers, 1 to 10. The first seven differ even among the console's eight backgrounds.
pub const PEGS: [Color; 10] = [
    ALARM,
    GOLD,
    GOOD,
    Color::from_u32(0x72b4ff),
    Color::from_u32(0xc9a0ff),
    Color::from_u32(0xff9a5c),
    Color::from_u32(0x6ee2e2),
    Color::from_u32(0xffb3de),
    Color::from_u32(0xc8a878),
    Color::from_u32(0xf2f0e4),
];

pub fn player(seat: Seat) -> Color {
    PLAYERS[seat]
}

/// A darker shade of the player's colour.
pub fn deck(seat: Seat) -> Color {
    DECKS[seat]
}

pub fn wake(seat: Seat) -> Color {
    WAKES[seat]
}

/// Each colour, with its stand-ins among 256 colours and among 16.
const FALLBACKS: &[(Color, u8, Color)] = &[
    (BACKDROP, 233, Color::Black),
    (PANEL, 235, Color::Black),
    (TEXT, 254, Color::White),
    (DIM, 246, Color::Gray),
    (FAINT, 240, Color::DarkGray),
    (GOLD, 221, Color::LightYellow),
    (GOOD, 114, Color::LightGreen),
    (ALARM, 204, Color::LightRed),
    (IVORY, 230, Color::White),
    (SHADOW, 232, Color::Black),
    (DEPTHS, 24, Color::Blue),
    (EMBER, 124, Color::Red),
    (PINE, 65, Color::Green),
    (SEA[0], 25, Color::Blue),
    (SEA[1], 26, Color::Blue),
    (WAVE, 32, Color::LightBlue),
    (SHALLOWS, 31, Color::Blue),
    (SURF, 116, Color::Cyan),
    (FOAM, 195, Color::White),
    (SAND, 187, Color::Yellow),
    (GRASS, 71, Color::Green),
    (LAND, 65, Color::Green),
    (FOREST, 65, Color::Green),
    (SKY[1], 233, Color::Black),
    (SKY[2], 17, Color::Black),
    (SKY[3], 54, Color::Black),
    (SKY[4], 96, Color::Black),
    (PLAYERS[0], 209, Color::LightRed),
    (PLAYERS[1], 86, Color::LightCyan),
    (DECKS[0], 130, Color::Red),
    (DECKS[1], 30, Color::Cyan),
    (WAKES[0], 68, Color::Blue),
    (WAKES[1], 38, Color::Blue),
    (PEGS[3], 75, Color::LightBlue),
    (PEGS[4], 183, Color::LightMagenta),
    (PEGS[5], 209, Color::LightCyan),
    (PEGS[6], 86, Color::White),
    (PEGS[7], 218, Color::Magenta),
    (PEGS[8], 180, Color::Yellow),
    (PEGS[9], 230, Color::Cyan),
];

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
                // Dark print on a bright patch keeps its patch.
                Colours::None if cell.fg == BACKDROP => cell.modifier |= Modifier::REVERSED,
                // So does a cell whose two pixels are alike.
                Colours::None if cell.fg == cell.bg => cell.modifier |= Modifier::REVERSED,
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
