//! A tournament's task from start to end: its loop, its timer, and the way that every change goes.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use protocol::{Refusal, TournamentPhase as Phase};
use tokio::time::{MissedTickBehavior, interval};
use tournament::Change;

use super::{Projection, TournamentTask, Viewers};
use crate::clock::now;
use crate::ownership::Term;
use crate::rooms::{Claimed, Inbox, Registry, RoomError};
use crate::store::{Entry, Stage, StoreError, tournament_lines};

/// Whoever becomes ready within one of these is paired together, which gives a choice of opponents.
const TICK: Duration = Duration::from_millis(250);
/// A killed server gives back this much of the timer at most.
const STORE_TIME_EVERY: Duration = Duration::from_secs(2);
/// With nobody there and the timer standing still.
const DORMANT_AFTER: Duration = Duration::from_secs(10);

pub fn run(rooms: Arc<Registry>, claimed: Claimed, inbox: &mut Inbox) -> BoxFuture<'_, Result<(), Refusal>> {
    Box::pin(async move {
        let Claimed { code, claim, term } = claimed;
        let mut task = TournamentTask {
            rooms,
            state: tournament_lines::restore(&code, &{ claim.lines }).map_err(|why| why.report(&code))?,
            epoch: claim.epoch,
            timed_at: now(),
            viewers: Viewers::default(),
            observers: BTreeMap::new(),
            told: None,
            told_at: now(),
            projection: Projection::new(now()),
            is_in_doubt: false,
        };
        task.update_observers();
        task.serve(term, inbox).await;
        Ok(())
    })
}

impl TournamentTask {
    async fn serve(&mut self, mut term: Term, inbox: &mut Inbox) {
        let (mut ticks, mut held_requests) = (interval(TICK), FuturesUnordered::new());
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_in_use = now();
        while !self.is_in_doubt && now() < last_in_use + DORMANT_AFTER {
            let is_tick = tokio::select! {
                biased;
                () = term.ended.cancelled() => {
                    let Some(next) = self.rooms.context.ownership.next_term(term.server) else { return };
                    (term, self.timed_at) = (next, now());
                    false
                }
                _ = ticks.tick() => true,
                Some(held) = held_requests.next() => {
                    self.on_held_request(held).await;
                    false
                }
                Some(command) = inbox.next() => {
                    held_requests.extend(self.on_command(command).await);
                    false
                }
            };
            if is_tick && self.rooms.context.ownership.is_sure() {
                self.on_tick().await;
                // However slow the store is, requests get their turn between two ticks.
                ticks.reset();
            }
            if !self.viewers.is_empty() || self.state.phase == Phase::Playing {
                last_in_use = now();
            }
        }
    }

    /// Whatever the store refuses here is tried again at the next.
    async fn on_tick(&mut self) {
        let _ = self.advance().await;
        self.tell_standings().await;
        self.tell_boards().await;
    }

    async fn advance(&mut self) -> Result<(), RoomError> {
        self.score_finished_games().await?;
        if self.state.phase != Phase::Playing {
            return Ok(());
        }
        if self.elapsed() >= self.state.finishes_at() {
            return self.commit(vec![Change::Finished]).await;
        }
        self.begin_games().await?;
        if now() >= self.timed_at + STORE_TIME_EVERY {
            self.commit(Vec::new()).await?;
        }
        Ok(())
    }

    /// The timer runs little ahead of the store, so that a stall or an outage is not charged to it.
    pub(super) fn elapsed(&self) -> Duration {
        let unstored = (now() - self.timed_at).min(2 * STORE_TIME_EVERY);
        self.state.elapsed + if self.state.phase == Phase::Playing { unstored } else { Duration::ZERO }
    }

    /// Stores the timer and these changes, and then applies them.
    pub(super) async fn commit(&mut self, mut changes: Vec<Change>) -> Result<(), RoomError> {
        if self.state.phase == Phase::Playing {
            changes.insert(0, Change::Time { millis: self.elapsed().as_millis() as u64 });
        }
        self.timed_at = now();
        let is_finished = self.state.phase == Phase::Finished || changes.contains(&Change::Finished);
        let entry = Entry {
            room: self.state.code.clone(),
            epoch: self.epoch,
            lines: tournament_lines::encode(&changes),
            stage: if is_finished { Stage::Finished } else { Stage::Unfinished },
        };
        let outcome = self.rooms.context.store.append(entry).await;
        self.is_in_doubt |= matches!(outcome, Err(StoreError::FateUnknown | StoreError::Taken));
        outcome?;
        changes.into_iter().for_each(|change| self.state.apply(change));
        self.update_observers();
        Ok(())
    }
}
