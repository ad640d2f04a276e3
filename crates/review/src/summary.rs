//! The sentence that opens a review.

use protocol::{Ending, Idea, Outcome, Review, Seat};

/// The gap between two figures from which one player is said to have played better.
const BETTER_BY: u8 = 8;

/// Why the match went as it did.
pub fn summary(review: &Review, outcome: &Outcome) -> String {
    let shown = review.names.each_ref().map(room::name::shown);
    let names = if shown[0] == shown[1] { ["Ship A", "Ship B"].map(String::from) } else { shown };
    let better =
        Seat::BOTH.into_iter().find(|&seat| match (review.quality[seat], review.quality[seat.other()]) {
            (Some(own), Some(other)) => own >= other + BETTER_BY,
            _ => false,
        });
    let Some(seat) = outcome.winner else {
        return match better {
            _ if outcome.reason != Ending::Played => "The match was called off, so nobody won.".into(),
            Some(better) => format!("It was a draw, though {} played better.", names[better]),
            None => "It was a draw, and neither played much better than the other.".into(),
        };
    };
    let winner = &names[seat];
    let loser = &names[seat.other()];
    let gap = |points: [i16; 2]| points[seat] - points[seat.other()];
    let was_lucky = gap(review.luck) > gap(review.play);
    let slip = review.missed[seat.other()].as_ref().map(|tip| slip(tip.idea));
    let and_slip = slip.map(|slip| format!(", and what cost {loser} most was {slip}")).unwrap_or_default();
    match outcome.reason {
        Ending::Resigned => format!("{winner} won because {loser} gave up{and_slip}."),
        Ending::Timeout => format!("{winner} won because {loser} ran out of time."),
        Ending::Forfeit => format!("{winner} won because {loser} stayed away."),
        _ if better == Some(seat) && was_lucky => {
            format!("{winner} won with better play and luckier dice{and_slip}.")
        }
        _ if better == Some(seat) => format!("{winner} won by playing better{and_slip}."),
        _ if better.is_some() && was_lucky => {
            format!("{loser} played better, but the dice gave {winner} the match.")
        }
        _ if was_lucky => format!("{winner} won with the luckier dice{and_slip}."),
        _ => format!("{winner} won by doing better in the turns that mattered{and_slip}."),
    }
}

pub fn slip(idea: Idea) -> &'static str {
    match idea {
        Idea::Sail => "taking wrong turns",
        Idea::Block => "missing big blocks",
        Idea::Hold => "firing too soon",
        Idea::Waste => "wasting missiles",
        Idea::Trap => "leaving a way round",
        Idea::Guard => "not guarding",
        Idea::Dodge => "sailing into danger",
    }
}
