//! A WebSocket that two tasks share: its connection reads, and whoever has something to say writes at once.
//!
//! So an event wakes no task on its way out. Only what the socket will not take is left to the connection.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Context, Poll, Waker, ready};

use futures::{SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message as WsMessage};

use crate::rooms::{Delivery, Outbox};

/// A client who is this many messages behind is cut off, and may come back for a snapshot.
const BACKLOG: usize = 256;
/// The write buffer never shrinks, so a long message goes out in frames of this size.
pub const FRAME_BYTES: usize = 4 << 10;

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for T {}

/// `None` once the connection has taken the socket back to close it.
pub struct SharedSocket<S>(Mutex<Option<Open<S>>>);

pub enum Next {
    Frame(Result<WsMessage, Error>),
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
}

impl<S: Stream> SharedSocket<S> {
    pub fn new(socket: WebSocketStream<S>) -> Self {
        let (backlog, rest, is_behind) = Default::default();
        Self(Mutex::new(Some(Open { socket, backlog, rest, is_behind, connection: Waker::noop().clone() })))
    }

    /// Nothing is lost if this is cancelled.
    pub async fn next(&self) -> Next {
        let next = self.poll_open(|open, cx| {
            if open.is_behind {
                return Poll::Ready(Ok(Next::Behind));
            }
            open.connection.clone_from(cx.waker());
            open.socket.poll_next_unpin(cx).map(|frame| frame.map(Next::Frame).ok_or(Error::ConnectionClosed))
        });
        next.await.unwrap_or_else(|why| Next::Frame(Err(why)))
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

impl<S: Stream> Open<S> {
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
                return self.socket.poll_flush_unpin(cx);
            };
            let piece = self.rest.split_to(FRAME_BYTES.min(self.rest.len()));
            let frame = Frame::message(piece, OpCode::Data(kind), self.rest.is_empty());
            self.socket.start_send_unpin(WsMessage::Frame(frame))?;
        }
    }
}
