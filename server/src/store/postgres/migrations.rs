//! Makes the tables, or brings them up to date.

use std::time::Duration;

use tokio::time::timeout;
use tokio_postgres::Client;

use super::DatabaseError;

/// Format N is what the first N of these make. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];

const LIMIT: Duration = Duration::from_secs(90);

/// The lock, "MCri", makes servers that start together take turns.
const BEGIN: &str = "
    SET LOCAL statement_timeout = '1min';
    SELECT pg_advisory_xact_lock(1296265833);
    DO $$ BEGIN
        IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'missile_crisis') THEN
            CREATE SCHEMA missile_crisis;
        END IF;
    END $$;
    CREATE TABLE IF NOT EXISTS missile_crisis.formats (format integer PRIMARY KEY);
";

pub async fn migrate(client: &mut Client) -> Result<(), DatabaseError> {
    timeout(LIMIT, apply(client)).await?
}

async fn apply(client: &mut Client) -> Result<(), DatabaseError> {
    let encoding: String = client.query_one("SHOW server_encoding", &[]).await?.try_get(0)?;
    // The second takes any bytes.
    if encoding != "UTF8" && encoding != "SQL_ASCII" {
        return Err(DatabaseError::Encoding(encoding));
    }
    let transaction = client.transaction().await?;
    transaction.batch_execute(BEGIN).await?;
    let found: i32 =
        transaction.query_one("SELECT coalesce(max(format), 0) FROM formats", &[]).await?.try_get(0)?;
    if found as usize > MIGRATIONS.len() {
        return Err(DatabaseError::Newer { found, known: MIGRATIONS.len() });
    }
    for (format, migration) in (1..).zip(MIGRATIONS).filter(|(format, _): &(i32, _)| *format > found) {
        transaction.batch_execute(migration).await?;
        transaction.execute("INSERT INTO formats VALUES ($1)", &[&format]).await?;
    }
    Ok(transaction.commit().await?)
}
