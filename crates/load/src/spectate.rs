//! A spectator, who follows a pair of players from room to room.

use std::sync::Arc;

use tokio::sync::watch::Receiver;
use tokio::time::sleep;

use crate::Flags;
use crate::peer::{Fault, Peer, RETRY_AFTER};
use crate::play::Progress;
use crate::tally::Tally;

pub struct Spectator {
    flags: Arc<Flags>,
    turn: usize,
    peer: Peer,
    room: String,
    progress: Receiver<Progress>,
    tally: Arc<Tally>,
}

impl Spectator {
    pub async fn enter(
        flags: Arc<Flags>,
        turn: usize,
        progress: Receiver<Progress>,
        tally: Arc<Tally>,
    ) -> anyhow::Result<Self> {
        let mut peer = Peer::connect(flags.server(turn)).await?;
        let room = progress.borrow().room.clone();
        peer.watch(&room).await?;
        Ok(Self { flags, turn, peer, room, progress, tally })
    }

    /// Ends when it has had the last event that the players had.
    pub async fn watch(mut self) -> Self {
        while let Err(why) = self.follow().await {
            if why.is::<Fault>() {
                self.tally.fault(&why);
                break;
            }
            self.tally.spectator_lost();
            self = Box::pin(self.come_back()).await;
        }
        self
    }

    async fn follow(&mut self) -> anyhow::Result<()> {
        loop {
            let Progress { room, stopped_at } = self.progress.borrow_and_update().clone();
            if self.peer.is_finished && room != self.room {
                self.peer.leave().await?;
                self.peer.watch(&room).await?;
                self.room = room;
            } else if room == self.room && stopped_at.is_some_and(|last| self.peer.seq >= last) {
                return Ok(());
            } else {
                tokio::select! {
                    heard = self.peer.hear() => self.tally.deliveries(heard?.is_event().into()),
                    Ok(()) = self.progress.changed() => {}
                }
            }
        }
    }

    async fn come_back(mut self) -> Self {
        self.peer.hang_up();
        loop {
            sleep(RETRY_AFTER).await;
            self.turn += 1;
            let entering =
                Self::enter(self.flags.clone(), self.turn, self.progress.clone(), self.tally.clone());
            if let Ok(back) = entering.await {
                return back;
            }
        }
    }
}
