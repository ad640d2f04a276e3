//! A WebSocket that tasks share. Whoever has something to say writes at once, and a player's room reads their actions.
//!
//! So play never wakes the connection's task. That is left the other frames, and whatever the socket will not take.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Context, Poll, Waker, ready};
use std::time::Instant;

use futures::{SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message as WsMessage};

use super::incoming::Incoming;
use crate::clock::now;
use crate::limits::Allowance;
use crate::rooms::{ActionSource, Delivery, Outbox, Received};

/// A client who is this many messages behind is cut off, and may come back for a snapshot.
const BACKLOG: usize = 256;
/// The write buffer never shrinks, so a long message goes out in frames of this size.
pub const FRAME_BYTES: usize = 4 << 10;

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for T {}

/// `None` once the connection has taken the socket back to close it.
pub struct SharedSocket<S>(Mutex<Option<Open<S>>>);

pub enum Next {
    /// Boxed, so that an idle connection holds no memory for it.
    Incoming(Box<Incoming>),
    /// Nothing more is read until [`SharedSocket::catch_up`] has finished.
    Behind,
}

struct Open<S> {
    socket: WebSocketStream<S>,
    backlog: VecDeque<Delivery>,
    /// What is left of a long message.
    rest: Bytes,
    /// While this is set, only the connection writes.
    is_behind: bool,
    connection: Waker,
    /// The connection has answered all that it was given, and waits. Only then does a room read.
    is_idle: bool,
    /// While this is set, only the room reads.
    room: Option<Waker>,
    left_by_room: Option<Box<Incoming>>,
    rate: Allowance,
    last_heard: Instant,
}

impl<S: Stream> SharedSocket<S> {
    pub fn new(socket: WebSocketStream<S>, rate: Allowance) -> Self {
        let (backlog, rest, is_behind, is_idle, room, left_by_room) = Default::default();
        let (connection, last_heard) = (Waker::noop().clone(), now());
        let open = Open {
            socket,
            backlog,
            rest,
            is_behind,
            connection,
            is_idle,
            room,
            left_by_room,
            rate,
            last_heard,
        };
        Self(Mutex::new(Some(open)))
    }

    /// What the connection must see to next. Nothing is lost if this is cancelled.
    pub async fn next(&self) -> Next {
        let next = self.poll_open(|open, cx| {
            let next = open.poll_next(cx);
            let was_idle = std::mem::replace(&mut open.is_idle, next.is_pending());
            if let Some(room) = open.room.as_ref().filter(|_| open.is_idle && !was_idle) {
                room.wake_by_ref();
            }
            next.map(Ok)
        });
        next.await.unwrap_or_else(|why| Next::Incoming(Incoming::Failed(Box::new(why)).into()))
    }

    pub fn last_heard(&self) -> Instant {
        self.0.lock().as_ref().map_or_else(now, |open| open.last_heard)
    }

    /// Writes the backlog, up to the first delivery that is not text, which it returns.
    pub async fn catch_up(&self) -> Result<Option<Delivery>, Error> {
        self.poll_open(|open, cx| {
            ready!(open.poll_write(cx))?;
            let next = open.backlog.pop_front();
            open.is_behind = next.is_some();
            Poll::Ready(Ok(next))
        })
        .await
    }

    pub fn ping(&self) {
        if let Some(open) = self.0.lock().as_mut().filter(|open| !open.is_behind) {
            let _ = open.socket.start_send_unpin(WsMessage::Ping(Bytes::new()));
            open.write_now();
        }
    }

    /// Whatever is put after this is dropped.
    pub fn take_socket(&self) -> Option<WebSocketStream<S>> {
        self.0.lock().take().map(|open| open.socket)
    }

