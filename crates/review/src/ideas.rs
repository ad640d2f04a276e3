//! The ideas that recur, and which of them a turn missed.

use protocol::{Idea, Order, Tip};

use crate::candidate::Candidate;
use crate::level::DeedKind::{Advance, Block, Guard, Stray};

/// The tips on when to fire give numbers to count, as a player who only waits for a narrow place fires too seldom.
pub fn tip(idea: Idea) -> Tip {
    let (title, text) = match idea {
        Idea::Sail => ("Take the shortest way", "A move that brings you no nearer gives two moves away."),
        Idea::Block => (
            "Block when it hurts",
            "Aim at the other ship's way every turn. Fire if it adds 4 moves, or if that ship has only 4 to go.",
        ),
        Idea::Hold => (
            "Hold your missile",
            "Wait for a block that adds 4 moves or more. Once the other ship has only 4 to go, take any block.",
        ),
        Idea::Waste => (
            "Waste no missile",
            "A launch costs you a missile and a move. If it slows nobody and guards nothing, sail instead.",
        ),
        Idea::Trap => (
            "Set a trap",
            "Look at how the other ship would get round. Close that way too, and your block sends it much further.",
        ),
        Idea::Guard => (
            "Guard your way",
            "Close your own long way round. A last way can never be closed, so then your short way is safe.",
        ),
        Idea::Dodge => (
            "Choose the safe way",
            "Before you sail into a narrow place, see how far back a missile could send you.",
        ),
    };
    Tip { idea, title: title.into(), text: text.into() }
}

/// The idea that `best` has and `worse` lacks, judged by how their orders differ.
pub fn missed(worse: &Candidate, best: &Candidate) -> Idea {
    let is_won = best.after.winner.is_some();
    let (worse, best) = (&worse.turn, &best.turn);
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
