//! Copies an SQLite data folder into PostgreSQL.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use protocol::RoomCode;
use tokio::time::timeout;
use tokio_postgres::Client;

use super::migrations::migrate;
use super::rooms::READ;
use super::{DatabaseError, DatabaseTarget};
use crate::open_error::OpenError;
use crate::settings::Settings;
use crate::store::sqlite::Sqlite;

const AT_ONCE: usize = 100;
const LIMIT: Duration = Duration::from_secs(60);

const COPY: &str = "
    WITH new AS (
        INSERT INTO rooms (room, entries, finished, touched, touched_since)
        VALUES ($1, 1, $2, now() - make_interval(secs => $3), now() - make_interval(secs => $3))
        ON CONFLICT DO NOTHING RETURNING room
    ) INSERT INTO entries SELECT room, 1, $4 FROM new";

#[derive(Default)]
struct Tally {
    copied: usize,
    already_there: usize,
    left: Vec<(RoomCode, &'static str)>,
}

/// Copies every room, whole or not at all, so it is safe to run again. Gives a line for the operator.
///
/// The journal's id is not copied: a client would take a room that was left behind for one that is gone.
pub async fn import(folder: &Path, settings: &Settings) -> Result<String, OpenError> {
    let url = settings.postgres.as_ref().ok_or_else(|| OpenError::new("--import needs --postgres"))?;
    let journal = Sqlite::open_existing(folder, settings)?;
    let rooms = journal.rooms().map_err(|why| OpenError::new(format!("{}: {why}", folder.display())))?;
    let (mut client, _driver) = DatabaseTarget::parse(url).map_err(OpenError::new)?.connect().await?;
    migrate(&mut client).await?;

    let mut tally = Tally::default();
    for rooms in Vec::from_iter(rooms).chunks(AT_ONCE) {
        let copied = timeout(LIMIT, copy(&mut client, &journal, rooms, &mut tally)).await;
        copied.map_err(DatabaseError::from)?.map_err(DatabaseError::from)?;
    }
    if tally.left.is_empty() { Ok(tally.to_string()) } else { Err(OpenError::new(tally)) }
}

async fn copy(
    client: &mut Client,
    journal: &Sqlite,
    rooms: &[(RoomCode, (Duration, bool))],
    tally: &mut Tally,
) -> Result<(), tokio_postgres::Error> {
    let transaction = client.transaction().await?;
    let copy = transaction.prepare(COPY).await?;
    for (room, (idle, is_finished)) in rooms {
        let Ok(Some(lines)) = journal.load(room) else {
            tally.left.push((room.clone(), "it is damaged"));
            continue;
        };
        if transaction.execute(&copy, &[&room.as_str(), is_finished, &idle.as_secs_f64(), &lines]).await? > 0
        {
            tally.copied += 1;
            continue;
        }
        let there = transaction.query_opt(READ, &[&vec![room.as_str()]]).await?;
        if there.is_some_and(|row| row.try_get::<_, &str>(1).is_ok_and(|there| there.starts_with(&lines))) {
            tally.already_there += 1;
        } else {
            tally.left.push((room.clone(), "the database has a different game with that code"));
        }
    }
    transaction.commit().await
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rooms copied: {}; already there: {}", self.copied, self.already_there)?;
        self.left.iter().try_for_each(|(room, why)| write!(f, "\nroom {room} was not copied: {why}"))
    }
}
