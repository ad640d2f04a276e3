//! What two servers say to each other: one JSON value a line, and an empty line when there is nothing to say.
//!
//! Servers of two releases meet during an upgrade, so these only grow. A field that is not known is skipped, and
//! any other line that is not known ends the connection, so that nobody is left waiting for its answer.

use std::io;
use std::time::{Duration, Instant};

use futures::StreamExt;
use protocol::{RoomCode, Support};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncWriteExt, ReadHalf, WriteHalf};
use tokio::sync::mpsc;
use tokio::time::{timeout, timeout_at};
use tokio_util::codec::{FramedRead, LinesCodec, LinesCodecError};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::peer::PeerStream;
use crate::clock::{PlayClock, now};
use crate::outbox::Delivery;
use crate::referee::{Departure, Failure, Purpose, ViewerId};

const KEEPALIVE_EVERY: Duration = Duration::from_millis(500);
/// A server that has been silent for this long has missed a keepalive.
const STALLED_AFTER: Duration = Duration::from_millis(750);
const SILENCE_LIMIT: Duration = Duration::from_secs(3);
/// A server that is this many lines behind is cut off, and its viewers come back for a snapshot.
const BACKLOG: usize = 1 << 16;
const LINES_A_WRITE: usize = 256;
const MAX_LINE_BYTES: usize = 16 << 20;

/// A line from a viewer's server to the server that has the room. The sender numbers the viewers.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeerCall {
    Enter {
        #[serde(rename = "visit")]
        viewer: ViewerId,
        room: RoomCode,
        purpose: Purpose,
        #[serde(flatten)]
        support: Support,
    },
    #[serde(rename = "ask")]
    Request {
        #[serde(rename = "visit")]
        viewer: ViewerId,
        text: String,
    },
    #[serde(rename = "depart")]
    Disconnect {
        #[serde(rename = "visit")]
        viewer: ViewerId,
        #[serde(flatten)]
        departure: Departure,
    },
    /// Asks whether the other can use the database.
    #[serde(rename = "sound")]
    Status,
}

/// A line from the server that has the room. Every call gets one reply besides its deliveries, and after them.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeerReply {
    Entered {
        #[serde(rename = "visit")]
        viewer: ViewerId,
        #[serde(rename = "setback")]
        error: Option<Failure>,
    },
    Deliver {
        #[serde(rename = "visit")]
        viewer: ViewerId,
        deliveries: Vec<Delivery>,
    },
    Done {
        #[serde(rename = "visit")]
        viewer: ViewerId,
        is_there: bool,
    },
    #[serde(rename = "sounded")]
    Status { is_sure: bool },
}

pub struct Sender<T> {
    queue: mpsc::Sender<T>,
    cut: CancellationToken,
}

/// The reading end of a connection. Dropping it ends the connection.
pub struct Receiver {
    lines: FramedRead<ReadHalf<PeerStream>, LinesCodec>,
    last_heard: Instant,
    _cut: DropGuard,
}

pub fn open<T: Serialize + Send + 'static>(stream: PeerStream) -> (Sender<T>, Receiver) {
    let (reading, writing) = tokio::io::split(stream);
    let (queue, queued) = mpsc::channel(BACKLOG);
    let cut = CancellationToken::new();
    tokio::spawn(cut.clone().run_until_cancelled_owned(write(writing, queued)));
    let lines = FramedRead::new(reading, LinesCodec::new_with_max_length(MAX_LINE_BYTES));
    (Sender { queue, cut: cut.clone() }, Receiver { lines, last_heard: now(), _cut: cut.drop_guard() })
}

impl<T> Sender<T> {
    /// Queues a line without waiting. If the queue is full, the connection is cut.
    pub fn send(&self, line: T) {
        if self.cut.is_cancelled() || self.queue.try_send(line).is_err() {
            self.cut.cancel();
        }
    }
}

