//! Turns in words, for the board to play out.

use games::grammar::{count, direction, letter, list};
use protocol::{Line, Order, Passage, Seat};

use crate::level::{Deed, DeedKind, Level, Turn};

/// Tells these turns, which lead to `end`.
pub fn line(turns: &[Turn], end: &Level) -> Line {
    // The first turn is the one in question, so it stands alone.
    let (first, rest) = turns.split_at(turns.len().min(1));
    let is_quiet = |turn: &Turn| turn.launches() == 0;
    let groups = first.chunks(1).chain(rest.chunk_by(|a, b| is_quiet(a) && is_quiet(b)));
    let passages = groups.map(|turns| Passage {
        happenings: turns.iter().flat_map(|turn| turn.happenings.clone()).collect(),
        text: if let [turn] = turns { tell(turn) } else { "The ships sail on.".into() },
    });
    let ending = match end.winner {
        Some(winner) => format!("{} wins the level.", letter(winner)),
        None => format!("Now A has {} to go, and B has {}.", moves(end.to_go(Seat::A)), end.to_go(Seat::B)),
    };
    Line { passages: passages.collect(), ending }
}

pub fn tell(turn: &Turn) -> String {
    let throw = turn.die.map(|die| format!("throws {die}"));
    let deeds = turn.deeds.chunk_by(|a, b| is_told_as_one(*a, *b)).filter_map(|deeds| {
        let Deed { order, kind, .. } = *deeds.first()?;
        let twice = if deeds.len() > 1 { " twice" } else { "" };
        let other = letter(turn.seat.other());
        Some(match (order, kind, turn.detour(kind)) {
            (Order::Sail(way), ..) => format!("sails {}{twice}", direction(way)),
            (_, DeedKind::Block, 0) => format!("fires{twice} into {other}'s ocean"),
            (_, DeedKind::Block, detour) if deeds.len() > 1 => {
                format!("fires twice to slow {other} by {}", moves(detour))
            }
            (_, DeedKind::Block, detour) => format!("fires to slow {other} by {}", moves(detour)),
            _ => format!("fires{twice} into its own ocean"),
        })
    });
    format!("{} {}.", letter(turn.seat), list(throw.into_iter().chain(deeds).collect(), "and"))
}

fn is_told_as_one(a: Deed, b: Deed) -> bool {
    a.order == b.order || a.kind == b.kind && matches!(a.order, Order::Launch(_))
}

pub fn moves(how_many: u8) -> String {
    count(how_many, "move")
}
