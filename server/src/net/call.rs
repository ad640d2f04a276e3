//! One HTTP request with its sender's permit, and the limits on large uploads and downloads.

use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::Request;
use hyper::body::{Bytes, Incoming};
use hyper::header::AsHeaderName;
use protocol::{Refusal, RoomCode};
use tokio::time::timeout;
use words::{Words, words};

use super::Endpoint;
use crate::limits::{Overload, Permit, Quota};
use crate::referee::parse_code;

const READ_LIMIT: Duration = Duration::from_secs(15);
const UPLOAD_LIMIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub request: &'a Request<()>,
    pub endpoint: &'a Endpoint,
    pub permit: &'a Permit,
}

impl Call<'_> {
    /// Runs `read` for a code, and counts a wrong code. An address's downloads run one at a time, or many guesses at
    /// once could all pass the limit.
    pub async fn download<F: Future<Output = Result<Bytes, Refusal>>>(
        self,
        code: &str,
        read: impl FnOnce(RoomCode) -> F,
    ) -> Result<Bytes, Refusal> {
        let turn = self.endpoint.downloads.take_one(self.permit, READ_LIMIT).await;
        let _turn = turn.ok_or_else(|| busy(Overload::Server))?;
        self.permit.check(Quota::WrongCodes)?;
        async { read(parse_code(code)?).await }.await.map_err(|refusal| self.permit.count_if_wrong(refusal))
    }

    /// Reads a body of up to `most` bytes. Only what has arrived counts, so one that stalls holds little.
    pub async fn upload(
        self,
        body: Incoming,
        most: usize,
        too_large: impl Into<Words>,
    ) -> Result<Bytes, Refusal> {
        let too_large = Refusal::bad_message(too_large);
        let take_memory = |bytes| self.endpoint.upload_memory.try_take(self.permit, bytes).map_err(busy);
        let arrival = async {
            let mut body = Limited::new(body, most);
            let mut bytes = Vec::new();
            let mut memory = take_memory(0)?;
            while let Some(frame) = body.frame().await {
                let Ok(frame) = frame else { return Err(too_large) };
                bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
                drop(memory);
                memory = take_memory(bytes.len())?;
            }
            Ok(memory.hold_with(bytes.into()))
        };
        let too_slow = |_| Refusal::bad_message(words!("refusal-upload-too-slow"));
        timeout(UPLOAD_LIMIT, arrival).await.map_err(too_slow)?
    }
}

/// A header's value. It is empty if the header is absent, or is not ASCII.
pub fn header(request: &Request<()>, name: impl AsHeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn busy(overload: Overload) -> Refusal {
    overload.refusal(words!("refusal-too-many-files"), words!("refusal-busy-with-files"))
}
