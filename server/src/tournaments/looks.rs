//! A look is a brief visit to a room, to see it as it is now. It is for decisions that an observer's copy may be too
//! old for.
//!
//! A player can hear that their game has finished before the tournament does, and after a restart the tournament has
//! seen nothing yet. The tournament's loop goes on during a look, since the room may be waiting for its briefing.

use std::sync::Arc;

use futures::future::{BoxFuture, join_all};
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use protocol::RoomCode;

use super::observer::{Seen, look};
use crate::referee::{Command, Registry};

/// What waits for a look.
pub enum Waiter {
    Command(Command),
    /// The timer has run out.
    Finish,
}

pub type Looked = (Waiter, Vec<(RoomCode, Seen)>);

#[derive(Default)]
pub struct Looks {
    under_way: FuturesUnordered<BoxFuture<'static, Looked>>,
    is_finishing: bool,
}

impl Looks {
    pub fn begin(&mut self, registry: &Arc<Registry>, rooms: Vec<RoomCode>, waiter: Waiter) {
        if let Waiter::Finish = waiter {
            if self.is_finishing {
                return;
            }
            self.is_finishing = true;
        }
        let look_at = |room: RoomCode| look(registry.clone(), room.clone(), None).map(|seen| (room, seen));
        self.under_way.push(join_all(rooms.into_iter().map(look_at)).map(|seen| (waiter, seen)).boxed());
    }

    /// Waits for a look to end, or gives `None` if none is under way. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Option<Looked> {
        let looked = self.under_way.next().await?;
        self.is_finishing &= !matches!(looked.0, Waiter::Finish);
        Some(looked)
    }
}
