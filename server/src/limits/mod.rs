//! How much one connection, one address and everyone together may ask of the server.

mod admission;
mod allowance;

pub use admission::{Admission, Overload, Permit};
pub use allowance::Allowance;
