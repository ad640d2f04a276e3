//! One attempt to reach a server, and what to tell a person when it fails.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use futures::future::select_ok;
use invite::Address;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use words::words;

use crate::Trust;

/// Each of a name's addresses gets this head start on the next, so that a dead one costs little.
const HEAD_START: Duration = Duration::from_millis(250);
const MAX_ADDRESSES: usize = 8;
/// The largest message is a whole record.
const MAX_MESSAGE_BYTES: usize = 16 << 20;

pub trait Transport: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Transport for T {}

pub type Socket = WebSocketStream<Box<dyn Transport>>;

#[derive(Clone)]
pub enum Route {
    Network(Address, Trust),
    /// A pipe to a server inside this process.
    Local(Arc<dyn Fn() -> DuplexStream + Send + Sync>),
}

/// Why a connection failed. Each is one sentence, with the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", words!("link-unknown-host", server = .0))]
    UnknownHost(String),
    #[error("{}", words!("link-refused", server = .0))]
    Refused(String),
    #[error("{}", words!("link-unreachable", server = .0))]
    Unreachable(String),
    #[error("{}", words!("link-timed-out", server = .0))]
    TimedOut(String),
    #[error("{}", words!("link-busy", server = .0))]
    Busy(String),
    #[error("{}", words!("link-unknown-protocol", server = .0))]
    UnknownProtocol(String),
    #[error("{}", words!("link-outdated", server = .0))]
    Outdated(String),
    #[error("{}", words!("link-lost", server = .0))]
    Lost(String),
    #[error("{}", words!("link-untrusted", server = .0))]
    Untrusted(String),
    #[error("{}", words!("link-wrong-name", server = .0))]
    WrongName(String),
    #[error("{}", words!("link-expired", server = .0))]
    Expired(String),
    #[error("{}", words!("link-not-encrypted", server = .0))]
    NotEncrypted(String),
    #[error("{}", words!("link-only-encrypted", server = .0))]
    OnlyEncrypted(String),
    #[error("{}", words!("link-confined", server = .0))]
    Confined(String),
}

impl Route {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Network(address, _) => address.to_string(),
            Self::Local(_) => words!("link-this-computer").into(),
        }
    }

    pub(crate) async fn dial(&self) -> Result<Socket, LinkError> {
        let (stream, url): (Box<dyn Transport>, _) = match self {
            Self::Network(address, trust) => (open(address, trust).await?, address.url("ws")),
            Self::Local(connect) => (Box::new(connect()), "ws://localhost".into()),
        };
        let config = WebSocketConfig::default()
            .read_buffer_size(4 << 10)
            .max_frame_size(Some(MAX_MESSAGE_BYTES))
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        match client_async_with_config(format!("{url}/ws"), stream, Some(config)).await {
            Ok((socket, _)) => Ok(socket),
            Err(Error::Http(answer)) if matches!(answer.status().as_u16(), 429 | 502..=504) => {
                Err(LinkError::Busy(self.name()))
            }
            Err(Error::Http(answer)) if answer.status() == 426 => Err(LinkError::OnlyEncrypted(self.name())),
            Err(Error::Io(_)) => Err(LinkError::Lost(self.name())),
            Err(_) => Err(LinkError::UnknownProtocol(self.name())),
        }
    }
}

async fn open(address: &Address, trust: &Trust) -> Result<Box<dyn Transport>, LinkError> {
    let stream = connect(address).await?;
    Ok(if address.is_secure() { Box::new(trust.handshake(address, stream).await?) } else { Box::new(stream) })
}

/// The body of an answer over HTTP, and whether its status was 200.
pub struct Fetched {
    pub is_ok: bool,
    pub body: Vec<u8>,
}

/// The answer to a GET or, with a body, to a POST. The caller bounds the time.
pub async fn fetch(
    address: &Address,
    trust: &Trust,
    path: &str,
    body: Option<&str>,
) -> Result<Fetched, LinkError> {
    let mut stream = open(address, trust).await?;
    let url = address.url("http");
    let mut answer = Vec::new();
    let folders = address.path();
    let host = url.split_once("://").unwrap_or_default().1.trim_end_matches(folders);
    let lost = || LinkError::Lost(address.to_string());
    let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
    // In HTTP/1.0 an answer has no chunks, and ends with the connection.
    let request = format!(
        "{method} {folders}{path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {}\r\nAccept-Language: {}\r\n\r\n{body}",
        body.len(),
        words::Language::current().tag
    );
    stream.write_all(request.as_bytes()).await.map_err(|_| lost())?;
    stream.take(MAX_MESSAGE_BYTES as u64).read_to_end(&mut answer).await.map_err(|_| lost())?;
    let body = answer.split_off(answer.windows(4).position(|it| it == b"\r\n\r\n").ok_or_else(lost)? + 4);
    let head = String::from_utf8_lossy(&answer).to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length:")?.trim().parse().ok());
    if length.is_some_and(|length: usize| body.len() < length) {
        return Err(lost());
    }
    Ok(Fetched { is_ok: head.split(' ').nth(1) == Some("200"), body })
}

async fn connect(address: &Address) -> Result<TcpStream, LinkError> {
    if let Some(only) = crate::only_server().filter(|only| *only != address) {
        return Err(LinkError::Confined(only.to_string()));
    }
    let found = lookup_host((address.host(), address.port())).await.into_iter().flatten().take(MAX_ADDRESSES);
    let attempt = |(place, target)| {
        Box::pin(async move {
            sleep(HEAD_START * place).await;
            TcpStream::connect(target).await
        })
    };
    let attempts: Vec<_> = (0..).zip(found).map(attempt).collect();
    if attempts.is_empty() {
        return Err(LinkError::UnknownHost(address.host().into()));
    }
    let (stream, _) = select_ok(attempts).await.map_err(|error| match error.kind() {
        ErrorKind::ConnectionRefused => LinkError::Refused(address.to_string()),
        _ => LinkError::Unreachable(address.to_string()),
    })?;
    let _ = stream.set_nodelay(true);
    Ok(stream)
}
