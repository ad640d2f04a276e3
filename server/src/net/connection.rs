//! One WebSocket's task: it hands requests to the session, writes to a client who is behind, pings, and closes.

use std::convert::Infallible;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use protocol::Message;
use room::SILENCE_LIMIT;
use tokio::sync::Mutex;
use tokio::time::{sleep_until, timeout};
use tracing::Instrument;
use tungstenite::Error;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::coding::CloseCode;

use super::Endpoint;
use super::session::Session;
use crate::clock::now;
use crate::limits::Permit;
use crate::outbox::Delivery;
use crate::socket::{Frames, Incoming, Reader, Socket, Stream};

/// How long a peer may leave its backlog unread before it is cut off.
const WRITE_LIMIT: Duration = Duration::from_secs(10);
const CLOSE_LIMIT: Duration = Duration::from_secs(1);
const PING_AFTER: Duration = Duration::from_secs(12);
/// A timer that fires this late shows that the server was not reading, so the silence may not be the peer's.
const LATE: Duration = Duration::from_secs(1);

/// Numbers the connections for the log.
static NEXT_ID: AtomicU64 = AtomicU64::new(1);

/// Why a connection ends, and so what its peer is told.
#[derive(Clone, Copy, Debug)]
enum End {
    Gone,
    Stopping,
    Close(CloseCode, &'static str),
}

struct Connection {
    endpoint: Arc<Endpoint>,
    socket: Arc<Socket>,
    /// The socket's reader. It is locked by whoever reads: this task, or the room in which the client is playing.
    reader: Arc<Mutex<Reader>>,
    session: Session,
    /// The earliest time from which the peer's silence counts.
    listening_since: Instant,
}

pub fn spawn(endpoint: &Arc<Endpoint>, stream: impl Stream, already_read: &[u8], permit: Permit) {
    let settings = &endpoint.context.settings;
    let socket = Arc::new(Socket::new(Frames::new(stream, already_read, settings.max_message)));
    let mut connection = Connection {
        endpoint: endpoint.clone(),
        reader: Arc::new(Mutex::new(Reader::new(socket.clone(), settings.max_rate))),
        session: Session::new(endpoint.clone(), permit, socket.clone()),
        socket,
        listening_since: now(),
    };
    let task = async move {
        let Err(end) = connection.run().await;
        Box::pin(connection.close(end)).await;
    };
    let span = tracing::debug_span!(parent: None, "connection", id = NEXT_ID.fetch_add(1, Ordering::Relaxed));
    endpoint.context.tasks.spawn(task.instrument(span));
}

impl Connection {
    /// Serves the client until the connection must end. Work is boxed, so that an idle task holds no memory for it.
    async fn run(&mut self) -> Result<Infallible, End> {
        let stopping = self.endpoint.context.tasks.stopping().clone();
        let mut stopped = pin!(stopping.cancelled());
        // The timer is set again only when it fires, which keeps timers out of the path of a message.
        let mut timer = pin!(sleep_until(self.keep_alive()?.into()));
        loop {
            let incoming = tokio::select! {
                biased;
                () = &mut stopped => return Err(End::Stopping),
                () = &mut timer => {
                    if timer.deadline().elapsed() > LATE {
                        self.listening_since = now();
                    }
                    timer.as_mut().reset(self.keep_alive()?.into());
                    continue;
                }
                incoming = read(&self.reader) => incoming,
            };
            // A room that stops first cuts its viewers off, but they must hear that the server is stopping.
            let outcome = Box::pin(self.receive(incoming)).await;
            outcome.map_err(|end| if stopping.is_cancelled() { End::Stopping } else { end })?;
        }
    }

