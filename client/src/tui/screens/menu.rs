//! The main menu: four large cards, four small ones under them, and above them the choice of rules.

use ratatui::widgets::BorderType;

use super::cycle;
use crate::session::{GAMES, MenuGame};
use crate::tui::prelude::*;
use crate::tui::widgets::{banner, icons};

const COLUMNS: usize = 4;
/// The place of the games in the order of focus, after the cards. A click on game `n` picks `GAME + n`.
const GAME: usize = 2 * COLUMNS;
const WIDEST: u16 = 192;
const NARROWEST: u16 = 48;
/// The least width at which a card says more than its title.
const ABOUT_WIDTH: u16 = 17;

pub struct Menu {
    /// Each choice, with its title and what it does.
    choices: [(Choice, [String; 2]); 2 * COLUMNS],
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
        let choices = front.map(|choice| (choice, choice.card(profile)));
        Self { choices, focus, column: focus % COLUMNS, game, error: None }
    }

    fn focus_on(&mut self, focus: usize) {
        self.focus = focus.min(GAME);
        if focus < GAME {
            self.column = focus % COLUMNS;
        }
    }

    fn draw_games(&self, canvas: &mut Canvas, area: Rect) {
        let tab = |(index, game): (usize, &MenuGame)| {
            let label = match (index == self.game, self.focus == GAME) {
                (true, true) => chip(format!(" ► {} ", game.title), GOLD),
                (true, false) => chip(format!(" ● {} ", game.title), IVORY),
                (false, _) => format!(" ○ {} ", game.title).fg(DIM),
            };
            (label.into(), Command::Pick(GAME + index))
        };
        canvas.buttons(area, 0, GAMES.iter().enumerate().map(tab).collect());
        canvas.centre(area, 1, GAMES[self.game].about.to_string().fg(DIM));
    }

    /// The rows that the wordiest card takes. That of a saved game ends in a name, which may be cut.
    fn rows_of_words(&self, width: u16) -> u16 {
        let cards = self.choices.iter().filter(|(choice, _)| *choice != Choice::Resume);
        let rows = cards.map(|(_, card)| card.iter().map(|it| wrap(it, width, TEXT).len() as u16).sum());
        rows.fold(3, u16::max)
    }

    /// Draws a card. A large one has an icon, in whatever its `words` rows of text leave over.
    fn draw_card(&self, canvas: &mut Canvas, area: Rect, index: usize, words: u16, has_gaps: bool) {
        let (choice, [title, about]) = &self.choices[index];
        let has_focus = index == self.focus;
        let (kind, colour) =
            if has_focus { (BorderType::Double, GOLD) } else { (BorderType::Rounded, FAINT) };
        let mut inside = canvas.border(area, kind, colour);
        canvas.clickable(area, Command::Pick(index));
        let text = take_foot(&mut inside, words);
        icons::draw(canvas, inside, icons::of(*choice), Seat::A);

        let mut column = Column::new(inside.width);
        let gap = vec![blank(); has_gaps.into()];
        let title = wrap(title, inside.width, IVORY).into_iter().map(|line| {
            let line = format!("{:^1$}", line.to_string(), inside.width.into());
            if has_focus { chip(line, GOLD) } else { line.fg(IVORY).bold() }
        });
        column.lines(gap.clone()).lines(title).lines(gap);
        let ink = match choice {
            _ if has_focus => TEXT,
            Choice::Resume => GOLD,
            _ => DIM,
        };
        if inside.width >= ABOUT_WIDTH {
            column.lines(within(about, inside.width, words.saturating_sub(column.height()), ink));
        }
        canvas.centred_lines(text, column.lines);
    }
}

/// `text`, wrapped and cut to this many rows.
fn within(text: &str, width: u16, rows: u16, ink: Color) -> Vec<Line<'static>> {
    let mut lines = wrap(text, width, ink);
    let rows = usize::from(rows.max(1));
    if lines.len() > rows {
        let rest: Vec<String> = lines.drain(rows - 1..).map(|line| line.to_string()).collect();
        lines.push(cut(&rest.join(" "), width.into()).fg(ink).into());
    }
    lines
}

impl Screen for Menu {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let go = if self.focus == GAME { keys::PICK.to(Label("key-other-game")) } else { keys::PICK };
        vec![keys::ARROWS, keys::TAB, go]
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
        let width = area.width.clamp(NARROWEST, WIDEST) / COLUMNS as u16;
        let gap = u16::from(area.height >= 44);
        let words = match area.height {
            _ if width < ABOUT_WIDTH + 2 => 2 + 2 * gap,
            ..14 => 2,
            14..20 => 3,
            _ => self.rows_of_words(width - 2) + 2 * gap,
        };
        let small = words + 2;
        let games = 2 + gap;
        let fixed = games + 2 * small + error.len() as u16;
        // The name comes first, then the icons at a whole number of times their size, and the name takes the rest.
        let spare = area.height.saturating_sub(fixed + 4 + 4 * gap);
        let zoom = (spare / icons::HEIGHT).min((width - 2) / icons::WIDTH);
        let picture = if zoom > 0 { spare.min(zoom * (icons::HEIGHT + 1)) } else { 0 };
        let area = banner::above(canvas, area, "Missile Crisis", fixed + picture);
        let place = canvas.place(area, width * COLUMNS as u16, fixed + picture);
        let heights = [games, picture + small, small, error.len() as u16];
        let [games, large, lower, bottom] = Layout::vertical(heights).areas(place);

        self.draw_games(canvas, below(games, gap));
        for index in 0..GAME {
            let row = if index < COLUMNS { large } else { lower };
            self.draw_card(
                canvas,
                columns_of(row, (index % COLUMNS) as u16 * width, width),
                index,
                words,
                gap > 0,
            );
        }
        canvas.centred_lines(bottom, error);
    }

    fn help(&self) -> Vec<String> {
        [text::rules_in_brief(GAMES[self.game].rules)].into_iter().chain(text::network_help()).collect()
    }

    fn wants_turns(&self) -> bool {
        true
    }

    fn refresh(&mut self, profile: &Profile) {
        for (choice, card) in &mut self.choices {
            *card = choice.card(profile);
        }
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
