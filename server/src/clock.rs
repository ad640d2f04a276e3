use std::time::Instant;

/// The runtime's clock, which a test can pause and advance.
pub fn now() -> Instant {
    tokio::time::Instant::now().into_std()
}
