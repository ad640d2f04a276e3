//! One connection to the database, with a time limit on every statement.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use protocol::Bytes32;
use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Row, Statement};

use super::DatabaseError;
use super::migrations::migrate;
use super::target::{DatabaseTarget, Driver};

/// The wait for an answer. It is longer than the database's own limit, so that a live database says no first.
const ANSWER_LIMIT: Duration = Duration::from_secs(5);

pub struct DatabaseConnection {
    client: Client,
    driver: Driver,
    prepared: Mutex<HashMap<&'static str, Statement>>,
}

impl DatabaseConnection {
    pub async fn open(target: &DatabaseTarget) -> Result<Self, DatabaseError> {
        let (client, driver) = target.connect().await?;
        Ok(Self { client, driver, prepared: Mutex::default() })
    }

    /// Brings the tables up to date, and gives the database's id.
    pub async fn migrate(&mut self) -> Result<Bytes32, DatabaseError> {
        migrate(&mut self.client).await
    }

    pub fn is_closed(&self) -> bool {
        self.client.is_closed()
    }

    /// Runs one statement as a whole transaction, so a server that freezes holds no lock.
    pub async fn run(
        &self,
        sql: &'static str,
        values: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>, DatabaseError> {
        if self.is_closed() {
            return Err(DatabaseError::Away);
        }
        let running = async {
            let known = self.prepared.lock().get(sql).cloned();
            let statement = match known {
                Some(statement) => statement,
                None => {
                    let statement = self.client.prepare(sql).await?;
                    self.prepared.lock().entry(sql).or_insert(statement).clone()
                }
            };
            Ok(self.client.query(&statement, values).await?)
        };
        timeout(ANSWER_LIMIT, running).await.inspect_err(|_| self.driver.abort())?
    }
}
