//! A level as the search sees it: small, and from the side of the player to move.

use games::ocean::Cell;
use games::position::{Position, Ship};
use games::race::{fuel_left, missiles_left};
use games::rules::RuleSet;
use protocol::{Race, Seat};

/// A position in the search. In each pair, the mover comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchState {
    pub ships: [Ship; 2],
    pub missiles: [u8; 2],
    pub fuel: [u8; 2],
    /// Which side is the challenger, in training a network to beat one opponent. In play it is neither.
    pub is_challenger: [bool; 2],
}

/// An order, without the seat that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    Sail(Cell),
    /// A launch into the other's ocean.
    Block(Cell),
    /// A launch into the mover's own.
    Guard(Cell),
}

impl SearchState {
    /// Reads a position for `mover`. `None` if a ship has no route, which no rules allow.
    pub fn read(rules: &RuleSet, position: &Position, race: &Race, mover: Seat) -> Option<Self> {
        let seats = [mover, mover.other()];
        let ships = seats.map(|seat| position.ships[seat]);
        let is_afloat = |ship: &Ship| ship.ocean.is_open(Cell::STRAIT) && ship.distance().is_some();
        ships.iter().all(is_afloat).then(|| Self {
            ships,
            missiles: seats.map(|seat| if rules.has_missiles() { missiles_left(race, seat) } else { 0 }),
            fuel: seats.map(|seat| fuel_left(rules, race, seat).unwrap_or(u8::MAX)),
            is_challenger: [false; 2],
        })
    }

    /// The mover's legal moves, the nearer ones first.
    pub fn moves(&self) -> Vec<Cell> {
        let ship = self.ships[0];
        let (mut moves, away): (Vec<_>, Vec<_>) =
            ship.ocean.exits(ship.at).partition(|&to| ship.is_nearer(to));
        if self.fuel[0] > 0 {
            moves.extend(away);
        }
        moves
    }

    pub fn after(mut self, play: Play) -> Self {
        let [ours, theirs] = &mut self.ships;
        match play {
            Play::Sail(to) => ours.at = to,
            Play::Block(target) => *theirs = theirs.hit(target),
            Play::Guard(target) => *ours = ours.hit(target),
        }
        let stock = if matches!(play, Play::Sail(_)) { &mut self.fuel[0] } else { &mut self.missiles[0] };
        *stock = stock.saturating_sub(1);
        self
    }

    /// The same position with the other player to move.
    pub fn turned(mut self) -> Self {
        self.ships.reverse();
        self.missiles.reverse();
        self.fuel.reverse();
        self.is_challenger.reverse();
        self
    }
}
