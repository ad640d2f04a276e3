//! Why a turn is good or bad, in a child's words. Each sentence states only what can be counted on the board.

use games::grammar::{count, letter};
use protocol::{Idea, Seat};

use crate::candidate::Candidate;
use crate::ideas::missed;
use crate::level::DeedKind::{Block, Guard, Stray};
use crate::level::{Level, Turn};
use crate::narration::moves;

/// The detour that the tips say is usually worth a missile.
const BIG_BLOCK: u8 = 4;

/// What is good about a turn that leads from `before` to `after`.
pub fn praise(before: &Level, turn: &Turn, after: &Level) -> String {
    let seat = turn.seat;
    let me = letter(seat);
    let other = letter(seat.other());
    if after.winner.is_some() {
        return "This reaches the goal.".into();
    }
    let safety = safety(before, after, seat);
    let is_trap = after.danger(seat.other()) > before.danger(seat.other());
    let block = match (turn.count(Block), turn.detour(Block)) {
        (0, _) => None,
        (_, 0) if is_trap => Some(format!("This sets a trap: now {}.", threat(after, seat.other()))),
        (_, 0) if after.missiles(seat) > 0 => {
            Some(format!("This starts a trap, by closing water in {other}'s ocean."))
        }
        (_, 0) => Some(format!("This closes water in {other}'s ocean.")),
        (1, detour) => Some(format!("This blocks {other}, who must sail {} more.", moves(detour))),
        (_, detour) => Some(format!(
            "This blocks {other} with two missiles, so {other} must sail {} more.",
            moves(detour)
        )),
    };
    let guard = match (turn.count(Guard), &safety) {
        (0, _) => None,
        (_, Some(safety)) => Some(format!("This guards {me}: {safety}.")),
        _ if after.missiles(seat.other()) > 0 => {
            Some(format!("This starts a guard, by closing water in {me}'s own ocean."))
        }
        _ => Some(format!("This closes water in {me}'s own ocean.")),
    };
    let way = format!("{me} has {} to go", moves(after.to_go(seat)));
    match (block, guard, safety) {
        (Some(block), Some(guard), _) => format!("{block} {}", guard.replacen("This", "It also", 1)),
        (Some(launch), None, _) | (None, Some(launch), _) => launch,
        (None, None, Some(safety)) => format!("This sails out of danger: {safety}."),
        _ if turn.count(Stray) > 0 => format!("This goes another way round, so {way}."),
        _ if after.missiles(seat) > 0 => {
            format!("This sails on, and keeps {} for later.", stock(after, seat))
        }
        _ => format!("This takes a shortest way, so {way}."),
    }
}

/// What `worse` does worse than `best`.
pub fn fault(worse: &Candidate, best: &Candidate) -> String {
    let Candidate { turn, after, .. } = worse;
    let seat = turn.seat;
    let me = letter(seat);
    let other = letter(seat.other());
    let detour = turn.detour(Block);
    let left = stock(after, seat);
    let is_exposed = after.danger(seat) > best.after.danger(seat);
    let is_toothless = after.danger(seat.other()) < best.after.danger(seat.other());
    match missed(worse, best) {
        Idea::Sail if best.after.winner.is_some() => format!("{me} could have reached the goal."),
        Idea::Sail => format!("This is a wrong turn, which leaves {me} {} to go.", moves(after.to_go(seat))),
        Idea::Waste if turn.detour(Guard) > 0 => {
            format!("This makes {me}'s own way {} longer.", moves(turn.detour(Guard)))
        }
        Idea::Waste if turn.count(Guard) > best.turn.count(Guard) => {
            format!("This spends a missile and a move on {me}'s own ocean, and leaves {me} {left}.")
        }
        Idea::Waste if detour == 0 => format!("This does not slow {other} at all, and leaves {me} {left}."),
        Idea::Waste => format!(
            "This uses two missiles to slow {other} by {}, and one is enough for that.",
            moves(detour)
        ),
        Idea::Hold => {
            // The tip says to wait for a big block, so this must not seem to overlook one.
            let even = if detour >= BIG_BLOCK { ", even for a big block" } else { "" };
            format!(
                "This fires too soon{even}. It slows {other} by {}, and leaves {me} {left}.",
                moves(detour)
            )
        }
        Idea::Block if detour == 0 => {
            format!(
                "This lets {other} sail on, when a block could slow {other} by {}.",
                moves(best.turn.detour(Block))
            )
        }
        Idea::Block => {
            format!(
                "This slows {other} by {}, when a better block could make it {}.",
                moves(detour),
                best.turn.detour(Block)
            )
        }
        Idea::Trap if is_toothless => {
            format!("This leaves {other} a way round: {}.", threat(after, seat.other()))
        }
        Idea::Trap if turn.count(Block) == 0 => {
            format!("This sets no trap, and {other} has {} to go.", moves(after.to_go(seat.other())))
        }
        Idea::Trap => format!(
            "This closes the wrong water, and {other} has {} to go.",
            moves(after.to_go(seat.other()))
        ),
        Idea::Guard if is_exposed => format!("This leaves {me}'s way open: {}.", threat(after, seat)),
        Idea::Dodge if is_exposed => format!("This sails into danger: {}.", threat(after, seat)),
        Idea::Guard if turn.count(Guard) == 0 => {
            format!("This leaves {me} with no guard, while {other} has {}.", stock(after, seat.other()))
        }
        Idea::Guard => format!("This guard leaves a gap, while {other} has {}.", stock(after, seat.other())),
        Idea::Dodge => {
            format!("This goes the riskier way, while {other} has {}.", stock(after, seat.other()))
        }
    }
}

/// How `victim` has become safer from missiles, if it has.
fn safety(before: &Level, after: &Level, victim: Seat) -> Option<String> {
    let was = before.danger(victim);
    match after.danger(victim) {
        danger if danger >= was => None,
        0 => Some(format!("now {}", threat(after, victim))),
        _ => Some(format!("now {}, not {was}", threat(after, victim))),
    }
}

/// The most that the next missiles could do to `victim`.
fn threat(level: &Level, victim: Seat) -> String {
    let shooter = letter(victim.other());
    let missiles = match level.missiles(victim.other()) {
        0 => return format!("{shooter} has no missiles"),
        1 => "last missile",
        _ => "next two missiles",
    };
    match level.danger(victim) {
        0 => format!("{shooter}'s {missiles} cannot slow {}", letter(victim)),
        danger => format!("{shooter}'s {missiles} can slow {} by {}", letter(victim), moves(danger)),
    }
}

fn stock(level: &Level, seat: Seat) -> String {
    match level.missiles(seat) {
        0 => "no missiles".into(),
        left => count(left, "missile"),
    }
}
