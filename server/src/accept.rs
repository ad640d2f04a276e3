//! Takes connections from a port: the players', the operator's or the other servers'.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;

use crate::limits::Throttle;

const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

static WARNINGS: Throttle = Throttle::new(1, Duration::from_secs(60));

/// Waits for a connection. It pauses after a failure, which most likely means that no file descriptor is free.
pub async fn next_connection(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(why) if WARNINGS.allows() => tracing::warn!("cannot accept a connection: {why}"),
            Err(_) => {}
        }
        sleep(PAUSE_AFTER_ERROR).await;
    }
}
