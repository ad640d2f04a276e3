//! Mastermind's board, for a game and for a replay.

mod board;
mod peg;
mod target;

pub use self::board::{Board, Layout};
pub use self::peg::{Peg, PegSize};
pub use self::target::Target;