impl Receiver {
    /// Reads the next line. Nothing is lost if this is cancelled.
    pub async fn next<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        loop {
            if let Some(line) = self.next_or_keepalive().await? {
                return Ok(line);
            }
        }
    }

    /// Reads the next line, and keeps `clock` still while the other server stalls, perhaps with players' moves in hand.
    pub async fn next_holding<T: DeserializeOwned>(&mut self, clock: &PlayClock) -> io::Result<T> {
        loop {
            let stalled_at = self.last_heard + STALLED_AFTER;
            let heard = match timeout_at(stalled_at.into(), self.next_or_keepalive()).await {
                Ok(heard) => heard,
                Err(_) => {
                    let _hold = clock.hold();
                    self.next_or_keepalive().await
                }
            };
            if let Some(line) = heard? {
                return Ok(line);
            }
        }
    }

    async fn next_or_keepalive<T: DeserializeOwned>(&mut self) -> io::Result<Option<T>> {
        let line = timeout_at((self.last_heard + SILENCE_LIMIT).into(), self.lines.next()).await?;
        let line = line.ok_or(io::ErrorKind::UnexpectedEof)?.map_err(|why| match why {
            LinesCodecError::Io(why) => why,
            other => io::Error::other(other),
        })?;
        self.last_heard = now();
        if line.is_empty() {
            return Ok(None);
        }
        // The parser's error is dropped, as it could quote a token.
        serde_json::from_str(&line).map(Some).map_err(|_| io::ErrorKind::InvalidData.into())
    }
}

async fn write<T: Serialize>(
    mut stream: WriteHalf<PeerStream>,
    mut queued: mpsc::Receiver<T>,
) -> io::Result<()> {
    let mut lines = Vec::new();
    while timeout(KEEPALIVE_EVERY, queued.recv_many(&mut lines, LINES_A_WRITE)).await != Ok(0) {
        let mut bytes = if lines.is_empty() { vec![b'\n'] } else { Vec::new() };
        for line in lines.drain(..) {
            serde_json::to_writer(&mut bytes, &line)?;
            bytes.push(b'\n');
        }
        stream.write_all(&bytes).await?;
        stream.flush().await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A server of any later release must still read and write these.
    const CALLS: [&str; 6] = [
        r#"{"enter":{"visit":1,"room":"B3GKKP","purpose":"watch","rules":["classic"]}}"#,
        r#"{"enter":{"visit":2,"room":"B3GKKP","purpose":{"resume":{"token":null}},"rules":[]}}"#,
        r#"{"enter":{"visit":3,"room":"B3GKKP","purpose":{"join":{"name":"Ada","pledge":null,"token":"0000000000000000000000000000000000000000000000000000000000000000","needs_host":true}},"rules":[]}}"#,
        r#"{"ask":{"visit":1,"text":"{}"}}"#,
        r#"{"depart":{"visit":1,"silent_for":{"secs":30,"nanos":0},"is_excused":false}}"#,
        r#""sound""#,
    ];
    const REPLIES: [&str; 6] = [
        r#"{"entered":{"visit":1,"setback":{"refused":{"reason":"room_full","message":"No."}}}}"#,
        r#"{"entered":{"visit":1,"setback":"fate_unknown"}}"#,
        r#"{"entered":{"visit":1,"setback":"room_closed"}}"#,
        r#"{"deliver":{"visit":1,"deliveries":[{"text":"{}"},{"follow":"X4VN6V"},"dismiss","resync"]}}"#,
        r#"{"done":{"visit":1,"is_there":true}}"#,
        r#"{"sounded":{"is_sure":true}}"#,
    ];

    fn again<T: Serialize + DeserializeOwned>(line: &str) -> String {
        serde_json::to_string(&serde_json::from_str::<T>(line).unwrap()).unwrap()
    }

    #[test]
    fn the_lines_keep_their_form() {
        assert_eq!(CALLS.map(again::<PeerCall>), CALLS);
        assert_eq!(REPLIES.map(again::<PeerReply>), REPLIES);
    }
}
