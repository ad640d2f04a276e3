//! A server's listed rooms, live.

use invite::Address;
use protocol::Page;

use crate::session::Choice;
use crate::session::lobby::{Follower, describe, new_game, plan_for};
use crate::tui::prelude::*;
use crate::tui::widgets::icons;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::sheet::{Row, Sheet};

pub struct LobbyScreen {
    address: Address,
    follower: Option<Follower>,
    /// The pages that led here, and last the one that is shown. The first has no name.
    page_tokens: Vec<String>,
    page: Option<Page>,
    selection: Selection,
    link_error: Option<String>,
    error: Option<String>,
}

impl LobbyScreen {
    pub fn new(address: Address, is_following: bool) -> Self {
        let follower = is_following.then(Follower::default);
        Self {
            address,
            follower,
            page_tokens: Vec::new(),
            page: None,
            selection: Selection::default(),
            link_error: None,
            error: None,
        }
    }

    fn next_page(&self) -> Option<String> {
        self.page.as_ref()?.next_page.clone()
    }
}

impl Screen for LobbyScreen {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        if self.follower.is_some() {
            return vec![keys::BACK, keys::QUIT, keys::HELP];
        }
        let has_rooms = self.page.as_ref().is_some_and(|page| !page.rooms.is_empty());
        let has_pages = !self.page_tokens.is_empty() || self.next_page().is_some();
        let mut bindings = if has_rooms {
            vec![keys::ENTER, letter("W", Label("key-watch"), Command::Watch), keys::NEW]
        } else {
            vec![keys::NEW]
        };
        bindings.extend(has_pages.then_some(keys::LEFT_RIGHT.to(Label("key-page"))));
        bindings.extend([letter("F", Label("key-follow"), Command::Follow), keys::BACK]);
        bindings.extend(has_rooms.then_some(keys::UP_DOWN));
        bindings.extend([keys::QUIT, keys::HELP]);
        bindings
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        let rooms = self.page.as_ref().map_or(&[][..], |page| &page.rooms);
        match press.command {
            keys::LEFT | keys::RIGHT => {
                if press.command == keys::RIGHT {
                    self.page_tokens.push(self.next_page()?);
                } else {
                    self.page_tokens.pop()?;
                }
                self.page = None;
                self.selection = Selection::default();
            }
            Command::Accept | Command::Pick(_) | Command::Watch => {
                self.selection.hover(press.command);
                let room = rooms.get(self.selection.index)?;
                return Some(Intent::open(plan_for(&self.address, room, press.command == Command::Watch)));
            }
            Command::New => return Some(Intent::open(new_game(&self.address))),
            Command::Follow => self.follower = Some(Follower::default()),
            Command::Back => return Some(Intent::MENU),
            command => self.selection.press(command, rooms.len()),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let number = self.page_tokens.len() + 1;
        let title = if number == 1 { say!("lobby-title") } else { say!("lobby-title-paged", number) };
        let rooms = match &self.page {
            Some(page) if self.follower.is_none() => &page.rooms[..],
            _ => &[],
        };
        let row = |room| {
            let [title, about] = describe(room);
            Row { title, about, ..Row::default() }
        };
        let sheet = Sheet {
            title: &title,
            subtitle: &self.address.to_string(),
            icon: icons::of(Choice::Watching),
            rows: rooms.iter().map(row).collect(),
            selection: self.selection,
            placeholder: &match self.page {
                _ if self.follower.is_some() => say!("lobby-following"),
                None => say!("lobby-looking"),
                Some(_) => say!("lobby-empty-press"),
            },
            is_live: true,
            error: self.link_error.as_deref().or(self.error.as_deref()),
        };
        sheet.draw(canvas, area);
    }

    fn hover(&mut self, command: Command) {
        self.selection.hover(command);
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
        self.link_error = page.as_ref().err().cloned();
        let page = page.ok()?;
        if let Some(follower) = &mut self.follower {
            let plan = follower.pick(&self.address, &page, now);
            self.page_tokens = if plan.is_none() { Vec::from_iter(page.next_page) } else { Vec::new() };
            return plan.map(Intent::open);
        }
        // The choice stays with its room while others come and go around it.
        let chosen = self.page.as_ref().and_then(|old| old.rooms.get(self.selection.index));
        let place = chosen.and_then(|chosen| page.rooms.iter().position(|room| room.room == chosen.room));
        let index = place.unwrap_or(self.selection.index.min(page.rooms.len().saturating_sub(1)));
        if index != self.selection.index {
            self.selection = Selection::at(index);
        }
        self.page = Some(page);
        None
    }
}
