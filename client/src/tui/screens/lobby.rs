//! A server's listed rooms, live.

use invite::Address;
use protocol::{Listing, Page};

use crate::session::Plan;
use crate::session::lobby::{Follower, describe, new_game, plan_for};
use crate::tui::prelude::*;
use crate::tui::widgets::{Row, Selection, Sheet};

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

    pub fn is_following(&self) -> bool {
        self.follower.is_some()
    }

    /// The server and the page whose rooms it wants to be shown.
    pub fn wanted_page(&self) -> (&Address, Option<String>) {
        (&self.address, self.page_tokens.last().cloned())
    }

    /// Takes the server's latest page. While following, it gives the next match to watch.
    pub fn show_page(&mut self, page: Result<Page, String>, now: Instant) -> Option<Plan> {
        self.link_error = page.as_ref().err().cloned();
        let page = page.ok()?;
        if let Some(follower) = &mut self.follower {
            let plan = follower.pick(&self.address, &page, now);
            self.page_tokens = if plan.is_none() { Vec::from_iter(page.next_page) } else { Vec::new() };
            return plan;
        }
        // The choice stays with its room while others come and go around it.
        let chosen = self.rooms().get(self.selection.index).map(|it| &it.room);
        self.selection.follow(page.rooms.iter().position(|it| Some(&it.room) == chosen));
        self.selection = self.selection.within(page.rooms.len());
        self.page = Some(page);
        None
    }

    fn rooms(&self) -> &[Listing] {
        self.page.as_ref().map_or(&[], |page| &page.rooms)
    }

    fn next_page(&self) -> Option<String> {
        self.page.as_ref()?.next_page.clone()
    }
}

impl Screen for LobbyScreen {
    fn bindings(&self, _: Instant) -> Vec<Binding> {
        if self.is_following() {
            return vec![keys::BACK];
        }
        let has_rooms = !self.rooms().is_empty();
        let has_pages = !self.page_tokens.is_empty() || self.next_page().is_some();
        offered([
            (has_rooms, keys::ENTER),
            (has_rooms, bind("W", Label("key-watch"), Command::Watch)),
            (true, bind("N", Label("key-new-game"), Command::New)),
            (has_pages, keys::LEFT_RIGHT.to(Label("key-page"))),
            (true, bind("F", Label("key-follow"), Command::Follow)),
            (true, keys::BACK),
            (has_rooms, keys::UP_DOWN),
        ])
    }

    fn press(&mut self, press: Press) -> Option<Intent> {
        self.error = None;
        self.selection.press(press.command, self.rooms().len());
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
                let room = self.rooms().get(self.selection.index)?;
                return Some(Intent::open(plan_for(&self.address, room, press.command == Command::Watch)));
            }
            Command::New => return Some(Intent::open(new_game(&self.address))),
            Command::Follow => {
                self.follower = Some(Follower::default());
                self.page = None;
            }
            Command::Back => return Some(Intent::MENU),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let number = self.page_tokens.len() + 1;
        let title = if number == 1 { say!("lobby-title") } else { say!("lobby-title-paged", number) };

        let row = |room| {
            let [title, about] = describe(room);
            Row { title, about, ..Row::default() }
        };
        let sheet = Sheet {
            title: &title,
            subtitle: &self.address.to_string(),
            choice: Choice::Watching,
            rows: self.rooms().iter().map(row).collect(),
            selection: self.selection,
            placeholder: &match self.page {
                _ if self.is_following() => say!("lobby-following"),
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
}
