//! One line of text to type: a name, an invite, a server or a file.

use crossterm::event::{Event, KeyEvent, KeyModifiers};
use invite::{Address, Invite};
use protocol::Name;
use room::name;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use crate::files::Files;
use crate::session::{Plan, Transfer, typed_path};
use crate::text::pair;
use crate::text::parse::{self, invite_example};
use crate::tournament::Instruction;
use crate::tui::prelude::*;
use crate::tui::widgets::{banner, chrome};

const MAX_BYTES: usize = 400;
const FIELD_WIDTH: u16 = 44;
/// The rows that a prompt takes, with the longest error.
const ROWS: u16 = 13;

type Parse = Box<dyn Fn(&str) -> Result<Intent, String>>;

pub struct Prompt {
    title: String,
    question: String,
    example: String,
    parse: Parse,
    /// What Esc does.
    back: Intent,
    /// Answers that the arrows bring back.
    earlier: Vec<String>,
    input: Input,
    error: Option<String>,
}

impl Prompt {
    pub fn name(profile: &Profile, then: Option<Plan>) -> Self {
        let unnamed = profile.default_name();
        let current = profile.name.clone();
        let shown = current.as_ref().map(name::shown).unwrap_or_default();
        let parse = move |text: &str| {
            if let Some(plan) = then.as_ref().and_then(|plan| plan.with_pass(text)) {
                return Ok(Intent::open(plan));
            }
            let name = if text.trim().is_empty() {
                Ok(unnamed.clone())
            } else {
                parse::name(text, current.as_ref())
            };
            name.map(|name| Intent::Name(name, then.clone()))
        };
        Self::new([say!("ask-name-title"), say!("ask-name")], say!("ask-name-skip"), &shown, parse)
    }

    pub fn pair(usual: [String; 2], then: Plan) -> Self {
        let example = say!("ask-pair-skip", names = words::and(usual.iter().map(|it| name::translated(it))));
        let parse = move |text: &str| pair::parse(text, &usual).map(|it| Intent::Pair(it, then.clone()));
        Self::new([say!("ask-name-title"), say!("pair-question")], example, "", parse)
    }

    pub fn rename(player: u32, current: Name) -> Self {
        let shown = name::shown(&current);
        let parse = move |text: &str| {
            parse::name(text, Some(&current)).map(|it| Intent::Organise(Instruction::Rename(player, it)))
        };
        let words = [say!("organiser-rename"), say!("organiser-rename-question")];
        Self { back: Intent::Close, ..Self::new(words, say!("organiser-rename-tip"), &shown, parse) }
    }

    pub fn invite(plan: fn(Invite) -> Plan, typed: &str) -> Self {
        let parse = move |text: &str| Step::from_invite(text, plan).map(Intent::Go);
        let example = say!("ask-invite-example", example = invite_example());
        Self::new([say!("ask-invite-title"), say!("ask-invite")], example, typed, parse)
    }

    pub fn server(known: &[Address], then: impl Fn(Address) -> Step + 'static) -> Self {
        let parse = move |text: &str| text.parse::<Address>().map(&then).map(Intent::Go);
        let earlier: Vec<String> = known.iter().map(Address::to_string).collect();
        let last = earlier.first().cloned().unwrap_or_default();
        let example = say!("ask-server-example");
        Self { earlier, ..Self::new([say!("ask-server-title"), say!("ask-server")], example, &last, parse) }
    }

    pub fn file(transfer: Transfer, files: Files) -> Self {
        let usual = transfer.usual_file(&files);
        let parse = move |text: &str| {
            transfer.run(&files, &typed_path(text)).map(|done| Intent::Go(Step::Progress(Some(done))))
        };
        let title = if transfer == Transfer::Save { say!("ask-file-save") } else { say!("ask-file-merge") };
        let prompt = Self::new([title, transfer.question()], say!("ask-file-tip"), &usual, parse);
        Self { back: Intent::Go(Step::Progress(None)), ..prompt }
    }

