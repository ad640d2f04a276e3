//! The state of the connection, and who can reach a game.

use crate::table::{Absence, LinkState, Table};

pub const LINK_COPIED: &str = "The link is copied, if your terminal lets programs copy.";

pub const OTHER_STORE: &str = "This is not the server that holds the game. Was it started from another folder? Waiting for the right one...";

pub fn link_error(table: &Table) -> Option<&'static str> {
    match table.link {
        LinkState::Stopped => {
            Some("The server has stopped. The game is saved, and will resume when it is back.")
        }
        LinkState::OtherStore => Some(OTHER_STORE),
        LinkState::Lost if table.room().is_none() => Some("The host is not there yet. Still trying..."),
        LinkState::Lost => Some(match table.absence() {
            Some(Absence::Clock) => {
                "The connection is lost, and the clock may still be running. Trying again..."
            }
            Some(Absence::Claim) => {
                "The connection is lost. After a minute the win can be claimed. Trying again..."
            }
            Some(Absence::Waits) => "The connection is lost. The game is safe. Trying again...",
            Some(Absence::EndsRoom | Absence::Days) | None => "The connection is lost. Trying again...",
        }),
        _ => None,
    }
}

pub fn delay(table: &Table) -> Option<String> {
    table.delay().map(|why| format!("{why} Trying again..."))
}

/// Why a player cannot give up just now.
pub fn no_resigning(table: &Table) -> Option<&'static str> {
    (table.link != LinkState::Up).then_some("You can give up once the connection is back.")
}

/// What leaving would mean, if it is worth a question.
pub fn leaving(table: &Table) -> Option<&'static str> {
    if table.has_moved() && table.is_hosted() {
        return Some(
            "You are the host, so the game stops on every device. Resume in the menu brings it back.",
        );
    }
    let room = table.room()?;
    Some(match table.absence()? {
        Absence::EndsRoom if room.series.is_some() => "The rematch will be called off.",
        _ if table.notes.is_trial => "A game against your bot is not kept, so leaving ends it.",
        Absence::EndsRoom => "The game will be called off, and its invite will stop working.",
        _ if table.notes.is_unsaved => {
            "This game could not be saved, so you may not be able to come back to it."
        }
        Absence::Days => return super::hosting_days(table),
        Absence::Clock => "The clock keeps running, so you may lose the match while you are away.",
        Absence::Claim => {
            "Resume in the menu brings you back. After a minute the other player may claim the win."
        }
        Absence::Waits if table.location().is_hosted() => {
            "You are the host, so the match pauses for everyone. Resume in the menu brings it back."
        }
        Absence::Waits => "The game is saved. Resume in the menu brings it back.",
    })
}
