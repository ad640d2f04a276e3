//! Where a room's server runs.

use std::net::SocketAddr;

use invite::Address;
use serde::{Deserialize, Serialize};

/// A port or a folder that is `None` is chosen when the server starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Remote(#[serde(with = "as_text")] Address),
    /// Inside this program, listening on this address.
    Hosted(Option<SocketAddr>),
    /// The same, with a tunnel to the internet as well.
    Internet(Option<SocketAddr>),
    /// Inside this program with no port, in the numbered folder.
    Solo(Option<u32>),
}

impl Default for Location {
    fn default() -> Self {
        Self::Solo(None)
    }
}

impl Location {
    /// Whether the server runs outside this program.
    pub fn is_remote(&self) -> bool {
        matches!(self, Self::Remote(_))
    }

    /// Whether others come to a server inside this program.
    pub fn is_hosted(&self) -> bool {
        matches!(self, Self::Hosted(_) | Self::Internet(_))
    }

    /// The location for another game like this one.
    pub fn for_new_game(&self) -> Self {
        if let Self::Solo(_) = self { Self::Solo(None) } else { self.clone() }
    }

    /// Whether a server opened for this location could have been the one at `actual`.
    pub fn matches(&self, actual: &Self) -> bool {
        match (self, actual) {
            (Self::Hosted(here), Self::Hosted(Some(there)))
            | (Self::Internet(here), Self::Internet(Some(there))) => match here {
                None => there.ip().is_unspecified(),
                Some(here) => here.ip() == there.ip() && [0, there.port()].contains(&here.port()),
            },
            (Self::Solo(None), Self::Solo(_)) => true,
            _ => self == actual,
        }
    }
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(address: &invite::Address, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(address)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<invite::Address, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
