//! A room's task from start to end: its loop, its timer, and going dormant.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use protocol::{Cause, Message, Odds, Phase, Refusal, Request};
use tokio::task::yield_now;
use tokio::time::sleep_until;

use super::enter;
use super::input::{Input, Inputs};
use super::listing::Listed;
use super::live::LiveRoom;
use super::opponent::ServerPlayer;
use super::requests::Requests;
use crate::clock::now;
use crate::outbox::Delivery;
use crate::ownership::Tenure;
use crate::referee::{Departure, EnterRequest, Failure, Inbox, Loaded, Referee, Registry, ViewerId};
use crate::socket::Received;
use crate::store::lines::StoredRoom;

/// Where the timer is put when nothing is due.
const LONG_SLEEP: Duration = Duration::from_hours(24);
/// The least time that a room stays loaded, so that coming and going, or a wrong token, cannot make it load more often.
const SHORTEST_STAY: Duration = Duration::from_secs(1);
/// How long a newly loaded room waits for its first viewer, who is on the way.
const FIRST_VIEWER_LIMIT: Duration = Duration::from_secs(10);

pub struct RoomTask {
    registry: Arc<Registry>,
    tenure: Tenure,
    live: LiveRoom,
    requests: Requests,
    opponent: ServerPlayer,
    listed: Listed,
    loaded_at: Instant,
    /// When an empty room may leave memory. Until then a player may return.
    stay_until: Instant,
    /// Whether the server needs the memory of this room, which is empty.
    is_unwanted: bool,
}

/// What a room wakes for.
enum Work {
    Input(Input),
    Timer,
    NewTenure,
    Odds(Vec<Odds>),
}

impl RoomTask {
    pub fn restore(Loaded { registry, tenure, ledger, lines, idle }: Loaded) -> Result<Self, Refusal> {
        let stored = StoredRoom::restore(&lines).map_err(|why| why.report(ledger.code()))?;
        Ok(Self {
            live: LiveRoom::new(registry.context.clone(), ledger, stored, idle),
            registry,
            tenure,
            requests: Requests::default(),
            opponent: ServerPlayer::new(),
            listed: Listed::default(),
            loaded_at: now(),
            stay_until: now(),
            is_unwanted: false,
        })
    }

    /// Referees the room until it goes dormant, is in doubt, or is no longer this server's.
    pub async fn run(&mut self, inbox: &mut Inbox) {
        let mut inputs = Inputs::new(inbox);
        let mut timer = pin!(sleep_until((now() + FIRST_VIEWER_LIMIT).into()));
        loop {
            let work = tokio::select! {
                biased;
                goes_on = self.tenure.renewed(&self.registry.context.ownership) => {
                    if !goes_on {
                        return;
                    }
                    Work::NewTenure
                }
                () = &mut timer => Work::Timer,
                input = inputs.next(&self.live.viewers) => Work::Input(input),
                odds = self.requests.odds.next() => Work::Odds(odds),
                () = yield_now(), if self.live.viewers.has_untold_spectators() => {
                    self.live.viewers.tell_a_few_spectators();
                    continue;
                }
            };
            tokio::select! {
                biased;
                () = self.work(work) => {}
                never = inputs.answer_pings() => match never {},
            }
            if self.live.is_in_doubt() {
                return;
            }
            let dormant_at = self.dormant_at();
            if dormant_at.is_some_and(|at| at <= now()) {
                return self.live.viewers.dismiss_observers();
            }
            // A timer that fires early costs less than one that is moved at every action.
            let due = self.next_due(dormant_at);
            if timer.is_elapsed() || due < timer.deadline().into_std() {
                timer.as_mut().reset(due.into());
            }
        }
    }

    /// Does one piece of work, and tells the viewers. All but actions are boxed, so an idle room holds no memory for them.
    async fn work(&mut self, work: Work) {
        self.live.begin_work();
        match work {
            Work::Input(Input::Action(viewer, action)) => self.answer(viewer, &action).await,
            Work::Input(Input::Command(command)) => Box::pin(self.carry_out(command)).await,
            Work::Timer => Box::pin(self.on_timer()).await,
            Work::NewTenure => self.live.restart_clocks(),
            Work::Odds(odds) => self.requests.odds.tell(&mut self.live, odds),
        }
        self.listed.update(&self.live).await;
        self.opponent.follow(&self.live);
        self.requests.odds.follow(&self.live);
        self.requests.lessons.follow(&mut self.live);
        self.live.end_work();
    }

