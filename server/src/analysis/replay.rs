//! A finished game, checked and with its odds, for a client that only shows it.

use protocol::{Refusal, Replay, Snapshot};
use room::Room;
use room::audit::{AuditError, audit};
use room::record::Record;
use tungstenite::Bytes;
use words::words;

use super::workers::Worker;
use super::{Analysis, MAX_RECORD_BYTES, to_json};
use crate::limits::{Permit, Quota};

impl Analysis {
    /// The replay of that record, as JSON.
    pub async fn replay(&self, record: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
        if record.len() > MAX_RECORD_BYTES {
            return Err(Refusal::not_now(words!("refusal-replay-too-large")));
        }
        self.replays.answer(record.clone(), permit, |worker| make(worker, record, permit)).await
    }
}

async fn make(worker: Worker, record: Bytes, permit: &Permit) -> Result<Bytes, Refusal> {
    permit.take(Quota::Analyses)?;
    let Record { header, events } = worker.run(move || read(&record)).await??;
    let mut room = Room::open(header);
    let start = Snapshot::clone(&room);
    let mut odds = Vec::new();
    // A match that is too long to review is too long for odds.
    let followed = if events.len() <= review::MAX_EVENTS { &events[..] } else { &[] };
    for event in followed {
        if room.apply(event).is_ok() && room.race.is_some() {
            let position = room.clone();
            odds.extend(worker.run(move || review::odds(&position)).await?);
        }
    }
    worker.run(move || to_json(&Replay { start, events, odds })).await
}

fn read(bytes: &[u8]) -> Result<Record, Refusal> {
    let record = Record::read_whole(bytes)
        .map_err(|why| Refusal::bad_message(words!("refusal-cannot-replay", why)))?;
    let why = match audit(&record) {
        Ok(end) if end.race.is_some() || end.guesses.is_some() => return Ok(record),
        Ok(_) => words!("refusal-replay-called-off"),
        Err(AuditError::Unfinished) => words!("refusal-replay-unfinished"),
        Err(AuditError::Newer) => words!("refusal-replay-newer"),
        Err(_) => words!("refusal-replay-unfair"),
    };
    Err(Refusal::not_now(why))
}
