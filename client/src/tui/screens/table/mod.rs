//! The screen of a room. Each view of it has its own file, and this one follows the table and says which is up.

mod controls;
mod ending;
mod mastermind;
mod race;
mod screen;
mod terms;
mod waiting;

use link::Update;
use protocol::Phase;

use self::controls::Controls;
use self::mastermind::MastermindView;
use self::race::{LevelBanner, RaceView};
use self::terms::TermsEditor;
use self::waiting::watchers;
use super::Note;
use crate::table::{Exit, TableChange};
use crate::tui::prelude::*;

const NOTE_TIME: Duration = Duration::from_secs(4);

pub struct TableScreen {
    pub table: Table,
    terms_editor: TermsEditor,
    pub mastermind: MastermindView,
    controls: Controls,
    race: RaceView,
    /// The phrases that have just been said, which are shown in a corner. The server limits how many can be.
    bubbles: Vec<Note>,
    banner: Option<LevelBanner>,
    /// Words in place of the status line. With no time, they stay until the next event.
    note: Option<Note>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TableView {
    Entering,
    Waiting,
    Terms,
    /// A tournament has set the terms.
    Paired,
    Race,
    Ending,
    Mastermind,
}

impl TableScreen {
    pub fn new(table: Table, note: Option<String>) -> Self {
        let note = note.map(|text| Note::lasting(text.fg(GOLD)));
        Self {
            table,
            terms_editor: TermsEditor::default(),
            mastermind: MastermindView::default(),
            controls: Controls::default(),
            race: RaceView::default(),
            bubbles: Vec::new(),
            banner: None,
            note,
        }
    }

    pub fn receive(&mut self, update: Update, now: Instant) -> Option<Exit> {
        let terms = self.table.terms_shown();
        let change = self.table.receive(update, now);
        if terms.is_some() && terms != self.table.terms_shown() {
            self.terms_editor.changed_at = Some(now);
        }
        self.controls.sync(&self.table);
        self.race.follow(&self.table);
        match change? {
            TableChange::Exited(exit) => return Some(exit),
            TableChange::Refused(refusal) => {
                self.mastermind.recover(&self.table);
                self.note = for_a_while(refusal.to_string().fg(ALARM), now);
            }
            TableChange::Entered => {
                self.terms_editor = TermsEditor::default();
                self.banner = None;
                self.race = RaceView::default();
                self.race.follow(&self.table);
                if self.table.is_reopened() {
                    self.tell(say!("waiting-guest-gone"), now);
                } else if self.table.has_found_listed_game() {
                    self.tell(say!("waiting-found-listed"), now);
                }
            }
            TableChange::Tunnel if self.is_missing_a_player() => {
                self.note = text::tunnel_news(&self.table).map(|news| Note::lasting(news.fg(GOLD)));
            }
            TableChange::Tunnel | TableChange::LinkLost | TableChange::Moved => self.note = None,
            TableChange::Presence(_) if self.table.tunnel().is_some() => self.note = None,
            // A bubble and the banner may hold the old name.
            TableChange::Renamed(_) => {
                self.bubbles.clear();
                self.banner = None;
            }
            TableChange::Said(seat, phrase) => {
                let said = text::said(self.table.room()?, seat, phrase);
                let words = chip(format!(" {said} "), seat.map_or(IVORY, palette::player));
                self.bubbles.extend(for_a_while(words, now));
            }
            TableChange::Returned => self.mastermind.recover(&self.table),
            TableChange::Event(event) => {
                // A note outlasts the other's throws and orders, which can come before it has been read.
                let is_outdated = match event.what {
                    Happening::Moved { seat, .. } | Happening::Launched { seat, .. } => {
                        self.table.me() == Some(seat)
                    }
                    Happening::Rolled { .. } => false,
                    _ => true,
                };
                self.note.take_if(|note| note.until.is_none() || is_outdated && !note.is_in(ALARM));
                self.race.animate(&self.table, &event.what, now);
                match event.what {
                    Happening::LevelWon { seat, .. } => {
                        self.banner = LevelBanner::new(&self.table, &self.race, seat, now);
                    }
                    Happening::Guessed { .. } => self.mastermind.next_turn(&mut self.table),
                    Happening::Vacated { .. } if self.table.is_player() => {
                        self.tell(say!("waiting-guest-gone"), now)
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }

    /// Ends a won level's banner at a press, unless that comes so soon that it was meant for the game. Says whether the
    /// press stops there, as the board that it would act on was not yet in view.
    pub fn banner_takes(&mut self, press: Press) -> bool {
        let Some(banner) = &self.banner else { return false };
        if !press.is_repeat && banner.skippable_at <= press.now {
            self.banner = None;
            self.table.auto.paused_until = press.now;
        }
        matches!(press.command, Command::Throw | Command::Arrow(_) | Command::Square(_))
    }

    pub fn tell(&mut self, text: impl Into<String>, now: Instant) {
        self.note = for_a_while(text.into().fg(GOLD), now);
    }

    fn view(&self) -> TableView {
        match self.table.phase() {
            None => TableView::Entering,
            Some(_) if self.table.room().is_some_and(|room| room.guesses.is_some()) => TableView::Mastermind,
            Some(Phase::Waiting) => TableView::Waiting,
            Some(Phase::Agreeing) if self.table.is_in_tournament() => TableView::Paired,
            Some(Phase::Agreeing) => TableView::Terms,
            Some(Phase::Finished) if self.banner.is_none() => TableView::Ending,
            Some(Phase::Playing | Phase::Finished) => TableView::Race,
        }
    }

    fn is_missing_a_player(&self) -> bool {
        matches!(self.view(), TableView::Terms | TableView::Race)
            && Seat::BOTH.into_iter().any(|seat| self.table.presence.is_away(seat))
    }

    fn has_tournament_result(&self) -> bool {
        self.table.is_in_tournament() && self.table.verdict().is_some() && self.banner.is_none()
    }

    fn status(&self, now: Instant) -> Span<'static> {
        let table = &self.table;
        let link_error = if table.verdict().is_none() { text::link_error(table) } else { None };
        let tunnel = if self.is_missing_a_player() { table.tunnel() } else { None };
        let trouble = link_error.or(text::delay(table)).or(tunnel.and_then(text::tunnel_trouble));
        match self.view() {
            // Only a note that soon goes may hide trouble.
            _ if let Some(note) = &self.note
                && (note.until.is_some() || trouble.is_none()) =>
            {
                note.words.clone()
            }
            _ if let Some(trouble) = trouble => trouble.fg(ALARM),
            _ if let Some(moved) = text::moving::moved(table) => moved.fg(GOLD),
            _ if table.lacks_salt() => say!("moving-lacks-salt").fg(GOLD),
            TableView::Waiting if table.is_player() && table.is_by_days() => {
                text::hosting_days(table).unwrap_or(say!("days-free-to-go")).fg(GOLD)
            }
            TableView::Race if self.banner.is_none() => self.controls.status(table, now),
            TableView::Mastermind => self.mastermind.status(table),
            TableView::Terms => terms::status(table),
            TableView::Ending => ending::status(table),
            _ => Span::default(),
        }
    }
}

fn for_a_while(words: Span<'static>, now: Instant) -> Option<Note> {
    Some(Note { words, until: Some(now + NOTE_TIME) })
}
