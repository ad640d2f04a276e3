//! The screens that are open, one over another.

use std::any::Any;

use futures::future::LocalBoxFuture;

use crate::tournament::TournamentClient;
use crate::tui::prelude::*;
use crate::tui::screens::{lobby::LobbyScreen, table::TableScreen, tournament::TournamentScreen};

/// The screens, from the bottom to the top. Only the topmost that is open is shown.
#[derive(Default)]
pub struct Screens {
    /// The menu, or what it has led to. A command that goes straight into a game has none.
    pub(super) home: Option<Box<dyn Screen>>,
    pub(super) tournament: Option<TournamentScreen>,
    pub table: Option<TableScreen>,
    pub(super) covers: Vec<Box<dyn Screen>>,
    /// The job that a cover waits for.
    pub job: Option<LocalBoxFuture<'static, anyhow::Result<Step>>>,
}

impl Screens {
    pub fn top(&self) -> Option<&dyn Screen> {
        let table = self.table.as_ref().map(|screen| screen as &dyn Screen);
        let tournament = self.tournament.as_ref().map(|screen| screen as &dyn Screen);
        self.covers.last().map(Box::as_ref).or(table).or(tournament).or(self.home.as_deref())
    }

    pub(super) fn top_mut(&mut self) -> Option<&mut dyn Screen> {
        let table = self.table.as_mut().map(|screen| screen as &mut dyn Screen);
        let tournament = self.tournament.as_mut().map(|screen| screen as &mut dyn Screen);
        self.covers.last_mut().map(Box::as_mut).or(table).or(tournament).or(self.home.as_deref_mut())
    }

    /// The screen that is shown, if it is of this kind.
    pub fn top_as<S: Screen>(&mut self) -> Option<&mut S> {
        (self.top_mut()? as &mut dyn Any).downcast_mut()
    }

    pub fn has_game(&self) -> bool {
        self.table.is_some() || self.tournament.is_some()
    }

    pub fn table(&mut self) -> Option<&mut Table> {
        Some(&mut self.table.as_mut()?.table)
    }

    pub fn tournament(&mut self) -> Option<&mut TournamentClient> {
        Some(&mut self.tournament.as_mut()?.tournament)
    }

    /// Lays a screen over the others, which are there to come back to.
    pub(super) fn cover(&mut self, screen: impl Screen) {
        self.covers.push(Box::new(screen));
    }

    pub(super) fn uncover(&mut self) {
        self.covers.clear();
        self.job = None;
    }

    /// When to close the table, if the lobby under it is following one match after another.
    pub(super) fn move_on_at(&self) -> Option<Instant> {
        let table = &self.table.as_ref()?.table;
        let lobby = (self.home.as_deref()? as &dyn Any).downcast_ref::<LobbyScreen>()?;
        (lobby.is_following() && self.covers.is_empty()).then(|| table.move_on_at())
    }
}
