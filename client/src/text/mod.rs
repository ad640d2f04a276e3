//! What both front ends say, and how they read what is typed. `me` is always the viewer's own seat.

pub mod attention;
pub mod bidi;
pub mod coach;
pub mod code;
mod days;
mod help;
pub mod moving;
mod network;
pub mod pair;
pub mod parse;
mod picture;
mod players;
pub mod progress;
pub mod puzzle;
mod results;
pub mod review;
mod saved;
mod terms;
pub mod tournament;
mod tunnel;
pub mod typed;

pub use self::days::*;
pub use self::help::*;
pub use self::network::*;
pub use self::picture::*;
pub use self::players::*;
pub use self::results::*;
pub use self::saved::*;
pub use self::terms::*;
pub use self::tunnel::*;

/// A path as it can safely be printed.
pub fn path(path: &std::path::Path) -> String {
    protocol::printable(&path.to_string_lossy())
}
