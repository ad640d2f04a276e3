//! The Missile Crisis server, for running inside another program.
//!
//! ```
//! use missile_crisis_server::{Config, Server};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let server = Server::open(Config::default()).await?;
//! server.listen(tokio::net::TcpListener::bind("127.0.0.1:0").await?);
//! // Players come and go.
//! server.stop().await;
//! # Ok(()) }
//! ```

mod config;
mod connection;
mod directory;
mod founding;
mod gate;
mod http;
mod journal;
mod line;
mod listener;
mod lobby;
mod metrics;
mod net;
mod open_error;
mod origin;
mod outlet;
mod peers;
mod postgres;
mod proxy;
mod referee;
mod saved;
mod session;
mod signal;
#[cfg(test)]
mod simulation;
mod store;
mod tenure;

use std::future::ready;
use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncWrite, DuplexStream};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

pub use config::Config;
pub use open_error::OpenError;
/// Only for this crate's own binary.
#[doc(hidden)]
pub use postgres::import;
pub use signal::stop_signal;

use crate::directory::Directory;
use crate::journal::Journal;
use crate::lobby::Lobby;
use crate::store::Store;

const STOP_DEADLINE: Duration = Duration::from_secs(2);
const TIDY_EVERY: Duration = Duration::from_secs(10);
const LOCAL_PIPE_BYTES: usize = 16 << 10;

/// A running server. Clones are handles to the same one, which runs until [`Server::stop`].
#[derive(Clone)]
pub struct Server {
    lobby: Arc<Lobby>,
}

impl Server {
    /// Opens the journal. Nobody can connect yet.
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        let lobby = match config.postgres.clone() {
            Some(url) => postgres::join(&url, config).await?,
            None => stand_alone(config)?,
        };
        lobby.spawn_until_stopped(keep_tidy(lobby.clone()));
        Ok(Self { lobby })
    }

    /// Serves HTTP and WebSockets on `listener`, in the background.
    pub fn listen(&self, listener: TcpListener) {
        self.listen_through(listener, |stream| ready(Ok(stream)));
    }

    /// The same, with each connection passed through `handshake` first, as for TLS. A handshake counts as a
    /// connection, and is given [`Config::max_handshake`].
    pub fn listen_through<F, S>(
        &self,
        listener: TcpListener,
        handshake: impl Fn(TcpStream) -> F + Send + 'static,
    ) where
        F: Future<Output = io::Result<S>> + Send + 'static,
        S: AsyncRead + AsyncWrite + Unpin + Send + 'static,
    {
        self.lobby.spawn_until_stopped(listener::accept(self.lobby.clone(), listener, handshake));
    }

    /// A connection from inside this process. It speaks as a socket would, and needs no port.
    pub fn connect(&self) -> DuplexStream {
        let (near, far) = tokio::io::duplex(LOCAL_PIPE_BYTES);
        listener::admit(&self.lobby, ready(Ok(far)), Ipv4Addr::LOCALHOST.into());
        near
    }

    /// Tells every client and closes the journal, within a few seconds whatever the clients and the disk do.
    pub async fn stop(&self) {
        self.lobby.stopping.cancel();
        self.lobby.tasks.close();
        if timeout(STOP_DEADLINE, self.lobby.tasks.wait()).await.is_err() {
            tracing::warn!("some connections did not close in time");
        }
        if timeout(STOP_DEADLINE, self.lobby.store.close()).await.is_err() {
            tracing::warn!("the journal did not close in time");
        }
    }
}

fn stand_alone(config: Config) -> Result<Arc<Lobby>, OpenError> {
    let (journal, (store, jobs)) = (Journal::open(&config)?, Store::new());
    let lobby = Lobby::new(config, store, Directory::default(), rand::make_rng());
    journal.spawn(jobs, lobby.metrics.commits.clone());
    Ok(Arc::new(lobby))
}

async fn keep_tidy(lobby: Arc<Lobby>) {
    let shortest_keep = lobby.config.keep_dormant.min(lobby.config.keep_finished);
    loop {
        sleep(shortest_keep.clamp(Duration::from_secs(1), TIDY_EVERY)).await;
        lobby.tidy().await;
    }
}

/// The runtime's clock, which a test can pause and advance.
fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}
