//! A private link. It takes the whole window, as its QR code needs all of 24 rows, and is red so that it is not taken
//! for an invite.

use invite::Reach;

use super::qr;
use crate::text::moving::SecretLink;
use crate::tui::prelude::*;

const LEAST_TEXT_WIDTH: u16 = 26;
const MOST_TEXT_WIDTH: u16 = 50;
const GAP: u16 = 2;

pub struct SecretView {
    secret: Box<SecretLink>,
    /// Whether the link is shown as text, in place of its QR code.
    shows_text: bool,
    is_copied: bool,
}

impl SecretView {
    pub fn new(secret: Box<SecretLink>) -> Self {
        Self { shows_text: secret.reach == Reach::ThisComputer, secret, is_copied: false }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let other = if self.shows_text { Label("key-qr-code") } else { Label("key-link-as-text") };
        offered([
            (true, keys::COPY),
            // A phone cannot reach what only this computer can.
            (self.secret.reach != Reach::ThisComputer, bind("L", other, Command::List)),
            (true, keys::BACK.to(Label("key-hide-it"))),
        ])
    }

    /// Acts on a press, and gives the link if that is to be copied.
    pub fn press(&mut self, press: Press) -> Option<String> {
        self.shows_text ^= press.command == Command::List && !press.is_bounce;
        self.is_copied = press.command == Command::Copy;
        self.is_copied.then(|| self.secret.link.clone())
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, is_on_the_clock: bool) {
        let SecretLink { title, pass, about, link, .. } = &*self.secret;
        let room = Size::new(area.width.saturating_sub(LEAST_TEXT_WIDTH + GAP), area.height);
        // The quiet zone gives way down to one module, with which the code can still be read.
        let largest = || (1..=qr::MARGIN).rev().find_map(|margin| qr::code(link, 1, margin, room));
        let code = if self.shows_text { None } else { largest() };
        if let Some(code) = &code {
            let widths = [widest(code), (area.width - widest(code) - GAP).min(MOST_TEXT_WIDTH)];
            let [left, right] = Layout::horizontal(widths).spacing(GAP).flex(Flex::Center).areas(area);
            canvas.lines_in_middle(left, code.clone());
            area = right;
        }
        let mut column = Column::new(area.width);
        column.text(title, chip("", ALARM).style).gap();
        if let Some(pass) = pass {
            column.line(chip(format!("  {pass}  "), IVORY)).gap();
        }
        if code.is_none() {
            column.link(link).gap();
        }
        column.texts(about.first(), ALARM).texts(about.iter().skip(1), TEXT).gap();
        let note = match code {
            _ if is_on_the_clock => say!("moving-clock-running"),
            _ if self.is_copied => text::LINK_COPIED.into(),
            None if !self.shows_text => say!("moving-code-too-big"),
            _ => String::new(),
        };
        // The note has its rows even while it is empty, so that nothing moves under the pointer.
        column.lines(in_rows(wrap(note, area.width, GOLD), 3));
        for binding in self.bindings() {
            let label = binding.name().bold() + format!(" {}", binding.hint).fg(DIM);
            column.button(label, binding.click().unwrap_or(Command::Dismiss));
        }
        column.draw(canvas, area);
    }
}
