//! One level, played outside any room, with an account of what each turn does.

use captain::{Captain, Effort, Judge, course};
use games::PlayStatus;
use games::islands::Seed;
use games::position::Position;
use games::race::{Engine, apply, missiles_left};
use protocol::{Action, Happening, Moment, Next, Order, Race, Reason, Refusal, Seat, Square};

#[derive(Clone)]
pub struct Level {
    engine: Engine,
    pub race: Race,
    pub next: Next,
    /// The board, as it was before any winning move.
    pub position: Position,
    pub winner: Option<Seat>,
}

/// One player's turn, as far as it has been played.
#[derive(Clone)]
pub struct Turn {
    pub seat: Seat,
    /// The throw, unless that came before the moment.
    pub die: Option<u8>,
    pub happenings: Vec<Happening>,
    pub deeds: Vec<Deed>,
}

/// An order, with what it did.
#[derive(Clone, Copy)]
pub struct Deed {
    pub order: Order,
    pub kind: DeedKind,
    /// The moves that a launch added to the way of the ship in that ocean.
    pub detour: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeedKind {
    /// A move along a shortest way.
    Advance,
    /// Any other move.
    Stray,
    /// A launch into the other's ocean.
    Block,
    /// A launch into one's own.
    Guard,
}

impl Turn {
    pub fn orders(&self) -> Vec<Order> {
        self.deeds.iter().map(|deed| deed.order).collect()
    }

    pub fn count(&self, kind: DeedKind) -> usize {
        self.deeds.iter().filter(|deed| deed.kind == kind).count()
    }

    pub fn launches(&self) -> usize {
        self.count(DeedKind::Block) + self.count(DeedKind::Guard)
    }

    /// The moves that the turn's launches of this kind added.
    pub fn detour(&self, kind: DeedKind) -> u8 {
        self.deeds.iter().filter(|deed| deed.kind == kind).map(|deed| deed.detour).sum()
    }
}

impl Level {
    /// A new level, before its first throw.
    pub fn start(engine: Engine) -> Option<Self> {
        let mut race = Race::default();
        apply(&mut race, &engine.opening(engine.terms.from));
        let position = Position::read(engine.terms.goal, &race)?;
        Some(Self { engine, race, next: Next::new(Seat::A, Action::Roll), position, winner: None })
    }

    /// The level at a moment that may have come from anywhere. Refuses one that the search could not take.
    pub fn at(Moment { terms, race, next }: &Moment) -> Result<Self, Refusal> {
        let impossible = || Refusal::bad_message("No race can be in that position.");
        let engine = Engine::new(*terms, Seed::default())?;
        let position = Position::read(terms.goal, race).ok_or_else(impossible)?;
        let most_missiles =
            engine.rules.missiles.map_or(0, |at_start_of| at_start_of(position.board.level()));
        let is_racing =
            |seat| position.distance(seat) > Some(0) && missiles_left(race, seat) <= most_missiles;
        let is_possible = race.level == position.board.level()
            && Seat::BOTH.into_iter().all(is_racing)
            && race.score.iter().all(|&won| won < race.level)
            && race.throw < u32::MAX / 2
            && next.action == engine.rules.earns
            && matches!(next.orders, None | Some(1 | 2));
        if !is_possible {
            return Err(impossible());
        }
        Ok(Self { engine, race: race.clone(), next: next.clone(), position, winner: None })
    }

    pub fn moment(&self) -> Moment {
        Moment { terms: self.engine.terms, race: self.race.clone(), next: self.next.clone() }
    }

    pub fn judge(&self, effort: Effort) -> Option<Judge<'_>> {
        Judge::new(self.engine.terms, &self.race, &self.next, effort)
    }

    pub fn awaits_order(&self) -> bool {
        self.winner.is_none() && self.next.action != Action::Roll
    }

    /// The moves from `seat` to its goal.
    pub fn to_go(&self, seat: Seat) -> u8 {
        if self.winner == Some(seat) { 0 } else { self.position.distance(seat).unwrap_or(0) }
    }

    pub fn missiles(&self, seat: Seat) -> u8 {
        missiles_left(&self.race, seat)
    }

