//! Opens and closes the table of a player's game in a tournament, whose screen lies under it.

use link::Update;

use super::{App, Overlay};
use crate::session::{Activity, attend};
use crate::table::Exit;
use crate::text::{attention, tournament as words};
use crate::tournament::{Bulletin, TournamentStatus};
use crate::tui::prelude::*;

impl App {
    pub(super) fn note_presence(&mut self, now: Instant) {
        if let Some(tournament) = self.screens.tournament() {
            tournament.come_back(now);
        }
    }

    /// Gives an update to the tournament, if there is one, and gives back what is for the table.
    pub(super) fn pass_through_tournament(&mut self, update: Update, now: Instant) -> Option<Update> {
        let Some(tournament) = self.screens.tournament() else { return Some(update) };
        let update = tournament.receive(update, now);
        if let Some(mut table) = tournament.take_table() {
            self.put_game_away();
            self.profile.set_up(&mut table);
            self.open(Activity::Table(table.into()));
            self.announce(attention::Alert::Arrival(say!("player-game-here")));
        }
        update
    }

    /// Brings the screens into line with the tournament.
    pub fn follow_tournament(&mut self, now: Instant) {
        let Some(screen) = &mut self.screens.tournament else { return };
        screen.choose_featured(now);
        let table = self.screens.table.as_mut().map(|it| &mut it.table);
        if table.is_some_and(|table| !attend(&mut screen.tournament, table, now)) {
            self.put_game_away();
        }
        let Some(screen) = &mut self.screens.tournament else { return };
        let bulletins = screen.tournament.take_bulletins();
        for news in &bulletins {
            match (&mut self.screens.table, words::news(news, &screen.tournament, true)) {
                (Some(table_screen), Some(text)) => table_screen.tell(text, now),
                _ => screen.hear(news, now),
            }
        }
        let failure = screen.tournament.failure.clone();
        if let Some(pass) = bulletins.iter().find_map(|news| words::pass(news, &screen.tournament)) {
            self.handle(Intent::ShowSecret(pass.into()));
        }
        if bulletins.iter().any(|news| matches!(news, Bulletin::LostPlace(_))) {
            self.overlay = None;
            self.profile.forget_name();
        }
        // A question's words may no longer be true, and a puzzle must not hide the podium.
        if bulletins.iter().any(|news| matches!(news, Bulletin::Status(_))) {
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::Question(_)));
        }
        if bulletins.contains(&Bulletin::Status(TournamentStatus::Finished)) {
            self.screens.uncover();
        }
        match failure {
            Some(why) => self.fail(why),
            None => self.offer_lesson(),
        }
    }

    /// Ends a game's result early or, with an exit, a game that cannot go on.
    pub(super) fn end_game(&mut self, exit: Option<Exit>, now: Instant) {
        if let Some((mut table, tournament)) = self.put_game_away().zip(self.screens.tournament()) {
            match exit {
                Some(exit) => tournament.table_exited(&mut table, exit, now),
                None => tournament.next_game(now),
            }
        }
    }

    /// Closes the table of a tournament's game. Its connection is the tournament's, and stays open.
    pub(super) fn put_game_away(&mut self) -> Option<Table> {
        let table = self.take_table()?;
        self.profile.remember_table(&table);
        Some(table)
    }

    pub(super) fn tournament_wake_at(&self, now: Instant) -> Option<Instant> {
        let tournament = &self.screens.tournament.as_ref()?.tournament;
        earliest([tournament.wake_at(), tournament.next_second(now)])
    }
}