    fn poll_open<T>(
        &self,
        mut poll: impl FnMut(&mut Open<S>, &mut Context<'_>) -> Poll<Result<T, Error>>,
    ) -> impl Future<Output = Result<T, Error>> {
        poll_fn(move |cx| {
            self.0.lock().as_mut().map_or(Poll::Ready(Err(Error::AlreadyClosed)), |open| poll(open, cx))
        })
    }
}

impl<S: Stream> Outbox for SharedSocket<S> {
    fn put(&self, deliveries: &[Delivery]) {
        let mut shared = self.0.lock();
        let Some(open) = shared.as_mut() else { return };
        open.backlog.extend(deliveries.iter().cloned());
        if !open.is_behind {
            open.write_now();
        }
        if open.backlog.len() > BACKLOG {
            open.backlog.truncate(BACKLOG);
            open.backlog.push_back(Delivery::Resync);
        }
    }
}

impl<S: Stream> ActionSource for SharedSocket<S> {
    fn poll_action(&self, cx: &mut Context<'_>) -> Poll<Received> {
        let mut shared = self.0.lock();
        let Some(open) = shared.as_mut() else { return Poll::Pending };
        open.room.get_or_insert_with(|| cx.waker().clone()).clone_from(cx.waker());
        match ready!(open.poll_read_for_room(cx)) {
            Incoming::Request(received) if received.is_action() => return Poll::Ready(received),
            other => open.leave_to_connection(other),
        }
        Poll::Pending
    }

    fn pass_on(&self, cx: &mut Context<'_>) {
        if let Some(open) = self.0.lock().as_mut().filter(|open| open.room.is_some())
            && let Poll::Ready(incoming) = open.poll_read_for_room(cx)
        {
            open.leave_to_connection(incoming);
        }
    }

    fn release(&self) {
        if let Some(open) = self.0.lock().as_mut() {
            open.room = None;
            open.connection.wake_by_ref();
        }
    }
}

impl<S: Stream> Open<S> {
    fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<Next> {
        self.connection.clone_from(cx.waker());
        if self.is_behind {
            Poll::Ready(Next::Behind)
        } else if let Some(incoming) = self.left_by_room.take() {
            Poll::Ready(Next::Incoming(incoming))
        } else if self.room.is_some() {
            Poll::Pending
        } else {
            self.poll_read(cx).map(Box::new).map(Next::Incoming)
        }
    }

    fn poll_read_for_room(&mut self, cx: &mut Context<'_>) -> Poll<Incoming> {
        if self.is_idle && !self.is_behind { self.poll_read(cx) } else { Poll::Pending }
    }

    fn leave_to_connection(&mut self, incoming: Incoming) {
        (self.left_by_room, self.is_idle) = (Some(Box::new(incoming)), false);
        self.connection.wake_by_ref();
    }

    fn poll_read(&mut self, cx: &mut Context<'_>) -> Poll<Incoming> {
        let frame = ready!(self.socket.poll_next_unpin(cx)).unwrap_or(Err(Error::ConnectionClosed));
        if frame.is_ok() {
            self.last_heard = now();
        }
        Poll::Ready(Incoming::new(frame, &mut self.rate, self.last_heard))
    }

    fn write_now(&mut self) {
        let written = self.poll_write(&mut Context::from_waker(Waker::noop()));
        if !matches!(written, Poll::Ready(Ok(()))) || !self.backlog.is_empty() {
            self.is_behind = true;
            self.connection.wake_by_ref();
        }
    }

    fn poll_write(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Error>> {
        loop {
            ready!(self.socket.poll_ready_unpin(cx))?;
            let kind = if !self.rest.is_empty() {
                Data::Continue
            } else if let Some(Delivery::Text(text)) =
                self.backlog.pop_front_if(|next| matches!(next, Delivery::Text(_)))
            {
                self.rest = text.into();
                Data::Text
            } else {
                // An idle connection then holds no memory for it.
                self.backlog.shrink_to_fit();
                return self.socket.poll_flush_unpin(cx);
            };
            let piece = self.rest.split_to(FRAME_BYTES.min(self.rest.len()));
            let frame = Frame::message(piece, OpCode::Data(kind), self.rest.is_empty());
            self.socket.start_send_unpin(WsMessage::Frame(frame))?;
        }
    }
}
