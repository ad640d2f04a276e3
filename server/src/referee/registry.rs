//! The way from a code to its referee, on this server or another.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::future::BoxFuture;
use futures::{FutureExt, StreamExt};
use parking_lot::Mutex;
use protocol::{Reason, Refusal, RoomCode};
use tokio::time::{sleep, timeout};
use tracing::Instrument;
use words::words;

use super::{Command, Context, EnterRequest, Failure, Handle, Inbox, Ledger, ViewerHandle};
use crate::clock::now;
use crate::limits::Throttle;
use crate::ownership::Tenure;
use crate::store::{self, Claim};

/// How often an invite can be reopened before the host gets a new one. A guest is led through each of those rooms.
pub const MAX_REOPENINGS: u32 = 100;
/// How long entering is retried. It is longer than a lease, so a viewer outlasts the takeover of a dead server's rooms.
const RETRY_FOR: Duration = Duration::from_millis(4500);
const RETRY_AFTER: Duration = Duration::from_millis(100);
/// The longest wait for a busy room. By then the client has dialled again, and must not hold two connections.
const ENTER_LIMIT: Duration = Duration::from_secs(15);
const MAKE_SPACE_EVERY: Duration = Duration::from_secs(1);

pub struct Registry {
    pub context: Arc<Context>,
    loaded: Mutex<BTreeMap<RoomCode, Handle>>,
    space_making: Throttle,
    /// The other servers of a cluster.
    remote: Option<Box<dyn RemoteRooms>>,
    run_referee: RunReferee,
}

/// What a referee starts from.
pub struct Loaded {
    pub registry: Arc<Registry>,
    pub tenure: Tenure,
    pub ledger: Ledger,
    pub lines: String,
    /// The store's time since the last of those lines was written.
    pub idle: Duration,
}

/// Restores a room or a tournament from its lines, and gives its task.
type RunReferee = fn(Loaded, &mut Inbox) -> Result<BoxFuture<'_, ()>, Refusal>;

#[async_trait]
pub trait RemoteRooms: Send + Sync {
    /// The room's handle, if another server has it.
    async fn find(&self, code: &RoomCode) -> Result<Option<Handle>, Refusal>;
}

impl Registry {
    pub fn new(context: Context, remote: Option<Box<dyn RemoteRooms>>, run_referee: RunReferee) -> Arc<Self> {
        let space_making = Throttle::new(1, MAKE_SPACE_EVERY);
        Arc::new(Self {
            context: context.into(),
            loaded: Mutex::default(),
            space_making,
            remote,
            run_referee,
        })
    }

    /// Enters a room or a tournament, wherever it is.
    pub async fn enter(self: &Arc<Self>, mut request: EnterRequest) -> Result<ViewerHandle, Failure> {
        let give_up_at = now() + RETRY_FOR;
        let mut reopenings = 0;
        while now() < give_up_at {
            match self.try_to_enter(request.clone()).await {
                // The referee ended just now, so it is looked for again.
                Err(Failure::Closed) if !self.context.tasks.is_stopping() => sleep(RETRY_AFTER).await,
                // The host has reopened the room, and waits in the next.
                Err(Failure::Refused(Refusal { next_room: Some(next), .. }))
                    if reopenings < MAX_REOPENINGS =>
                {
                    request.room = next;
                    reopenings += 1;
                }
                outcome => return outcome,
            }
        }
        Err(Refusal::new(Reason::Unavailable, words!("refusal-server-silent")).into())
    }

    /// Enters on this server, without asking whether another has the room.
    pub async fn enter_here(self: &Arc<Self>, request: EnterRequest) -> Result<ViewerHandle, Failure> {
        let entering = self.find_or_spawn(&request.room)?.enter(request);
        timeout(ENTER_LIMIT, entering).await.unwrap_or(Err(Failure::FateUnknown))
    }

    /// Starts the referee of a new room, which stores `lines` first. Fails as closed if the code is in use.
    pub fn start(self: &Arc<Self>, code: &RoomCode, lines: String) -> Result<Handle, Failure> {
        let mut loaded = self.loaded.lock();
        self.check_space(&mut loaded, self.max_rooms())?;
        if loaded.contains_key(code) {
            return Err(Failure::Closed);
        }
        Ok(loaded.entry(code.clone()).or_insert(self.spawn(code.clone(), Some(lines))).clone())
    }

