//! The state of the connection, and who can reach a game.

use words::{Label, say};

use crate::table::{Absence, LinkState, Table};

pub const LINK_COPIED: Label = Label("invite-copied-perhaps");

pub fn link_error(table: &Table) -> Option<String> {
    match table.link {
        LinkState::Stopped => Some(say!("connection-stopped")),
        LinkState::OtherStore => Some(say!("connection-other-store")),
        LinkState::Lost if table.room().is_none() => Some(say!("connection-no-host")),
        LinkState::Lost => Some(match table.absence() {
            Some(Absence::Clock) => say!("connection-lost-clock"),
            Some(Absence::Claim) => say!("connection-lost-claim"),
            Some(Absence::Waits) => say!("connection-lost-safe"),
            Some(Absence::EndsRoom | Absence::Days) | None => say!("connection-lost"),
        }),
        _ => None,
    }
}

pub fn delay(table: &Table) -> Option<String> {
    table.delay().map(|why| say!("connection-retrying", why = why.to_string()))
}

/// Why a player cannot give up just now.
pub fn no_resigning(table: &Table) -> Option<String> {
    (!table.is_up()).then_some(say!("connection-needed-to-resign"))
}

/// What leaving would mean, if it is worth a question.
pub fn leaving(table: &Table) -> Option<String> {
    if table.has_moved() && table.is_hosted() {
        return Some(say!("leaving-host-of-moved"));
    }
    let room = table.room()?;
    Some(match table.absence()? {
        Absence::EndsRoom if room.series.is_some() => say!("leaving-rematch"),
        _ if table.notes.is_trial => say!("leaving-bot"),
        Absence::EndsRoom => say!("leaving-invite"),
        _ if table.notes.is_unsaved => say!("leaving-unsaved"),
        Absence::Days => return super::hosting_days(table),
        Absence::Clock => say!("leaving-clock"),
        Absence::Claim => say!("leaving-claim"),
        Absence::Waits if table.is_hosted() => say!("leaving-host"),
        Absence::Waits => say!("leaving-saved"),
    })
}
