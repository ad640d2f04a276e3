//! [`Server`], which builds the parts and hands each what it needs.

use std::future::ready;
use std::io;
use std::net::Ipv4Addr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures::FutureExt;
use futures::future::{BoxFuture, select};
use protocol::Refusal;
use tokio::io::DuplexStream;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};
use tunnel::Tunnel;

use crate::clock::now;
use crate::net::{self, Audience, Endpoint, Handshake, Internet};
use crate::open_error::OpenError;
use crate::referee::{Context, Inbox, Loaded, Registry, RemoteRooms};
use crate::rooms::RoomTask;
use crate::settings::{Config, Settings};
use crate::store::StoredKind;
use crate::store::sqlite::Sqlite;
use crate::tournaments::TournamentTask;

const STOP_DEADLINE: Duration = Duration::from_secs(2);
/// How long a tunnel stays open after the server begins to stop.
const LAST_WORDS: Duration = Duration::from_millis(300);
const CLEAN_UP_EVERY: Duration = Duration::from_secs(10);
const LOCAL_PIPE_BYTES: usize = 16 << 10;

/// A running server. Clones are handles to the same one, which runs until [`Server::stop`].
#[derive(Clone)]
pub struct Server {
    pub(crate) endpoint: Arc<Endpoint>,
}

impl Server {
    /// Opens the journal. Nobody can connect yet.
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        Self::open_alone(config.into()).await
    }

    /// Serves HTTP and WebSockets on `listener`, in the background.
    pub fn listen(&self, listener: TcpListener) {
        self.listen_through(listener, |stream| ready(Ok(stream)));
    }

    /// Serves the internet too, through a tunnel with a port of its own. A server has one at most.
    pub fn open_tunnel(&self, tunnel: Tunnel, audience: Audience) -> io::Result<()> {
        let listener = os::bind((Ipv4Addr::LOCALHOST, 0).into())?;
        let port = listener.local_addr()?.port();
        let internet = Internet { status: tunnel.status(), audience };
        self.endpoint.internet.set(internet).map_err(|_| io::ErrorKind::AlreadyExists)?;
        self.spawn(net::accept_from_tunnel(self.endpoint.clone(), listener));
        self.spawn(net::hold_clocks_while_down(self.endpoint.clone(), tunnel.status()));
        let tasks = self.endpoint.context.tasks.clone();
        self.endpoint.context.tasks.spawn(async move {
            // The tunnel is closed last, so that the clients hear through it that the server is stopping.
            let stopped = tasks.stopping().cancelled().then(|()| sleep(LAST_WORDS));
            select(pin!(tunnel.run(port)), pin!(stopped)).await;
        });
        Ok(())
    }

    /// Makes a connection from inside this process. It carries HTTP as a socket would, and needs no port.
    pub fn connect(&self) -> DuplexStream {
        let (near, far) = tokio::io::duplex(LOCAL_PIPE_BYTES);
        net::admit(&self.endpoint, ready(Ok(far)), Ipv4Addr::LOCALHOST.into());
        near
    }

    /// Tells every client and closes the journal, within a few seconds whatever the clients and the disk do.
    pub async fn stop(&self) {
        let Context { tasks, store, .. } = &*self.endpoint.context;
        if timeout(STOP_DEADLINE, tasks.stop()).await.is_err() {
            tracing::warn!("some connections did not close in time");
        }
        if timeout(STOP_DEADLINE, store.close()).await.is_err() {
            tracing::warn!("the journal did not close in time");
        }
    }

    /// Listens, and passes each connection through `handshake` first, as for TLS.
    pub(crate) fn listen_through<H: Handshake>(
        &self,
        listener: TcpListener,
        handshake: impl Fn(TcpStream) -> H + Send + 'static,
    ) {
        self.spawn(net::accept(self.endpoint.clone(), listener, handshake));
    }

    /// Serves only `/metrics` and `/healthz` on `listener`.
    pub(crate) fn listen_for_metrics(&self, listener: TcpListener) {
        self.spawn(net::accept_privately(self.endpoint.clone(), listener));
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.endpoint.context.tasks.spawn_until_stopped(task);
    }

    async fn open_alone(settings: Settings) -> Result<Self, OpenError> {
        let copy = settings.clone();
        // A disk that hangs must not hold the runtime, which has signals to hear.
        let journal = spawn_blocking(move || Sqlite::open(&copy)).await.map_err(OpenError::new)??;
        let (context, jobs) = Context::new(settings, journal.id);
        journal.spawn(jobs);
        Ok(Self::start(context, None, SystemTime::now))
    }

    #[cfg(feature = "program")]
    pub(crate) async fn open_alone_or_in_cluster(settings: Settings) -> Result<Self, OpenError> {
        let Some(url) = settings.postgres.clone() else { return Self::open_alone(settings).await };
        let (context, peers, listener) = crate::cluster::join(&url, settings).await?;
        let server = Self::start(context, Some(Box::new(peers)), SystemTime::now);
        server.spawn(listener.serve(server.endpoint.registry.clone()));
        Ok(server)
    }

    /// Starts the tasks that every server has, whichever its store is.
    pub(crate) fn start(
        context: Context,
        remote: Option<Box<dyn RemoteRooms>>,
        calendar: fn() -> SystemTime,
    ) -> Self {
        let registry = Registry::new(context, remote, run_referee);
        let server = Self { endpoint: Arc::new(Endpoint::new(registry.clone())) };
        server.spawn(keep_time(registry, calendar));
        server.spawn(clean_up(server.endpoint.clone()));
        server
    }
}

fn run_referee(loaded: Loaded, inbox: &mut Inbox) -> Result<BoxFuture<'_, ()>, Refusal> {
    Ok(match StoredKind::of(&loaded.lines) {
        StoredKind::Room => {
            let mut room = RoomTask::restore(loaded)?;
            async move { room.run(inbox).await }.boxed()
        }
        StoredKind::Tournament => {
            let mut tournament = TournamentTask::restore(loaded)?;
            async move { tournament.run(inbox).await }.boxed()
        }
    })
}

async fn keep_time(registry: Arc<Registry>, calendar: fn() -> SystemTime) {
    let Context { clock, store, ownership, .. } = &*registry.context;
    let can_take_moves = || async { ownership.is_sure() && store.is_taking_entries().await };
    clock.run(calendar, can_take_moves, || registry.announce_clock_change()).await;
}

async fn clean_up(endpoint: Arc<Endpoint>) {
    let Settings { keep_dormant, keep_finished, .. } = endpoint.context.settings;
    loop {
        sleep(keep_dormant.min(keep_finished).clamp(Duration::from_secs(1), CLEAN_UP_EVERY)).await;
        endpoint.admission.forget_idle_addresses(now());
        endpoint.registry.delete_expired().await;
    }
}
