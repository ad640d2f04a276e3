//! A room's task from start to end: waking, its loop and timers, and going dormant.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::StreamExt;
use futures::channel::mpsc::Receiver;
use protocol::{Message, Phase, RoomCode};
use tokio::task::yield_now;
use tokio::time::sleep_until;

use super::Referee;
use super::door::{Command, Door, Setback};
use crate::lobby::Lobby;
use crate::now;
use crate::saved::Saved;
use crate::store::{self, Entry, Stage};

/// Where the alarm is put when nothing is due.
const LONG_SLEEP: Duration = Duration::from_hours(24);
/// Coming and going, or knocking with a wrong token, cannot make a room load more often than this.
const SHORTEST_WAKE: Duration = Duration::from_secs(1);

/// Starts the task of a stored room or, given its `opening`, of a new one.
pub fn spawn(lobby: &Arc<Lobby>, code: RoomCode, opening: Option<String>) -> Door {
    let (door, mut inbox) = Door::new();
    let lobby = lobby.clone();
    lobby.tasks.clone().spawn(async move {
        let woken = Box::pin(wake(&lobby, &code, opening)).await;
        let setback = match woken {
            Ok(mut referee) => {
                referee.run(&mut inbox).await;
                Setback::RoomClosed
            }
            Err(setback) => setback,
        };
        lobby.forget(&code);
        inbox.close();
        while let Some(command) = inbox.next().await {
            if let Command::Enter(_, reply) = command {
                let _ = reply.send(Err(setback.clone()));
            }
        }
    });
    door
}

async fn wake(lobby: &Arc<Lobby>, code: &RoomCode, opening: Option<String>) -> Result<Box<Referee>, Setback> {
    let lines = match opening {
        Some(lines) => {
            lobby
                .store
                .append(Entry { room: code.clone(), lines: lines.clone(), stage: Stage::Opening })
                .await?;
            lines
        }
        None => lobby.store.load(code).await?,
    };
    let saved = Saved::restore(&lines).map_err(|why| {
        tracing::error!("room {code} is damaged: {why}");
        store::unreadable()
    })?;
    Ok(Box::new(Referee::new(lobby.clone(), saved)))
}

impl Referee {
    async fn run(&mut self, inbox: &mut Receiver<Command>) {
        let lobby = self.lobby.clone();
        let mut stopping = pin!(lobby.stopping.cancelled());
        // Whoever woke the room is on the way, and must find it awake.
        let mut alarm = pin!(sleep_until((now() + lobby.config.max_handshake).into()));
        loop {
            tokio::select! {
                biased;
                () = &mut stopping => return,
                () = &mut alarm => Box::pin(self.keep_time()).await,
                Some(command) = inbox.next() => self.obey(command).await,
                () = yield_now(), if self.audience.gallery.has_news() => {}
            }
            self.advertise();
            self.audience.flush();
            if self.audience.gallery.has_news() {
                self.audience.gallery.tell_a_few();
            }
            if self.is_in_doubt || self.dormant_at().is_some_and(|at| at <= now()) {
                return;
            }
            // An alarm that rings early costs less than moving it at every action.
            let due = self.next_duty().unwrap_or_else(|| now() + LONG_SLEEP).into();
            if alarm.is_elapsed() || due < alarm.deadline() {
                alarm.as_mut().reset(due);
            }
        }
    }

    fn next_duty(&self) -> Option<Instant> {
        let deadline = self.attendance.deadline(&self.saved.room).map(|(at, ..)| at);
        [deadline, self.house_due(), self.count_watchers_at, self.probe_store_at, self.dormant_at()]
            .into_iter()
            .flatten()
            .min()
    }

    /// An empty room stays awake while players may return, and until a running deadline is met.
    fn dormant_at(&self) -> Option<Instant> {
        let room = &self.saved.room;
        let soonest = self.loaded_at + SHORTEST_WAKE;
        if !self.audience.is_empty() {
            None
        } else if room.phase == Phase::Finished || self.probe_store_at.is_some() {
            // An outage starts every deadline afresh, and so does loading: there is nothing to stay for.
            Some(soonest)
        } else {
            self.attendance.deadline(room).is_none().then(|| soonest.max(self.awaits_players_until))
        }
    }

    async fn keep_time(&mut self) {
        if self.count_watchers_at.take_if(|at| *at <= now()).is_some() {
            self.audience.tell(Message::Watchers { count: self.audience.watchers() });
        }
        // Whatever fails here is tried again: a refusal sets the probe and starts every deadline afresh.
        if self.probe_store_at.is_some_and(|at| at <= now()) {
            let stage =
                if self.saved.room.phase == Phase::Finished { Stage::Finished } else { Stage::Unfinished };
            let _ = self.store(String::new(), stage).await;
        } else if self.house_due().is_some_and(|at| at <= now()) {
            self.play_house().await;
        } else if let Some((at, seat, act)) = self.attendance.deadline(&self.saved.room)
            && at <= now()
        {
            let _ = self.act(seat, act, None).await;
        }
    }
}
