//! A QR code, two modules to a character.

use invite::{Invite, Reach};
use qrcodegen::{QrCode, QrCodeEcc};

use super::big::half_blocks;
use crate::tui::prelude::*;

/// The quiet zone that the standard asks for, in modules.
pub const MARGIN: i32 = 4;

/// Whether an invite is worth a code. A phone cannot reach what only this computer can.
pub fn suits(invite: &Invite) -> bool {
    Reach::of(&invite.address) != Reach::ThisComputer
}

/// The code of `text` if it fits `room`, with each module `zoom` characters wide.
pub fn code(text: &str, zoom: i32, margin: i32, room: Size) -> Option<Vec<Line<'static>>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = (code.size() + 2 * margin) * zoom;
    let is_lit = |(x, y)| code.get_module(x / zoom - margin, y / zoom - margin);
    let fits = side <= room.width.into() && side <= 2 * i32::from(room.height);
    fits.then(|| half_blocks((side, side), is_lit, (BACKDROP, IVORY)))
}
