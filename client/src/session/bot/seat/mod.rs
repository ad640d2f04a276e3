//! The loop of a bot's seat: it serves the connection while the bot thinks, and goes from game to game.

mod acting;

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use link::{Link, Route, Update};
use protocol::RoomCode;
use tokio::time::timeout;

use super::Bot;
use super::thinker::Thinker;
use crate::session::opening::new_table;
use crate::session::{Plan, random_bytes, until};
use crate::table::{Exit, RETRY_AFTER, Table, TableChange, Ticket};
use crate::text::{self, tournament as wording};
use crate::tournament::TournamentClient;

/// After this many faults a bot leaves its tournament, where each gives somebody a free win.
const MAX_FAULTS: u32 = 3;
const START_LIMIT: Duration = Duration::from_secs(5);
/// How long a resignation may take to arrive, once the person has said to stop.
const LEAVE_LIMIT: Duration = Duration::from_secs(2);
const OFFLINE_LIMIT: Duration = Duration::from_secs(600);

pub struct BotSeat {
    bot: Arc<Bot>,
    thinker: Thinker,
    route: Route,
    link: Link,
    tournament: Option<TournamentClient>,
    table: Option<Table>,
    /// The room whose start has been told.
    announced: Option<RoomCode>,
    /// When the next act may be sent, which a refusal puts off.
    free_at: Instant,
    lost_at: Option<Instant>,
    is_leaving: bool,
}

impl BotSeat {
    /// Starts the program first, so that one that is missing takes no seat.
    pub fn new(bot: Arc<Bot>, route: Route, ticket: Ticket) -> anyhow::Result<Self> {
        let mut seat = Self {
            thinker: Thinker::start(&bot)?,
            link: Link::open(route.clone(), bot.name.clone()),
            bot,
            route,
            tournament: None,
            table: None,
            announced: None,
            free_at: Instant::now(),
            lost_at: None,
            is_leaving: false,
        };
        seat.enter(ticket);
        Ok(seat)
    }

    pub async fn open_room(&mut self) -> anyhow::Result<RoomCode> {
        loop {
            if let Some(room) = self.table.as_ref().and_then(Table::room) {
                return Ok(room.room.clone());
            }
            timeout(START_LIMIT, self.wait(None)).await.context("The game's own server did not answer")??;
            self.send();
        }
    }

    pub async fn play(mut self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        let mut stop = pin!(stop);
        let mut leave_by = None;
        let outcome = loop {
            let act_at = self.act();
            self.send();
            match self.is_done() {
                Ok(false) => {}
                outcome => break outcome.map(drop),
            }
            tokio::select! {
                outcome = self.wait(act_at) => if outcome.is_err() { break outcome },
                () = until(leave_by) => break Ok(()),
                () = &mut stop, if leave_by.is_none() => {
                    leave_by = Some(Instant::now() + LEAVE_LIMIT);
                    self.leave();
                }
            }
        };
        self.table.iter_mut().for_each(Table::leave);
        self.send();
        self.link.close().await;
        self.thinker.stop(&self.bot).await;
        outcome
    }

    fn enter(&mut self, mut ticket: Ticket) {
        if let Route::Network(address, _) = &self.route {
            ticket.address = Some(address.clone());
        }
        if ticket.membership().is_some() {
            let tournament = TournamentClient::new(ticket, None, random_bytes, Instant::now());
            self.tournament.insert(tournament).is_scripted = true;
        } else {
            self.table = Some(new_table(ticket));
        }
    }

    fn leave(&mut self) {
        self.is_leaving = true;
        self.tournament.iter_mut().for_each(TournamentClient::step_away);
    }

    /// Waits for one thing to happen, and takes it in.
    async fn wait(&mut self, act_at: Option<Instant>) -> anyhow::Result<()> {
        let table_at = self.table.as_ref().and_then(Table::wake_at);
        let tournament_at = self.tournament.as_ref().and_then(TournamentClient::wake_at);
        tokio::select! {
            update = self.link.next() => self.receive(update)?,
            () = self.thinker.think(&self.bot) => {}
            () = until([act_at, table_at, tournament_at].into_iter().flatten().min()) => {
                self.table.iter_mut().for_each(|table| table.tick(Instant::now()));
                self.tournament.iter_mut().for_each(|tournament| tournament.tick(Instant::now()));
            }
        }
        if self.tournament.is_some() && self.bot.output.lock().faults >= MAX_FAULTS && !self.is_leaving {
            self.bot.tell([format!("After {MAX_FAULTS} faults the bot leaves the tournament.")]);
            self.leave();
        }
        self.tell_of_game();
        Ok(())
    }

