//! The ten captains, and how far a player has come.

use std::time::Instant;

use captain::LADDER;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::files::Progress;
use crate::session::Step;
use crate::text;
use crate::tui::canvas::{Canvas, blank, fit, item};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::{DIM, FAINT, GOLD, IVORY, TEXT};
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::big::{self, Scale};
use crate::tui::widgets::chrome;

pub struct Voyage {
    progress: Progress,
    selected: usize,
    error: Option<String>,
}

impl Voyage {
    pub fn new(progress: Progress) -> Self {
        let selected = LADDER.iter().position(|it| !progress.has_beaten(it)).unwrap_or(LADDER.len() - 1);
        Self { progress, selected, error: None }
    }

    fn row(&self, index: usize, width: u16) -> Line<'static> {
        let captain = &LADDER[index];
        let (mark, colour) = match (self.progress.has_beaten(captain), self.progress.may_challenge(captain)) {
            (true, _) => ("★".fg(GOLD), DIM),
            (_, true) => ("●".fg(IVORY), TEXT),
            _ => ("○".fg(FAINT), FAINT),
        };
        let mut name = item(captain.name, 17, index == self.selected);
        if colour == FAINT && index != self.selected {
            name.spans[0].style = FAINT.into();
        }
        let style = fit(&format!(" {}", captain.style), width.saturating_sub(21).min(58).into());
        [mark].into_iter().chain(name).chain([style.fg(colour)]).collect()
    }
}

impl Screen for Voyage {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        vec![keys::UP_DOWN, keys::PICK.to("play"), keys::BACK, keys::QUIT, keys::HELP]
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        let captain = &LADDER[self.selected];
        match press.command {
            Command::Arrow(way) => self.selected = super::cycle(self.selected, way, LADDER.len()),
            Command::Accept if self.progress.may_challenge(captain) => {
                return Some(Intent::Go(Step::challenge(captain)));
            }
            Command::Accept => {
                self.error = Some(format!("Beat {} first.", self.progress.next_captain()?.name))
            }
            Command::Back => return Some(Intent::Go(Step::Menu)),
            Command::Quit => return Some(Intent::Go(Step::Quit)),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut lines =
            big::text("The voyage", Scale::Half, if area.height >= 19 { area.width } else { 0 }, IVORY);
        lines.extend([blank(), Line::from(text::voyage(&self.progress).fg(GOLD)), blank()]);
        lines.extend((0..LADDER.len()).map(|index| self.row(index, area.width)).chain([blank()]));
        lines.extend(chrome::error(self.error.as_deref(), area.width));
        canvas.column(area, lines);
    }

    fn help(&self) -> Vec<&'static str> {
        text::rules_help(&games::rules::ISLANDS)
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
