use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::IndexMut;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use protocol::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

implement!(
    Action, Ending, Event, Guess, Happening, Next, Outcome, Listing, Opponent, Page, Phrase, Strength, Message,
    Reason, Refusal, Create, Hello, Join, Request, Header, Phase, Player, Race, Snapshot, CodeTerms, Game, Goal,
    Offer, RaceTerms, Rules, Terms, Bytes32, Direction, Name, Number, RoomCode, Seat, Square
    => Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implement!(
    Action, Ending, Opponent, Phrase, Strength, Reason, Phase, CodeTerms, Game, Goal, RaceTerms, Rules, Terms,
    Bytes32, Direction, Seat, Square
    => Copy
);
implement!(Page, Strength, Race, Goal, Rules, Bytes32 => Default);
implement!(Reason, Bytes32, Direction, RoomCode, Seat, Square => Hash);
implement!(RoomCode => Ord);
implement!(Refusal => Error);
implement!(Bytes32, RoomCode => Display + FromStr<Err = &'static str> + TryFrom<String, Error = &'static str>);
implement!(Name => Display + FromStr<Err = Refusal> + TryFrom<String, Error = Refusal>);
implement!(String => From<Bytes32> + From<RoomCode> + From<Name>);
implement!(Seat => TryFrom<u8, Error = &'static str>);
implement!(u8 => From<Seat>);
implement!([String; 2] => IndexMut<Seat, Output = String>);
implement!(Number => From<u64>);
implement!(Offer => From<Terms>);

/// A second `From` for another integer would leave this literal without a type.
fn a_number_is_made_from_a_bare_literal() -> Number {
    7.into()
}
