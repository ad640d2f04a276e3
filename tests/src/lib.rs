//! What the end-to-end tests share. Everything here panics when it fails, and no wait is without an end.

pub mod binaries;
pub mod http;
pub mod server;
pub mod wire;

use std::time::Duration;

use tokio::time::{sleep, timeout};

/// How long a test waits for something that should happen. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(20);
const POLL_EVERY: Duration = Duration::from_millis(20);

/// Waits for `future`, which is named `what` if it never completes.
pub async fn in_time<T>(what: &str, future: impl Future<Output = T>) -> T {
    timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Asks until `holds` says yes, for changes that nothing announces.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    in_time(what, async {
        while !holds().await {
            sleep(POLL_EVERY).await;
        }
    })
    .await;
}
