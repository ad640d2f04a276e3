//! Turns in words, for the board to play out.

use protocol::{Line, Order, Passage, Seat};
use words::{Words, and, words};

use crate::level::{Deed, DeedKind, Level, Turn};

/// Tells these turns, which lead to `end`.
pub fn line(turns: &[Turn], end: &Level) -> Line {
    // The first turn is the one in question, so it stands alone.
    let (first, rest) = turns.split_at(turns.len().min(1));
    let is_quiet = |turn: &Turn| turn.launches() == 0;
    let groups = first.chunks(1).chain(rest.chunk_by(|a, b| is_quiet(a) && is_quiet(b)));
    let passages = groups.map(|turns| Passage {
        happenings: turns.iter().flat_map(|turn| turn.happenings.clone()).collect(),
        text: if let [turn] = turns { tell(turn) } else { words!("advice-sail-on") },
    });
    let ending = match end.winner {
        Some(ship) => words!("advice-line-won", ship),
        None => words!("advice-line-end", a = end.to_go(Seat::A), b = end.to_go(Seat::B)),
    };
    Line { passages: passages.collect(), ending }
}

pub fn tell(turn: &Turn) -> Words {
    let throw = turn.die.map(|die| words!("advice-deed-throw", die));
    let deeds = turn.deeds.chunk_by(|a, b| is_told_as_one(*a, *b)).filter_map(|deeds| {
        let Deed { order, kind, .. } = *deeds.first()?;
        let is_twice = deeds.len() > 1;
        let other = turn.seat.other();
        Some(match (order, kind, turn.detour(kind)) {
            (Order::Sail(way), ..) => words!("advice-deed-sail", is_twice, way),
            (_, DeedKind::Block, 0) => words!("advice-deed-fire", is_twice, other),
            (_, DeedKind::Block, moves) => words!("advice-deed-block", is_twice, other, moves),
            _ => words!("advice-deed-guard", is_twice),
        })
    });
    words!("advice-turn", ship = turn.seat, deeds = and(throw.into_iter().chain(deeds)))
}

fn is_told_as_one(a: Deed, b: Deed) -> bool {
    a.order == b.order || a.kind == b.kind && matches!(a.order, Order::Launch(_))
}
