//! Makes the tables, or brings them up to date.

use std::time::Duration;

use protocol::Bytes32;
use tokio::time::timeout;
use tokio_postgres::{Client, Transaction};

use super::DatabaseError;

/// Format N is what the first N of these make. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];
/// Changes to format 1 that a server which does not know them can ignore. Such a server still starts, so a cluster
/// can be upgraded one server at a time.
const REVISIONS: [&str; 2] = [include_str!("migrations/1.1.sql"), include_str!("migrations/1.2.sql")];

const LIMIT: Duration = Duration::from_secs(90);

/// Makes the schema, under an advisory lock ("MCri") so that servers that start together take turns.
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
/// Reads the revision through JSON, since the first revision adds the column.
const REVISION: &str =
    "SELECT coalesce((to_jsonb(formats) ->> 'revision')::integer, 0) FROM formats WHERE format = 1";

/// Brings the tables up to date, and gives the database's id.
pub async fn migrate(client: &mut Client) -> Result<Bytes32, DatabaseError> {
    timeout(LIMIT, apply(client)).await?
}

async fn apply(client: &mut Client) -> Result<Bytes32, DatabaseError> {
    let encoding: String = client.query_one("SHOW server_encoding", &[]).await?.try_get(0)?;
    // SQL_ASCII takes any bytes.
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
    for (format, migration) in (1_i32..).zip(MIGRATIONS).skip(found as usize) {
        transaction.batch_execute(migration).await?;
        transaction.execute("INSERT INTO formats VALUES ($1)", &[&format]).await?;
    }
    let found: i32 = transaction.query_one(REVISION, &[]).await?.try_get(0)?;
    for (revision, migration) in (1_i32..).zip(REVISIONS).skip(found as usize) {
        transaction.batch_execute(migration).await?;
        transaction.execute("UPDATE formats SET revision = $1", &[&revision]).await?;
    }
    // A new database's clock starts here, so the time until a server first cleans up can count as a pause.
    transaction.execute("UPDATE formats SET cleaned = now() WHERE cleaned IS NULL", &[]).await?;
    let id = identify(&transaction).await?;
    transaction.commit().await?;
    Ok(id)
}

/// Gives the database an id, unless it has one.
async fn identify(transaction: &Transaction<'_>) -> Result<Bytes32, DatabaseError> {
    let fresh: [u8; 32] = rand::random();
    transaction
        .execute("UPDATE formats SET store_id = $1 WHERE store_id IS NULL", &[&fresh.as_slice()])
        .await?;
    let row = transaction.query_one("SELECT store_id FROM formats WHERE format = 1", &[]).await?;
    row.try_get::<_, &[u8]>(0)?.try_into().map(Bytes32).map_err(|_| DatabaseError::BadId)
}
