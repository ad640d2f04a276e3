//! Plays on from a moment against the expert, to the end of that level. It needs no room, and nothing is kept.

use captain::Effort;
use games::dice::{SIDES, Secret};
use protocol::{Moment, Order, Passage, Practice, Refusal};

use crate::level::Level;
use crate::narration;

/// The most throws that are made for one answer. Under the classic rules most of them earn nothing.
const MAX_THROWS: u64 = 500;

/// Gives the player's orders, and plays until they have another to give. `seed` fixes the dice.
pub fn practise(moment: &Moment, orders: &[Order], seed: u32) -> Result<Practice, Refusal> {
    let mut level = Level::at(moment)?;
    let player = moment.next.seat;
    let mut turns = vec![level.give(orders)?];
    let secret = Secret::from_seed(&seed.to_be_bytes());
    let mut own_throw = None;
    for throw in 0..MAX_THROWS {
        if level.awaits_order() || level.winner.is_some() {
            break;
        }
        let die = secret.draw(Default::default(), throw, SIDES);
        if level.next.seat == player {
            let turn = level.throw(die);
            if level.awaits_order() { own_throw = Some(turn) } else { turns.push(turn) }
        } else {
            turns.extend(level.play_turn(die, Effort::EXPERT));
        }
    }
    turns.retain(|turn| !turn.happenings.is_empty());
    let mut line = narration::line(&turns, &level);
    line.passages
        .extend(own_throw.map(|turn| Passage { text: narration::tell(&turn), happenings: turn.happenings }));
    Ok(Practice { line, moment: level.awaits_order().then(|| level.moment()) })
}
