//! Bots that are plain programs: each reads a question on a line, and prints its answer on a line. `docs/bots.md` is
//! their authors' manual.
//!
//! This crate is internal: its items may change in any release.

mod command;
mod fault;
pub mod league;
mod program;
mod question;

pub use command::{BotCommand, as_typed};
pub use fault::Fault;
pub use program::Program;
pub use question::Question;
