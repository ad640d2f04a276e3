//! What the server and the client both ask of the operating system: ports, folders, processes and certificates.
//!
//! This crate is internal: its items may change in any release.

mod folders;
mod interfaces;
mod leash;
mod ports;
mod tls;

pub use folders::{chosen_home, create_private_dir, user_folders};
pub use interfaces::reachable_address;
pub use leash::{Leash, spawn_leashed};
pub use ports::{bind, fit_open_files};
pub use tls::{
    NameCheck, TrustError, cryptography, read_pem, trusting_anyone, trusting_file, trusting_only,
    trusting_system,
};
