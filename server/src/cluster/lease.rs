//! A server's lease: its row in `servers`. A room can be taken only if its owner has no such row.
//!
//! Each server renews its own row and deletes those that have run out, both by the database's clock. By its own clock,
//! it stops running its rooms a little before its row can run out.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::peer::Contact;
use crate::clock::now;
use crate::ownership::{LEASE, Ownership};
use crate::store::postgres::{Database, DatabaseConnection, DatabaseError, DatabaseTarget, Member};

const RENEW_EVERY: Duration = Duration::from_millis(400);
/// How long a server waits after an outage before it deletes expired rows, so that the others can come back too.
const GRACE: Duration = Duration::from_millis(1500);
/// How many different causes are logged in one outage, each once.
const MAX_LOGGED_CAUSES: usize = 16;

const ENROL: &str = "
    INSERT INTO servers (address, certificate, pass, alive_until)
    VALUES ($1, $2, $3, now() + make_interval(secs => $4)) RETURNING id";
const RENEW: &str =
    "UPDATE servers SET alive_until = now() + make_interval(secs => $2) WHERE id = $1 RETURNING id";
/// Deletes the servers whose leases have run out, which frees their rooms.
const REPLACE: &str = "
    DELETE FROM servers
    WHERE id IN (SELECT id FROM servers WHERE alive_until < now() FOR UPDATE SKIP LOCKED) RETURNING id";
const RESIGN: &str = "DELETE FROM servers WHERE id = $1";

pub struct Lease {
    target: DatabaseTarget,
    contact: Contact,
    database: Database,
    ownership: Arc<Ownership>,
    tenure_began: Instant,
}

impl Lease {
    pub fn new(
        target: DatabaseTarget,
        contact: Contact,
        database: Database,
        ownership: Arc<Ownership>,
    ) -> Self {
        ownership.doubt();
        Self { target, contact, database, ownership, tenure_began: now() }
    }

    /// Takes a lease. The server keeps its id if its row is still there, since then no room was taken.
    pub async fn begin(&mut self, journal: DatabaseConnection) -> Result<(), DatabaseError> {
        let control = DatabaseConnection::open(&self.target).await?;
        let mut id = self.ownership.server();
        let asked_at = now();
        if !renew(&control, id).await? {
            let Contact { address, certificate, password } = &self.contact;
            let rows = control.run(ENROL, &[address, certificate, password, &LEASE.as_secs_f64()]).await?;
            id = rows.first().ok_or(DatabaseError::Away)?.try_get(0)?;
            tracing::info!("this is server {id}, which the others reach at {address}");
        }
        self.hold(Arc::new(Member { id, journal, control }), asked_at).await
    }

    pub async fn keep(mut self, stopping: CancellationToken) {
        stopping.run_until_cancelled(self.renew_for_ever()).await;
        // With the row gone, the others need not wait for it to run out.
        if let Ok(member) = self.database.member()
            && let Err(why) = member.control.run(RESIGN, &[&member.id]).await
        {
            tracing::warn!("cannot hand the rooms over at once: {why}");
        }
    }

    async fn renew_for_ever(&mut self) {
        let mut logged = HashSet::new();
        loop {
            sleep(RENEW_EVERY).await;
            match self.renew().await {
                Ok(()) if logged.drain().count() > 0 => tracing::info!("the database is back"),
                Ok(()) => {}
                Err(why) => {
                    self.ownership.doubt();
                    self.database.set_member(None);
                    if logged.len() < MAX_LOGGED_CAUSES && logged.insert(why.to_string()) {
                        tracing::error!("the database is away, so actions are refused: {why}");
                    }
                }
            }
        }
    }

    async fn renew(&mut self) -> Result<(), DatabaseError> {
        let asked_at = now();
        match self.database.member().ok() {
            Some(member) if member.journal.is_closed() => Err(DatabaseError::Away),
            Some(member) if renew(&member.control, member.id).await? => self.hold(member, asked_at).await,
            replaced => {
                // The old connections close first, so that a server never needs more than two.
                drop(replaced);
                self.database.set_member(None);
                self.begin(DatabaseConnection::open(&self.target).await?).await
            }
        }
    }

    async fn hold(&mut self, member: Arc<Member>, asked_at: Instant) -> Result<(), DatabaseError> {
        self.database.set_member(Some(member.clone()));
        if self.ownership.renew(member.id, asked_at) {
            self.tenure_began = now();
        }
        if now() > self.tenure_began + GRACE {
            for gone in member.control.run(REPLACE, &[]).await? {
                tracing::warn!("server {} has gone silent, and loses its rooms", gone.try_get::<_, i64>(0)?);
            }
        }
        Ok(())
    }
}

async fn renew(connection: &DatabaseConnection, id: i64) -> Result<bool, DatabaseError> {
    Ok(!connection.run(RENEW, &[&id, &LEASE.as_secs_f64()]).await?.is_empty())
}
