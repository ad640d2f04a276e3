//! Turns a request, as it was sent, into an act that the room can judge.

use protocol::{Bytes32, Name, Number, Order, Reason, Refusal, Request, Seat, Square, Terms};
use words::words;

use crate::Room;

/// Something that a seat does, or that time does to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Join {
        name: Name,
        pledge: Option<Bytes32>,
    },
    Agree {
        terms: Terms,
        salt: Option<Bytes32>,
    },
    Roll,
    Order(Order),
    Guess(Vec<u8>),
    Resign,
    /// A claim of the win. [`crate::Attendance`] says whether the other player has been away for long enough.
    Claim,
    Leave,
    RunOutOfTime,
}

impl Room {
    /// Refuses a request that was made before the latest event.
    pub fn check_current(&self, after: &Number) -> Result<(), Refusal> {
        if after.whole() == Some(self.seq) {
            return Ok(());
        }
        Err(Refusal::new(Reason::Stale, words!("refusal-stale", event = self.seq.to_string())))
    }

    /// Reads the request of whoever sits in `seat`, or of a spectator.
    pub fn interpret(&self, seat: Option<Seat>, request: &Request) -> Result<(Seat, Act), Refusal> {
        if let Request::Agree { after: Some(after), .. }
        | Request::Roll { after }
        | Request::Move { after, .. }
        | Request::Launch { after, .. }
        | Request::Guess { after, .. } = request
        {
            self.check_current(after)?;
        }
        let seat = seat.ok_or_else(|| Refusal::new(Reason::NotYourTurn, words!("refusal-watching")))?;
        let act = match request {
            Request::Agree { terms, salt, .. } => {
                Act::Agree { terms: terms.check(self.game)?, salt: parse_salt(salt.as_deref())? }
            }
            Request::Roll { .. } => Act::Roll,
            Request::Move { direction, .. } => Act::Order(Order::Sail(*direction)),
            // A number that does not fit becomes 255, which is off every board, so the rules refuse it.
            Request::Launch { target, .. } => {
                let [row, column] = target.each_ref().map(|n| n.whole().unwrap_or(u8::MAX));
                Act::Order(Order::Launch(Square(row, column)))
            }
            // A number that does not fit becomes 0, which is in no game, so the rules refuse it.
            Request::Guess { code, .. } => Act::Guess(code.iter().map(|n| n.whole().unwrap_or(0)).collect()),
            Request::Resign => Act::Resign,
            Request::Claim => Act::Claim,
            _ => return Err(Refusal::not_now("That cannot be done in a room.")),
        };
        Ok((seat, act))
    }
}

/// Reads a salt, or a pledge of one.
pub fn parse_salt(text: Option<&str>) -> Result<Option<Bytes32>, Refusal> {
    let bad = |_| Refusal::new(Reason::BadSalt, "A salt or a pledge is 32 bytes as 64 hex digits.");
    text.map(str::parse).transpose().map_err(bad)
}
