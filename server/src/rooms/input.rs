//! What comes in to a room: commands from its inbox, and actions from its players' sockets.
//!
//! A player's request brings the socket's reader with it. The room keeps that reader while it finds actions, and
//! drops it at anything else, which returns it to the connection's task.

use std::convert::Infallible;
use std::future::poll_fn;
use std::task::{Context, Poll, ready};

use futures::StreamExt;
use protocol::{Request, Seat};

use super::viewers::Viewers;
use crate::referee::{Command, Inbox, ViewerCommand, ViewerId};
use crate::socket::{HeldReader, Incoming, Received};

/// How many sources of input a room has: the two seats, and the inbox.
const SOURCES: usize = 3;

pub enum Input {
    Action(ViewerId, Box<Received>),
    Command(Command),
}

pub struct Inputs<'a> {
    inbox: &'a mut Inbox,
    readers: [Option<(ViewerId, HeldReader)>; 2],
    /// The viewer whose request the room is answering.
    answering: Option<ViewerId>,
    /// The source that was polled last. They take turns, so that none can shut the others out.
    last_source: usize,
}

impl<'a> Inputs<'a> {
    pub fn new(inbox: &'a mut Inbox) -> Self {
        Self { inbox, readers: [None, None], answering: None, last_source: 0 }
    }

    /// Waits for an action or a command. Nothing is lost if this is cancelled.
    pub fn next(&mut self, viewers: &Viewers) -> impl Future<Output = Input> {
        self.answering = None;
        for reader in &mut self.readers {
            reader.take_if(|(viewer, _)| viewers.seat_of(*viewer).is_none());
        }
        poll_fn(move |cx| {
            for _ in 0..SOURCES {
                self.last_source = (self.last_source + 1) % SOURCES;
                let input = match Seat::BOTH.get(self.last_source) {
                    Some(&seat) => self.poll_seat(seat, cx),
                    None => self.poll_inbox(viewers, cx),
                };
                if input.is_ready() {
                    return input;
                }
            }
            // Most wakes are for an action, so the seats are tried first after a wait.
            self.last_source = SOURCES - 1;
            Poll::Pending
        })
    }

    /// Goes on reading while the room works, so that WebSocket pings are answered even if the disk stalls. A reader
    /// that finds anything else goes back to its connection.
    pub fn answer_pings(&mut self) -> impl Future<Output = Infallible> {
        poll_fn(|cx| {
            for held in &mut self.readers {
                if let Some((viewer, reader)) = held
                    && let Poll::Ready(incoming) = reader.poll_next(cx)
                {
                    reader.put_back(incoming);
                    // A client's next request must wait for the answer to its last.
                    if self.answering != Some(*viewer) {
                        *held = None;
                    }
                }
            }
            Poll::Pending
        })
    }

    fn poll_seat(&mut self, seat: Seat, cx: &mut Context<'_>) -> Poll<Input> {
        let Some((viewer, reader)) = &mut self.readers[seat] else { return Poll::Pending };
        match ready!(reader.poll_next(cx)) {
            Incoming::Request(received) if is_action(&received.request) => {
                self.answering = Some(*viewer);
                Poll::Ready(Input::Action(*viewer, Box::new(received)))
            }
            other => {
                reader.put_back(other);
                self.readers[seat] = None;
                Poll::Pending
            }
        }
    }

    fn poll_inbox(&mut self, viewers: &Viewers, cx: &mut Context<'_>) -> Poll<Input> {
        let Some(mut command) = ready!(self.inbox.poll_next_unpin(cx)) else { return Poll::Pending };
        if let Command::Viewer(viewer, command, _) = &mut command
            && let ViewerCommand::Request(received) = &mut **command
            && let Some(seat) = viewers.seat_of(*viewer)
        {
            self.readers[seat] = received.reader.take().map(|reader| (*viewer, reader));
            self.answering = Some(*viewer);
        }
        Poll::Ready(Input::Command(command))
    }
}

/// Whether a request is play, which a session would only pass on to the room.
fn is_action(request: &Request) -> bool {
    use Request::{Guess, Launch, Move, Roll};
    matches!(request, Roll { .. } | Move { .. } | Launch { .. } | Guess { .. })
}
