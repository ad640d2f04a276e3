//! Why a turn is good or bad, in a child's words. Each sentence states only what can be counted on the board.

use protocol::{Idea, Seat};
use words::{Words, sentences, words};

use crate::candidate::Candidate;
use crate::ideas::missed;
use crate::level::DeedKind::{Block, Guard, Stray};
use crate::level::{Level, Turn};

/// The detour that the tips say is usually worth a missile.
const BIG_BLOCK: u8 = 4;

/// What is good about a turn that leads from `before` to `after`.
pub fn praise(before: &Level, turn: &Turn, after: &Level) -> Words {
    let ship = turn.seat;
    let other = ship.other();
    if after.winner.is_some() {
        return words!("praise-goal");
    }
    let safety = safety(before, after, ship);
    let is_trap = after.danger(other) > before.danger(other);
    let block = match (turn.count(Block), turn.detour(Block)) {
        (0, _) => None,
        (_, 0) if is_trap => Some(words!("praise-trap", threat = threat(after, other))),
        (_, 0) if after.missiles(ship) > 0 => Some(words!("praise-trap-start", other)),
        (_, 0) => Some(words!("praise-closes", other)),
        (1, moves) => Some(words!("praise-block", other, moves)),
        (_, moves) => Some(words!("praise-block-twice", other, moves)),
    };
    let is_second = block.is_some();
    let guard = match (turn.count(Guard), &safety) {
        (0, _) => None,
        (_, Some(safety)) => Some(words!("praise-guard", is_second, ship, safety)),
        _ if after.missiles(other) > 0 => Some(words!("praise-guard-start", is_second, ship)),
        _ => Some(words!("praise-closes-own", is_second, ship)),
    };
    let moves = after.to_go(ship);
    match (block, guard, safety) {
        (Some(block), Some(guard), _) => sentences([block, guard]),
        (Some(launch), None, _) | (None, Some(launch), _) => launch,
        (None, None, Some(safety)) => words!("praise-escape", safety),
        _ if turn.count(Stray) > 0 => words!("praise-way-round", ship, moves),
        _ if after.missiles(ship) > 0 => words!("praise-keeps", missiles = after.missiles(ship)),
        _ => words!("praise-shortest", ship, moves),
    }
}

/// What `worse` does worse than `best`.
pub fn fault(worse: &Candidate, best: &Candidate) -> Words {
    let Candidate { turn, after, .. } = worse;
    let ship = turn.seat;
    let other = ship.other();
    let moves = turn.detour(Block);
    let left = after.missiles(ship);
    let missiles = after.missiles(other);
    let is_exposed = after.danger(ship) > best.after.danger(ship);
    let is_toothless = after.danger(other) < best.after.danger(other);
    match missed(worse, best) {
        Idea::Sail if best.after.winner.is_some() => words!("advice-missed-goal", ship),
        Idea::Sail => words!("advice-wrong-turn", ship, moves = after.to_go(ship)),
        Idea::Waste if turn.detour(Guard) > 0 => {
            words!("advice-own-way-longer", ship, moves = turn.detour(Guard))
        }
        Idea::Waste if turn.count(Guard) > best.turn.count(Guard) => {
            words!("advice-wasted-guard", ship, left)
        }
        Idea::Waste if moves == 0 => words!("advice-wasted-block", other, ship, left),
        Idea::Waste => words!("advice-wasted-second", other, moves),
        // The tip says to wait for a big block, so this must not seem to overlook one.
        Idea::Hold => words!("advice-too-soon", is_big = moves >= BIG_BLOCK, other, moves, ship, left),
        Idea::Block if moves == 0 => words!("advice-no-block", other, moves = best.turn.detour(Block)),
        Idea::Block => words!("advice-small-block", other, moves, better = best.turn.detour(Block)),
        Idea::Trap if is_toothless => words!("advice-leaves-way-round", other, threat = threat(after, other)),
        Idea::Trap if turn.count(Block) == 0 => words!("advice-no-trap", other, moves = after.to_go(other)),
        Idea::Trap => words!("advice-wrong-water", other, moves = after.to_go(other)),
        Idea::Guard if is_exposed => words!("advice-way-open", ship, threat = threat(after, ship)),
        Idea::Dodge if is_exposed => words!("advice-danger", threat = threat(after, ship)),
        Idea::Guard if turn.count(Guard) == 0 => words!("advice-no-guard", ship, other, missiles),
        Idea::Guard => words!("advice-guard-gap", other, missiles),
        Idea::Dodge => words!("advice-riskier", other, missiles),
    }
}

/// How `victim` has become safer from missiles, if it has.
fn safety(before: &Level, after: &Level, victim: Seat) -> Option<Words> {
    let was = before.danger(victim);
    let moves = after.danger(victim);
    (moves < was).then(|| words!("praise-safety", threat = threat(after, victim), moves, was))
}

/// The most that the next missiles could do to `victim`.
fn threat(level: &Level, victim: Seat) -> Words {
    let shooter = victim.other();
    words!("praise-threat", shooter, victim, missiles = level.missiles(shooter), moves = level.danger(victim))
}
