//! A private link. It takes the whole window, as its QR code needs all of 24 rows, and is red so that it is not taken
//! for an invite.

use invite::Reach;

use super::qr;
use crate::text::moving::Secret;
use crate::tui::prelude::*;

const LEAST_TEXT_WIDTH: u16 = 26;
const MOST_TEXT_WIDTH: u16 = 50;
const GAP: u16 = 2;

pub struct SecretView {
    pub secret: Box<Secret>,
    /// Whether the link is shown as text, in place of its QR code.
    pub shows_text: bool,
    pub is_copied: bool,
}

impl SecretView {
    pub fn new(secret: Box<Secret>) -> Self {
        Self { shows_text: secret.reach == Reach::ThisComputer, secret, is_copied: false }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let hint = if self.shows_text { Label("key-qr-code") } else { Label("key-link-as-text") };
        let other = letter("L", hint, Command::List);
        // A phone cannot reach what only this computer can.
        let other = (self.secret.reach != Reach::ThisComputer).then_some(other);
        [keys::COPY].into_iter().chain(other).chain([keys::BACK.to(Label("key-hide-it"))]).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, is_on_the_clock: bool) {
        let link = &self.secret.link;
        let room = Size::new(whole.width.saturating_sub(LEAST_TEXT_WIDTH + GAP), whole.height);
        let code = if self.shows_text { None } else { qr::within(link, room) };
        let note = match code {
            _ if is_on_the_clock => say!("moving-clock-running"),
            _ if self.is_copied => text::LINK_COPIED.into(),
            None if !self.shows_text => say!("moving-code-too-big"),
            _ => String::new(),
        };
        let place = match code {
            Some(code) => {
                let code_width = code.first().map_or(0, Line::width) as u16;
                let text_width = (whole.width - code_width - GAP).min(MOST_TEXT_WIDTH);
                let sides = Layout::horizontal([code_width, text_width]).spacing(GAP).flex(Flex::Center);
                let [left, right] = sides.areas(whole);
                canvas.column(left, code);
                canvas.column(right, self.words(right.width, Vec::new(), &note))
            }
            None => {
                // The link runs from edge to edge, so that selecting it takes nothing else.
                let letters: Vec<char> = link.chars().collect();
                let row = |part| Line::from(String::from_iter(part).bold()).left_aligned();
                let rows = letters.chunks(whole.width.max(1).into()).map(row).chain([blank()]).collect();
                canvas.column(whole, self.words(whole.width, rows, &note))
            }
        };
        let bindings = self.bindings();
        let first_row = place.height.saturating_sub(bindings.len() as u16);
        for (row, binding) in (first_row..).zip(bindings) {
            let label = binding.name().bold() + format!(" {}", binding.hint).fg(DIM);
            canvas.buttons(place, row, Vec::from_iter(binding.click().map(|command| (label, command))));
        }
    }

    /// The words around `link`, with a blank row at the end for each key.
    fn words(&self, width: u16, link: Vec<Line<'static>>, note: &str) -> Vec<Line<'static>> {
        let Secret { title, pass, about, .. } = &*self.secret;
        let mut lines = wrap(title, width, chip("", ALARM).style);
        lines.push(blank());
        lines.extend(pass.iter().flat_map(|pass| [chip(format!("  {pass}  "), IVORY).into(), blank()]));
        lines.extend(link);
        for (index, words) in about.iter().enumerate() {
            lines.extend(wrap(words, width, if index == 0 { ALARM } else { TEXT }));
        }
        // The note has its rows even while it is empty, so that nothing moves under the pointer.
        let mut note = wrap(note, width, GOLD);
        note.resize(3 + self.bindings().len(), blank());
        [lines, vec![blank()], note].concat()
    }
}
