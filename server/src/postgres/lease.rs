//! A server is alive while it has a row in `servers`, and only a room whose owner has none can be taken.
//!
//! Each server renews its own row and deletes those that have run out, both by the database's clock. It stops
//! speaking for its rooms a little before its row can run out, by its own.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::sleep;

use super::connection::Connection;
use super::url::Target;
use super::{Member, Trouble};
use crate::lobby::Lobby;
use crate::now;
use crate::peers::Card;

const RENEW_EVERY: Duration = Duration::from_millis(400);
const LEASE: Duration = Duration::from_secs(3);
const SURE_FOR: Duration = Duration::from_millis(2700);
/// With this long between two renewals, the server or the database has stood still, and clocks start afresh.
const STALL: Duration = Duration::from_millis(1500);
/// After an outage every lease has run out, and the others are given this long to come back too.
const AMNESTY: Duration = Duration::from_millis(1500);
/// In one outage, each cause is logged once.
const MAX_COMPLAINTS: usize = 16;

const ENROL: &str = "
    INSERT INTO servers (address, certificate, pass, alive_until)
    VALUES ($1, $2, $3, now() + make_interval(secs => $4)) RETURNING id";
const RENEW: &str =
    "UPDATE servers SET alive_until = now() + make_interval(secs => $2) WHERE id = $1 RETURNING id";
const REPLACE: &str = "
    DELETE FROM servers
    WHERE id IN (SELECT id FROM servers WHERE alive_until < now() FOR UPDATE SKIP LOCKED) RETURNING id";
const RESIGN: &str = "DELETE FROM servers WHERE id = $1";

pub struct Lease {
    lobby: Arc<Lobby>,
    target: Target,
    card: Card,
    membership: watch::Sender<Option<Arc<Member>>>,
    sure_since: Instant,
}

impl Lease {
    pub(super) fn new(
        lobby: Arc<Lobby>,
        target: Target,
        card: Card,
        membership: watch::Sender<Option<Arc<Member>>>,
    ) -> Self {
        lobby.tenure.send_modify(|tenure| tenure.sure_until = Some(now()));
        Self { lobby, target, card, membership, sure_since: now() }
    }

    pub async fn keep(mut self) {
        let stopping = self.lobby.stopping.clone();
        stopping.run_until_cancelled(self.renew_for_ever()).await;
        // With the row gone, the others need not wait for it to run out.
        let member = self.membership.borrow().clone();
        if let Some(member) = member
            && let Err(why) = member.errands.run(RESIGN, &[&member.id]).await
        {
            tracing::warn!("cannot hand the rooms over at once: {why}");
        }
    }

    async fn renew_for_ever(&mut self) {
        let mut complaints = HashSet::new();
        loop {
            sleep(RENEW_EVERY).await;
            match self.renew().await {
                Ok(()) if complaints.drain().count() > 0 => tracing::info!("the database is back"),
                Ok(()) => {}
                Err(why) => {
                    self.lobby.tenure.send_modify(|tenure| tenure.sure_until = Some(now()));
                    self.membership.send_replace(None);
                    if complaints.len() < MAX_COMPLAINTS && complaints.insert(why.to_string()) {
                        tracing::error!("the database is away, so actions are refused: {why}");
                    }
                }
            }
        }
    }

    pub(super) async fn renew(&mut self) -> Result<(), Trouble> {
        let (member, asked_at) = (self.membership.borrow().clone(), now());
        let (member, asked_at) = match member {
            Some(member) if member.journal.is_closed() => return Err(Trouble::Away),
            Some(member) if renew(&member.errands, member.id).await? => (member, asked_at),
            _ => self.connect().await?,
        };
        self.membership.send_replace(Some(member.clone()));
        self.lobby.tenure.send_modify(|tenure| {
            let has_stalled = tenure.sure_until.is_some_and(|until| until + STALL < now() + SURE_FOR);
            if has_stalled || tenure.server != member.id {
                std::mem::replace(&mut tenure.spell, self.lobby.stopping.child_token()).cancel();
                self.sure_since = now();
            }
            (tenure.server, tenure.sure_until) = (member.id, Some(asked_at + SURE_FOR));
            tenure.is_stranded = false;
        });
        if now() > self.sure_since + AMNESTY {
            for gone in member.errands.run(REPLACE, &[]).await? {
                tracing::warn!("server {} has gone silent, and loses its rooms", gone.try_get::<_, i64>(0)?);
            }
        }
        Ok(())
    }

    /// Under the old number if its row is still there, since then no room was taken.
    async fn connect(&self) -> Result<(Arc<Member>, Instant), Trouble> {
        let (journal, errands) =
            tokio::try_join!(Connection::open(&self.target), Connection::open(&self.target))?;
        let (mut id, asked_at) = (self.lobby.tenure.borrow().server, now());
        if !renew(&errands, id).await? {
            let Card { address, certificate, pass } = &self.card;
            let rows = errands.run(ENROL, &[address, certificate, pass, &LEASE.as_secs_f64()]).await?;
            id = rows.first().ok_or(Trouble::Away)?.try_get(0)?;
            tracing::info!("this is server {id}, which the others reach at {address}");
        }
        Ok((Arc::new(Member { id, journal, errands }), asked_at))
    }
}

async fn renew(connection: &Connection, id: i64) -> Result<bool, Trouble> {
    Ok(!connection.run(RENEW, &[&id, &LEASE.as_secs_f64()]).await?.is_empty())
}