    /// Tells every referee that an outage has begun or ended.
    pub fn announce_clock_change(&self) {
        self.loaded.lock().values_mut().for_each(|handle| handle.nudge(Command::ClockChanged));
    }

    pub fn loaded_count(&self) -> usize {
        self.loaded.lock().len()
    }

    pub async fn delete_expired(self: &Arc<Self>) {
        let registry = self.clone();
        self.context.store.clean_up(Box::new(move |code| registry.loaded.lock().contains_key(code))).await;
    }

    async fn try_to_enter(self: &Arc<Self>, request: EnterRequest) -> Result<ViewerHandle, Failure> {
        if let Some(remote) = &self.remote
            && !self.loaded.lock().contains_key(&request.room)
            && let Some(handle) = remote.find(&request.room).await?
        {
            return handle.enter(request).await;
        }
        self.enter_here(request).await
    }

    /// Finds or starts the referee on this server. A new one reads the store itself while commands queue in its
    /// inbox, so a room is loaded once at a time, and rooms never wait for each other.
    fn find_or_spawn(self: &Arc<Self>, code: &RoomCode) -> Result<Handle, Failure> {
        let mut loaded = self.loaded.lock();
        if let Some(handle) = loaded.get(code) {
            return Ok(handle.clone());
        }
        // Matches that exist may go on after new ones are refused.
        self.check_space(&mut loaded, 2 * self.max_rooms().max(1))?;
        Ok(loaded.entry(code.clone()).or_insert(self.spawn(code.clone(), None)).clone())
    }

    fn max_rooms(&self) -> usize {
        self.context.settings.max_rooms as usize
    }

    /// Refuses another referee if `most` are loaded. Empty rooms are asked to go before it comes to that, since one
    /// address can leave any number of them behind.
    fn check_space(&self, loaded: &mut BTreeMap<RoomCode, Handle>, most: usize) -> Result<(), Failure> {
        let is_nearly_full = loaded.len() >= self.max_rooms() - self.max_rooms() / 10;
        if is_nearly_full && self.space_making.allows() {
            loaded.values_mut().for_each(|handle| handle.nudge(Command::MakeSpace));
        }
        if self.context.tasks.is_stopping() {
            Err(Failure::Closed)
        } else if loaded.len() >= most {
            Err(Refusal::new(Reason::ServerFull, words!("refusal-server-full")).into())
        } else {
            Ok(())
        }
    }

    fn spawn(self: &Arc<Self>, code: RoomCode, new_lines: Option<String>) -> Handle {
        let (handle, mut inbox) = Handle::new();
        let registry = self.clone();
        // A span that is on takes memory, so at the usual level it is off and errors name their room themselves.
        let span = tracing::debug_span!(parent: None, "room", %code);
        let task = async move {
            let running = AssertUnwindSafe(registry.run(&code, new_lines, &mut inbox));
            let outcome = running.catch_unwind().await.unwrap_or_else(|_| Err(crashed(&code).into()));
            // The room may be loaded again only now, when none of its writes is on the way to the store.
            registry.loaded.lock().remove(&code);
            refuse_waiting(inbox, outcome.err().unwrap_or(Failure::Closed)).await;
        };
        self.context.tasks.spawn(task.instrument(span));
        handle
    }

    async fn run(
        self: &Arc<Self>,
        code: &RoomCode,
        new_lines: Option<String>,
        inbox: &mut Inbox,
    ) -> Result<(), Failure> {
        let tenure = self.context.ownership.tenure();
        let (ledger, Claim { lines, idle, .. }) =
            Box::pin(Ledger::open(&self.context, code.clone(), new_lines)).await?;
        let task = (self.run_referee)(Loaded { registry: self.clone(), tenure, ledger, lines, idle }, inbox)?;
        tracing::debug!("loaded");
        task.await;
        tracing::debug!("unloaded");
        Ok(())
    }
}

/// The refusal after a panic. What the referee had stored is whole, so it is loaded afresh for whoever comes next.
fn crashed(code: &RoomCode) -> Refusal {
    tracing::error!(room = %code, "the task has panicked");
    Refusal::new(Reason::Unavailable, words!("refusal-server-fault"))
}

async fn refuse_waiting(mut inbox: Inbox, why: Failure) {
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
