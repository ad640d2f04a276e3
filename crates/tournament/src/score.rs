//! What a finished room is worth to its players.

use protocol::{Ending, Seat, Snapshot};
use serde::{Deserialize, Serialize};

const WIN: u32 = 2;
const DRAW: u32 = 1;
const CODE_FOUND: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    /// Levels won, or guesses made.
    pub tiebreak: u32,
}

/// One for each seat, or none if neither player came to play. `None` if the room has not finished.
pub fn of(room: &Snapshot) -> Option<Vec<Score>> {
    let outcome = room.result.as_ref()?;
    if let Some(guesses) = &room.guesses {
        let points = outcome.winner.map_or(0, |_| CODE_FOUND);
        return Some(vec![Score { points, tiebreak: guesses.len() as u32 }]);
    }
    let has_agreed = |seat: &Seat| room.player(*seat).is_some_and(|player| player.proposal.is_some());
    let winner = match (&room.race, outcome.by) {
        (Some(_), _) => outcome.winner,
        (None, Some(leaver)) => Some(leaver.other()),
        (None, None) => match Seat::BOTH.into_iter().find(has_agreed) {
            None => return Some(Vec::new()),
            willing => willing,
        },
    };
    // The level in play goes to the winner, or a loser could spoil their tiebreak by giving up.
    let is_conceded_to = |seat| winner == Some(seat) && outcome.reason != Ending::Played;
    let score = |seat| Score {
        points: winner.map_or(DRAW, |winner| if winner == seat { WIN } else { 0 }),
        tiebreak: u32::from(outcome.score.unwrap_or_default()[seat]) + u32::from(is_conceded_to(seat)),
    };
    Some(Seat::BOTH.map(score).into())
}
