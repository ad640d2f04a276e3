//! A bot's game in front of its author, who watches it or takes the other seat.

use std::sync::Arc;

use protocol::Name;
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::player::{Audience, Player};
use super::{Bot, Report};
use crate::session::{ServerAccess, new_seat};
use crate::table::{NewRoom, SavedSeat, Table, Ticket};

const FAULT: &str = "The bot had a fault. Quit to read about it.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub bot: Bot,
    pub room: NewRoom,
    pub is_against_person: bool,
    /// Whether the game goes slowly enough to follow.
    pub has_pauses: bool,
    pub caption: Caption,
}

/// The bot's latest note or its fault, for a screen that has room for one line.
#[derive(Clone, Debug, Default)]
pub struct Caption(Option<watch::Sender<Option<String>>>);

impl Caption {
    pub fn shown() -> Self {
        Self(Some(watch::Sender::new(None)))
    }

    fn note(&self, report: &Report) {
        match (&self.0, report) {
            (Some(line), Report::Note(note)) => drop(line.send_replace(Some(note.clone()))),
            (Some(line), Report::Fault(..)) => drop(line.send_replace(Some(FAULT.into()))),
            _ => {}
        }
    }
}

impl PartialEq for Caption {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_some() == other.0.is_some()
    }
}

impl Eq for Caption {}

impl Trial {
    /// Seats the bot in a new room, and gives the person's ticket to it.
    pub(in crate::session) async fn start(
        self,
        access: &ServerAccess,
        person: Name,
        bots: &mut JoinSet<()>,
    ) -> anyhow::Result<Ticket> {
        let Self { mut bot, room, is_against_person, has_pauses, caption } = self;
        let report = bot.report;
        // The front end tells the news itself.
        bot.report = Arc::new(move |it| {
            caption.note(&it);
            if !matches!(it, Report::News(_)) {
                report(it);
            }
        });
        let ticket = bot.ticket_to_create(room);
        let audience = Audience { is_watching: !is_against_person, has_pauses };
        let mut player = Player::new(bot, access.route.clone(), ticket, Some(audience))?;
        let code = player.open_room().await?;
        bots.spawn(async { drop(player.play(std::future::pending()).await) });
        let location = access.location.clone();
        Ok(if is_against_person {
            Ticket::to_play(SavedSeat { room: Some(code), ..new_seat(person, location) })
        } else {
            Ticket::to_watch(location, code)
        })
    }

    pub(in crate::session) fn annotate(&self, table: &mut Table) {
        table.notes.is_trial = true;
        let line = self.caption.0.as_ref().and_then(|line| line.borrow().clone());
        // A rematch is not the game that had the fault.
        table.notes.caption = line.filter(|line| line != FAULT || table.is_over());
    }
}
