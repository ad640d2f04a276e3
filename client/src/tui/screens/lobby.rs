//! A server's listed rooms, live.

use std::time::Instant;

use link::Address;
use protocol::{Direction, Page};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::session::Step;
use crate::session::lobby::{Follower, describe, new_game, plan_for};
use crate::tui::canvas::{Canvas, blank, fit, item, wrap};
use crate::tui::keys::{self, Binding, Command};
use crate::tui::palette::DIM;
use crate::tui::screen::{Intent, Press, Screen};
use crate::tui::widgets::chrome;

pub struct Lobby {
    address: Address,
    follower: Option<Follower>,
    /// The pages that led here, and last the one that is shown. The first has no name.
    page_tokens: Vec<String>,
    page: Option<Page>,
    selected: usize,
    link_error: Option<String>,
    error: Option<String>,
}

impl Lobby {
    pub fn new(address: Address, is_following: bool) -> Self {
        let follower = is_following.then(Follower::default);
        Self {
            address,
            follower,
            page_tokens: Vec::new(),
            page: None,
            selected: 0,
            link_error: None,
            error: None,
        }
    }

    fn next_page(&self) -> Option<String> {
        self.page.as_ref()?.next_page.clone()
    }
}

impl Screen for Lobby {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        let paging = (!self.page_tokens.is_empty() || self.next_page().is_some())
            .then_some(keys::LEFT_RIGHT.to("page"));
        let own = [keys::ENTER, keys::WATCH, keys::NEW]
            .into_iter()
            .chain(paging)
            .chain([keys::FOLLOW, keys::UP_DOWN]);
        own.filter(|_| self.follower.is_none()).chain([keys::BACK, keys::QUIT, keys::HELP]).collect()
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        let rooms = self.page.as_ref().map_or(&[][..], |page| &page.rooms);
        match press.command {
            Command::Arrow(Direction::Right) => {
                self.page_tokens.push(self.next_page()?);
                (self.page, self.selected) = (None, 0);
            }
            Command::Arrow(Direction::Left) => {
                self.page_tokens.pop()?;
                (self.page, self.selected) = (None, 0);
            }
            Command::Arrow(way) => self.selected = super::cycle(self.selected, way, rooms.len()),
            Command::Accept | Command::Watch => {
                let plan =
                    plan_for(&self.address, rooms.get(self.selected)?, press.command == Command::Watch);
                return Some(Intent::open(plan));
            }
            Command::New => {
                return Some(Intent::open(new_game(&self.address)));
            }
            Command::Follow => self.follower = Some(Follower::default()),
            Command::Back => return Some(Intent::Go(Step::Menu)),
            Command::Quit => return Some(Intent::Go(Step::Quit)),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (rows, width) =
            (usize::from(area.height.saturating_sub(8).max(1)), area.width.saturating_sub(4).clamp(30, 70));
        let title = if self.page_tokens.is_empty() {
            "Games".into()
        } else {
            format!("Games, page {}", self.page_tokens.len() + 1)
        };
        let mut lines = vec![
            Line::from(title.bold()),
            Line::from(fit(&self.address.to_string(), 30).trim_end().to_owned().fg(DIM)),
            blank(),
        ];
        match &self.page {
            _ if self.follower.is_some() => lines.extend(wrap("Waiting for the next match...", width, DIM)),
            None => lines.extend(wrap("Looking...", width, DIM)),
            Some(page) if page.rooms.is_empty() => {
                lines.extend(wrap("No game is listed yet. Press N to start one.", width, DIM))
            }
            Some(page) => {
                let first = self.selected.saturating_sub(rows / 2).min(page.rooms.len().saturating_sub(rows));
                lines.extend(page.rooms.iter().enumerate().skip(first).take(rows).map(|(index, room)| {
                    let [verb, names, game] = describe(room);
                    let text = format!("{verb:<7}{} {game}", fit(&names, usize::from(width) / 2));
                    item(&text, width.into(), index == self.selected)
                }));
            }
        }
        lines.push(blank());
        lines.extend(chrome::error(self.link_error.as_deref().or(self.error.as_deref()), area.width));
        canvas.column(area, lines);
    }

    fn show_error(&mut self, why: String) {
        self.error = Some(why);
    }

    fn lobby_page(&self) -> Option<(&Address, Option<String>)> {
        Some((&self.address, self.page_tokens.last().cloned()))
    }

    fn is_following(&self) -> bool {
        self.follower.is_some()
    }

    fn show_page(&mut self, page: Result<Page, String>, now: Instant) -> Option<Intent> {
        let page = page.map_err(|why| self.link_error = Some(why)).ok()?;
        self.link_error = None;
        if let Some(follower) = &mut self.follower {
            let plan = follower.pick(&self.address, &page, now);
            self.page_tokens = page.next_page.into_iter().filter(|_| plan.is_none()).collect();
            return plan.map(Intent::open);
        }
        // The choice stays with its room while others come and go around it.
        let chosen = self.page.as_ref().and_then(|old| old.rooms.get(self.selected));
        let place = chosen.and_then(|chosen| page.rooms.iter().position(|room| room.room == chosen.room));
        self.selected = place.unwrap_or(self.selected.min(page.rooms.len().saturating_sub(1)));
        self.page = Some(page);
        None
    }
}
