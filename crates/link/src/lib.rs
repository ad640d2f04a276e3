//! The client's end of a connection: invites, dialling, and coming back after a loss.
//!
//! This crate is internal: its items may change in any release.

mod dial;
mod invite;
mod keeper;
mod network;
mod os;
mod tls;

pub use dial::{LinkError, Route};
pub use invite::{Address, Invite, InviteError};
pub use keeper::{Link, Update};
pub use network::Reach;
pub use os::{bind, create_private_dir, read_pem};
pub use tls::{Trust, TrustError, cryptography, trusting_anyone, trusting_only};
