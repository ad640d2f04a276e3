use std::time::Instant;

use protocol::{Direction, Name, Seat};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::session::{Choice, Step};
use crate::tui::canvas::{Canvas, blank, item, wrap};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{ALARM, DIM, GOLD, IVORY, LAND, WATER, WAVE};
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::board::carrier;

const SEA_WIDTH: u16 = 62;

pub struct Menu {
    choices: Vec<Choice>,
    selected: usize,
    name: Option<Name>,
    error: Option<String>,
}

impl Menu {
    pub fn new(choices: Vec<Choice>, name: Option<Name>) -> Self {
        Self { choices, selected: 0, name, error: None }
    }

    fn choice(&self) -> Option<Choice> {
        self.choices.get(self.selected).copied()
    }
}

impl Screen for Menu {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        vec![keys::UP_DOWN, keys::PICK, keys::QUIT, keys::HELP]
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        match press.command {
            Command::Arrow(Direction::Left | Direction::Right) => {
                let rows = self.choices.len().div_ceil(2);
                self.selected = self
                    .selected
                    .checked_sub(rows)
                    .unwrap_or((self.selected + rows).min(self.choices.len() - 1));
            }
            Command::Arrow(way) => self.selected = super::cycle(self.selected, way, self.choices.len()),
            Command::Accept => return self.choice().map(Intent::Choose),
            Command::Quit => return Some(Intent::Go(Step::Quit)),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let cell = |choice: Option<&Choice>| {
            item(choice.map_or("", |it| it.title()), 20, choice.copied() == self.choice())
        };
        let height = self.choices.len().div_ceil(2);
        let row = |row| {
            cell(self.choices.get(row))
                .into_iter()
                .chain(cell(self.choices.get(row + height)))
                .collect::<Line>()
        };
        let about = match (self.choice(), &self.name) {
            (Some(Choice::Name), Some(name)) => format!("Others see you as {name}."),
            (choice, _) => choice.map_or("", Choice::about).into(),
        };
        let width = area.width.min(76);
        let mut below =
            self.error.as_ref().map_or_else(|| wrap(&about, width, DIM), |why| wrap(why, width, ALARM));
        below.resize(below.len().max(2), blank());

        // The pictures give way, one after another, as the window shrinks.
        let spare = usize::from(area.height).saturating_sub(height + below.len() + 2);
        let scale = if spare >= 16 { Scale::Full } else { Scale::Half };
        let mut lines = big::text("Missile Crisis", scale, if spare >= 3 { area.width } else { 0 }, IVORY);
        if spare >= 8 && area.width >= SEA_WIDTH {
            lines.extend((spare >= 9).then(blank).into_iter().chain(sea()));
        }
        lines.push(blank());
        lines.extend((0..height).map(row).chain([blank()]).chain(below));
        canvas.column(area, lines);
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}

/// Two carriers heading for the strait.
fn sea() -> Vec<Line<'static>> {
    let [left, right] = Seat::BOTH.map(|seat| carrier(seat, 5));
    let shores = [("", ""), ("▄▄  ", "  ▄▄▄"), ("▄█████▄ ", " ▄██████▄"), ("▄█████████", "██████████▄")];
    let ships = left.into_iter().zip(right).zip(shores).enumerate();
    let mut lines: Vec<Line> = ships
        .map(|(row, ((left, right), (west, east)))| {
            let mut line = Line::from("  ");
            line.extend(left);
            let star = if row == 2 { "  ★  " } else { "     " };
            line.extend([format!("{west:>16}").fg(LAND), star.fg(GOLD), format!("{east:<17}").fg(LAND)]);
            line.extend(right.into_iter().chain(["  ".into()]));
            line
        })
        .collect();
    let waves: String = "~~  ~   ".chars().cycle().take(SEA_WIDTH.into()).collect();
    lines.push(Line::from(waves.fg(WAVE).bg(WATER[0])));
    lines
}
