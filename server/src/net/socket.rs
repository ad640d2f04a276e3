//! A WebSocket that tasks share. Whoever has something to say writes at once, and a player's room reads their actions.
//!
//! So play does not wake the connection's task. That task answers every other frame, and writes to a client who is behind.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll, Waker, ready};
use std::time::Instant;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

use super::incoming::Incoming;
use super::websocket::{Stream, WebSocket};
use crate::clock::now;
use crate::limits::Allowance;
use crate::rooms::{ActionSource, Delivery, Outbox, Received};

/// A client who is this many messages behind is cut off, and may come back for a snapshot.
const BACKLOG: usize = 256;

/// `None` once the connection has taken the socket back to close it.
pub struct SharedSocket<S>(Mutex<Option<Open<S>>>);

pub enum Next {
    /// Boxed, so that an idle connection holds no memory for it.
    Incoming(Box<Incoming>),
    /// Nothing more is read until [`SharedSocket::catch_up`] has finished.
    Behind,
}

struct Open<S> {
    socket: WebSocket<S>,
    connection: Waker,
    /// While this is set, only the room reads.
    room: Option<Waker>,
    /// While this is set, even if empty, the client is behind and only the connection writes.
    #[expect(clippy::box_collection, reason = "few sockets are ever behind")]
    backlog: Option<Box<VecDeque<Delivery>>>,
    /// While either task is answering a request, the other takes none. That keeps the answers in order.
    connection_is_answering: bool,
    room_is_answering: bool,
    /// It has been read, and waits for the connection.
    held: Option<Box<Incoming>>,
    rate: Allowance,
    last_heard: Instant,
}

impl<S: Stream> SharedSocket<S> {
    pub fn new(socket: WebSocket<S>, rate: Allowance) -> Self {
        Self(Mutex::new(Some(Open {
            socket,
            connection: Waker::noop().clone(),
            room: None,
            backlog: None,
            connection_is_answering: false,
            room_is_answering: false,
            held: None,
            rate,
            last_heard: now(),
        })))
    }

    /// What the connection must see to, now that it has answered all before.
    pub fn poll_next(&self, cx: &mut Context<'_>) -> Poll<Next> {
        let Some(mut open) = self.open() else { return Poll::Pending };
        open.connection.clone_from(cx.waker());
        if open.is_behind() {
            open.connection_is_answering = true;
            return Poll::Ready(Next::Behind);
        }
        if std::mem::take(&mut open.connection_is_answering) {
            open.room.iter().for_each(Waker::wake_by_ref);
        }
        let incoming = match open.held.take() {
            Some(held) => held,
            None if open.room.is_some() => return Poll::Pending,
            None => Box::new(ready!(open.poll_read(cx))),
        };
        if open.room_is_answering && !matches!(*incoming, Incoming::Control { .. }) {
            open.held = Some(incoming);
            return Poll::Pending;
        }
        open.connection_is_answering = true;
        Poll::Ready(Next::Incoming(incoming))
    }

    pub fn last_heard(&self) -> Instant {
        self.open().map_or_else(now, |open| open.last_heard)
    }

    /// Writes the backlog, up to the first delivery that is not text, which it returns.
    pub async fn catch_up(&self) -> io::Result<Option<Delivery>> {
        poll_fn(|cx| {
            let mut open = self.open().ok_or(io::ErrorKind::NotConnected)?;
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
        if let Some(mut open) = self.open().filter(|open| !open.is_behind()) {
            open.socket.queue_ping();
            open.write_now();
        }
    }

    /// Whatever is put after this is dropped.
    pub fn take_socket(&self) -> Option<WebSocket<S>> {
        self.0.lock().take().map(|open| open.socket)
    }

    fn open(&self) -> Option<MappedMutexGuard<'_, Open<S>>> {
        MutexGuard::try_map(self.0.lock(), Option::as_mut).ok()
    }
}

impl<S: Stream> Outbox for SharedSocket<S> {
    fn put(&self, deliveries: &[Delivery]) {
        let Some(mut open) = self.open() else { return };
        let was_behind = open.is_behind();
        for delivery in deliveries {
            match delivery {
                Delivery::Text(text) if !open.is_behind() && open.socket.has_space() => {
                    open.socket.queue_text(text)
                }
                _ => open.backlog.get_or_insert_default().push_back(delivery.clone()),
            }
        }
        if !was_behind {
            open.write_now();
        }
        if let Some(backlog) = open.backlog.as_mut().filter(|backlog| backlog.len() > BACKLOG) {
            backlog.truncate(BACKLOG);
            backlog.push_back(Delivery::Resync);
        }
    }

    fn actions(&self) -> Option<&dyn ActionSource> {
        Some(self)
    }
}

impl<S: Stream> ActionSource for SharedSocket<S> {
    fn poll_action(&self, cx: &mut Context<'_>) -> Poll<Received> {
        let Some(mut open) = self.open() else { return Poll::Pending };
        open.room.get_or_insert_with(|| cx.waker().clone());
        open.room_is_answering = false;
        if open.connection_is_answering || open.is_behind() {
            return Poll::Pending;
        }
        if open.held.is_none() {
            match ready!(open.poll_read(cx)) {
                Incoming::Request(received) if received.is_action() => {
                    open.room_is_answering = true;
                    return Poll::Ready(received);
                }
                other => open.held = Some(Box::new(other)),
            }
        }
        open.connection.wake_by_ref();
        Poll::Pending
    }

    fn stop_reading(&self) {
        if let Some(mut open) = self.open() {
            open.room = None;
            open.connection.wake_by_ref();
        }
    }

    fn release(&self) {
        if let Some(mut open) = self.open() {
            open.room_is_answering = false;
        }
        self.stop_reading();
    }
}

impl<S: Stream> Open<S> {
    fn is_behind(&self) -> bool {
        self.backlog.is_some()
    }

    fn poll_read(&mut self, cx: &mut Context<'_>) -> Poll<Incoming> {
        let frame = ready!(self.socket.poll_read(cx));
        if frame.is_ok() {
            self.last_heard = now();
        }
        Poll::Ready(Incoming::new(frame, &mut self.rate, self.last_heard))
    }

    fn write_now(&mut self) {
        let written = self.poll_write(&mut Context::from_waker(Waker::noop()));
        self.backlog.take_if(|backlog| backlog.is_empty());
        if self.is_behind() || !matches!(written, Poll::Ready(Ok(()))) {
            self.backlog.get_or_insert_default();
            self.connection.wake_by_ref();
        }
    }

    fn poll_write(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while let Some(backlog) = &mut self.backlog
            && let Some(Delivery::Text(text)) = backlog.front()
        {
            if !self.socket.has_space() {
                ready!(self.socket.poll_flush(cx))?;
            }
            self.socket.queue_text(text);
            backlog.pop_front();
        }
        self.socket.poll_flush(cx)
    }
}
