//! One WebSocket's task: reading, keepalive and closing. What the frames mean is the session's job.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::SinkExt;
use protocol::Message;
use room::SILENCE_LIMIT;
use tokio::time::{sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message as Wire};

use crate::gate::Pass;
use crate::line::{Line, PIECE_BYTES, Turn};
use crate::listener::{GOODBYE_LIMIT, Stream, hang_up};
use crate::lobby::Lobby;
use crate::now;
use crate::outlet::{Delivery, Outlet};
use crate::session::Session;

/// A peer that stays behind for this long is not reading.
pub const WRITE_LIMIT: Duration = Duration::from_secs(10);
const PING_AFTER: Duration = Duration::from_secs(12);
/// Most requests fit. The library's default would make a connection cost 133 KiB.
const READ_BUFFER_BYTES: usize = 256;

/// Why a connection ends, and so what its peer is told.
#[derive(Clone, Copy)]
enum End {
    Gone,
    Stopping,
    Close(CloseCode, &'static str),
}

struct Connection<S> {
    line: Arc<Line<S>>,
    session: Session,
    last_heard: Instant,
}

pub async fn spawn<S: Stream>(lobby: Arc<Lobby>, stream: S, already_read: Vec<u8>, pass: Pass) {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(PIECE_BYTES)
        .max_frame_size(Some(lobby.config.max_message))
        .max_message_size(Some(lobby.config.max_message));
    let socket = WebSocketStream::from_partially_read(stream, already_read, Role::Server, Some(config)).await;
    let line = Arc::new(Line::new(socket));
    let session = Session::new(lobby.clone(), pass, line.clone());
    let mut connection = Connection { line, session, last_heard: now() };
    lobby.tasks.clone().spawn(async move {
        let Err(end) = connection.converse(&lobby).await;
        Box::pin(connection.close(end)).await;
    });
}

// Whatever is rare is boxed, so that it adds nothing to the memory of an idle connection.
impl<S: Stream> Connection<S> {
    async fn converse(&mut self, lobby: &Lobby) -> Result<Infallible, End> {
        let mut stopping = pin!(lobby.stopping.cancelled());
        let hello_due = now() + lobby.config.max_handshake;
        // It is set again only when it rings, which keeps timers out of the path of a message.
        let mut alarm = pin!(sleep_until(hello_due.min(now() + PING_AFTER).into()));
        loop {
            let turn = tokio::select! {
                biased;
                () = &mut stopping => return Err(End::Stopping),
                () = &mut alarm => {
                    alarm.as_mut().reset(self.keep_alive(hello_due)?.into());
                    continue;
                }
                turn = self.line.next_turn() => turn,
            };
            match turn {
                Turn::Heard(frame) => self.hear(frame.map_err(End::after_reading)?).await?,
                // A room that has stopped first looks from here like one that cut its viewer off.
                Turn::Behind => Box::pin(self.catch_up())
                    .await
                    .map_err(|end| if lobby.stopping.is_cancelled() { End::Stopping } else { end })?,
            }
        }
    }

    async fn hear(&mut self, frame: Wire) -> Result<(), End> {
        self.last_heard = now();
        match frame {
            Wire::Text(text) => self.session.handle(text, self.last_heard).await,
            Wire::Binary(_) => Box::pin(self.session.refuse_binary(self.last_heard)).await,
            Wire::Close(_) => return Err(End::Close(CloseCode::Normal, "")),
            Wire::Ping(_) | Wire::Pong(_) | Wire::Frame(_) => {
                Box::pin(self.session.pace(self.last_heard)).await;
                // The library has queued any pong, and this sends it.
                self.line.put(&[]);
            }
        }
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<(), End> {
        match timeout(WRITE_LIMIT, self.line.catch_up()).await {
            Ok(Ok(None | Some(Delivery::Text(_)))) => Ok(()),
            Ok(Ok(Some(Delivery::Follow(code)))) => {
                self.session.follow(code).await;
                Ok(())
            }
            Ok(Ok(Some(Delivery::Dismiss))) => {
                Err(End::Close(CloseCode::Normal, "This connection has no place in the room."))
            }
            Ok(Ok(Some(Delivery::Resync))) => Err(End::Close(CloseCode::Again, "Connect again to catch up.")),
            Ok(Err(_)) | Err(_) => Err(End::Gone),
        }
    }

    /// Pings a quiet peer and gives up on a silent one. Returns when to look again.
    fn keep_alive(&self, hello_due: Instant) -> Result<Instant, End> {
        let (now, silent_at) = (now(), self.last_heard + SILENCE_LIMIT);
        let owes_hello = !self.session.has_greeted();
        if owes_hello && now >= hello_due {
            return Err(End::Close(CloseCode::Policy, "No hello came in time."));
        }
        if now >= silent_at {
            return Err(End::Close(CloseCode::Policy, "Nothing has come for too long."));
        }
        let mut next = self.last_heard + PING_AFTER;
        if now >= next {
            self.line.ping();
            next = silent_at.min(now + PING_AFTER);
        }
        Ok(if owes_hello { next.min(hello_due) } else { next })
    }

    async fn close(&mut self, end: End) {
        self.session.depart(now() - self.last_heard).await;
        let (notice, code, reason) = match end {
            End::Gone => return,
            End::Stopping => (Some(Message::Stopping), CloseCode::Away, "The server is stopping."),
            End::Close(code, reason) => (None, code, reason),
        };
        let _ = timeout(GOODBYE_LIMIT, async {
            if notice.is_some() {
                self.line.catch_up().await.ok()?;
            }
            let mut socket = self.line.take_socket()?;
            if let Some(notice) = notice {
                socket.feed(Wire::text(notice.to_json())).await.ok()?;
            }
            // If the peer closed first this is refused, and the flush sends the library's own reply.
            let _ = socket.feed(Wire::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
            let _ = socket.flush().await;
            hang_up(socket.get_mut()).await.ok()
        })
        .await;
    }
}

impl End {
    fn after_reading(error: Error) -> Self {
        match error {
            Error::Capacity(_) => Self::Close(CloseCode::Size, "That message is too long."),
            Error::Utf8(_) => Self::Close(CloseCode::Invalid, "That text is not UTF-8."),
            Error::Protocol(_) => Self::Close(CloseCode::Protocol, "That is not the WebSocket protocol."),
            _ => Self::Gone,
        }
    }
}
