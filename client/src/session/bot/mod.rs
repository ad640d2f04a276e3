//! Seats a bot that is a plain program. It has a connection and a seat of its own, and none of the person's files.

mod output;
mod seat;
mod thinker;
mod trouble;

use std::future::pending;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use bots::BotCommand;
use link::{Route, Trust};
use parking_lot::Mutex;
use protocol::Name;
use tokio::task::JoinSet;

use self::seat::BotSeat;
pub use self::trouble::explain;
use super::opening::{host_seat, to_join};
use super::{Plan, ServerAccess};
use crate::table::{Location, NewRoom, Ticket};

#[derive(Debug)]
pub struct Bot {
    pub command: BotCommand,
    pub name: Name,
    /// The time for each answer.
    pub limit: Duration,
    /// Where the question of a fault is saved.
    pub question: PathBuf,
    /// The bot's author, if this is a trial: a game in front of them, in this program.
    pub author: Option<Author>,
    pub output: Mutex<output::Output>,
}

/// How a bot's author sees its trial. The bot stays for as long as they do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Author {
    /// False if they take the other seat.
    pub is_watching: bool,
    /// Whether the game goes slowly enough to follow.
    pub has_pauses: bool,
    /// Whether they have the full screen, which no line may be printed on.
    pub has_screen: bool,
}

impl Bot {
    pub fn author(&self) -> Author {
        self.author.unwrap_or_default()
    }

    /// Plays the game or the tournament of a plan on a server elsewhere, until it ends or `stop` completes.
    pub async fn play(
        self: Arc<Self>,
        mut plan: Plan,
        trust: Trust,
        stop: impl Future<Output = ()>,
    ) -> anyhow::Result<()> {
        // An organiser's link makes the bot a player like any other.
        if let Plan::EnterTournament(_, token) = &mut plan {
            *token = None;
        }
        let ticket = plan.ticket(&self.name, None)?;
        let Location::Remote(address) = ticket.location.clone() else { bail!("A bot needs a server.") };
        BotSeat::new(self, Route::Network(address, trust), ticket)?.play(stop).await
    }

    /// Seats the bot in a new room, and gives its author's ticket to that room.
    pub(super) async fn start_trial(
        self: Arc<Self>,
        room: NewRoom,
        access: &ServerAccess,
        author: &Name,
        bots: &mut JoinSet<()>,
    ) -> anyhow::Result<Ticket> {
        let mut seat =
            BotSeat::new(self.clone(), access.route.clone(), Ticket::to_play(host_seat(&self.name, room)))?;
        let code = seat.open_room().await?;
        bots.spawn(async { drop(seat.play(pending()).await) });
        let location = access.location.clone();
        Ok(if self.author().is_watching {
            Ticket::to_watch(location, code)
        } else {
            to_join(author, location, code)
        })
    }
}
