//! Accepts connections, and gives each a permit if the limits allow.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::{Endpoint, http};
use crate::accept::next_connection;
use crate::limits::{Overload, Permit, Places};
use crate::socket::Stream;

/// What the kernel may hold for one viewer who has stopped reading.
const SEND_BUFFER_BYTES: usize = 32 << 10;
/// The time that a connection over a limit gets for its handshake, and again for its request.
const OVER_LIMIT_TIME: Duration = Duration::from_secs(1);

static OVER_LIMIT: Places = Places::new(64);

/// A connection that must first shake hands, as for TLS. It does nothing until it is awaited.
pub trait Handshake: Future<Output = io::Result<Self::Stream>> + Send + 'static {
    type Stream: Stream;
}
impl<S: Stream, F: Future<Output = io::Result<S>> + Send + 'static> Handshake for F {
    type Stream = S;
}

pub async fn accept<H: Handshake>(
    endpoint: Arc<Endpoint>,
    listener: TcpListener,
    start: impl Fn(TcpStream) -> H,
) {
    loop {
        let (stream, peer) = next_connection(&listener).await;
        tune(&stream);
        admit(&endpoint, start(stream), peer.ip());
    }
}

/// Sets a socket's options. It is done for each, as one that was already queued would not inherit the listener's.
pub fn tune(stream: &TcpStream) {
    let _ = stream.set_nodelay(true);
    let _ = SockRef::from(stream).set_send_buffer_size(SEND_BUFFER_BYTES);
}

pub fn admit(endpoint: &Arc<Endpoint>, handshake: impl Handshake, peer: IpAddr) {
    let permit = endpoint.admission.admit(peer);
    endpoint.context.tasks.spawn_until_stopped(serve(endpoint.clone(), handshake, peer, permit));
}

/// Serves one connection. One that is over a limit is still read, briefly, since it may be asking how the server is.
async fn serve(
    endpoint: Arc<Endpoint>,
    handshake: impl Handshake,
    peer: IpAddr,
    permit: Result<Permit, Overload>,
) {
    let is_over_limit = permit.is_err();
    let time_limit = if is_over_limit { OVER_LIMIT_TIME } else { endpoint.context.settings.max_handshake };
    let exchange = async {
        if let Ok(Ok(stream)) = timeout(time_limit, handshake).await {
            http::serve(&endpoint, stream, peer, permit, time_limit).await;
        }
    };
    if is_over_limit { OVER_LIMIT.run(peer, Box::pin(exchange)).await } else { exchange.await }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;
    use crate::{Config, Server};

    #[tokio::test]
    async fn a_socket_that_came_before_the_server_was_ready_has_the_same_send_buffer() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let _early = TcpStream::connect(address).await.unwrap();
        let (sender, mut sizes) = mpsc::unbounded_channel();
        let server = Server::open(Config::default()).await.unwrap();
        server.listen_through(listener, move |stream| {
            sender.send(SockRef::from(&stream).send_buffer_size().unwrap()).unwrap();
            std::future::ready(Ok(stream))
        });
        // Linux reports twice what was set.
        assert!(sizes.recv().await.unwrap() <= 2 * SEND_BUFFER_BYTES);
    }
}
