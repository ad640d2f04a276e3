//! A tournament's task from start to end: its loop, and what it does at each tick.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::StreamExt;
use protocol::{Refusal, TournamentPhase};
use tokio::time::{MissedTickBehavior, interval, sleep_until};
use tournament::TournamentEvent;

use super::boards::Projection;
use super::live::LiveTournament;
use super::looks::{Looked, Looks, Waiter};
use super::pretend::PretendClass;
use super::standings::Bulletin;
use super::{games, requests};
use crate::clock::now;
use crate::ownership::Tenure;
use crate::referee::{
    Command, Departure, EnterRequest, Failure, Inbox, Loaded, Referee, Registry, ViewerCommand, ViewerId,
};
use crate::socket::Received;
use crate::store::tournament_lines;

/// The time between two ticks. Players who become ready within one are paired together, which gives a choice of
/// opponents.
const TICK: Duration = Duration::from_millis(250);
/// How often the timer is stored. A kill sets it back by this at most.
const STORE_TIME_EVERY: Duration = Duration::from_secs(2);
/// How long a tournament stays in memory with nobody there and the timer standing still.
const DORMANT_AFTER: Duration = Duration::from_secs(10);

pub struct TournamentTask {
    registry: Arc<Registry>,
    tenure: Tenure,
    live: LiveTournament,
    looks: Looks,
    bulletin: Bulletin,
    projection: Projection,
    pretend: PretendClass,
}

impl TournamentTask {
    pub fn restore(Loaded { registry, tenure, ledger, lines, .. }: Loaded) -> Result<Self, Refusal> {
        let state = tournament_lines::restore(ledger.code(), &lines)?;
        Ok(Self {
            live: LiveTournament::new(registry.clone(), ledger, state),
            registry,
            tenure,
            looks: Looks::default(),
            bulletin: Bulletin::new(now()),
            projection: Projection::new(now()),
            pretend: PretendClass::default(),
        })
    }

    /// Referees the tournament until it goes dormant, is in doubt, or is no longer this server's.
    pub async fn run(&mut self, inbox: &mut Inbox) {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_in_use = now();
        while !self.live.is_in_doubt() && now() < last_in_use + DORMANT_AFTER {
            tokio::select! {
                biased;
                goes_on = self.tenure.renewed(&self.registry.context.ownership) => {
                    if !goes_on {
                        return;
                    }
                }
                _ = ticks.tick() => {
                    self.on_tick().await;
                    // However slow the store is, requests get their turn between two ticks.
                    ticks.reset();
                }
                Some(looked) = self.looks.next() => self.on_looked(looked).await,
                Some(command) = next_command(inbox, self.bulletin.ready_at(now())) => self.on_command(command).await,
            }
            let has_people = self.live.visitors.len() > self.pretend.len();
            if has_people || self.live.state().phase == TournamentPhase::Playing {
                last_in_use = now();
            }
        }
    }

    async fn on_tick(&mut self) {
        if self.live.context.ownership.is_sure() {
            // Whatever the store refuses is tried again at the next tick.
            let _ = self.advance().await;
            self.pretend.attend(&self.registry, &mut self.live);
            self.bulletin.tell_everyone(&mut self.live).await;
            self.projection.tell_everyone(&mut self.live).await;
        }
    }

    /// Scores the games that have finished. Then it begins new ones or, if the time is up, takes the last look before
    /// the end.
    async fn advance(&mut self) -> Result<(), Failure> {
        games::score_finished(&mut self.live).await?;
        if self.live.is_time_up() {
            self.looks.begin(&self.registry, games::in_play(self.live.state()), Waiter::Finish);
        } else if self.live.state().phase == TournamentPhase::Playing {
            games::begin(&mut self.live).await?;
            if self.live.unstored_time() >= STORE_TIME_EVERY {
                self.live.commit(Vec::new()).await?;
            }
        }
        Ok(())
    }

    /// Carries out a command now or, if it depends on how games stand, after a look at them.
    async fn on_command(&mut self, command: Command) {
        if !requests::games_in_the_way(&mut self.live, &command).is_empty() {
            let _ = games::score_finished(&mut self.live).await;
        }
        let rooms = requests::games_in_the_way(&mut self.live, &command);
        if rooms.is_empty() {
            self.carry_out(command).await;
        } else {
            self.bulletin.charge_for_a_look(now());
            self.looks.begin(&self.registry, rooms, Waiter::Command(command));
        }
    }

    async fn on_looked(&mut self, (waiter, seen): Looked) {
        match (waiter, games::score_as_seen(&mut self.live, &seen).await) {
            (Waiter::Command(command), Ok(())) => self.carry_out(command).await,
            (Waiter::Command(Command::Enter(_, reply)), Err(failure)) => drop(reply.send(Err(failure))),
            (Waiter::Command(Command::Viewer(viewer, command, _done)), Err(failure)) => {
                if let ViewerCommand::Request(received) = &*command {
                    self.tell_failure(viewer, received, failure);
                }
            }
            (Waiter::Finish, Ok(())) if self.live.is_time_up() => {
                let _ = self.live.commit(vec![TournamentEvent::Finished]).await;
            }
            _ => {}
        }
    }

    fn tell_failure(&mut self, viewer: ViewerId, received: &Received, failure: Failure) {
        if let Some(visitor) = self.live.visitors.get(viewer) {
            visitor.outbox.put(failure.refusal(&received.text, &self.registry.context.metrics).as_slice());
        }
    }
}

impl Referee for TournamentTask {
    async fn admit(&mut self, request: EnterRequest) -> Result<ViewerId, Failure> {
        requests::admit(&mut self.live, &mut self.bulletin, request).await
    }

    async fn answer(&mut self, viewer: ViewerId, received: &Received) {
        let outcome = requests::answer(&mut self.live, &mut self.bulletin, viewer, &received.request).await;
        if let Err(failure) = outcome {
            self.tell_failure(viewer, received, failure);
        }
    }

    fn disconnect(&mut self, viewer: ViewerId, _: Departure) {
        self.live.visitors.remove(viewer);
    }

    fn has_viewer(&self, viewer: ViewerId) -> bool {
        self.live.visitors.contains(viewer)
    }

    fn on_clock_change(&mut self) {
        self.bulletin.forget_what_was_told();
    }
}

/// Takes a command from the inbox, no sooner than `not_before`. Nothing is lost if this is cancelled.
async fn next_command(inbox: &mut Inbox, not_before: Instant) -> Option<Command> {
    if not_before > now() {
        sleep_until(not_before.into()).await;
    }
    inbox.next().await
}
