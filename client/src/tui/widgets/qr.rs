//! A QR code, two modules to a character.

use qrcodegen::{QrCode, QrCodeEcc};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::big::half_block;
use crate::tui::palette::{BACKDROP, IVORY};

/// The standard asks for four modules, which a window of 24 rows has no room for.
const MARGIN: i32 = 2;

/// No lines if `text` is too long for any code.
pub fn code(text: &str) -> Vec<Line<'static>> {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return Vec::new() };
    let span = || -MARGIN..code.size() + MARGIN;
    let row = |y| span().map(|x| half_block(code.get_module(x, y), code.get_module(x, y + 1))).collect();
    span().step_by(2).map(row).map(|row: String| Line::from(row.fg(BACKDROP).bg(IVORY))).collect()
}
