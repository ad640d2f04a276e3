//! A room's task from start to end: waking, its loop and timers, and going dormant.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::StreamExt;
use futures::channel::mpsc::Receiver;
use protocol::{Message, Phase, RoomCode, Seat};
use room::Act;
use tokio::task::yield_now;
use tokio::time::sleep_until;
use tokio_util::sync::CancellationToken;

use super::Referee;
use super::door::{Command, Door, Setback};
use crate::lobby::Lobby;
use crate::now;
use crate::saved::Saved;
use crate::store::{self, Claim, Entry, FIRST_EPOCH, Stage};
use crate::tenure::Tenure;

/// Where the alarm is put when nothing is due.
const LONG_SLEEP: Duration = Duration::from_hours(24);
/// Coming and going, or knocking with a wrong token, cannot make a room load more often than this.
const SHORTEST_WAKE: Duration = Duration::from_secs(1);
/// An alarm that rings this late shows that the server stood still, perhaps with the player's action unread.
const STALL: Duration = Duration::from_millis(250);

/// Starts the task of a stored room or, given its `opening`, of a new one.
pub fn spawn(lobby: &Arc<Lobby>, code: RoomCode, opening: Option<String>) -> Door {
    let (door, mut inbox) = Door::new();
    let lobby = lobby.clone();
    lobby.tasks.clone().spawn(async move {
        let Tenure { server, spell, .. } = lobby.tenure.borrow().clone();
        let woken = Box::pin(wake(&lobby, &code, opening)).await;
        let setback = match woken {
            Ok(mut referee) => {
                referee.run(server, spell, &mut inbox).await;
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
    if lobby.stopping.is_cancelled() {
        return Err(Setback::RoomClosed);
    }
    lobby.check_tenure()?;
    let (lines, epoch, excuses_players) = match opening {
        Some(lines) => {
            lobby.store.append(Entry::opening(code.clone(), lines.clone())).await?;
            (lines, FIRST_EPOCH, false)
        }
        None => match lobby.store.claim(code).await? {
            Claim::Here { lines, epoch, excuses_players } => (lines, epoch, excuses_players),
            Claim::Elsewhere(peer) => return Err(Setback::Elsewhere(peer)),
            Claim::Contested => return Err(Setback::RoomClosed),
        },
    };
    let saved = Saved::restore(&lines).map_err(|why| {
        tracing::error!("room {code} is damaged: {why}");
        store::unreadable()
    })?;
    let mut referee = Box::new(Referee::new(lobby.clone(), saved, epoch));
    if excuses_players {
        Seat::BOTH.into_iter().for_each(|seat| referee.excuse(seat));
    }
    Ok(referee)
}

impl Referee {
    async fn run(&mut self, server: i64, spell: CancellationToken, inbox: &mut Receiver<Command>) {
        let mut spell = pin!(spell.cancelled_owned());
        // Whoever woke the room is on the way, and must find it awake.
        let mut alarm = pin!(sleep_until((now() + self.lobby.config.max_handshake).into()));
        loop {
            tokio::select! {
                biased;
                () = &mut spell => match self.lobby.next_spell(server) {
                    Some(next) => {
                        spell.set(next.cancelled_owned());
                        self.start_afresh();
                    }
                    None => return,
                },
                () = &mut alarm => Box::pin(self.keep_time()).await,
                // Boxed, so that an idle room holds no memory for it.
                Some(command) = inbox.next() => Box::pin(self.obey(command)).await,
                () = yield_now(), if self.audience.gallery.has_news() => {}
            }
            self.advertise().await;
            self.audience.flush();
            if self.audience.gallery.has_news() {
                self.audience.gallery.tell_a_few();
            }
            if self.is_in_doubt || self.dormant_at().is_some_and(|at| at <= now()) {
                return;
            }
            // An alarm that rings early costs less than moving it at every action.
            let due = self
                .next_duty()
                .filter(|_| self.lobby.check_tenure().is_ok())
                .unwrap_or_else(|| now() + LONG_SLEEP)
                .into();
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
        if self.lobby.check_tenure().is_err() {
            return;
        }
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
            if act == Act::RunOutOfTime && at + STALL < now() {
                return self.start_afresh();
            }
            let _ = self.act(seat, act, None).await;
        }
    }
}
