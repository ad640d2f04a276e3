//! The root of a search: a public position made ready for it. It translates between the search's plays and a player's
//! orders.

use games::position::{Position, Ship};
use games::race::fuel_left;
use games::rules::{self, ISLANDS, RuleSet};
use protocol::{Action, Next, Order, Race, RaceTerms, Seat};

use crate::Effort;
use crate::guesser::Guesser;
use crate::network::{Network, TRAINED};
use crate::search::Search;
use crate::state::{Play, SearchState};

pub struct SearchRoot<'a> {
    pub rules: &'static RuleSet,
    pub race: &'a Race,
    pub position: Position,
    pub seat: Seat,
    /// How many orders the seat has in hand: none before a throw.
    pub orders: u8,
    pub state: SearchState,
    pub search: Search<'a>,
}

impl<'a> SearchRoot<'a> {
    /// Prepares a search with the trained network. `None` under unknown rules, or in a position that no rules could
    /// give.
    pub fn new(terms: RaceTerms, race: &'a Race, next: &Next) -> Option<Self> {
        Self::with_network(&TRAINED, terms, race, next)
    }

    pub fn with_network(network: &'a Network, terms: RaceTerms, race: &'a Race, next: &Next) -> Option<Self> {
        let rules = rules::find(terms.rules)?;
        let position = Position::read(terms.goal, race)?;
        let orders = match next.action {
            Action::Roll => 0,
            Action::Move | Action::Order => next.orders.unwrap_or(1).clamp(1, 2),
            _ => return None,
        };
        let state = SearchState::read(rules, &position, race, next.seat)?;
        let search = Search::new(Guesser::new(network, rules, position.board, terms.goal));
        Some(Self { rules, race, position, seat: next.seat, orders, state, search })
    }

    /// The expert's order. `None` where there is nothing to do but sail the shortest way.
    pub fn best_order(mut self, effort: Effort) -> Option<Order> {
        // The expert keeps to the fuel of `islands` under any rules, and so cannot stall.
        self.state.fuel[0] = fuel_left(&ISLANDS, self.race, self.seat)?;
        let play = self.search.best_play(&self.state, self.orders, effort)?;
        self.order(&self.state, play)
    }

    /// The order for a play in a position of this turn.
    pub fn order(&self, state: &SearchState, play: Play) -> Option<Order> {
        let board = self.position.board;
        let seat = self.seat;
        Some(match play {
            Play::Sail(to) => {
                Order::Sail(board.heading(board.square(seat, state.ships[0].at), board.square(seat, to))?)
            }
            Play::Block(target) => Order::Launch(board.square(seat.other(), target)),
            Play::Guard(target) => Order::Launch(board.square(seat, target)),
        })
    }

    /// The play for an order in a position of this turn. `None` if the order is illegal, or is the move that wins a
    /// crossing and so leaves the ship's ocean.
    pub fn play(&self, state: &SearchState, order: Order) -> Option<Play> {
        let board = self.position.board;
        let seat = self.seat;
        match order {
            Order::Sail(direction) => {
                let to = board.cell(seat, board.sail(board.square(seat, state.ships[0].at), direction)?)?;
                state.moves().contains(&to).then_some(Play::Sail(to))
            }
            Order::Launch(_) if state.missiles[0] == 0 => None,
            Order::Launch(target) => {
                let legal =
                    |side, ship: Ship| board.cell(side, target).filter(|&it| ship.targets(board).is_open(it));
                let guard = legal(seat, state.ships[0]).map(Play::Guard);
                guard.or_else(|| legal(seat.other(), state.ships[1]).map(Play::Block))
            }
        }
    }
}
