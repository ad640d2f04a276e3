//! The front door: four large cards, four small ones under them, and above them which game the ships play.

use std::time::Instant;

use protocol::Direction;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::cycle;
use crate::files::Profile;
use crate::session::{Choice, GAMES, Game, Step};
use crate::text;
use crate::tui::canvas::{Canvas, chip, cut, wrap};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{ALARM, DIM, FAINT, GOLD, IVORY, TEXT};
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::{banner, icons};

const COLUMNS: usize = 4;
/// After the cards, the focus comes to the games. A click on game `n` picks `GAME + n`.
const GAME: usize = 2 * COLUMNS;
const WIDEST: u16 = 192;
const NARROWEST: u16 = 48;

pub struct Menu {
    /// Each with what it does.
    choices: [(Choice, String); 2 * COLUMNS],
    focus: usize,
    /// The column that the focus comes back to from the games.
    column: usize,
    game: usize,
    error: Option<String>,
}

impl Menu {
    pub fn new(profile: &Profile, last: Option<Choice>) -> Self {
        let front = Choice::front(&profile.files);
        let place = |wanted| front.iter().position(|choice| *choice == wanted);
        let focus = last.and_then(place).or(place(Choice::Resume)).unwrap_or(0);
        let game = GAMES.iter().position(|game| game.rules.id == profile.rules.id).unwrap_or(0);
        let choices = front.map(|choice| (choice, choice.about(profile)));
        Self { choices, focus, column: focus % COLUMNS, game, error: None }
    }

    fn focus_on(&mut self, focus: usize) {
        self.focus = focus.min(GAME);
        if focus < GAME {
            self.column = focus % COLUMNS;
        }
    }

    fn draw_games(&self, canvas: &mut Canvas, area: Rect) {
        let tab = |(index, game): (usize, &Game)| {
            let label = match (index == self.game, self.focus == GAME) {
                (true, true) => chip(format!(" ► {} ", game.title), GOLD),
                (true, false) => chip(format!(" ● {} ", game.title), IVORY),
                (false, _) => format!(" ○ {} ", game.title).fg(DIM),
            };
            (label.into(), Command::Pick(GAME + index))
        };
        canvas.buttons(area, 0, GAMES.iter().enumerate().map(tab).collect());
        canvas.put(area, 1, Line::from(GAMES[self.game].about.fg(DIM)).centered());
    }

    /// The large cards have an icon, in whatever `words` rows of text leave over.
    fn draw_card(&self, canvas: &mut Canvas, area: Rect, index: usize, words: u16) {
        let ((choice, about), has_focus) = (&self.choices[index], index == self.focus);
        let inside = match has_focus {
            true => canvas.border(area, BorderType::Double, GOLD),
            false => canvas.frame(area, FAINT),
        };
        canvas.clickable(area, Command::Pick(index));
        let [picture, text] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(words)]).areas(inside);
        icons::draw(canvas, picture, icons::of(*choice));

        let is_roomy = words > 4;
        let title = title(*choice, inside.width, has_focus);
        let ink = match choice {
            _ if has_focus => TEXT,
            Choice::Resume => GOLD,
            _ => DIM,
        };
        canvas.put(text, is_roomy.into(), Line::from(title).centered());
        let top = if is_roomy { 3 } else { 1 };
        let rest = Rect { y: text.y + top, height: text.height.saturating_sub(top), ..text };
        canvas.lines(rest, within(about, rest, ink));
    }
}

fn title(choice: Choice, width: u16, has_focus: bool) -> Span<'static> {
    let (title, width) = (choice.title(), usize::from(width));
    // In a narrow window, the last word says enough.
    let title = if title.len() <= width { title } else { title.rsplit(' ').next().unwrap_or(title) };
    let title = format!("{:^width$}", cut(title, width));
    if has_focus { chip(title, GOLD) } else { title.fg(IVORY).bold() }
}

/// Centred, and cut where `area` ends.
fn within(text: &str, area: Rect, ink: Color) -> Vec<Line<'static>> {
    let (mut lines, rows) = (wrap(text, area.width, ink), usize::from(area.height));
    if rows > 0 && lines.len() > rows {
        let rest: Vec<String> = lines.drain(rows - 1..).map(|line| line.to_string()).collect();
        lines.push(cut(&rest.join(" "), area.width.into()).fg(ink).into());
    }
    lines.into_iter().map(Line::centered).collect()
}

impl Screen for Menu {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let go = if self.focus == GAME { keys::PICK.to("other game") } else { keys::PICK };
        vec![keys::ARROWS, keys::TAB, go, keys::QUIT, keys::HELP]
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        self.hover(press.command);
        let row = self.focus / COLUMNS;
        match press.command {
            Command::Arrow(way @ (Direction::Up | Direction::Down)) => {
                self.focus_on(cycle(row, way, 3) * COLUMNS + self.column)
            }
            Command::Arrow(_) | Command::Accept if self.focus == GAME => {
                self.game = (self.game + 1) % GAMES.len()
            }
            Command::Arrow(way) => self.focus_on(row * COLUMNS + cycle(self.column, way, COLUMNS)),
            Command::Tab(way) => self.focus_on(cycle(self.focus, way, GAME + 1)),
            Command::Pick(index @ GAME..) => self.game = index - GAME,
            Command::Accept | Command::Pick(_) => {
                return Some(Intent::Choose(self.choices.get(self.focus)?.0, self.game));
            }
            Command::Quit => return Some(Intent::Go(Step::Quit)),
            _ => {}
        }
        None
    }

    fn hover(&mut self, command: Command) {
        if let Command::Pick(index @ ..GAME) = command {
            self.focus_on(index);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let error = self.error.as_ref().map(|why| wrap(why, area.width.min(76), ALARM)).unwrap_or_default();
        let (gap, words) = match area.height {
            44.. => (1, 5),
            14.. => (0, 3),
            _ => (0, 1),
        };
        let width = area.width.clamp(NARROWEST, WIDEST) / COLUMNS as u16;
        let (small, games) = (words + 2, 2 + gap);
        let fixed = games + 2 * small + error.len() as u16;
        // The name comes first, then the icons at a whole number of times their size, and the name takes the rest.
        let spare = area.height.saturating_sub(fixed + 4 + 4 * gap);
        let zoom = (spare / icons::HEIGHT).min((width - 2) / icons::WIDTH);
        let picture = if zoom > 0 { spare.min(zoom * (icons::HEIGHT + 1)) } else { 0 };
        let area = banner::above(canvas, area, "Missile Crisis", fixed + picture);
        let place = canvas.place(area, width * COLUMNS as u16, fixed + picture);
        let heights = [games, picture + small, small, error.len() as u16];
        let [games, large, lower, bottom] = Layout::vertical(heights.map(Constraint::Length)).areas(place);

        self.draw_games(canvas, Rect { y: games.y + gap, ..games }.intersection(games));
        for index in 0..GAME {
            let row = if index < COLUMNS { large } else { lower };
            let card = Rect { x: row.x + (index % COLUMNS) as u16 * width, width, ..row };
            self.draw_card(canvas, card.intersection(row), index, words);
        }
        canvas.lines(bottom, error.into_iter().map(Line::centered));
    }

    fn help(&self) -> Vec<&'static str> {
        [GAMES[self.game].rules.rules_in_brief].into_iter().chain(text::NETWORK_HELP).collect()
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