    async fn on_timer(&mut self) {
        if !self.live.context.ownership.is_sure() {
            return;
        }
        self.live.viewers.count_watchers_if_due();
        if self.opponent.due_at(&self.live).is_some_and(|at| at <= now()) {
            self.opponent.play(&mut self.live).await;
        } else {
            self.live.meet_deadline().await;
        }
    }

    /// When the timer must fire. Nothing is due while another server may have the room.
    fn next_due(&self, dormant_at: Option<Instant>) -> Instant {
        let live = &self.live;
        let times = [live.due_at(), live.viewers.count_due_at(), self.opponent.due_at(live), dormant_at];
        match times.into_iter().flatten().min() {
            Some(due) if live.context.ownership.is_sure() => due,
            _ => now() + LONG_SLEEP,
        }
    }

    /// When the room may leave memory. An empty one stays while players may return, and until its deadline is met. A
    /// deadline by days does not keep it, as the store's clock runs on for that.
    fn dormant_at(&self) -> Option<Instant> {
        let live = &self.live;
        let earliest = self.loaded_at + SHORTEST_STAY;
        if live.viewers.has_a_person() {
            None
        } else if live.room().phase == Phase::Finished || live.is_store_refusing() || self.is_unwanted {
            // An outage starts every deadline afresh, and so does loading: there is nothing to stay for.
            Some(earliest)
        } else if live.due_at().is_some() && !live.room().is_in_play_by_days() {
            None
        } else {
            Some(earliest.max(self.stay_until))
        }
    }

    async fn leave(&mut self, viewer: ViewerId) -> Result<(), Failure> {
        if let Some(seat) = self.live.viewers.seat_of(viewer) {
            self.live.leave(seat, Cause::Left).await?;
        }
        // Whoever leaves hears all that has happened first.
        self.live.viewers.tell_one(viewer, &[]);
        self.note_departure(viewer, Duration::ZERO);
        Ok(())
    }

    fn note_departure(&mut self, viewer: ViewerId, silent_for: Duration) {
        if let Some(seat) = self.live.remove_viewer(viewer, silent_for) {
            self.stay_until = now() + self.live.context.settings.dormant_after;
            self.requests.rematch.withdraw(&mut self.live, seat);
        }
    }
}

impl Referee for RoomTask {
    async fn admit(&mut self, request: EnterRequest) -> Result<ViewerId, Failure> {
        self.is_unwanted = false;
        // A turn by days may have run out while the room was dormant, and nobody must be shown it as still open.
        if self.live.room().is_in_play_by_days() && self.live.context.ownership.is_sure() {
            self.live.meet_deadline().await;
        }
        let (viewer, seated) = enter::admit(&mut self.live, &self.registry, request).await?;
        self.listed.update(&self.live).await;
        let mut snapshot = self.live.snapshot();
        snapshot.rematch_offered = self.requests.rematch.offered_by();
        self.requests.lessons.add_to(&mut snapshot, &self.live);
        let greeting = seated.into_iter().chain([Message::Snapshot(Box::new(snapshot))]);
        self.live.viewers.tell_one(viewer, &Vec::from_iter(greeting.map(Delivery::from)));
        Ok(viewer)
    }

    async fn answer(&mut self, viewer: ViewerId, Received { request, text, at, .. }: &Received) {
        let seq = self.live.room().seq;
        let outcome = match request {
            Request::Leave => Box::pin(self.leave(viewer)).await,
            _ => self.requests.answer(&mut self.live, viewer, request).await,
        };
        // The lobby is updated first, so that a client that has its answer finds the lobby in step.
        self.listed.update(&self.live).await;
        let refusal = outcome.err().and_then(|failure| failure.refusal(text, &self.live.context.metrics));
        self.live.viewers.tell_one(viewer, refusal.as_slice());
        if self.live.room().seq > seq {
            self.live.context.metrics.action_seconds.observe((now() - *at).as_secs_f64());
        }
    }

    fn disconnect(&mut self, viewer: ViewerId, Departure { silent_for, is_excused }: Departure) {
        if is_excused && self.live.viewers.seat_of(viewer).is_some() {
            self.live.restart_clocks();
        }
        self.note_departure(viewer, silent_for);
    }

    fn has_viewer(&self, viewer: ViewerId) -> bool {
        self.live.viewers.contains(viewer)
    }

    fn make_space(&mut self) {
        self.is_unwanted = !self.live.viewers.has_a_person();
    }
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        self.listed.remove(&self.live);
    }
}
