//! One client. It reads only the fields that it needs, so that the tool costs less than the server.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures::{SinkExt, StreamExt};
use invite::Address;
use protocol::{Direction, Hello, Reason, Request};
use serde::{Deserialize, Serialize};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// How long the server may be silent. Even a spectator receives its pings in this time.
const SILENCE_LIMIT: Duration = Duration::from_secs(30);
pub const RETRY_AFTER: Duration = Duration::from_millis(250);

/// The server broke a promise or said no. Any other error is a lost connection, which is made again.
#[derive(Debug, thiserror::Error)]
#[error("{}", .what.escape_debug())]
pub struct Fault {
    what: String,
    /// A refusal that says "later", which is worth waiting out after a loss.
    pub is_temporary: bool,
}

impl Fault {
    pub fn new(what: String) -> Self {
        Self { what, is_temporary: false }
    }
}

#[derive(Deserialize)]
pub struct Received {
    r#type: String,
    seq: Option<u64>,
    next: Option<Awaited>,
    pub room: Option<String>,
    pub tournament: Option<String>,
    pub token: Option<String>,
    phase: Option<String>,
    reason: Option<Reason>,
    message: Option<String>,
}

impl Received {
    pub fn is_event(&self) -> bool {
        self.seq.is_some() && self.r#type != "snapshot"
    }
}

#[derive(Clone, Deserialize)]
pub struct Awaited {
    pub seat: u8,
    /// The legal directions. Empty for a throw.
    #[serde(default)]
    pub directions: Vec<Direction>,
}

pub struct Client {
    socket: Option<WebSocketStream<TcpStream>>,
    pub seq: u64,
    pub next: Option<Awaited>,
    pub is_finished: bool,
}

impl Client {
    pub async fn connect(server: &Address) -> anyhow::Result<Self> {
        Self::connect_as(server, "Load").await
    }

    pub async fn connect_as(server: &Address, name: &str) -> anyhow::Result<Self> {
        ensure!(!server.is_secure(), "this tool speaks no TLS; give the server's plain address");
        let dial = async {
            let stream = TcpStream::connect((server.host(), server.port())).await?;
            stream.set_nodelay(true)?;
            let config = WebSocketConfig::default().read_buffer_size(1024);
            anyhow::Ok(client_async_with_config(format!("ws://{server}/ws"), stream, Some(config)).await?.0)
        };
        let socket = timeout(SILENCE_LIMIT, dial).await.context("it does not answer")??;
        let mut client = Self { socket: Some(socket), seq: 0, next: None, is_finished: false };
        let hello = Hello { rules: Some(room::support::own().rules), ..Hello::new(name) };
        client.ask(Request::Hello(hello), "welcome").await?;
        Ok(client)
    }

    /// Closes the socket, which frees a file for the connection that takes its place.
    pub fn disconnect(&mut self) {
        self.socket = None;
    }

    fn socket(&mut self) -> anyhow::Result<&mut WebSocketStream<TcpStream>> {
        self.socket.as_mut().context("it was disconnected")
    }

    pub async fn watch(&mut self, room: &str) -> anyhow::Result<()> {
        self.ask(Request::Watch { room: room.into() }, "snapshot").await.map(drop)
    }

    pub async fn leave(&mut self) -> anyhow::Result<()> {
        self.ask(Request::Leave, "left").await.map(drop)
    }

    pub async fn send(&mut self, request: impl Serialize) -> anyhow::Result<()> {
        Ok(timeout(SILENCE_LIMIT, self.socket()?.send(Message::text(serde_json::to_string(&request)?)))
            .await??)
    }

    pub async fn ask(&mut self, request: impl Serialize, answer: &str) -> anyhow::Result<Received> {
        self.send(request).await?;
        self.wait_for(answer).await
    }

    pub async fn wait_for(&mut self, kind: &str) -> anyhow::Result<Received> {
        loop {
            let received = self.receive().await?;
            if received.r#type == kind {
                return Ok(received);
            }
        }
    }

    /// Reads on to an event that awaits an action or ends the match. Returns how many events that took.
    pub async fn read_to_next_turn(&mut self) -> anyhow::Result<u64> {
        let before = self.seq;
        while self.seq == before || self.next.is_none() && !self.is_finished {
            self.receive().await?;
        }
        Ok(self.seq - before)
    }

    /// The next text frame. Nothing is lost if this is cancelled.
    pub async fn receive_text(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            let frame = timeout(SILENCE_LIMIT, self.socket()?.next()).await.context("it has gone silent")?;
            if let Message::Text(text) = frame.context("it closed the connection")?? {
                return Ok(text);
            }
        }
    }

    /// The next message, checked for order and refusals. Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> anyhow::Result<Received> {
        let text = self.receive_text().await?;
        let received: Received = serde_json::from_str(&text).map_err(|why| Fault::new(why.to_string()))?;
        if received.r#type == "refused" {
            let what = format!("refused: {}", received.message.unwrap_or_default());
            bail!(Fault { what, is_temporary: received.reason.is_some_and(Reason::is_passing) });
        }
        if let Some(seq) = received.seq {
            let is_in_order = received.r#type == "snapshot" || Some(seq) == self.seq.checked_add(1);
            ensure!(is_in_order, Fault::new(format!("event {seq} came after event {}", self.seq)));
            self.is_finished = received.r#type == "finished" || received.phase.as_deref() == Some("finished");
            self.seq = seq;
            self.next = received.next.clone();
        }
        Ok(received)
    }
}