    async fn receive(&mut self, incoming: Box<Incoming>) -> Result<(), End> {
        match *incoming {
            Incoming::Request(received) => self.session.handle(received).await,
            Incoming::Refused(refusal, text) => self.session.refuse(*refusal, &text),
            Incoming::Behind => self.catch_up().await?,
            Incoming::Close => return Err(End::Close(CloseCode::Normal, "")),
            Incoming::Failed(why) => return Err(End::after_reading(&why)),
        }
        Ok(())
    }

    /// Writes the backlog, and carries out the first delivery in it that is not text.
    async fn catch_up(&mut self) -> Result<(), End> {
        let Ok(Ok(next)) = timeout(WRITE_LIMIT, self.socket.catch_up()).await else { return Err(End::Gone) };
        match next {
            None | Some(Delivery::Text(_) | Delivery::Briefing(_)) => {}
            Some(Delivery::Follow(code)) => self.session.follow(code).await,
            Some(Delivery::Seat { room, token }) => self.session.take_seat(room, token).await,
            Some(Delivery::Unseat) => self.session.leave_room(Duration::ZERO).await,
            Some(Delivery::Dismiss) => {
                return Err(End::Close(CloseCode::Normal, "This connection has no place in the room."));
            }
            Some(Delivery::Resync) => return Err(End::Close(CloseCode::Again, "Connect again to catch up.")),
        }
        Ok(())
    }

    /// Pings a quiet peer and gives up on a silent one. Returns when to look again.
    fn keep_alive(&self) -> Result<Instant, End> {
        let now = now();
        let last_heard = self.socket.last_heard();
        let silent_at = self.silent_since() + SILENCE_LIMIT;
        let hello_due = self.listening_since + self.endpoint.context.settings.max_handshake;
        let owes_hello = !self.session.has_greeted();
        if owes_hello && now >= hello_due {
            return Err(End::Close(CloseCode::Policy, "No hello came in time."));
        }
        if now >= silent_at {
            return Err(End::Close(CloseCode::Policy, "Nothing has come for too long."));
        }
        let mut next = last_heard + PING_AFTER;
        if now >= next {
            self.socket.ping();
            next = silent_at.min(now + PING_AFTER);
        }
        Ok(if owes_hello { next.min(hello_due) } else { next })
    }

    fn silent_since(&self) -> Instant {
        self.socket.last_heard().max(self.listening_since)
    }

    async fn close(&mut self, end: End) {
        tracing::debug!(room = self.session.room().map(tracing::field::display), ?end, "the connection ends");
        self.session.disconnect(now() - self.silent_since()).await;
        let (notice, code, reason) = match end {
            End::Gone => return,
            End::Stopping => (Some(Message::Stopping), CloseCode::Away, "The server is stopping."),
            End::Close(code, reason) => (None, code, reason),
        };
        let _ = timeout(CLOSE_LIMIT, async {
            if notice.is_some() {
                self.socket.catch_up().await.ok()?;
            }
            let mut frames = self.socket.take_frames()?;
            if let Some(notice) = notice {
                frames.queue_text(&notice.to_json().into());
            }
            frames.close(CloseFrame { code, reason: reason.into() }).await.ok()
        })
        .await;
    }
}

/// Reads what comes next, once no room holds the reader. A request carries the locked reader with it. Nothing is lost
/// if this is cancelled.
async fn read(reader: &Arc<Mutex<Reader>>) -> Box<Incoming> {
    let mut reader = reader.clone().lock_owned().await;
    let mut incoming = Box::new(poll_fn(|cx| reader.poll_next(cx)).await);
    if let Incoming::Request(received) = &mut *incoming {
        received.reader = Some(reader);
    }
    incoming
}

impl End {
    fn after_reading(error: &Error) -> Self {
        match error {
            Error::Capacity(_) => Self::Close(CloseCode::Size, "That message is too long."),
            Error::Utf8(_) => Self::Close(CloseCode::Invalid, "That text is not UTF-8."),
            Error::Protocol(_) => Self::Close(CloseCode::Protocol, "That is not the WebSocket protocol."),
            _ => Self::Gone,
        }
    }
}
