//! The task that owns one room. `run` is its loop, and `actions` the way that every action goes: decide, store,
//! apply, tell.

mod actions;
mod enter;
mod hint;
mod listing;
mod next_room;
mod observer;
mod opponent;
mod presence;
mod rematch;
mod reopen;
mod requests;
mod run;
mod spectators;
mod viewers;

use std::sync::Arc;
use std::time::Instant;

use protocol::{Advice, Phase, Refusal, Seat};
use room::{Agreement, Attendance};

pub use self::reopen::MAX_REOPENINGS;
use self::viewers::Viewers;
use super::{Claimed, Context};
use crate::clock::now;
use crate::limits::Allowance;
use crate::store::lines::StoredRoom;

pub struct RoomTask {
    context: Arc<Context>,
    stored: StoredRoom,
    /// Under which the store takes this room's entries.
    epoch: i64,
    attendance: Attendance,
    viewers: Viewers,
    /// The phase and the presence that the lobby shows.
    listed_as: Option<(Phase, [bool; 2])>,
    rematch: Option<Box<rematch::Offer>>,
    /// For each seat, and for the spectators. Most rooms never need it.
    phrases: Option<Box<[Allowance; 3]>>,
    /// With the `seq` that it is for, so that asking again costs nothing.
    hint: Option<Box<(u64, Advice)>>,
    level_began_at_throw: u32,
    count_watchers_at: Option<Instant>,
    /// Set while the store is refusing this room.
    probe_store_at: Option<Instant>,
    /// An empty room stays loaded until then, with its deadlines running.
    stay_until: Instant,
    /// What is stored may differ from what is held here, so the task must end.
    is_in_doubt: bool,
}

impl RoomTask {
    pub fn new(context: Arc<Context>, Claimed { code, claim, .. }: Claimed) -> Result<Self, Refusal> {
        let stored = StoredRoom::restore(&claim.lines).map_err(|why| why.report(&code))?;
        let mut attendance = Attendance::new(now());
        attendance.spent = stored.spent;
        attendance.agreement = match &stored.setup {
            setup if setup.tournament.is_some() => Agreement::Paired,
            setup if setup.quick => Agreement::Quick,
            _ => Agreement::Unhurried,
        };
        if claim.excuses_players {
            Seat::BOTH.into_iter().for_each(|seat| attendance.excuse(seat, now()));
        }
        Ok(Self {
            context,
            stored,
            epoch: claim.epoch,
            attendance,
            viewers: Viewers::default(),
            listed_as: None,
            rematch: None,
            phrases: None,
            hint: None,
            level_began_at_throw: u32::MAX,
            count_watchers_at: None,
            probe_store_at: None,
            stay_until: now(),
            is_in_doubt: false,
        })
    }
}
