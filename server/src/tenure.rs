//! This server's right to speak for the rooms that it has loaded. A server that is alone never loses it.

use std::time::Instant;

use tokio_util::sync::CancellationToken;

use crate::now;

#[derive(Clone)]
pub struct Tenure {
    /// A server that was replaced comes back under another number, with none of its rooms.
    pub server: i64,
    /// Until then, no other server can have taken a room from this one.
    pub sure_until: Option<Instant>,
    /// The database is away for this server alone, so its clients should go to another.
    pub is_stranded: bool,
    /// Cancelled when a time of doubt is over, for better or worse, and when the server stops.
    pub spell: CancellationToken,
}

impl Tenure {
    pub fn is_sure(&self) -> bool {
        self.sure_until.is_none_or(|until| now() < until)
    }
}
