//! From the store's lines to a task that is ready to run.

use std::sync::Arc;

use protocol::{Reason, Refusal, RoomCode, Seat};

use super::RoomTask;
use crate::rooms::{Context, RoomError};
use crate::store::lines::{RestoreError, StoredRoom};
use crate::store::{self, Claim, Entry, StoreError};

impl RoomTask {
    /// Reads a stored room or, given `new_lines`, stores a new one.
    pub(super) async fn load(
        context: Arc<Context>,
        code: &RoomCode,
        new_lines: Option<String>,
    ) -> Result<Box<Self>, RoomError> {
        context.check_ownership()?;
        let claim = match new_lines {
            Some(lines) => {
                context.store.append(Entry::new_room(code.clone(), lines.clone())).await?;
                Claim::first(lines)
            }
            None => match context.store.claim(code).await {
                Err(StoreError::Taken) => return Err(RoomError::RoomClosed),
                claimed => store::found(claimed)?,
            },
        };
        let stored = StoredRoom::restore(&claim.lines).map_err(|why| {
            tracing::error!("room {code} cannot be loaded: {why}");
            match why {
                RestoreError::Newer(_) => Refusal::new(
                    Reason::UnsupportedRules,
                    "That game was made by a newer server than this one, which cannot referee it.",
                ),
                RestoreError::Damaged(_) => store::damaged(),
            }
        })?;
        let mut task = Box::new(Self::new(context, stored, claim.epoch));
        if claim.excuses_players {
            Seat::BOTH.into_iter().for_each(|seat| task.excuse(seat));
        }
        Ok(task)
    }
}
