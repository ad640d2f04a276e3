//! The client's end of a connection: dialling, and coming back after a loss.
//!
//! This crate is internal: its items may change in any release.

mod confinement;
mod connection;
mod dial;
mod trust;
mod update;

pub use confinement::{bind, confine_to, only_server};
pub use connection::Link;
pub use dial::{Fetched, LinkError, Route, fetch};
pub use trust::Trust;
pub use update::Update;
