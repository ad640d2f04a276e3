//! Tells an outage of the database, which clients wait out here, from this server alone being cut off.

use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use tokio::time::{sleep, timeout};
use tokio_postgres::Row;

use super::{Database, Trouble};
use crate::lobby::Lobby;
use crate::peers::{Card, sound};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// After an outage another server may be back a moment sooner, so one look is not enough.
const LOOKS: u32 = 4;

const OTHERS: &str =
    "SELECT address, certificate, pass FROM servers WHERE id <> $1 AND alive_until > now() LIMIT 8";

pub(super) async fn keep_watch(lobby: Arc<Lobby>, database: Database) {
    let (mut others, mut bad_looks) = (Vec::new(), 0);
    loop {
        if lobby.check_tenure().is_ok() {
            bad_looks = 0;
            // A database that has gone silent must not keep the lookout from its next look.
            if let Ok(Ok(found)) = timeout(LOOK_EVERY, find_others(&database)).await {
                others = found;
            }
        } else {
            bad_looks = if is_alone_in_trouble(&others).await { bad_looks + 1 } else { 0 };
        }
        if bad_looks == LOOKS {
            tracing::error!(
                "the database is away for this server alone, so its clients are sent to the others"
            );
            lobby.tenure.send_modify(|tenure| {
                if !tenure.is_sure() {
                    tenure.is_stranded = true;
                    tenure.spell.cancel();
                }
            });
        }
        sleep(LOOK_EVERY).await;
    }
}

async fn find_others(database: &Database) -> Result<Vec<Card>, Trouble> {
    let member = database.member()?;
    let rows = member.errands.run(OTHERS, &[&member.id]).await?;
    let card = |row: &Row| {
        Ok(Card { address: row.try_get(0)?, certificate: row.try_get(1)?, pass: row.try_get(2)? })
    };
    rows.iter().map(card).collect()
}

/// Another server has the database, or this one cannot reach any of them either.
async fn is_alone_in_trouble(others: &[Card]) -> bool {
    let answers = join_all(others.iter().map(sound)).await;
    answers.contains(&Some(true)) || !answers.is_empty() && !answers.contains(&Some(false))
}
