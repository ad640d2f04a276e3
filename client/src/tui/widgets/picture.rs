//! The menu's pictures of the two games, two pixels to a character.

use protocol::Seat;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::tui::palette::{self, ALARM, GOLD, GRASS, IVORY, LAND, WATER};

pub type Picture = [&'static str; 10];

pub const ISLANDS: Picture = [
    "              . . .        gg     ",
    "          . .       .     g##g    ",
    "        .            x x   ##     ",
    "    a  .     ggg      x           ",
    "   aaa     gg###g    x x     b    ",
    "aaaaaaaa   #######          bbb   ",
    " aaaaaa     ####   *     bbbbbbbb ",
    "                  ***     bbbbbb  ",
    "     ggg           *   gg         ",
    "    g####g            g###g       ",
];

pub const CLASSIC: Picture = [
    "      g####################g      ",
    "        g################g        ",
    "           g##########g           ",
    "     a        g####g        b     ",
    "    aaa                    bbb    ",
    " aaaaaaaa       **       bbbbbbbb ",
    "  aaaaaa                  bbbbbb  ",
    "              g####g              ",
    "           g##########g           ",
    "        g################g        ",
];

pub fn lines(picture: &Picture) -> Vec<Line<'static>> {
    let row = |[upper, lower]: &[&str; 2]| upper.chars().zip(lower.chars()).map(cell).collect();
    picture.as_chunks().0.iter().map(row).collect()
}

/// Water is left to the background, so that the shapes show without colour too.
fn cell((upper, lower): (char, char)) -> Span<'static> {
    match (colour(upper), colour(lower)) {
        (None, None) => " ".bg(WATER[0]),
        (None, Some(lower)) => "▄".fg(lower).bg(WATER[0]),
        (Some(upper), Some(lower)) if upper == lower => "█".fg(upper).bg(upper),
        (Some(upper), lower) => "▀".fg(upper).bg(lower.unwrap_or(WATER[0])),
    }
}

fn colour(pixel: char) -> Option<Color> {
    Some(match pixel {
        'a' => palette::player(Seat::A),
        'b' => palette::player(Seat::B),
        '#' => LAND,
        'g' => GRASS,
        '*' => GOLD,
        'x' => ALARM,
        '.' => IVORY,
        _ => return None,
    })
}
