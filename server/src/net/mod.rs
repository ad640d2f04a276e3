//! From a socket to a session.

pub mod page;
