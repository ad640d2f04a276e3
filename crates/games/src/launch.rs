//! Where a missile may land.

use protocol::{Reason, Refusal, Seat, Square};

use crate::position::Position;

/// Whether a missile may close `target`.
pub fn check_target(position: &Position, target: Square) -> Result<(), Refusal> {
    let fault = fault(position, target);
    fault.map_or(Ok(()), |fault| {
        Err(Refusal::new(Reason::IllegalMove, format!("{fault} Pick another square.")))
    })
}

fn fault(position: &Position, target: Square) -> Option<&'static str> {
    Some(if !position.board.is_water(target) {
        "A missile must land on water."
    } else if !position.is_open(target) {
        "That water is already closed."
    } else if target == position.board.strait() {
        "The strait always stays open."
    } else if Seat::BOTH.iter().any(|&seat| target == position.carrier(seat)) {
        "A missile cannot hit a ship."
    } else if Seat::BOTH.iter().any(|&seat| target == position.board.harbour(seat)) {
        "A missile cannot hit a harbour."
    } else if Seat::BOTH.iter().any(|&seat| position.depends_on(seat, target)) {
        "That would leave a ship with no way to its goal."
    } else {
        return None;
    })
}

/// The open water that may not be hit, row by row, unless that is all of it.
pub(crate) fn protected(position: &Position) -> Option<Vec<Square>> {
    // A square that every route needs is on the shortest one, so few squares need judging.
    let mut squares = vec![position.board.strait()];
    for seat in Seat::BOTH {
        squares.extend([position.board.harbour(seat), position.carrier(seat)]);
        squares
            .extend(position.route(seat).into_iter().flatten().filter(|&at| fault(position, at).is_some()));
    }
    squares.sort_by_key(|&Square(row, column)| (row, column));
    squares.dedup();
    let mut water = Seat::BOTH.into_iter().flat_map(|seat| position.board.water(seat));
    water.any(|square| position.is_open(square) && !squares.contains(&square)).then_some(squares)
}