    fn receive(&mut self, update: Update) -> anyhow::Result<()> {
        let now = Instant::now();
        self.lost_at = if let Update::Down(_) = update { self.lost_at.or(Some(now)) } else { None };
        ensure!(self.lost_at.is_none_or(|at| now < at + OFFLINE_LIMIT), "The server has not come back.");
        let update = match &mut self.tournament {
            Some(tournament) => tournament.receive(update, now),
            None => Some(update),
        };
        if let Some(table) = self.tournament.as_mut().and_then(TournamentClient::take_table) {
            self.table = Some(table);
        }
        let (Some(update), Some(table)) = (update, &mut self.table) else { return Ok(()) };
        match table.receive(update, now) {
            Some(TableChange::LinkLost) => self.bot.tell(text::link_error(table)),
            Some(TableChange::Returned) => self.bot.tell(["The connection is back."]),
            Some(TableChange::Moved) => bail!("The seat was opened somewhere else, and goes on there."),
            Some(TableChange::Refused(refusal)) => {
                self.free_at = now + RETRY_AFTER;
                self.bot.tell([refusal]);
            }
            Some(TableChange::Exited(exit)) => return self.follow(exit),
            _ => {}
        }
        Ok(())
    }

    fn follow(&mut self, exit: Exit) -> anyhow::Result<()> {
        match (exit, self.table.take().zip(self.tournament.as_mut())) {
            (exit, Some((mut table, tournament))) => {
                tournament.table_exited(&mut table, exit, Instant::now())
            }
            (Exit::Tournament { invite, .. }, _) => {
                self.link = Link::open(self.route.clone(), self.bot.name.clone());
                self.enter(Plan::tournament(invite, true).ticket(&self.bot.name, None)?);
            }
            (Exit::Failed(why), _) => bail!(why),
            (Exit::Full(_), _) => bail!("That game has all its players."),
            (Exit::Create(..) | Exit::Join(_), _) => bail!("The game was called off."),
        }
        Ok(())
    }

    /// Tells of a game's start and its end, after which its table is put away.
    fn tell_of_game(&mut self) {
        let (Some(table), None) = (&mut self.table, self.bot.author) else { return };
        let Some((room, seat)) = table.seated() else { return };
        if self.announced.replace(room.room.clone()).as_ref() != Some(&room.room) {
            let other =
                room.player(seat.other()).map(|_| format!(" against {}", text::name(room, seat.other())));
            let name = text::name(room, seat);
            self.bot.tell([format!("{name} plays{} in room {}.", other.unwrap_or_default(), room.room)]);
        }
        let Some(verdict) = table.verdict() else { return };
        self.bot.tell([format!("{} {}", text::outcome(room, None), text::verdict(room, verdict))]);
        match &mut self.tournament {
            Some(tournament) => tournament.next_game(Instant::now()),
            None => table.leave(),
        }
        self.send();
        self.table = None;
    }

    fn is_done(&mut self) -> anyhow::Result<bool> {
        if self.table.as_ref().is_some_and(Table::lacks_salt) {
            bail!("Only the device that made the private link can agree to this game. Start it there first.");
        }
        let Some(tournament) = &mut self.tournament else { return Ok(self.table.is_none()) };
        if let Some(why) = tournament.failure.take() {
            bail!(why);
        }
        ensure!(tournament.lost_place.is_none(), "The bot has no place in the tournament any more.");
        let has_finished = tournament.has_final_place();
        let is_done = self.table.is_none() && (has_finished || self.is_leaving && tournament.is_settled());
        if is_done && has_finished {
            self.bot.tell(wording::rank(tournament));
        }
        Ok(is_done)
    }
}
