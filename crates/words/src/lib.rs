//! Every sentence of the game. They are in `languages/`, in Fluent, and code names them by their ids.
//!
//! - [`say!`] gives a `String` in this thread's language. It is for what a client shows.
//! - [`words!`] gives [`Words`], which are put in a language only when they are shown. They are for whatever crosses
//!   a socket or a thread.
//! - A [`Label`] is a message with no arguments, for a constant.
//!
//! This crate is internal: its items may change in any release.

mod language;
mod stretch;
mod tree;
mod words;

pub use language::Language;
pub use words::{Label, Words, and, capitalised, commas, decimal, or, sentences};

/// The prefixes of the messages that a server sends. The page is given all of those, besides what its code names.
pub const SENT_TO_PAGE: [&str; 8] =
    ["advice-", "captain-", "coach-", "common-", "list-", "number-", "praise-", "refusal-"];

/// A message and its arguments, as in `words!("moves-left", ship = "A", moves)`.
#[macro_export]
macro_rules! words {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Words::message($id, [$((stringify!($name), $crate::words!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $crate::Words::from($name) };
    (@value $name:ident $value:expr) => { $crate::Words::from($value) };
}

/// The same as [`words!`], put in this thread's language at once.
#[macro_export]
macro_rules! say {
    ($($message:tt)*) => { $crate::words!($($message)*).to_string() };
}
