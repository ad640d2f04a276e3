//! Turns a client's frames into requests, no faster than its rate allows.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use protocol::{Refusal, Request};
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Sleep, sleep_until};
use tungstenite::{Error, Message, Utf8Bytes};
use words::Label;

use super::Socket;
use crate::clock::now;
use crate::limits::Allowance;

/// The pause after a message that is over the rate, since refusing costs time too.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

pub struct Reader {
    socket: Arc<Socket>,
    rate: Allowance,
    /// Set while a client that is over its rate waits to be read again.
    pause: Option<Pin<Box<Sleep>>>,
    /// What a room has read and left for the connection.
    put_back: Option<Box<Incoming>>,
}

/// A reader in the hands of one task. Dropping it returns the reader to the connection.
pub type HeldReader = OwnedMutexGuard<Reader>;

/// What a reader finds next. Pings and pongs are dealt with on the way.
pub enum Incoming {
    Request(Received),
    /// A message that is no request, or that came too fast.
    Refused(Box<Refusal>, Utf8Bytes),
    /// The client is behind, and nothing more is read until it has caught up.
    Behind,
    Close,
    Failed(Box<Error>),
}

/// A request as it arrived.
pub struct Received {
    pub request: Request,
    /// The request's JSON: for the `id` that a refusal repeats, and for another server.
    pub text: Utf8Bytes,
    pub at: Instant,
    /// The reader that it came by, which a room may keep.
    pub reader: Option<HeldReader>,
}

impl Received {
    pub fn now(request: Request, text: Utf8Bytes) -> Self {
        Self { request, text, at: now(), reader: None }
    }
}

impl Reader {
    pub fn new(socket: Arc<Socket>, messages_a_second: u32) -> Self {
        let rate = Allowance::new(messages_a_second, Duration::from_secs(1), now());
        Self { socket, rate, pause: None, put_back: None }
    }

    pub fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<Incoming> {
        if let Some(incoming) = self.put_back.take() {
            return Poll::Ready(*incoming);
        }
        loop {
            if let Some(pause) = &mut self.pause {
                ready!(pause.as_mut().poll(cx));
                self.pause = None;
            }
            return Poll::Ready(match ready!(self.socket.poll_read(cx)) {
                None => Incoming::Behind,
                Some(Ok(Message::Text(text))) => self.parse(Some(text)),
                Some(Ok(Message::Binary(_))) => self.parse(None),
                Some(Ok(Message::Close(_))) => Incoming::Close,
                Some(Err(why)) => Incoming::Failed(Box::new(why)),
                // A ping or a pong cannot be refused, so past the rate the reading waits instead.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {
                    self.rate.spend(1, now());
                    self.pause_until(self.rate.ready_at(now()));
                    continue;
                }
            });
        }
    }

    /// Makes `incoming` the next thing that is found. Whether the client is behind is found out afresh each time.
    pub fn put_back(&mut self, incoming: Incoming) {
        if !matches!(incoming, Incoming::Behind) {
            self.put_back = Some(Box::new(incoming));
        }
    }

    /// Reads a request from a text frame. `None` stands for a binary one.
    fn parse(&mut self, text: Option<Utf8Bytes>) -> Incoming {
        let at = now();
        let request = match (self.rate.take(at, Label("refusal-too-many-messages")), &text) {
            (Ok(()), Some(text)) => Request::parse(text),
            (Ok(()), None) => Err(Refusal::bad_message("Requests are text frames.")),
            (Err(too_fast), _) => {
                self.pause_until(at + FLOOD_PAUSE);
                Err(too_fast)
            }
        };
        let text = text.unwrap_or_default();
        match request {
            Ok(request) => Incoming::Request(Received { request, text, at, reader: None }),
            Err(refusal) => Incoming::Refused(Box::new(refusal), text),
        }
    }

    fn pause_until(&mut self, end: Instant) {
        if end > now() {
            self.pause = Some(Box::pin(sleep_until(end.into())));
        }
    }
}
