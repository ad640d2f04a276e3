//! The large bodies of HTTP requests and answers. One address gets only a part of the memory and the reading for them.

use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::body::{Bytes, Incoming};
use protocol::{Reason, Refusal, RoomCode};
use tokio::time::timeout;
use words::{Words, words};

use crate::limits::{Overload, Permit, Pool, Quota};
use crate::referee::parse_code;

/// The memory for uploads. `Records` rations that for downloads.
const MEMORY_BYTES: usize = 128 << 20;
const MEMORY_BYTES_PER_ADDRESS: usize = 16 << 20;
/// Addresses that may wait for the store's few readers.
const READING_ADDRESSES: usize = 1024;
const READ_LIMIT: Duration = Duration::from_secs(15);
const UPLOAD_LIMIT: Duration = Duration::from_secs(30);

pub struct Bodies {
    memory: Pool,
    reading: Pool,
}

impl Default for Bodies {
    fn default() -> Self {
        Self {
            memory: Pool::new(MEMORY_BYTES, MEMORY_BYTES_PER_ADDRESS),
            reading: Pool::new(READING_ADDRESSES, 1),
        }
    }
}

impl Bodies {
    /// What `read` brings from the store for a code. An address's requests go one at a time, so that its wrong codes
    /// cannot all slip under their limit.
    pub async fn download<F: Future<Output = Result<Bytes, Refusal>>>(
        &self,
        code: &str,
        permit: &Permit,
        read: impl FnOnce(RoomCode) -> F,
    ) -> Result<Bytes, Refusal> {
        let _turn = self.reading.take_one(permit, READ_LIMIT).await.ok_or_else(|| busy(Overload::Server))?;
        permit.check(Quota::WrongCodes)?;
        async { read(parse_code(code)?).await }.await.map_err(|refusal| permit.count_if_wrong(refusal))
    }

    /// A request's body of up to `most` bytes. Only what has arrived counts, so one that stalls holds little.
    pub async fn upload(
        &self,
        body: Incoming,
        most: usize,
        too_large: impl Into<Words>,
        permit: &Permit,
    ) -> Result<Bytes, Refusal> {
        let bad = |message| Refusal::new(Reason::BadMessage, message);
        let too_large = too_large.into();
        let mut body = Limited::new(body, most);
        let mut bytes = Vec::new();
        let arrival = async {
            let mut memory = None;
            while let Some(frame) = body.frame().await {
                bytes.extend_from_slice(
                    &frame.map_err(|_| bad(too_large.clone()))?.into_data().unwrap_or_default(),
                );
                drop(memory.take());
                memory = Some(self.memory.try_take(permit, bytes.len()).map_err(busy)?);
            }
            Ok(())
        };
        timeout(UPLOAD_LIMIT, arrival)
            .await
            .unwrap_or_else(|_| Err(bad(words!("refusal-upload-too-slow"))))?;
        Ok(self.memory.try_take(permit, bytes.len()).map_err(busy)?.hold_with(bytes.into()))
    }
}

fn busy(overload: Overload) -> Refusal {
    match overload {
        Overload::Address => Refusal::new(Reason::TooFast, words!("refusal-too-many-files")),
        Overload::Server => Refusal::new(Reason::ServerFull, words!("refusal-busy-with-files")),
    }
}
