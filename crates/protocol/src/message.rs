use serde::Deserialize;
use serde_json::Value;
use wire::wire;

use crate::{
    Advice, Banks, Boards, Bytes32, Event, Name, Odds, Page, Phrase, Place, Refusal, RoomCode, Seat,
    Snapshot, Standings, Support,
};

/// What a server sends: a reply, a notice or an event.
#[wire]
#[serde(tag = "type")]
pub enum Message {
    Welcome {
        protocol: u64,
        /// The id of the server's store. Only the store that held a room can say that it is gone.
        store: Option<Bytes32>,
        /// The `https://` root at which the server can be reached from anywhere just now.
        internet: Option<String>,
        /// This connection can enter what it has a code or a token for, and can neither make nor list anything.
        invited_only: Option<bool>,
        /// This connection may have come by an address that will not last.
        temporary: Option<bool>,
    },
    Pong,
    Seated {
        room: RoomCode,
        seat: Seat,
        token: String,
    },
    Snapshot(Box<Snapshot>),
    Left,
    Refused(Refusal),
    /// The room so far, as JSON Lines.
    Record {
        text: String,
    },
    /// A newer connection holds the seat, and this one will be closed.
    Replaced,
    Presence {
        seat: Seat,
        present: bool,
        away_seconds: Option<u64>,
        /// How long until the other player may claim the win, as in a snapshot's player.
        claim_seconds: Option<u64>,
    },
    /// This player has begun the lesson, or is no longer in it.
    Lesson {
        seat: Seat,
        taking: bool,
    },
    /// A tournament's organiser has renamed or removed this player.
    Renamed {
        seat: Seat,
        name: Name,
    },
    Watchers {
        count: u32,
    },
    /// The turn clock was stopped or started without an event.
    Clock {
        seconds_left: u64,
        /// The clock stands still until the next `clock`. Any action meanwhile sets it to the whole turn's length.
        stopped: Option<bool>,
    },
    Banks(Banks),
    Rooms(Page),
    Hint(Advice),
    RematchOffered {
        seat: Seat,
    },
    /// The player who offered a rematch has left, or withdrawn it.
    RematchLapsed,
    /// Goes only to a spectator who has asked.
    Odds {
        odds: Vec<Odds>,
    },
    /// The rematch is in this room, or the host goes on waiting there.
    NextRoom {
        room: RoomCode,
    },
    Said {
        /// Who said it. Absent for a spectator.
        seat: Option<Seat>,
        phrase: Phrase,
    },
    /// The server is stopping. Seats can be resumed when it is back.
    Stopping,
    /// What the server knows. Only a client whose `hello` has `features` is told.
    Supports(Support),
    Organising {
        tournament: RoomCode,
        token: String,
    },
    Entered {
        tournament: RoomCode,
        player: u32,
        token: String,
    },
    Queued,
    Unqueued,
    Standings(Box<Standings>),
    Place(Box<Place>),
    Boards(Boards),
    /// The organiser has removed this connection's player.
    Removed,
    /// An event. It carries its own `type`, so [`Message::parse`] and [`Message::to_json`] handle it apart.
    #[serde(skip)]
    Event(Event),
    /// A message from a newer server.
    #[serde(other)]
    Unknown,
}

impl Message {
    /// The `welcome` of a server that has no tunnel.
    pub fn welcome(store: Option<Bytes32>) -> Self {
        Self::Welcome { protocol: crate::VERSION, store, internet: None, invited_only: None, temporary: None }
    }

    pub fn parse(text: &str) -> Result<Self, serde_json::Error> {
        let message: Value = serde_json::from_str(text)?;
        if message["seq"].is_null() || message["type"] == "snapshot" {
            Self::deserialize(message)
        } else {
            Event::deserialize(message).map(Self::Event)
        }
    }

    pub fn to_json(&self) -> String {
        match self {
            Self::Event(event) => event.to_json(),
            other => crate::to_json(other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Happening, Hello, Next, Reason, Request};

    #[test]
    fn a_hello_holds_only_what_it_was_given() {
        let hello = Request::Hello(Hello::new("Ada"));
        assert_eq!(hello.to_json(), r#"{"type":"hello","protocol":1,"name":"Ada"}"#);
    }

    #[test]
    fn an_unknown_event_keeps_its_seq_and_next() {
        let heard = Message::parse(r#"{"type":"storm","seq":9,"next":{"seat":1,"action":"dive"}}"#).unwrap();
        let next = Next::new(Seat::B, Action::Unknown);
        assert_eq!(heard, Message::Event(Event::new(9, Happening::Unknown, Some(next))));
    }

    #[test]
    fn unknown_notices_reasons_and_fields_are_tolerated() {
        assert_eq!(Message::parse(r#"{"type":"weather","wind":3}"#).unwrap(), Message::Unknown);
        assert_eq!(Message::parse(r#"{"type":"pong","at":3}"#).unwrap(), Message::Pong);
        let refused = Message::parse(r#"{"type":"refused","reason":"fog","message":"No."}"#).unwrap();
        assert_eq!(refused, Message::Refused(Refusal::new(Reason::Unknown, "No.")));
    }

    #[test]
    fn a_name_that_could_steer_a_terminal_does_not_parse() {
        assert!(Message::parse(r#"{"type":"joined","seq":1,"seat":1,"name":"\u001b[2J"}"#).is_err());
    }
}
