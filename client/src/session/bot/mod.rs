//! Seats a bot that is a plain program. It has a connection and a seat of its own, and none of the person's files.

mod mind;
mod player;
mod trial;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use bots::{BotCommand, Fault, Question};
use invite::Invite;
use link::{Route, Trust};
use protocol::Name;

use self::player::Player;
pub use self::trial::{Caption, Trial};
use super::{Plan, new_seat};
use crate::table::{Location, NewRoom, Role, SavedSeat, Ticket};

#[derive(Clone)]
pub struct Bot {
    pub command: BotCommand,
    pub name: Name,
    /// The time for each answer.
    pub limit: Duration,
    pub report: Arc<dyn Fn(Report) + Send + Sync>,
}

/// What a bot's author is told.
pub enum Report {
    News(String),
    /// A line of the bot's standard error.
    Note(String),
    /// A fault, with the question and the bot's last words.
    Fault(Fault, Question, Vec<String>),
}

impl Bot {
    /// Plays the game or the tournament of a plan on a server elsewhere, until it ends or `stop` completes.
    pub async fn play(self, plan: Plan, trust: Trust, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let ticket = match plan {
            // An organiser's link makes the bot a player like any other.
            Plan::EnterTournament(invite, _) => self.ticket_to_enter(invite),
            Plan::Join(Invite { address, code }) => {
                Ticket::to_play(SavedSeat { room: Some(code), ..self.seat(Location::Remote(address)) })
            }
            Plan::TakeSeat(link) => Ticket::by_link(&link, None, |location| self.seat(location)),
            Plan::Create(room) => self.ticket_to_create(room),
            _ => bail!("A bot cannot play there."),
        };
        let Location::Remote(address) = ticket.location.clone() else { bail!("A bot needs a server.") };
        Player::new(self, Route::Network(address, trust), ticket, None)?.play(stop).await
    }

    fn ticket_to_enter(&self, Invite { address, code }: Invite) -> Ticket {
        let mut saved = self.seat(Location::Remote(address));
        saved.enrol(code, Role::Newcomer);
        Ticket::to_play(saved)
    }

    fn ticket_to_create(&self, NewRoom { location, terms, kind }: NewRoom) -> Ticket {
        Ticket::to_play(SavedSeat { offer: Some(terms), kind, ..self.seat(location) })
    }

    fn seat(&self, location: Location) -> SavedSeat {
        new_seat(self.name.clone(), location)
    }

    fn tell(&self, news: impl IntoIterator<Item = impl Into<String>>) {
        news.into_iter().for_each(|news| (self.report)(Report::News(news.into())));
    }
}

impl PartialEq for Bot {
    fn eq(&self, other: &Self) -> bool {
        (&self.command, &self.name, self.limit) == (&other.command, &other.name, other.limit)
    }
}

impl Eq for Bot {}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.command.fmt(f)
    }
}
