//! Several servers as one. The database decides which of them are alive, and which has each room. A viewer whose
//! room is on another server reaches it through a connection between the two.

mod inbound;
mod isolation;
mod lease;
mod lobby;
mod outbound;
mod owners;
mod peer;
mod remote;
mod wire;

use std::sync::Arc;

use self::inbound::PeerListener;
use self::lease::Lease;
use self::lobby::SharedListings;
use self::owners::Owners;
use self::remote::Peers;
use crate::lobby::Lobby;
use crate::open_error::OpenError;
use crate::referee::Context;
use crate::settings::Settings;
use crate::store::postgres::{self, Database, DatabaseConnection, DatabaseTarget};
use crate::store::sqlite::Sqlite;

/// Becomes one of the database's servers. Gives its context, the way to the others, and their way to it.
pub async fn join(url: &str, settings: Settings) -> Result<(Context, Peers, PeerListener), OpenError> {
    let target = DatabaseTarget::parse(url).map_err(OpenError::new)?;
    if let Some(folder) = settings.data.as_deref().filter(|folder| Sqlite::is_in(folder)) {
        tracing::warn!("the journal in {} is not used with --postgres; --import copies it", folder.display());
    }
    let listener = PeerListener::bind(&settings)?;
    let mut first = DatabaseConnection::open(&target).await?;
    let (mut context, jobs) = Context::new(settings, first.migrate().await?);
    let Context { settings, tasks, ownership, lobby, .. } = &mut context;

    let database = Database::default();
    let mut lease = Lease::new(target, listener.contact.clone(), database.clone(), ownership.clone());
    lease.begin(first).await?;
    tasks.spawn(lease.keep(tasks.stopping().clone()));
    tasks.spawn_until_stopped(isolation::watch(database.clone(), ownership.clone()));
    tokio::spawn(postgres::serve(database.clone(), (&*settings).into(), jobs));

    let listings = Arc::new(SharedListings::new(database.clone(), tasks.stopping().clone()));
    tasks.spawn_until_stopped(listings.clone().keep_flushed());
    *lobby = Lobby::new(listings);
    let peers = Peers::new(Owners::spawn(database, tasks), ownership.clone(), tasks.clone());
    Ok((context, peers, listener))
}
