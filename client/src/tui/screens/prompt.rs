//! One line of text to type: a name, an invite or a server.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use link::{Address, Invite};
use protocol::Name;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::session::{Plan, Step};
use crate::tui::canvas::{Canvas, blank, fit, wrap};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{DIM, GOLD, PANEL};
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::chrome;

const MAX_BYTES: usize = 400;
const FIELD_WIDTH: u16 = 44;

type Parse = Box<dyn Fn(&str) -> Result<Intent, String>>;

pub struct Prompt {
    question: &'static str,
    example: &'static str,
    parse: Parse,
    /// Answers that the arrows bring back.
    earlier: Vec<String>,
    before_cursor: String,
    after_cursor: String,
    error: Option<String>,
}

impl Prompt {
    pub fn name(current: Option<&Name>, then: Option<Plan>) -> Self {
        let parse = move |text: &str| {
            let name = if text.trim().is_empty() {
                Ok(room::name::unnamed(rand::random()))
            } else {
                room::name::parse(text)
            };
            name.map(|name| Intent::Name(name, then.clone())).map_err(|why| why.to_string())
        };
        Self::new(
            "What is your name?",
            "Or just press Enter, and be a Sailor.",
            current.map_or("", Name::as_str),
            Box::new(parse),
        )
    }

    pub fn invite(plan: fn(Invite) -> Plan, typed: &str) -> Self {
        let parse =
            move |text: &str| Step::from_invite(text, plan).map(Intent::Go).map_err(|why| why.to_string());
        Self::new(
            "Type the invite",
            "The host's screen shows it, like 192.168.1.5/KQ7M2X",
            typed,
            Box::new(parse),
        )
    }

    pub fn server(known: &[Address], then: impl Fn(Address) -> Step + 'static) -> Self {
        let parse = move |text: &str| {
            text.parse::<Address>().map(&then).map(Intent::Go).map_err(|why| why.to_string())
        };
        let earlier: Vec<String> = known.iter().map(Address::to_string).collect();
        let last = earlier.first().cloned().unwrap_or_default();
        Self {
            earlier,
            ..Self::new("Which server?", "Its address, like games.example.org", &last, Box::new(parse))
        }
    }

    fn new(question: &'static str, example: &'static str, text: &str, parse: Parse) -> Self {
        Self {
            question,
            example,
            parse,
            earlier: Vec::new(),
            before_cursor: text.into(),
            after_cursor: String::new(),
            error: None,
        }
    }

    fn text(&self) -> String {
        format!("{}{}", self.before_cursor, self.after_cursor)
    }
}

impl Screen for Prompt {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        // Once something is typed, a question mark is text.
        [keys::ENTER, keys::BACK]
            .into_iter()
            .chain((self.earlier.len() > 1).then_some(keys::UP_DOWN.to("other servers")))
            .chain(self.text().is_empty().then_some(keys::HELP))
            .collect()
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        if press.command == Command::Back {
            return Some(Intent::Go(Step::Menu));
        }
        if let Command::Arrow(way) = press.command {
            let shown = self.earlier.iter().position(|answer| *answer == self.text());
            let next = shown.map_or(0, |place| super::cycle(place, way, self.earlier.len()));
            (self.before_cursor, self.after_cursor) = (self.earlier.get(next)?.clone(), String::new());
            return None;
        }
        let parsed = (self.parse)(&self.text());
        self.error = parsed.as_ref().err().cloned();
        parsed.ok()
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn type_key(&mut self, key: KeyEvent, now: Instant) {
        let (before, after) = (&mut self.before_cursor, &mut self.after_cursor);
        let first_after = |after: &mut String| (!after.is_empty()).then(|| after.remove(0));
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('u'), true) => before.clear(),
            (KeyCode::Backspace, _) => drop(before.pop()),
            (KeyCode::Delete, _) => drop(first_after(after)),
            (KeyCode::Left, _) => before.pop().into_iter().for_each(|letter| after.insert(0, letter)),
            (KeyCode::Right, _) => before.extend(first_after(after)),
            (KeyCode::Home, _) => after.insert_str(0, &std::mem::take(before)),
            (KeyCode::End, _) => before.push_str(&std::mem::take(after)),
            (KeyCode::Char(letter), false) => self.paste(&letter.to_string(), now),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, _now: Instant) {
        let is_too_long = self.text().len() + text.len() > MAX_BYTES;
        self.error = is_too_long.then(|| "That is too long to fit here.".into());
        if !is_too_long {
            self.before_cursor += &protocol::printable(&text.replace(char::is_whitespace, " "));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = FIELD_WIDTH.min(area.width.saturating_sub(4)).max(12);
        let mut starts = self.before_cursor.char_indices().map(|(start, _)| &self.before_cursor[start..]);
        let before = starts.find(|shown| shown.width() < width.into()).unwrap_or_default();
        let field = fit(&format!("{before}{}", self.after_cursor), width.into());
        let rule = "─".repeat(usize::from(width) + 2);
        let mut lines = vec![
            Line::from(self.question.bold()),
            blank(),
            Line::from(format!("╭{rule}╮").fg(GOLD)),
            Line::from_iter(["│".fg(GOLD), format!(" {field} ").bg(PANEL).bold(), "│".fg(GOLD)]),
            Line::from(format!("╰{rule}╯").fg(GOLD)),
        ];
        lines.extend(wrap(self.example, area.width, DIM).into_iter().chain([blank()]));
        lines.extend(chrome::error(self.error.as_deref(), area.width));
        let place = canvas.column(area, lines);
        let left = place.x + place.width.saturating_sub(width + 4) / 2 + 2;
        canvas.cursor = Some(Position::new(left + before.width() as u16, place.y + 3));
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
