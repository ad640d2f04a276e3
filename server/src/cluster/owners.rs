//! Finds out which server has a room, for many rooms in one query.

use std::collections::HashMap;

use protocol::{Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};

use super::peer::Peer;
use crate::store::postgres::{Database, DatabaseError};
use crate::store::unreadable;
use crate::tasks::Tasks;

const AT_ONCE: usize = 1024;
/// How many lookups may wait. Each waits for a few queries at most, and every query has a time limit.
const QUEUE: usize = 8 * AT_ONCE;

const FIND: &str = "
    SELECT room, id, address, certificate, pass FROM rooms JOIN servers ON id = owner
    WHERE room = ANY($1) AND id <> $2";

type Lookup = (RoomCode, oneshot::Sender<Option<Peer>>);

pub struct Owners(mpsc::Sender<Lookup>);

impl Owners {
    pub fn spawn(database: Database, tasks: &Tasks) -> Self {
        let (sender, questions) = mpsc::channel(QUEUE);
        tasks.spawn_until_stopped(answer(database, questions));
        Self(sender)
    }

    /// The other live server that has the room, if there is one.
    pub async fn find(&self, room: &RoomCode) -> Result<Option<Peer>, Refusal> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.try_send((room.clone(), answer));
        answered.await.map_err(|_| unreadable())
    }
}

async fn answer(database: Database, mut questions: mpsc::Receiver<Lookup>) {
    let mut batch = Vec::new();
    while questions.recv_many(&mut batch, AT_ONCE).await > 0 {
        match find(&database, &batch).await {
            Ok(owners) => {
                for (room, answer) in batch.drain(..) {
                    let _ = answer.send(owners.get(room.as_str()).cloned());
                }
            }
            Err(why) => {
                why.log();
                batch.clear();
            }
        }
    }
}

async fn find(database: &Database, batch: &[Lookup]) -> Result<HashMap<String, Peer>, DatabaseError> {
    let member = database.member()?;
    let rooms = Vec::from_iter(batch.iter().map(|(room, _)| room.as_str()));
    let rows = member.journal.run(FIND, &[&rooms, &member.id]).await?;
    rows.iter().map(|row| Ok((row.try_get("room")?, Peer::from_row(row)?))).collect()
}
