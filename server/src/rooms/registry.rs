//! The way from a code to the task of its room, or of its tournament.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::StreamExt;
use futures::future::BoxFuture;
use parking_lot::Mutex;
use protocol::{Reason, Refusal, RoomCode};
use tokio::time::sleep;

use super::task::{MAX_REOPENINGS, RoomTask};
use super::{Claimed, Command, Context, EnterRequest, Inbox, RoomError, RoomHandle, ViewerHandle};
use crate::clock::now;
use crate::store::{self, tournament_lines};
use crate::tasks::Tasks;

/// A server that has died loses its rooms in less than this, so whoever enters waits it out.
const RETRY_FOR: Duration = Duration::from_millis(4500);
const RETRY_AFTER: Duration = Duration::from_millis(100);

pub struct Registry {
    pub context: Arc<Context>,
    pub tasks: Tasks,
    loaded: Mutex<HashMap<RoomCode, RoomHandle>>,
    /// A single server has none.
    remote: Option<Box<dyn RemoteRooms>>,
    run_tournament: RunTournament,
}

/// Tournaments are built on rooms, so the registry is given their task and knows no more of them.
pub type RunTournament = fn(Arc<Registry>, Claimed, &mut Inbox) -> BoxFuture<'_, Result<(), Refusal>>;

#[async_trait]
pub trait RemoteRooms: Send + Sync {
    /// The room's handle, if another server has it.
    async fn find(&self, code: &RoomCode) -> Result<Option<RoomHandle>, Refusal>;
}

impl Registry {
    pub fn new(
        context: Context,
        remote: Option<Box<dyn RemoteRooms>>,
        tasks: Tasks,
        run_tournament: RunTournament,
    ) -> Arc<Self> {
        Arc::new(Self { context: Arc::new(context), tasks, loaded: Mutex::default(), remote, run_tournament })
    }

    pub async fn enter(self: &Arc<Self>, mut request: EnterRequest) -> Result<ViewerHandle, RoomError> {
        let (give_up_at, mut moves) = (now() + RETRY_FOR, 0);
        while now() < give_up_at {
            match self.find(&request.room).await?.enter(request.clone()).await {
                // It closed just now, so it is looked for again.
                Err(RoomError::RoomClosed) if !self.is_stopping() => sleep(RETRY_AFTER).await,
                // Its host waits in another.
                Err(RoomError::Refused(Refusal { next_room: Some(next), .. })) if moves < MAX_REOPENINGS => {
                    (request.room, moves) = (next, moves + 1);
                }
                outcome => return outcome,
            }
        }
        Err(Refusal::new(Reason::Unavailable, "The server of that game does not answer. Try again soon.")
            .into())
    }

    /// The room's task on this server. It reads the store itself while commands queue in its inbox, so a room is
    /// loaded once at a time, and rooms never wait for each other.
    pub fn load(self: &Arc<Self>, code: &RoomCode) -> Result<RoomHandle, RoomError> {
        let mut loaded = self.loaded.lock();
        if let Some(room) = loaded.get(code) {
            return Ok(room.clone());
        }
        // Matches that exist may go on after new ones are refused.
        self.check_space(loaded.len() / 2, self.context.limits.max_rooms.max(1))?;
        Ok(loaded.entry(code.clone()).or_insert_with(|| self.spawn(code.clone(), None)).clone())
    }

    /// The task of a room that begins with these lines. `None` if a loaded room has that code.
    pub(super) fn start(
        self: &Arc<Self>,
        code: &RoomCode,
        lines: String,
    ) -> Result<Option<RoomHandle>, RoomError> {
        let mut loaded = self.loaded.lock();
        self.check_space(loaded.len(), self.context.limits.max_rooms)?;
        if loaded.contains_key(code) {
            return Ok(None);
        }
        Ok(Some(loaded.entry(code.clone()).or_insert_with(|| self.spawn(code.clone(), Some(lines))).clone()))
    }

    pub fn loaded_count(&self) -> usize {
        self.loaded.lock().len()
    }

    pub fn is_stopping(&self) -> bool {
        self.tasks.stopping().is_cancelled()
    }

    pub async fn delete_expired(self: &Arc<Self>) {
        let rooms = self.clone();
        self.context.store.clean_up(Box::new(move |code| rooms.loaded.lock().contains_key(code))).await;
    }

    async fn find(self: &Arc<Self>, code: &RoomCode) -> Result<RoomHandle, RoomError> {
        if let Some(remote) = &self.remote
            && !self.loaded.lock().contains_key(code)
            && let Some(room) = remote.find(code).await?
        {
            return Ok(room);
        }
        self.load(code)
    }

    fn check_space(&self, used: usize, most: usize) -> Result<(), RoomError> {
        if self.is_stopping() {
            Err(RoomError::RoomClosed)
        } else if used >= most {
            Err(Refusal::new(Reason::ServerFull, "The server has no space for another game. Try again soon.")
                .into())
        } else {
            Ok(())
        }
    }

    fn spawn(self: &Arc<Self>, code: RoomCode, new_lines: Option<String>) -> RoomHandle {
        let ((room, mut inbox), rooms) = (RoomHandle::new(), self.clone());
        self.tasks.spawn(async move {
            let outcome = rooms.run(&code, new_lines, &mut inbox).await;
            // Only now, with nothing of its own on the way to the store, may the room be loaded again.
            rooms.loaded.lock().remove(&code);
            refuse_waiting(inbox, outcome.err().unwrap_or(RoomError::RoomClosed)).await;
        });
        room
    }

    async fn run(
        self: &Arc<Self>,
        code: &RoomCode,
        new_lines: Option<String>,
        inbox: &mut Inbox,
    ) -> Result<(), RoomError> {
        let claimed = self.context.claim(code.clone(), new_lines).await?;
        if tournament_lines::is_tournament(&claimed.claim.lines) {
            return Ok((self.run_tournament)(self.clone(), claimed, inbox).await?);
        }
        let term = claimed.term.clone();
        let mut room = RoomTask::new(self.context.clone(), claimed)?;
        room.serve(term, inbox).await;
        Ok(())
    }
}

async fn refuse_waiting(mut inbox: Inbox, why: RoomError) {
    inbox.close();
    while let Some(command) = inbox.next().await {
        if let Command::Enter(_, reply) = command {
            let _ = reply.send(Err(why.clone()));
        }
    }
}

pub fn parse_code(text: &str) -> Result<RoomCode, Refusal> {
    text.parse().map_err(|_| store::no_such_room())
}
