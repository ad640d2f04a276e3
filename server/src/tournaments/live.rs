//! A tournament in memory. Only this file changes what is stored of it: an event is stored, and then applied.

use std::sync::Arc;
use std::time::Duration;

use protocol::TournamentPhase;
use tournament::{Tournament, TournamentEvent};

use super::observer::Observers;
use super::visitors::Visitors;
use crate::referee::{Context, Failure, Ledger, Registry};
use crate::store::tournament_lines;

pub struct LiveTournament {
    pub context: Arc<Context>,
    pub visitors: Visitors,
    pub observers: Observers,
    ledger: Ledger,
    state: Tournament,
    /// The time of play when the timer was last stored.
    timed_at: Duration,
}

impl LiveTournament {
    pub fn new(registry: Arc<Registry>, ledger: Ledger, state: Tournament) -> Self {
        let context = registry.context.clone();
        let mut observers = Observers::new(registry);
        observers.update(&state);
        let timed_at = context.clock.read().time;
        Self { context, visitors: Visitors::default(), observers, ledger, state, timed_at }
    }

    /// Stores the timer and these events, applies them, and briefs the rooms that they affect.
    pub async fn commit(&mut self, mut events: Vec<TournamentEvent>) -> Result<(), Failure> {
        if self.state.phase == TournamentPhase::Playing {
            events.insert(0, TournamentEvent::Time { millis: self.elapsed().as_millis() as u64 });
        }
        self.timed_at = self.context.clock.read().time;
        let is_finished =
            self.state.phase == TournamentPhase::Finished || events.contains(&TournamentEvent::Finished);
        self.ledger.append(tournament_lines::encode(&events), is_finished).await?;
        for event in events {
            log(&event);
            self.state.apply(event);
        }
        self.observers.update(&self.state);
        Ok(())
    }

    pub fn state(&self) -> &Tournament {
        &self.state
    }

    /// The tournament, and its visitors to tell about it.
    pub fn state_and_visitors(&mut self) -> (&Tournament, &mut Visitors) {
        (&self.state, &mut self.visitors)
    }

    /// The time on the tournament's timer.
    pub fn elapsed(&self) -> Duration {
        self.state.elapsed + self.unstored_time()
    }

    /// How far the timer has run since it was stored.
    pub fn unstored_time(&self) -> Duration {
        match self.state.phase {
            TournamentPhase::Playing => self.context.clock.read().time - self.timed_at,
            _ => Duration::ZERO,
        }
    }

    pub fn is_time_up(&self) -> bool {
        self.state.phase == TournamentPhase::Playing && self.elapsed() >= self.state.finishes_at()
    }

    pub fn is_in_doubt(&self) -> bool {
        self.ledger.is_in_doubt()
    }
}

/// Logs the events that lead from a tournament to its games. Others may hold a name.
fn log(event: &TournamentEvent) {
    match event {
        TournamentEvent::Paired { room, .. } => tracing::debug!(game = %room, "paired"),
        TournamentEvent::Scored { room, .. } => tracing::debug!(game = %room, "scored"),
        _ => {}
    }
}