    /// Throws for the seat that is awaited, which begins its turn.
    pub fn throw(&mut self, die: u8) -> Turn {
        let seat = self.next.seat;
        let ruling = self.engine.roll(&self.race, seat, die);
        if let PlayStatus::Awaiting(next) = ruling.status {
            self.next = next;
        }
        ruling.happenings.iter().for_each(|what| apply(&mut self.race, what));
        Turn { seat, die: Some(die), happenings: ruling.happenings.into_vec(), deeds: Vec::new() }
    }

    /// Gives orders in the turn whose throw has been made.
    pub fn give(&mut self, orders: &[Order]) -> Result<Turn, Refusal> {
        let mut turn = Turn { seat: self.next.seat, die: None, happenings: Vec::new(), deeds: Vec::new() };
        orders.iter().try_for_each(|&order| self.give_in(&mut turn, order))?;
        Ok(turn)
    }

    /// Throws, and gives the orders that the expert finds with this effort.
    pub fn play_turn(&mut self, die: u8, effort: Effort) -> Option<Turn> {
        let mut turn = self.throw(die);
        if self.awaits_order() {
            let (orders, _) = self.judge(effort)?.turns().into_iter().next()?;
            orders.into_iter().try_for_each(|order| self.give_in(&mut turn, order)).ok()?;
        }
        Some(turn)
    }

    /// The orders that `captain` would give now. With no captain, they sail straight for the goal.
    pub fn orders_of(&self, captain: Option<&Captain>, seed: u64) -> Option<Vec<Order>> {
        let mut level = self.clone();
        let mut orders = Vec::new();
        while level.awaits_order() {
            let Self { engine: Engine { terms, .. }, race, next, .. } = &level;
            let order = match captain {
                Some(captain) => captain.choose(*terms, race, next, 2 * seed + orders.len() as u64)?,
                None => Order::Sail(course(*terms, race, next.seat)?),
            };
            level.give(&[order]).ok()?;
            orders.push(order);
        }
        Some(orders)
    }

    fn give_in(&mut self, turn: &mut Turn, order: Order) -> Result<(), Refusal> {
        if !self.awaits_order() {
            return Err(Refusal::new(Reason::IllegalMove, words::words!("advice-no-more-orders")));
        }
        let seat = turn.seat;
        let before = self.position;
        let ruling = self.engine.give(&self.race, &self.next, order)?;
        // What follows a winning move belongs to the match, and not to this level.
        let mut happenings = ruling.happenings.into_iter();
        turn.happenings.extend(happenings.next().inspect(|what| apply(&mut self.race, what)));
        match (happenings.next(), ruling.status) {
            (None, PlayStatus::Awaiting(next)) => {
                self.next = next;
                self.position = Position::read(before.goal, &self.race).unwrap_or(before);
            }
            _ => self.winner = Some(seat),
        }
        let added = |seat| self.to_go(seat).saturating_sub(before.distance(seat).unwrap_or(0));
        let (kind, detour) = match order {
            Order::Sail(direction) if before.is_nearer(seat, direction) => (DeedKind::Advance, 0),
            Order::Sail(_) => (DeedKind::Stray, 0),
            Order::Launch(target) if self.is_in_ocean(seat, target) => (DeedKind::Guard, added(seat)),
            Order::Launch(_) => (DeedKind::Block, added(seat.other())),
        };
        turn.deeds.push(Deed { order, kind, detour });
        Ok(())
    }

    fn is_in_ocean(&self, seat: Seat, square: Square) -> bool {
        self.position.board.cell(seat, square).is_some()
    }

    /// The most moves that the other player's next two missiles, or their last, could add to `seat`'s way.
    pub fn danger(&self, seat: Seat) -> u8 {
        let missiles = self.missiles(seat.other()).min(2);
        longest_way(&self.position, seat, missiles).saturating_sub(self.to_go(seat))
    }
}

/// The longest that `seat`'s way can be made with so many missiles. One of them must hit a shortest way, and their
/// order does not matter.
fn longest_way(position: &Position, seat: Seat, missiles: u8) -> u8 {
    let now = position.distance(seat).unwrap_or(0);
    let Some(later) = missiles.checked_sub(1) else { return now };
    let ship = position.ships[seat];
    let targets = ship.targets(position.board);
    let hits = ship.route().into_iter().filter(|&cell| targets.is_open(cell));
    let after = hits.map(|cell| position.after_launch(position.board.square(seat, cell)));
    after.map(|after| longest_way(&after, seat, later)).max().unwrap_or(now)
}
