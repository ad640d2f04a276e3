//! A list to pick from: games to resume, games to play back, or difficulties.

use std::time::Instant;

use protocol::{CodeTerms, Terms};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::files::{Played, SeatId};
use crate::plan::{Kind, Plan, USUAL_DIFFICULTY, Venue, difficulties};
use crate::table::Ticket;
use crate::tui::canvas::{Canvas, blank, item};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::DIM;
use crate::tui::screen::{Go, Press, Screen};
use crate::tui::widgets::chrome;
use crate::words;

pub struct List {
    title: &'static str,
    subtitle: String,
    items: Vec<Item>,
    selected: usize,
    complaint: Option<String>,
}

struct Item {
    text: String,
    pick: Go,
    erase: Option<Go>,
}

impl List {
    pub fn seats(seats: Vec<(SeatId, Ticket)>) -> Self {
        let item = |(seat, ticket): (SeatId, Ticket)| Item {
            text: words::ticket(&ticket),
            erase: Some(
                Go::Forget(seat.clone()).after_asking("Forget this game?", "You cannot come back to it."),
            ),
            pick: Go::Open(Plan::Resume { seat, otherwise: None }),
        };
        Self::new("Resume a game", "The newest is first.".into(), seats.into_iter().map(item).collect())
    }

    pub fn records(games: &[Played]) -> Self {
        let item = |game: &Played| Item {
            text: words::played(game),
            pick: Go::Replay(game.path.clone(), game.seat),
            erase: None,
        };
        Self::new("Past games", words::tally(games), games.iter().map(item).collect())
    }

    /// The unfinished games at `venue` come first.
    pub fn difficulties(venue: &Venue, last: Option<CodeTerms>, mut seats: Vec<(SeatId, Ticket)>) -> Self {
        seats.retain(|(_, ticket)| {
            venue.covers(&ticket.venue) && ticket.offer.is_some_and(|it| it.code().is_some())
        });
        let mut list =
            Self { title: "Mastermind", subtitle: "How hard should it be?".into(), ..Self::seats(seats) };
        list.items.iter_mut().for_each(|item| item.text.insert_str(0, "Resume "));
        if list.items.is_empty() {
            list.selected =
                difficulties().position(|terms| terms == last.unwrap_or(USUAL_DIFFICULTY)).unwrap_or(0);
        }
        list.items.extend(difficulties().map(|terms| {
            let [name, size, codes] = words::difficulty(terms);
            let pick = Go::Open(Plan::Create {
                venue: venue.clone(),
                terms: Terms::Code(terms),
                kind: Kind::INVITE,
            });
            Item { text: format!("{name:<15}{size:<24}{codes:>22}"), pick, erase: None }
        }));
        list
    }

    pub fn computers() -> Self {
        let items = Plan::against_the_computer().into_iter().map(|(text, plan)| Item {
            text,
            pick: Go::Open(plan),
            erase: None,
        });
        Self::new(
            "Play the computer",
            "Missiles give you real choices. Classic is all luck.".into(),
            items.collect(),
        )
    }

    fn new(title: &'static str, subtitle: String, items: Vec<Item>) -> Self {
        Self { title, subtitle, items, selected: 0, complaint: None }
    }
}

impl Screen for List {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let erase = self.items.iter().any(|item| item.erase.is_some()).then_some(keys::ERASE);
        [keys::UP_DOWN, keys::PICK]
            .into_iter()
            .chain(erase)
            .chain([keys::BACK, keys::QUIT, keys::HELP])
            .collect()
    }

    fn press(&mut self, press: Press) -> Option<Go> {
        self.complaint = None;
        match press.command {
            Command::Arrow(way) => self.selected = super::step(self.selected, way, self.items.len()),
            Command::Accept => return Some(self.items.get(self.selected)?.pick.clone()),
            Command::Erase => return self.items.get(self.selected)?.erase.clone(),
            Command::Back => return Some(Go::Menu),
            Command::Quit => return Some(Go::Quit),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = usize::from(area.height.saturating_sub(8).max(1));
        let width = usize::from(area.width.saturating_sub(4).clamp(20, 62));
        let first = self.selected.saturating_sub(rows / 2).min(self.items.len().saturating_sub(rows));
        let row = |(index, it): (usize, &Item)| item(&it.text, width, index == self.selected);
        let mut lines =
            vec![Line::from(self.title.bold()), Line::from(self.subtitle.clone().fg(DIM)), blank()];
        lines.extend(self.items.iter().enumerate().skip(first).take(rows).map(row).chain([blank()]));
        lines.extend(chrome::complaint(self.complaint.as_deref(), area.width));
        canvas.column(area, lines);
    }

    fn help(&self) -> Vec<&'static str> {
        vec![if self.title == "Mastermind" { words::CODE_RULES } else { words::RACE_RULES }]
    }

    fn complain(&mut self, why: String) {
        self.complaint = Some(why);
    }
}
