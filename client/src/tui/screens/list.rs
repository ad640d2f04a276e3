//! A list to pick from: games to resume, games to play back, or difficulties.

use std::time::Instant;

use protocol::CodeTerms;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::files::{Scores, SeatId};
use crate::session::{PickItem, PickList, Step};
use crate::table::{Location, NewRoom, SavedSeat};
use crate::text::{self, USUAL_DIFFICULTY, difficulties};
use crate::tui::canvas::{Canvas, blank, item, row_of};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::DIM;
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::chrome;

pub struct List {
    title: &'static str,
    subtitle: String,
    items: Vec<PickItem>,
    help: &'static str,
    selected: usize,
    error: Option<String>,
}

impl List {
    pub fn new(PickList { title, tip, totals, items }: PickList) -> Self {
        let subtitle = totals.unwrap_or_else(|| tip.into());
        Self { title, subtitle, items, help: text::RACE_RULES, selected: 0, error: None }
    }

    /// Lines to read, each of which leads back to the menu.
    pub fn scores(lines: Vec<String>) -> Self {
        let items = lines.into_iter().map(|text| PickItem { text, step: Step::Menu }).collect();
        Self::new(PickList { title: "Scores", tip: "", totals: None, items })
    }

    /// The unfinished games at `location` come first.
    pub fn difficulties(
        location: &Location,
        last: Option<CodeTerms>,
        mut seats: Vec<(SeatId, SavedSeat)>,
        scores: &Scores,
    ) -> Self {
        seats.retain(|(_, saved)| {
            location.matches(&saved.location) && saved.offer.is_some_and(|it| it.code().is_some())
        });
        let mut list = Self::new(PickList {
            title: "Mastermind",
            tip: "How hard should it be?",
            ..PickList::seats(seats.into_iter().map(|(id, saved)| (id, Ok(saved))).collect())
        });
        list.help = text::CODE_RULES;
        list.items.iter_mut().for_each(|item| item.text.insert_str(0, "Resume "));
        if list.items.is_empty() {
            list.selected =
                difficulties().position(|terms| terms == last.unwrap_or(USUAL_DIFFICULTY)).unwrap_or(0);
        }
        list.items.extend(difficulties().map(|terms| {
            let [name, size, codes] = text::difficulty(terms);
            let step = Step::create(NewRoom::mastermind(location.clone(), terms));
            let best = text::best(scores, terms).map(|turns| format!("  best {turns}")).unwrap_or_default();
            PickItem { text: format!("{name:<15}{size:<24}{codes:>20}{best}"), step }
        }));
        list
    }
}

/// An item that resumes a saved seat can be erased.
fn erase(item: &PickItem) -> Option<Intent> {
    Some(
        Intent::Forget(item.seat()?.clone()).after_asking("Forget this game?", "You cannot come back to it."),
    )
}

impl Screen for List {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let erase = self.items.iter().any(|item| erase(item).is_some()).then_some(keys::ERASE);
        [keys::UP_DOWN, keys::PICK]
            .into_iter()
            .chain(erase)
            .chain([keys::BACK, keys::QUIT, keys::HELP])
            .collect()
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        match press.command {
            Command::Arrow(way) => self.selected = super::cycle(self.selected, way, self.items.len()),
            Command::Accept => return Some(Intent::Go(self.items.get(self.selected)?.step.clone())),
            Command::Pick(index) => {
                self.selected = index;
                return Some(Intent::Go(self.items.get(index)?.step.clone()));
            }
            Command::Erase => return erase(self.items.get(self.selected)?),
            Command::Back => return Some(Intent::Go(Step::Menu)),
            Command::Quit => return Some(Intent::Go(Step::Quit)),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = usize::from(area.height.saturating_sub(8).max(1));
        let widest = self.items.iter().map(|item| item.text.chars().count() + 1).max().unwrap_or(0);
        let width = usize::from(area.width.saturating_sub(4)).clamp(20, widest.clamp(62, 76));
        let first = self.selected.saturating_sub(rows / 2).min(self.items.len().saturating_sub(rows));
        let row = |(index, it): (usize, &PickItem)| item(&it.text, width, index == self.selected);
        let mut lines =
            vec![Line::from(self.title.bold()), Line::from(self.subtitle.clone().fg(DIM)), blank()];
        lines.extend(self.items.iter().enumerate().skip(first).take(rows).map(row).chain([blank()]));
        lines.extend(chrome::error(self.error.as_deref(), area.width));
        let place = canvas.column(area, lines);
        for (row, index) in (3..).zip(first..self.items.len()).take(rows) {
            canvas.clickable(row_of(place, row), Command::Pick(index));
        }
        canvas.on_wheel(keys::UP, keys::DOWN);
    }

    fn help(&self) -> Vec<&'static str> {
        vec![self.help]
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }
}
