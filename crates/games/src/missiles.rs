//! What the `missiles` rule set adds to the race: orders, and launches that close water.

use protocol::{Reason, Refusal, Seat, Square};

use crate::chart::Chart;

pub const RULES_IN_BRIEF: &str = "Race to the goal! Each throw gives you one or two orders. An order sails one square, or \
    launches a missile that closes one square of water. You cannot hit a ship, a harbour or the strait, or close \
    a ship's last way through. The very first throw of a level gives one order less.";
pub const THROWS_IN_BRIEF: &str = "Throw 1 or 2: one order. Throw 3, 4, 5 or 6: two orders.";

/// How many missiles each player starts a level with.
pub fn stock(level: u8) -> u8 {
    level.div_ceil(2)
}

/// What a throw gives. A level's opening throw gives one less, which makes up for going first.
pub fn orders(die: u8, is_opening: bool) -> u8 {
    1 + u8::from(die >= 3) - u8::from(is_opening)
}

/// Whether a missile may close `target`.
pub fn check_target(chart: &Chart, target: Square) -> Result<(), Refusal> {
    let fault = fault(chart, target);
    fault.map_or(Ok(()), |fault| {
        Err(Refusal::new(Reason::IllegalMove, format!("{fault} Pick another square.")))
    })
}

fn fault(chart: &Chart, target: Square) -> Option<&'static str> {
    Some(if !chart.board.is_water(target) {
        "A missile must land on water."
    } else if !chart.is_open(target) {
        "That water is already closed."
    } else if target == chart.board.strait() {
        "The strait always stays open."
    } else if Seat::BOTH.iter().any(|&seat| target == chart.carrier(seat)) {
        "A missile cannot hit a ship."
    } else if Seat::BOTH.iter().any(|&seat| target == chart.board.harbour(seat)) {
        "A missile cannot hit a harbour."
    } else if Seat::BOTH.iter().any(|&seat| chart.depends_on(seat, target)) {
        "That would leave a ship with no way to its goal."
    } else {
        return None;
    })
}

/// The open water that may not be hit, row by row, unless that is all of it.
pub(crate) fn protected(chart: &Chart) -> Option<Vec<Square>> {
    // A square that every route needs is on the shortest one, so few squares need judging.
    let mut squares = vec![chart.board.strait()];
    for seat in Seat::BOTH {
        squares.extend([chart.board.harbour(seat), chart.carrier(seat)]);
        squares.extend(chart.route(seat).into_iter().flatten().filter(|&at| fault(chart, at).is_some()));
    }
    squares.sort_by_key(|&Square(row, column)| (row, column));
    squares.dedup();
    let mut water = Seat::BOTH.into_iter().flat_map(|seat| chart.board.water(seat));
    water.any(|square| chart.is_open(square) && !squares.contains(&square)).then_some(squares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_briefs_fit_the_screen() {
        assert!(RULES_IN_BRIEF.len() <= 330 && THROWS_IN_BRIEF.len() <= 70);
    }
}
