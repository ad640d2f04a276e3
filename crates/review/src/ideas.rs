//! The ideas that recur, and which of them a turn missed.

use protocol::{Idea, Order, Tip};
use words::words;

use crate::candidate::Candidate;
use crate::level::DeedKind::{Advance, Block, Guard, Stray};

/// An idea in words. The tips on when to fire give numbers to count, as a player who only waits for a narrow place
/// fires too seldom.
pub fn tip(idea: Idea) -> Tip {
    Tip { idea, title: words!("advice-tip-title", idea), text: words!("advice-tip", idea) }
}

/// The idea that `best` has and `worse` lacks, judged by how their orders differ.
pub fn missed(worse: &Candidate, best: &Candidate) -> Idea {
    let is_won = best.after.winner.is_some();
    let worse = &worse.turn;
    let best = &best.turn;
    let blocks_more = worse.detour(Block) > best.detour(Block);
    // The launch of the best turn that the worse one does not have.
    let other_launch = best
        .deeds
        .iter()
        .find(|deed| matches!(deed.order, Order::Launch(_)) && !worse.orders().contains(&deed.order));
    if is_won || worse.count(Stray) > best.count(Stray) && best.count(Advance) > 0 {
        Idea::Sail
    } else if worse.detour(Guard) > best.detour(Guard) {
        Idea::Waste
    } else if best.count(Guard) > worse.count(Guard) {
        Idea::Guard
    } else if worse.launches() > best.launches() && worse.detour(Block) >= best.detour(Block) {
        if blocks_more { Idea::Hold } else { Idea::Waste }
    } else if best.detour(Block) > worse.detour(Block) {
        Idea::Block
    } else {
        match other_launch {
            Some(deed) if deed.kind == Guard => Idea::Guard,
            Some(_) => Idea::Trap,
            None => Idea::Dodge,
        }
    }
}
