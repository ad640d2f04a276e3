//! What a client's frames mean, and the limit on their rate.

use std::time::{Duration, Instant};

use protocol::{Reason, Refusal, Request};
use tungstenite::{Error, Message as WsMessage, Utf8Bytes};

use crate::limits::Allowance;
use crate::rooms::Received;

/// Refusing costs time too, so a flood is read no faster than this.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

pub enum Incoming {
    Request(Received),
    /// It is answered, and the next frame read, no sooner than `turn`.
    Refused {
        refusal: Box<Refusal>,
        text: Utf8Bytes,
        turn: Instant,
    },
    /// A ping or a pong. It cannot be refused, so past the rate it only waits its turn.
    Control {
        turn: Instant,
    },
    Close,
    Failed(Box<Error>),
}

impl Incoming {
    pub fn new(frame: Result<WsMessage, Error>, rate: &mut Allowance, now: Instant) -> Self {
        let text = match frame {
            Ok(WsMessage::Text(text)) => Some(text),
            Ok(WsMessage::Binary(_)) => None,
            Ok(WsMessage::Ping(_) | WsMessage::Pong(_) | WsMessage::Frame(_)) => {
                let turn = rate.ready_at(now);
                rate.spend(1, now);
                return Self::Control { turn };
            }
            Ok(WsMessage::Close(_)) => return Self::Close,
            Err(why) => return Self::Failed(Box::new(why)),
        };
        let (request, turn) = match (rate.take(now, "Too many messages. Slow down a little."), &text) {
            (Err(refusal), _) => (Err(refusal), now + FLOOD_PAUSE),
            (Ok(()), Some(text)) => (Request::parse(text), now),
            (Ok(()), None) => (Err(Refusal::new(Reason::BadMessage, "Requests are text frames.")), now),
        };
        let text = text.unwrap_or_default();
        match request {
            Ok(request) => Self::Request(Received { request, text, at: now }),
            Err(refusal) => Self::Refused { refusal: Box::new(refusal), text, turn },
        }
    }
}
