//! One connection to the database, on which no wait is without an end.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Row, Statement};

use super::Trouble;
use super::url::{Carrier, Target};

/// Longer than the database's own limit on a statement, so that a live database says no before this is up.
const ANSWER_LIMIT: Duration = Duration::from_secs(5);

pub struct Connection {
    client: Client,
    carrier: Carrier,
    prepared: Mutex<HashMap<&'static str, Statement>>,
}

impl Connection {
    pub async fn open(target: &Target) -> Result<Self, Trouble> {
        let (client, carrier) = target.connect().await?;
        Ok(Self { client, carrier, prepared: Mutex::default() })
    }

    pub fn is_closed(&self) -> bool {
        self.client.is_closed()
    }

    /// Each statement is a whole transaction, so a server that freezes holds no lock.
    pub async fn run(&self, sql: &'static str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>, Trouble> {
        if self.is_closed() {
            return Err(Trouble::Away);
        }
        let running = async {
            let known = self.prepared().get(sql).cloned();
            let statement = match known {
                Some(statement) => statement,
                None => {
                    let statement = self.client.prepare(sql).await?;
                    self.prepared().entry(sql).or_insert(statement).clone()
                }
            };
            Ok(self.client.query(&statement, values).await?)
        };
        timeout(ANSWER_LIMIT, running).await.inspect_err(|_| self.carrier.abort())?
    }

    fn prepared(&self) -> MutexGuard<'_, HashMap<&'static str, Statement>> {
        self.prepared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
