//! Finds out whether the database is away for all servers, or for this one alone. In the first case clients wait here,
//! and in the second they are sent to the others.

use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use tokio::time::{sleep, timeout};

use super::peer::{HANDSHAKE_LIMIT, Peer};
use super::wire::{self, PeerCall, PeerReply};
use crate::ownership::Ownership;
use crate::store::postgres::{Database, DatabaseError};

const CHECK_EVERY: Duration = Duration::from_millis(500);
/// Bad checks in a row that isolate a server. After an outage another may be back a moment sooner, so one is too few.
const CHECKS: u32 = 4;

const OTHERS: &str =
    "SELECT id, address, certificate, pass FROM servers WHERE id <> $1 AND alive_until > now() LIMIT 8";

pub async fn watch(database: Database, ownership: Arc<Ownership>) {
    let mut others = Vec::new();
    let mut bad_checks = 0;
    loop {
        if ownership.is_sure() {
            bad_checks = 0;
            // A database that has gone silent must not hold up the next check.
            if let Ok(Ok(found)) = timeout(CHECK_EVERY, find_others(&database)).await {
                others = found;
            }
        } else {
            bad_checks = if is_alone_in_trouble(&others).await { bad_checks + 1 } else { 0 };
        }
        if bad_checks == CHECKS {
            tracing::error!(
                "the database is away for this server alone, so its clients are sent to the others"
            );
            ownership.isolate();
        }
        sleep(CHECK_EVERY).await;
    }
}

async fn find_others(database: &Database) -> Result<Vec<Peer>, DatabaseError> {
    let member = database.member()?;
    member.control.run(OTHERS, &[&member.id]).await?.iter().map(|row| Ok(Peer::from_row(row)?)).collect()
}

/// Whether another server has the database, or this one cannot reach any of them either.
async fn is_alone_in_trouble(others: &[Peer]) -> bool {
    let answers = join_all(others.iter().map(has_database)).await;
    answers.contains(&Some(true)) || !answers.is_empty() && !answers.contains(&Some(false))
}

/// Asks a server whether it has the database. `None` if it does not say.
async fn has_database(peer: &Peer) -> Option<bool> {
    let asking = async {
        let (calls, mut replies) = wire::open(peer.connect().await?);
        calls.send(PeerCall::Status);
        replies.next().await
    };
    match timeout(HANDSHAKE_LIMIT, asking).await {
        Ok(Ok(PeerReply::Status { is_sure })) => Some(is_sure),
        _ => None,
    }
}
