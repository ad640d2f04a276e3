//! Checks each board against the rules, the commitment and the salts, which are all public.

use games::board::{CLOSED, WATER};
use games::race::Engine;
use protocol::Happening;
use room::Room;

pub(super) const FALSE_BOARD: &str =
    "WARNING: the server sent a false board, so this game is not fair and you have left it.";

/// Whether a snapshot's board is its level's own, but for closed water. Rules that are not known pass.
pub(super) fn has_true_board(room: &Room) -> bool {
    let engine = room.terms.race().and_then(|terms| Engine::new(terms, room.seed()).ok());
    let Some((engine, race)) = engine.zip(room.race.as_ref()) else { return true };
    let opened: Vec<_> = race.board.iter().map(|row| row.replace(CLOSED, &WATER.to_string())).collect();
    matches!(engine.opening(race.level), Happening::LevelStarted { board, .. } if board == opened)
}
