//! Why a service gave no address, in words that say what to try.

use words::{Words, words};

#[derive(Clone, Debug)]
pub enum DialError {
    NoProgram,
    NoAddress,
    /// The program has ended, and this is the last line that it wrote.
    Said(String),
    /// The key's folder cannot be made.
    NoFolder(String),
}

impl DialError {
    /// `is_own` says that `service` is the person's own command, and not a service that ssh dials.
    pub fn explain(&self, service: Words, is_own: bool) -> Words {
        match self {
            Self::NoProgram if is_own => words!("tunnel-fault-own-missing"),
            Self::NoProgram => words!("tunnel-fault-no-ssh"),
            Self::NoFolder(why) => words!("tunnel-fault-key", why),
            Self::NoAddress if is_own => words!("tunnel-fault-own-no-address"),
            Self::NoAddress => words!("tunnel-fault-no-address", service),
            Self::Said(said) if is_own => words!("tunnel-fault-own-ended", said),
            Self::Said(said) if said.contains("Could not resolve") => words!("tunnel-fault-unknown", service),
            Self::Said(said) if said.contains("unreachable") => words!("tunnel-fault-unreachable", service),
            Self::Said(said) if said.contains("timed out") || said.contains("No route") => {
                words!("tunnel-fault-silent", service)
            }
            Self::Said(said) if said.contains("Connection refused") => {
                words!("tunnel-fault-refused", service)
            }
            Self::Said(said) if said.contains("Host key verification") => {
                words!("tunnel-fault-other-key", service)
            }
            Self::Said(said) => words!("tunnel-fault-ended", service, said),
        }
    }
}