    fn new<E: ToString>(
        [title, question]: [String; 2],
        example: String,
        text: &str,
        parse: impl Fn(&str) -> Result<Intent, E> + 'static,
    ) -> Self {
        Self {
            title,
            question,
            example,
            parse: Box::new(move |text| parse(text).map_err(|why| why.to_string())),
            back: Intent::Back,
            earlier: Vec::new(),
            input: text.into(),
            error: None,
        }
    }

    /// Edits the text. An edit that would make it too long is refused whole.
    fn edit(&mut self, requests: impl IntoIterator<Item = InputRequest>) {
        let mut edited = self.input.clone();
        for request in requests {
            edited.handle(request);
        }
        self.error = (edited.value().len() > MAX_BYTES).then(|| say!("ask-too-long"));
        if self.error.is_none() {
            self.input = edited;
        }
    }
}

impl Screen for Prompt {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        // Once something is typed, a question mark is text.
        offered([
            (true, keys::ENTER),
            (true, keys::GO_BACK),
            (self.earlier.len() > 1, keys::UP_DOWN.to(Label("key-other-servers"))),
            (self.input.value().is_empty(), keys::HELP),
        ])
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        match press.command {
            Command::Back => return Some(self.back.clone()),
            Command::Arrow(way) => {
                let shown = self.earlier.iter().position(|answer| answer == self.input.value());
                let next = shown.map_or(0, |place| super::cycle(place, way, self.earlier.len()));
                self.input = self.earlier.get(next)?.as_str().into();
            }
            Command::Pick(place) => self.edit([InputRequest::SetCursor(place)]),
            _ => match (self.parse)(self.input.value()) {
                Ok(intent) => return Some(intent),
                Err(why) => self.error = Some(why),
            },
        }
        None
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn type_key(&mut self, mut key: KeyEvent, _now: Instant) {
        // Terminals send Meta as Alt.
        if key.modifiers == KeyModifiers::ALT {
            key.modifiers = KeyModifiers::META;
        }
        self.edit(to_input_request(&Event::Key(key)));
    }

    fn paste(&mut self, text: &str, _now: Instant) {
        let text = protocol::printable(&text.replace(char::is_whitespace, " "));
        self.edit(text.chars().take(MAX_BYTES + 1).map(InputRequest::InsertChar));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = FIELD_WIDTH.max(area.width * 2 / 5).min(area.width.saturating_sub(4)).max(12);
        let text = self.input.value();
        let scroll = self.input.visual_scroll(usize::from(width) - 1);
        // Each place for the cursor that is in view, with its byte and its column.
        let places = text.char_indices().map(|(byte, _)| byte).chain([text.len()]).enumerate();
        let places: Vec<_> = places
            .filter_map(|(index, byte)| Some((index, byte, text[..byte].width().checked_sub(scroll)? as u16)))
            .take_while(|(.., column)| *column < width)
            .collect();
        let field =
            fit(&protocol::printable(&text[places.first().map_or(0, |place| place.1)..]), width.into());
        let rule = "─".repeat(usize::from(width) + 2);
        let mut column = Column::new(area.width);
        column.line(self.question.clone().bold()).gap().line(format!("╭{rule}╮").fg(GOLD));
        column.line("│".fg(GOLD) + format!(" {field} ").bg(PANEL).bold() + "│".fg(GOLD));
        column.line(format!("╰{rule}╯").fg(GOLD)).lines(in_rows(wrap(&self.example, area.width, DIM), 2));
        column.buttons(vec![button(say!("ask-done"), Command::Accept)]).gap();
        column.lines(chrome::error(self.error.as_deref(), area.width));
        let area = banner::above(canvas, area, &self.title, ROWS);
        let place = column.draw(canvas, area);
        let field = columns_of(row_of(place, 3), place.width.saturating_sub(width) / 2, width);
        for (index, _, column) in places {
            canvas.clickable(columns_of(field, column, width), Command::Pick(index));
        }
        let cursor = self.input.visual_cursor().saturating_sub(scroll) as u16;
        canvas.cursor = Some(Position::new(field.x + cursor, field.y));
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
