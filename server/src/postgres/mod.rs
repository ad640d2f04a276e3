//! Several servers as one. PostgreSQL holds the journal, and decides who is alive and who owns a room.

mod board;
mod connection;
mod import;
mod journal;
mod lease;
mod lookout;
mod schema;
mod url;

use std::error::Error;
use std::sync::Arc;

use tokio::sync::watch;
use tokio::time::error::Elapsed;
use tokio_postgres::error::Severity;

pub use self::board::Board;
use self::connection::Connection;
pub use self::import::import;
use self::lease::Lease;
pub use self::url::Url;
use crate::directory::Directory;
use crate::journal::Journal;
use crate::lobby::Lobby;
use crate::peers::Office;
use crate::store::{Failure, Store};
use crate::{Config, OpenError};

/// This server as the database knows it. The two connections come and go together.
struct Member {
    id: i64,
    journal: Connection,
    /// For the lease and the board, which must not queue behind a large load.
    errands: Connection,
}

/// `None` while the database is away.
#[derive(Clone)]
struct Database(watch::Receiver<Option<Arc<Member>>>);

impl Database {
    fn member(&self) -> Result<Arc<Member>, Trouble> {
        self.0.borrow().clone().ok_or(Trouble::Away)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// Nothing was sent.
    #[error("the connection is closed")]
    Away,
    #[error("it did not answer in time")]
    Silent(#[from] Elapsed),
    #[error("{}", explain(.0))]
    Driver(#[from] tokio_postgres::Error),
    #[error("it has format {found}, and this server knows only up to {known}; run a newer server")]
    Newer { found: i32, known: usize },
    #[error("its encoding is {0}, which cannot hold every name; make one with --encoding UTF8")]
    Encoding(String),
}

/// Leaves out the database's details, which can quote a row with a secret in it.
fn explain(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(said), _) => said.message().into(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

impl From<&Trouble> for Failure {
    fn from(trouble: &Trouble) -> Self {
        let severity = |error: &tokio_postgres::Error| error.as_db_error()?.parsed_severity();
        match trouble {
            Trouble::Away => Self::Refused,
            // Anything worse ends the connection, which may happen after the commit.
            Trouble::Driver(error) if severity(error) == Some(Severity::Error) => Self::Refused,
            _ => Self::FateUnknown,
        }
    }
}

impl From<Trouble> for OpenError {
    fn from(trouble: Trouble) -> Self {
        Self::new(format!("cannot use the database: {trouble}"))
    }
}

/// Becomes one of the database's servers.
pub async fn join(url: &Url, config: Config) -> Result<Arc<Lobby>, OpenError> {
    let target = url.target().map_err(OpenError::new)?;
    if let Some(folder) = config.data.as_deref().filter(|folder| Journal::is_in(folder)) {
        tracing::warn!("the journal in {} is not used with --postgres; --import copies it", folder.display());
    }
    let office = Office::open(&config).await?;
    let (mut client, _carrier) = target.connect().await?;
    schema::migrate(&mut client).await?;

    let ((store, jobs), (membership, database)) = (Store::new(), watch::channel(None));
    let board = Arc::new(Board::new(Database(database.clone())));
    let lobby = Arc::new(Lobby::new(config, store, Directory::Shared(board.clone()), rand::make_rng()));
    let mut lease = Lease::new(lobby.clone(), target, office.card.clone(), membership);
    lease.renew().await?;

    lobby.tasks.spawn(lease.keep());
    lobby.spawn_until_stopped(office.receive(lobby.clone()));
    lobby.spawn_until_stopped(board.keep_published());
    lobby.spawn_until_stopped(lookout::keep_watch(lobby.clone(), Database(database.clone())));
    tokio::spawn(journal::serve(lobby.clone(), Database(database), jobs));
    Ok(lobby)
}
