//! Hands out records, which can be a thousand times the size of any other message.

use std::sync::Arc;
use std::time::Duration;

use protocol::{Reason, Refusal, RoomCode};
use tungstenite::Bytes;
use words::words;

use super::briefing;
use crate::limits::{Permit, Pool, Quota};
use crate::referee::Registry;
use crate::store::{StoredKind, lines};

/// Records that are read at a time. There are few, as a record's size is not known until it has been read.
const READERS: usize = 2;
/// The size of all the records that are on their way to clients.
const IN_FLIGHT_BYTES: usize = 48 << 20;
const IN_FLIGHT_BYTES_PER_ADDRESS: usize = 16 << 20;
const WAIT_LIMIT: Duration = Duration::from_secs(5);

pub struct Records {
    registry: Arc<Registry>,
    readers: Pool,
    in_flight: Pool,
}

impl Records {
    pub fn new(registry: Arc<Registry>) -> Self {
        let in_flight = Pool::new(IN_FLIGHT_BYTES, IN_FLIGHT_BYTES_PER_ADDRESS);
        Self { registry, readers: Pool::new(READERS, 1), in_flight }
    }

    /// The room's record, as `encode` makes it ready to send.
    pub async fn get(
        &self,
        code: &RoomCode,
        permit: &Permit,
        encode: impl FnOnce(String) -> String,
    ) -> Result<Bytes, Refusal> {
        let record = async |lines: String| {
            if StoredKind::of(&lines) == StoredKind::Tournament {
                return Err(Refusal::new(Reason::NoSuchRoom, words!("refusal-code-of-tournament")));
            }
            let mut record = lines::record(&lines);
            if record.len() > self.registry.context.settings.max_record {
                return Err(Refusal::not_now(words!("refusal-record-too-large")));
            }
            if let Some(tournament) = lines::tournament_of(&lines) {
                let briefing = briefing::ask(&self.registry, tournament, code).await?;
                record = lines::rename(&record, &briefing.names);
            }
            Ok(encode(record))
        };
        self.hand_out(code, permit, record).await
    }

    /// What `make` makes of the lines under a code, within the limits on records.
    pub async fn hand_out<F: Future<Output = Result<String, Refusal>>>(
        &self,
        code: &RoomCode,
        permit: &Permit,
        make: impl FnOnce(String) -> F,
    ) -> Result<Bytes, Refusal> {
        // The quota is taken while the address holds its one turn, or many requests at once could all pass it.
        let turn = self.readers.take_one(permit, WAIT_LIMIT).await.ok_or_else(busy)?;
        permit.take(Quota::Records)?;
        let lines = self.registry.context.store.read(code).await?;
        permit.count_record_bytes(lines.len());
        let memory = self.in_flight.try_take(permit, lines.len()).map_err(|_| busy())?;
        // `make` may wait for a tournament or for a core, which must hold up no other reader.
        drop(turn);
        let mut text = make(lines).await?;
        text.shrink_to_fit();
        Ok(memory.hold_with(text.into()))
    }
}

fn busy() -> Refusal {
    Refusal::new(Reason::ServerFull, words!("refusal-busy-with-records"))
}
