//! A public position made ready for the search, and the way between its plays and a player's orders.

use games::launch::check_target;
use games::position::Position;
use games::race::directions;
use games::rules::{self, RuleSet};
use protocol::{Action, Next, Race, RaceTerms, Seat};

use crate::Order;
use crate::network::TRAINED;
use crate::search::Search;
use crate::state::{Play, State};

pub struct Analysis<'a> {
    pub rules: &'static RuleSet,
    pub race: &'a Race,
    pub position: Position,
    pub seat: Seat,
    /// How many the seat has in hand: none before a throw.
    pub orders: u8,
    pub state: State,
    pub search: Search<'static>,
}

impl<'a> Analysis<'a> {
    /// `None` under unknown rules, or in a position that no rules could give.
    pub fn new(terms: RaceTerms, race: &'a Race, next: &Next) -> Option<Self> {
        let (rules, position) = (rules::find(terms.rules)?, Position::read(terms.goal, race)?);
        let orders = match next.action {
            Action::Roll => 0,
            Action::Move | Action::Order => next.orders.unwrap_or(1).clamp(1, 2),
            _ => return None,
        };
        let state = State::read(rules, &position, race, next.seat)?;
        let search = Search::new(&TRAINED, rules, position.board, terms.goal);
        Some(Self { rules, race, position, seat: next.seat, orders, state, search })
    }

    pub fn order(&self, play: Play) -> Option<Order> {
        let (board, seat) = (self.position.board, self.seat);
        Some(match play {
            Play::Sail(to) => Order::Sail(self.position.heading(seat, board.square(seat, to))?),
            Play::Block(target) => Order::Launch(board.square(seat.other(), target)),
            Play::Guard(target) => Order::Launch(board.square(seat, target)),
        })
    }

    /// `None` if the order is illegal, or is the move that wins a crossing and so leaves the ship's ocean.
    pub fn play(&self, order: Order) -> Option<Play> {
        let (position, seat) = (&self.position, self.seat);
        match order {
            Order::Sail(direction) => {
                directions(self.rules, self.race, position, seat).find(|&legal| legal == direction)?;
                position.board.cell(seat, position.sail(seat, direction)?).map(Play::Sail)
            }
            Order::Launch(target) => {
                check_target(position, target).ok().filter(|()| self.state.missiles[0] > 0)?;
                let guard = position.board.cell(seat, target).map(Play::Guard);
                guard.or(position.board.cell(seat.other(), target).map(Play::Block))
            }
        }
    }
}
