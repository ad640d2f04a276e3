//! The front door: two games side by side, and under them what to do.

use std::time::Instant;

use protocol::Direction;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::files::Profile;
use crate::session::{Choice, GAMES, Step};
use crate::text;
use crate::tui::canvas::{Canvas, blank, chip, fit, item, wrap};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{ALARM, DIM, FAINT, GOLD, IVORY, TEXT};
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::picture;

const CARD_WIDTH: usize = 34;
const WIDTH: u16 = 74;

pub struct Menu {
    /// Each with what it does.
    choices: Vec<(Choice, String)>,
    selected: usize,
    game: usize,
    error: Option<String>,
}

impl Menu {
    pub fn new(profile: &Profile) -> Self {
        let newest = profile.files.seats().into_iter().find_map(|(_, saved)| saved.ok());
        let about = |choice: Choice| match (choice, &newest) {
            (Choice::Resume, Some(saved)) => text::saved_seat(saved),
            (Choice::Computer, _) => "One match, or the voyage of ten captains.".into(),
            _ => choice.about(profile),
        };
        let choices = Choice::front(&profile.files).into_iter().map(|it| (it, about(it))).collect();
        let game = GAMES.iter().position(|game| game.rules.id == profile.rules.id).unwrap_or(0);
        Self { choices, selected: 0, game, error: None }
    }

    fn tab(&self, game: usize) -> ratatui::text::Span<'static> {
        let title = GAMES[game].title;
        if game == self.game {
            chip(format!(" ● {title} "), IVORY)
        } else {
            format!(" ○ {title} ").fg(DIM)
        }
    }

    fn card(&self, game: usize) -> Vec<Line<'static>> {
        let (edge, ink) = if game == self.game { (IVORY, TEXT) } else { (FAINT, DIM) };
        let rule = "─".repeat(CARD_WIDTH - 1 - self.tab(game).width());
        let mut lines = vec![Line::from_iter(["╭─".fg(edge), self.tab(game), format!("{rule}╮").fg(edge)])];
        let sentences = GAMES[game].about.split_inclusive(". ");
        let words = sentences.map(|it| Line::from(format!("{:^CARD_WIDTH$}", it.trim()).fg(ink)));
        let inside = picture::lines([&picture::ISLANDS, &picture::CLASSIC][game]).into_iter().chain(words);
        lines.extend(
            inside.map(|line| ["│".fg(edge)].into_iter().chain(line).chain(["│".fg(edge)]).collect()),
        );
        lines.push(format!("╰{}╯", "─".repeat(CARD_WIDTH)).fg(edge).into());
        lines
    }

    fn row(&self, index: usize, width: u16) -> Line<'static> {
        let ((choice, about), is_selected) = (&self.choices[index], index == self.selected);
        let is_classic = *choice == Choice::Computer && GAMES[self.game].rules.missiles.is_none();
        let about = if is_classic { "It needs no network." } else { about };
        let colour = match choice {
            _ if is_selected => TEXT,
            Choice::Resume => GOLD,
            _ => DIM,
        };
        let mut line = item(choice.title(), 19, is_selected);
        line.spans[0].style = line.spans[0].style.bold();
        line.push_span(fit(&format!("  {about}"), width.saturating_sub(22).into()).fg(colour));
        line
    }
}

impl Screen for Menu {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        vec![keys::UP_DOWN, keys::SWITCH, keys::PICK, keys::QUIT, keys::HELP]
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        match press.command {
            Command::Arrow(way @ (Direction::Left | Direction::Right)) => {
                self.game = super::cycle(self.game, way, GAMES.len());
            }
            Command::Arrow(way) => self.selected = super::cycle(self.selected, way, self.choices.len()),
            Command::Accept => return Some(Intent::Choose(self.choices.get(self.selected)?.0, self.game)),
            Command::Quit => return Some(Intent::Go(Step::Quit)),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let width = area.width.min(WIDTH);
        let error = self.error.as_ref().map(|why| wrap(why, area.width.min(76), ALARM)).unwrap_or_default();

        // The pictures give way, one after another, as the window shrinks.
        let spare = usize::from(area.height).saturating_sub(self.choices.len() + error.len() + 2);
        let scale = if spare >= 22 { Scale::Full } else { Scale::Half };
        let mut lines = big::text("Missile Crisis", scale, if spare >= 5 { area.width } else { 0 }, IVORY);
        lines.extend((spare >= 13).then(blank));
        if spare >= 12 && width == WIDTH {
            let cards = self.card(0).into_iter().zip(self.card(1));
            lines.extend(
                cards.map(|(left, right)| left.into_iter().chain(["  ".into()]).chain(right).collect()),
            );
        } else {
            lines.push(Line::from_iter([self.tab(0), "  ".into(), self.tab(1)]));
        }
        for index in 0..self.choices.len() {
            lines.extend((index == 0 || spare >= 21).then(blank));
            lines.push(self.row(index, width));
        }
        lines.extend(error);
        canvas.column(area, lines);
    }

    fn help(&self) -> Vec<&'static str> {
        [GAMES[self.game].rules.rules_in_brief].into_iter().chain(text::NETWORK_HELP).collect()
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
