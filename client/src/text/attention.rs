//! What someone who is looking at another window needs to know of a table.

use protocol::Phase;
use words::say;

use super::{name, whose_turn};
use crate::table::{LinkState, Table};

/// How the game stands, for the window's title.
pub fn headline(table: &Table) -> Option<String> {
    let room = table.room()?;
    Some(match (room.phase, &room.next) {
        _ if matches!(table.link, LinkState::Lost | LinkState::Stopped | LinkState::OtherStore) => {
            say!("headline-lost")
        }
        _ if room.guesses.is_some() => say!("game-mastermind"),
        (Phase::Waiting, _) => say!("headline-waiting"),
        (Phase::Agreeing, _) if room.tournament.is_some() => say!("headline-paired"),
        (Phase::Agreeing, _) => say!("headline-agreeing"),
        (Phase::Playing, Some(next)) => whose_turn(room, next.seat, table.me()),
        (Phase::Playing, None) => return None,
        (Phase::Finished, _) => {
            let winner = room.result.as_ref().and_then(|result| result.winner);
            let wins =
                |seat| say!("headline-wins", is_you = table.me() == Some(seat), name = name(room, seat));
            winner.map_or(say!("ending-title-over"), wins)
        }
    })
}

/// Whether a player is waiting for a friend to come, or for their turn.
#[derive(Clone, Copy)]
pub struct Waits {
    is_for_friend: bool,
    is_for_turn: bool,
}

/// Something worth a bell, with its words.
#[derive(Debug, PartialEq, Eq)]
pub enum Alert {
    Arrival(String),
    Turn(String),
}

impl Waits {
    pub fn at(table: &Table) -> Self {
        Self {
            is_for_friend: table.phase() == Some(Phase::Waiting),
            is_for_turn: table.phase().is_some() && !must_act(table),
        }
    }

    /// The alert that is due, if the table now has what the player was waiting for.
    pub fn alert(self, table: &Table) -> Option<Alert> {
        let (room, me) = table.room().filter(|room| room.guesses.is_none()).zip(table.me())?;
        let other = name(room, me.other());
        if self.is_for_friend && matches!(room.phase, Phase::Agreeing | Phase::Playing) {
            return Some(Alert::Arrival(say!("player-arrived", name = other)));
        }
        (self.is_for_turn && must_act(table)).then(|| Alert::Turn(say!("turn-against", name = other)))
    }
}

fn must_act(table: &Table) -> bool {
    table.phase() == Some(Phase::Playing) && table.must_act_by_hand()
}
