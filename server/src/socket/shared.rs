//! The side of a WebSocket that tasks share. Whoever has something to say writes at once, and never waits.
//!
//! What cannot be written at once goes in a backlog. The client is then *behind*: nothing more is read from it until
//! the backlog is gone. Its connection's task carries out what is not text, and cuts off a client that stays behind.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll, Waker, ready};
use std::time::Instant;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use tungstenite::{Error, Message};

use super::Frames;
use crate::clock::now;
use crate::outbox::{Delivery, Outbox};

/// A client who is this many messages behind is cut off, and may come back for a snapshot.
const BACKLOG: usize = 256;

/// A client's WebSocket, to which any task may write. It holds `None` once the connection is closing.
pub struct Socket(Mutex<Option<OpenSocket>>);

struct OpenSocket {
    frames: Frames,
    /// The deliveries that wait to be written. It is `Some`, even if empty, while the client is behind.
    #[expect(clippy::box_collection, reason = "few sockets are ever behind")]
    backlog: Option<Box<VecDeque<Delivery>>>,
    /// Wakes whoever holds the reader when the client falls behind.
    reader: Waker,
    last_heard: Instant,
}

impl Socket {
    pub fn new(frames: Frames) -> Self {
        let open = OpenSocket { frames, backlog: None, reader: Waker::noop().clone(), last_heard: now() };
        Self(Mutex::new(Some(open)))
    }

    /// Reads a message, or gives `None` if the client is behind. It first writes what it can of a backlog, since a
    /// room that is waiting for the store cannot let go of the reader.
    pub(super) fn poll_read(&self, cx: &mut Context<'_>) -> Poll<Option<Result<Message, Error>>> {
        let Some(mut open) = self.lock() else { return Poll::Ready(Some(Err(Error::AlreadyClosed))) };
        if open.is_behind() && matches!(open.poll_write(cx), Poll::Ready(Ok(()))) {
            open.backlog.take_if(|backlog| backlog.is_empty());
        }
        if open.is_behind() {
            return Poll::Ready(None);
        }
        open.reader.clone_from(cx.waker());
        let message = ready!(open.frames.poll_read(cx));
        if message.is_ok() {
            open.last_heard = now();
        }
        if let Ok(Message::Ping(_)) = message {
            // The parser has queued the pong.
            open.write_now();
        }
        Poll::Ready(Some(message))
    }

    pub fn last_heard(&self) -> Instant {
        self.lock().map_or_else(now, |open| open.last_heard)
    }

    /// Writes the backlog, up to the first delivery that is not text, which it returns.
    pub async fn catch_up(&self) -> io::Result<Option<Delivery>> {
        poll_fn(|cx| {
            let mut open = self.lock().ok_or(io::ErrorKind::NotConnected)?;
            ready!(open.poll_write(cx))?;
            let next = open.backlog.as_mut().and_then(|backlog| backlog.pop_front());
            if next.is_none() {
                open.backlog = None;
            }
            Poll::Ready(Ok(next))
        })
        .await
    }

    pub fn ping(&self) {
        if let Some(mut open) = self.lock()
            && !open.is_behind()
        {
            open.frames.queue_ping();
            open.write_now();
        }
    }

    /// Takes the frames, to close them. Later deliveries are dropped.
    pub fn take_frames(&self) -> Option<Frames> {
        self.0.lock().take().map(|open| open.frames)
    }

    fn lock(&self) -> Option<MappedMutexGuard<'_, OpenSocket>> {
        MutexGuard::try_map(self.0.lock(), Option::as_mut).ok()
    }
}

impl Outbox for Socket {
    fn put(&self, deliveries: &[Delivery]) {
        let Some(mut open) = self.lock() else { return };
        let was_behind = open.is_behind();
        for delivery in deliveries {
            match delivery {
                Delivery::Text(text) if !open.is_behind() && open.frames.has_space() => {
                    open.frames.queue_text(text)
                }
                _ => open.backlog.get_or_insert_default().push_back(delivery.clone()),
            }
        }
        if !was_behind {
            open.write_now();
        }
        if let Some(backlog) = &mut open.backlog
            && backlog.len() > BACKLOG
        {
            backlog.truncate(BACKLOG);
            backlog.push_back(Delivery::Resync);
        }
    }
}

impl OpenSocket {
    fn is_behind(&self) -> bool {
        self.backlog.is_some()
    }

    /// Writes what the stream takes without waiting. If anything is left, the client is behind.
    fn write_now(&mut self) {
        let written = self.poll_write(&mut Context::from_waker(Waker::noop()));
        self.backlog.take_if(|backlog| backlog.is_empty());
        if self.is_behind() || !matches!(written, Poll::Ready(Ok(()))) {
            self.backlog.get_or_insert_default();
            self.reader.wake_by_ref();
        }
    }

    fn poll_write(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while let Some(backlog) = &mut self.backlog
            && let Some(Delivery::Text(text)) = backlog.front()
        {
            if !self.frames.has_space() {
                ready!(self.frames.poll_flush(cx))?;
            }
            self.frames.queue_text(text);
            backlog.pop_front();
        }
        self.frames.poll_flush(cx)
    }
}
