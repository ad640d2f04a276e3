//! One WebSocket: frames in, frames out, keepalive and closing. What the frames mean is the session's job.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::{SinkExt, StreamExt};
use protocol::Message;
use room::SILENCE_LIMIT;
use tokio::time::{sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message as Wire, Utf8Bytes};

use crate::gate::Pass;
use crate::listener::{GOODBYE_LIMIT, Stream, hang_up};
use crate::lobby::Lobby;
use crate::now;
use crate::referee::Delivery;
use crate::session::Session;

/// A peer that takes this long over one batch is not reading.
pub const WRITE_LIMIT: Duration = Duration::from_secs(10);
const PING_AFTER: Duration = Duration::from_secs(12);
/// Most requests fit. The library's default would make a connection cost 133 KiB.
const READ_BUFFER_BYTES: usize = 256;
/// The write buffer never shrinks, so a long message goes out in pieces of this size.
const PIECE_BYTES: usize = 4 << 10;

/// Why a connection ends, and so what its peer is told.
#[derive(Clone, Copy)]
enum End {
    Gone,
    Close(CloseCode, &'static str),
}

struct Connection<S> {
    socket: WebSocketStream<S>,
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
    let mut connection = Connection { socket, session: Session::new(lobby.clone(), pass), last_heard: now() };
    lobby.tasks.clone().spawn(async move {
        let Err(end) = connection.converse(&lobby).await;
        Box::pin(connection.close(end)).await;
    });
}

impl<S: Stream> Connection<S> {
    async fn converse(&mut self, lobby: &Lobby) -> Result<std::convert::Infallible, End> {
        let mut stopping = pin!(lobby.stopping.cancelled());
        let hello_due = now() + lobby.config.max_handshake;
        // It is set again only when it rings, which keeps timers out of the path of a message.
        let mut alarm = pin!(sleep_until(hello_due.min(now() + PING_AFTER).into()));
        loop {
            let mut batch = tokio::select! {
                batch = self.session.deliveries() => batch,
                frame = self.socket.next() => self.hear(frame).await?,
                () = &mut alarm => {
                    alarm.as_mut().reset(Box::pin(self.keep_alive(hello_due)).await?.into());
                    continue;
                }
                () = &mut stopping => Vec::new(),
            };
            // The room may have stopped first, which from here looks like being cut off.
            if lobby.stopping.is_cancelled() {
                batch.retain(|delivery| !matches!(delivery, Delivery::Resync));
                batch.extend([Message::Stopping.into(), Delivery::Stop]);
            }
            Box::pin(timeout(WRITE_LIMIT, self.write(batch))).await.unwrap_or(Err(End::Gone))?;
        }
    }

    async fn hear(&mut self, frame: Option<Result<Wire, Error>>) -> Result<Vec<Delivery>, End> {
        let frame = frame.ok_or(End::Gone)?.map_err(|error| match error {
            Error::Capacity(_) => End::Close(CloseCode::Size, "That message is too long."),
            Error::Utf8(_) => End::Close(CloseCode::Invalid, "That text is not UTF-8."),
            Error::Protocol(_) => End::Close(CloseCode::Protocol, "That is not the WebSocket protocol."),
            _ => End::Gone,
        })?;
        self.last_heard = now();
        Ok(match frame {
            // Boxed, so that an idle connection holds no memory for it.
            Wire::Text(text) => Box::pin(self.session.handle(&text, self.last_heard)).await,
            Wire::Binary(_) => vec![self.session.refuse_binary(self.last_heard)],
            Wire::Close(_) => return Err(End::Close(CloseCode::Normal, "")),
            // The library has queued any pong, and the flush of this empty batch sends it.
            Wire::Ping(_) | Wire::Pong(_) | Wire::Frame(_) => {
                self.session.pace(self.last_heard).await;
                Vec::new()
            }
        })
    }

    /// Pings a quiet peer and gives up on a silent one. Returns when to look again.
    async fn keep_alive(&mut self, hello_due: Instant) -> Result<Instant, End> {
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
            let ping = timeout(WRITE_LIMIT, self.socket.send(Wire::Ping(Bytes::new())));
            ping.await.map_err(|_| End::Gone)??;
            next = silent_at.min(now + PING_AFTER);
        }
        Ok(if owes_hello { next.min(hello_due) } else { next })
    }

    async fn write(&mut self, batch: Vec<Delivery>) -> Result<(), End> {
        for delivery in batch {
            match delivery {
                Delivery::Text(text) if text.len() > PIECE_BYTES => {
                    Box::pin(self.feed_in_pieces(text)).await?
                }
                Delivery::Text(text) => self.socket.feed(Wire::Text(text)).await?,
                Delivery::Follow(code) => {
                    let failure = Box::pin(self.session.follow(code)).await;
                    Box::pin(self.write(failure.into_iter().collect())).await?;
                }
                Delivery::Dismiss => {
                    return Err(End::Close(CloseCode::Normal, "This connection has no place in the room."));
                }
                Delivery::Resync => return Err(End::Close(CloseCode::Again, "Connect again to catch up.")),
                Delivery::Stop => return Err(End::Close(CloseCode::Away, "The server is stopping.")),
            }
        }
        Ok(self.socket.flush().await?)
    }

    async fn feed_in_pieces(&mut self, text: Utf8Bytes) -> Result<(), Error> {
        let (mut rest, mut kind) = (Bytes::from(text), Data::Text);
        while !rest.is_empty() {
            let piece = rest.split_to(PIECE_BYTES.min(rest.len()));
            self.socket.feed(Wire::Frame(Frame::message(piece, OpCode::Data(kind), rest.is_empty()))).await?;
            kind = Data::Continue;
        }
        Ok(())
    }

    async fn close(&mut self, end: End) {
        self.session.depart(now() - self.last_heard).await;
        let End::Close(code, reason) = end else { return };
        let _ = timeout(GOODBYE_LIMIT, async {
            // If the peer closed first this is refused, and the flush sends the library's own reply.
            let _ = self.socket.feed(Wire::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
            let _ = self.socket.flush().await;
            hang_up(self.socket.get_mut()).await
        })
        .await;
    }
}

impl From<Error> for End {
    fn from(_: Error) -> Self {
        Self::Gone
    }
}
