//! The sentence that opens a review.

use protocol::{Ending, Idea, Outcome, Review, Seat};
use words::{Words, words};

/// The gap between two figures from which one player is said to have played better.
const BETTER_BY: u8 = 8;

/// Why the match went as it did.
pub fn summary(review: &Review, outcome: &Outcome) -> Words {
    let shown = review.names.each_ref().map(room::name::worded);
    let names =
        if shown[0] == shown[1] { Seat::BOTH.map(|ship| words!("advice-ship-name", ship)) } else { shown };
    let better =
        Seat::BOTH.into_iter().find(|&seat| match (review.quality[seat], review.quality[seat.other()]) {
            (Some(own), Some(other)) => own >= other + BETTER_BY,
            _ => false,
        });
    let Some(seat) = outcome.winner else {
        return match better {
            _ if outcome.reason != Ending::Played => words!("advice-called-off"),
            Some(better) => words!("advice-draw-better", name = &names[better]),
            None => words!("advice-draw"),
        };
    };
    let winner = &names[seat];
    let loser = &names[seat.other()];
    let gap = |points: [i16; 2]| points[seat] - points[seat.other()];
    let was_lucky = gap(review.luck) > gap(review.play);
    let slip = review.missed[seat.other()].as_ref().map(|tip| slip(tip.idea));
    let has_slip = slip.is_some();
    let slip = slip.unwrap_or_default();
    match outcome.reason {
        Ending::Resigned => words!("advice-won-resigned", winner, loser, has_slip, slip),
        Ending::Timeout => words!("advice-won-timeout", winner, loser),
        Ending::Forfeit => words!("advice-won-forfeit", winner, loser),
        _ if better == Some(seat) && was_lucky => words!("advice-won-both", winner, loser, has_slip, slip),
        _ if better == Some(seat) => words!("advice-won-better", winner, loser, has_slip, slip),
        _ if better.is_some() && was_lucky => words!("advice-won-worse", winner, loser),
        _ if was_lucky => words!("advice-won-lucky", winner, loser, has_slip, slip),
        _ => words!("advice-won-narrowly", winner, loser, has_slip, slip),
    }
}

pub fn slip(idea: Idea) -> Words {
    words!("advice-slip", idea)
}
