use wire::wire;
use words::Words;

use crate::worded::AsMessage;
use crate::{Phase, RoomCode};

/// The answer to a request that changed nothing.
#[wire(thiserror::Error)]
#[error("{}", crate::printable(&.message.to_string()))]
pub struct Refusal {
    pub reason: Reason,
    /// The reason, in words for a person.
    #[serde(flatten, with = "AsMessage")]
    pub message: Words,
    /// The request's own integer `id`.
    pub id: Option<serde_json::Number>,
    /// The room's phase, with `room_full`. It tells a match that can be watched from one that has ended.
    pub phase: Option<Phase>,
    /// The room in which the host of an abandoned one went on waiting, with `room_full`.
    pub next_room: Option<RoomCode>,
    /// The tournament whose code was given as a room's, with `unsupported_rules`.
    pub tournament: Option<RoomCode>,
}

/// The refusal as a person is shown it.
impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        refusal.to_string()
    }
}

impl Refusal {
    pub fn new(reason: Reason, message: impl Into<Words>) -> Self {
        Self { reason, message: message.into(), id: None, phase: None, next_room: None, tournament: None }
    }

    pub fn not_now(message: impl Into<Words>) -> Self {
        Self::new(Reason::NotNow, message)
    }

    pub fn bad_message(message: impl Into<Words>) -> Self {
        Self::new(Reason::BadMessage, message)
    }

    pub fn bad_terms(message: impl Into<Words>) -> Self {
        Self::new(Reason::BadTerms, message)
    }

    /// Repeats the `id` of `request`, which may be malformed in any other way.
    pub fn answering(mut self, request: &str) -> Self {
        let request: serde_json::Value = serde_json::from_str(request).unwrap_or_default();
        self.id = request["id"].as_number().filter(|id| !id.is_f64()).cloned();
        self
    }
}

#[wire(Copy, Hash)]
pub enum Reason {
    BadMessage,
    UnsupportedProtocol,
    UnsupportedRules,
    BadName,
    BadTerms,
    BadSalt,
    BadGuess,
    NoSuchRoom,
    RoomFull,
    BadToken,
    Stale,
    NotYourTurn,
    NotNow,
    IllegalMove,
    TooFast,
    ServerFull,
    Unavailable,
    #[serde(other)]
    Unknown,
}

impl Reason {
    /// Whether the same request may succeed after a wait.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::TooFast | Self::ServerFull | Self::Unavailable)
    }
}
