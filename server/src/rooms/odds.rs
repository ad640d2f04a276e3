//! The odds, for the spectators who have asked. Each position is worked out once, in another task, and the room never
//! waits for that.

use std::future::pending;
use std::sync::Arc;
use std::time::{Duration, Instant};

use protocol::{Happening, Message, Odds, Refusal, RoomCode};
use room::Room;
use room::record::Record;
use tokio::task::JoinSet;
use tokio::time::sleep_until;

use super::live::LiveRoom;
use crate::clock::now;
use crate::referee::{Context, ViewerId};
use crate::store::lines;

/// How far back a spectator's graph begins, in positions.
const MOST_KEPT: usize = 120;
/// The least time between two jobs. Bots that play faster have some positions left out.
const PAUSE: Duration = Duration::from_millis(100);

/// A room's feed of odds. It holds nothing while no spectator wants them.
#[derive(Default)]
pub struct OddsFeed(Option<Box<Running>>);

struct Running {
    told: Vec<Odds>,
    /// One job at most, which ends when this is dropped.
    job: JoinSet<Vec<Odds>>,
    /// The last position that a job was given.
    seq: u64,
    next_job_at: Instant,
}

impl OddsFeed {
    /// Tells a spectator the odds that are known, and all that follow.
    pub fn subscribe(&mut self, live: &mut LiveRoom, viewer: ViewerId) -> Result<(), Refusal> {
        if live.room().terms.race().is_none() || live.viewers.seat_of(viewer).is_some() {
            return Err(Refusal::not_now("The odds are for the spectators of a race."));
        }
        live.viewers.add_odds_reader(viewer);
        let running = self.0.get_or_insert_with(|| {
            let mut job = JoinSet::new();
            if live.room().next.is_some() {
                let so_far = level_so_far(live.context.clone(), live.room().room.clone());
                job.spawn(async { so_far.await.unwrap_or_default() });
            }
            Box::new(Running { told: Vec::new(), job, seq: 0, next_job_at: now() })
        });
        live.viewers.tell_one(viewer, &[Message::Odds { odds: running.told.clone() }.into()]);
        Ok(())
    }

    /// Starts on the room's position if that is new, or stops if the last reader has gone.
    pub fn follow(&mut self, live: &LiveRoom) {
        self.0.take_if(|_| !live.viewers.has_an_odds_reader());
        let Some(running) = &mut self.0 else { return };
        let room = live.room();
        if !running.job.is_empty() || room.next.is_none() || room.seq <= running.seq {
            return;
        }
        running.seq = room.seq;
        let start_at = running.next_job_at;
        let work = work_out(live.context.clone(), vec![room.clone()]);
        running.job.spawn(async move {
            sleep_until(start_at.into()).await;
            work.await
        });
    }

    /// Waits for a job's odds. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Vec<Odds> {
        match &mut self.0 {
            Some(running) if !running.job.is_empty() => {
                running.job.join_next().await.and_then(Result::ok).unwrap_or_default()
            }
            _ => pending().await,
        }
    }

    pub fn tell(&mut self, live: &mut LiveRoom, odds: Vec<Odds>) {
        let Some(running) = &mut self.0 else { return };
        running.next_job_at = now() + PAUSE;
        let Some(last) = odds.last() else { return };
        running.seq = running.seq.max(last.seq);
        running.told.extend(&odds);
        running.told.drain(..running.told.len().saturating_sub(MOST_KEPT));
        live.viewers.tell_odds_readers(Message::Odds { odds });
    }
}

/// The odds in the level that is being played. A room keeps no events, so they come from the store.
async fn level_so_far(context: Arc<Context>, code: RoomCode) -> Option<Vec<Odds>> {
    let stored = context.store.read(&code).await.ok()?;
    let positions = context.compute.run_unhurried(move || latest_positions(&stored)).await.ok()??;
    Some(work_out(context, positions).await)
}

fn latest_positions(stored: &str) -> Option<Vec<Room>> {
    let record = Record::read_whole(lines::record(stored).as_bytes()).ok()?;
    let start = record.events.iter().rposition(|it| matches!(it.what, Happening::LevelStarted { .. }))?;
    let first = start.max(record.events.len().saturating_sub(MOST_KEPT));
    let mut room = record.room_after(first);
    record.events[first..].iter().map(|event| room.apply(event).ok().map(|()| room.clone())).collect()
}

/// Takes one position at a time, so that the computer's moves get in between.
async fn work_out(context: Arc<Context>, positions: Vec<Room>) -> Vec<Odds> {
    let mut odds = Vec::new();
    for room in positions {
        odds.extend(context.compute.run_unhurried(move || review::odds(&room)).await.ok().flatten());
    }
    odds
}
