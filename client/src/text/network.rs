//! The state of the connection, and who can reach a game.

use link::Reach;

use crate::table::{LinkState, Location, Table};

pub fn reach(reach: Reach) -> Option<&'static str> {
    match reach {
        Reach::ThisComputer => Some("This invite works on this computer only."),
        Reach::ThisNetwork => Some("This invite works on this network only."),
        Reach::Anywhere => None,
    }
}

pub fn link_error(table: &Table) -> Option<&'static str> {
    match table.link {
        LinkState::Stopped => {
            Some("The server has stopped. The game is saved, and will resume when it is back.")
        }
        LinkState::Lost if table.room().is_none() => Some("The host is not there yet. Still trying..."),
        LinkState::Lost => Some("The connection is lost. The game is safe. Trying again..."),
        _ => None,
    }
}

/// What leaving in play would mean.
pub fn leaving(table: &Table) -> &'static str {
    match table.location() {
        Location::Hosted(_) => {
            "You are the host, so the match pauses for everyone. Resume in the menu brings it back."
        }
        Location::Remote(_) if table.room().is_some_and(|room| room.race.is_some()) => {
            "Resume in the menu brings you back. After a minute the other player may claim the win."
        }
        _ => "The game is saved. Resume in the menu brings it back.",
    }
}
