//! Accepts connections, and turns away those over a limit.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::gate::{Allowance, Crowded, Pass};
use crate::lobby::Lobby;
use crate::{http, now};

/// What the kernel may hold for one viewer who has stopped reading.
const SEND_BUFFER_BYTES: usize = 32 << 10;
pub const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);
const WARN_EVERY: Duration = Duration::from_secs(60);
pub const GOODBYE_LIMIT: Duration = Duration::from_secs(1);
/// What `Retry-After` says.
pub const RETRY_SECONDS: u16 = 5;

/// Past this many at once, connections over a limit are dropped with no answer.
static BEING_TURNED_AWAY: Semaphore = Semaphore::const_new(64);

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for T {}

/// A connection that must first shake hands, as for TLS. It does nothing until it is awaited.
pub trait Handshake: Future<Output = io::Result<Self::Stream>> + Send + 'static {
    type Stream: Stream;
}
impl<S: Stream, F: Future<Output = io::Result<S>> + Send + 'static> Handshake for F {
    type Stream = S;
}

pub async fn accept<H: Handshake>(lobby: Arc<Lobby>, listener: TcpListener, start: impl Fn(TcpStream) -> H) {
    // Accepted sockets inherit it.
    let _ = SockRef::from(&listener).set_send_buffer_size(SEND_BUFFER_BYTES);
    let mut warnings = Allowance::new(1, WARN_EVERY, now());
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                admit(&lobby, start(stream), peer.ip());
            }
            // Most likely no file descriptor is left, until some connection ends.
            Err(why) => {
                if warnings.try_spend(now()) {
                    tracing::warn!("cannot accept a connection: {why}");
                }
                sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

pub fn admit(lobby: &Arc<Lobby>, handshake: impl Handshake, peer: IpAddr) {
    match lobby.gate.admit(peer) {
        Ok(pass) => lobby.spawn_until_stopped(let_in(lobby.clone(), handshake, peer, pass)),
        Err(crowded) => lobby.spawn_until_stopped(turn_away(handshake, crowded)),
    }
}

async fn let_in(lobby: Arc<Lobby>, handshake: impl Handshake, peer: IpAddr, pass: Pass) {
    let Ok(Ok(stream)) = timeout(lobby.config.max_handshake, handshake).await else { return };
    http::serve(lobby, stream, peer, pass).await;
}

async fn turn_away(handshake: impl Handshake, crowded: Crowded) {
    let Ok(_turn) = BEING_TURNED_AWAY.try_acquire() else { return };
    let (status, why) = crowded.answer();
    let length = why.len() + 1;
    let answer = format!(
        "HTTP/1.1 {status}\r\nretry-after: {RETRY_SECONDS}\r\nconnection: close\r\n\
         content-length: {length}\r\n\r\n{why}\n"
    );
    let _ = timeout(GOODBYE_LIMIT, async {
        let mut stream = handshake.await?;
        stream.write_all(answer.as_bytes()).await?;
        hang_up(&mut stream).await
    })
    .await;
}

/// Closing with unread input would reset the connection, and the peer could lose the last words.
pub async fn hang_up(stream: &mut impl Stream) -> io::Result<()> {
    stream.shutdown().await?;
    let mut ignored = vec![0; 4096];
    while stream.read(&mut ignored).await? > 0 {}
    Ok(())
}
