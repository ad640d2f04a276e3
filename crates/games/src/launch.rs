//! Where a missile may land.

use protocol::{Reason, Refusal, Seat, Square};
use words::words;

use crate::position::Position;

/// Whether a missile may close `target`.
pub fn check_target(position: &Position, target: Square) -> Result<(), Refusal> {
    let fault =
        if !position.board.is_water(target) || position.is_among(target, |seat| position.islands[seat]) {
            words!("refusal-launch-on-land")
        } else if !position.is_open(target) {
            words!("refusal-launch-closed")
        } else if target == position.board.strait() {
            words!("refusal-launch-strait")
        } else if Seat::BOTH.iter().any(|&seat| target == position.carrier(seat)) {
            words!("refusal-launch-ship")
        } else if Seat::BOTH.iter().any(|&seat| target == position.board.harbour(seat)) {
            words!("refusal-launch-harbour")
        } else if !position.is_among(target, |seat| position.ships[seat].targets(position.board)) {
            words!("refusal-launch-last-way")
        } else {
            return Ok(());
        };
    Err(Refusal::new(Reason::IllegalMove, words!("refusal-launch", fault)))
}

/// The open water that may not be hit, row by row, unless that is all of it.
pub(crate) fn protected(position: &Position) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    let mut has_target = false;
    for seat in Seat::BOTH {
        let ship = position.ships[seat];
        let targets = ship.targets(position.board);
        has_target |= !targets.is_empty();
        squares.extend(ship.ocean.minus(targets).cells().map(|cell| position.board.square(seat, cell)));
    }
    squares.sort_by_key(|&Square(row, column)| (row, column));
    squares.dedup();
    has_target.then_some(squares)
}
