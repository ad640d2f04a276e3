//! The three strengths.

use games::chart::Chart;
use games::missiles::check_target;
use games::ocean::Spot;
use games::race::missiles_left;
use protocol::{Action, Next, Race, RaceTerms, Seat, Strength};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::forecast::Voyage;
use crate::{Order, straight_on};

/// How many launches ahead the hard computer looks.
pub const SIGHT: u8 = 2;
/// In orders. A launch costs a whole one, but a chance that is put off may not come again.
const WORTH_A_LAUNCH: f32 = 0.5;

/// An order for the `move` or `order` that `next` awaits, in either rule set. It is legal if any is.
pub fn choose(terms: RaceTerms, race: &Race, next: &Next, strength: Strength, seed: u64) -> Option<Order> {
    if !matches!(next.action, Action::Move | Action::Order) {
        return None;
    }
    let chosen = Chart::read(terms.goal, race).and_then(|chart| {
        let may_launch = next.action == Action::Order && missiles_left(race, next.seat) > 0;
        let turn = Turn { chart, race, seat: next.seat, may_launch };
        turn.choose(next, strength, &mut SmallRng::seed_from_u64(seed))
    });
    // On a board that the rules cannot lead to, the server's word is all there is.
    chosen.or_else(|| next.directions.as_ref()?.first().copied().map(Order::Sail))
}

struct Turn<'a> {
    chart: Chart,
    race: &'a Race,
    seat: Seat,
    may_launch: bool,
}

impl Turn<'_> {
    fn choose(&self, next: &Next, strength: Strength, rng: &mut SmallRng) -> Option<Order> {
        let sail = straight_on(&self.chart, self.seat).map(Order::Sail);
        let orders = next.orders.unwrap_or(1);
        // Nobody misses a win that is in hand.
        if self.chart.distance(self.seat)? <= orders {
            return sail;
        }
        // With no missiles to use badly, only wandering can tell the strengths apart.
        let wanders = match (strength, next.action) {
            (Strength::Hard, _) => 0.0,
            (Strength::Easy, Action::Move) => 0.35,
            (Strength::Easy, _) => 0.2,
            (_, Action::Move) => 0.15,
            _ => 0.0,
        };
        if rng.random_bool(wanders) {
            return self.chart.directions(self.seat).choose(rng).map(Order::Sail);
        }
        match strength {
            Strength::Hard if next.action == Action::Order => {
                self.ambush(orders, rng).or_else(|| self.safest_move(rng))
            }
            Strength::Easy => {
                self.launches().choose(rng).filter(|_| rng.random_bool(0.3)).map(|(order, _)| order)
            }
            _ => self.greediest(rng).filter(|_| rng.random_bool(0.5)),
        }
        .or(sail)
    }

    fn voyage(&self, seat: Seat) -> Voyage {
        Voyage::of(&self.chart, self.race, seat)
    }

    /// A launch at `spot` of `seat`'s ocean, if that is legal.
    fn launch(&self, seat: Seat, spot: Spot) -> Option<Order> {
        let target = self.chart.board.square(seat, spot);
        (self.may_launch && check_target(&self.chart, target).is_ok()).then_some(Order::Launch(target))
    }

    /// The launches in front of the other carrier, each with the voyage that it leaves.
    fn launches(&self) -> impl Iterator<Item = (Order, Voyage)> {
        let (other, theirs) = (self.seat.other(), self.voyage(self.seat.other()));
        theirs
            .targets()
            .into_iter()
            .filter_map(move |spot| Some((self.launch(other, spot)?, theirs.hit(spot))))
    }

    /// The launch that makes the longest detour at once, if any makes one.
    fn greediest(&self, rng: &mut SmallRng) -> Option<Order> {
        let distance = |voyage: Voyage| voyage.ocean.distance(voyage.at).map(f32::from);
        let before = distance(self.voyage(self.seat.other()))?;
        let detours = self.launches().filter_map(|(order, theirs)| Some((order, distance(theirs)? - before)));
        best(detours.filter(|&(_, detour)| detour > 0.0), rng)
    }

    /// A launch, if one now gains more than keeping the missile for later.
    fn ambush(&self, orders: u8, rng: &mut SmallRng) -> Option<Order> {
        let if_kept = self.voyage(self.seat.other()).cost_if_spared(SIGHT)?;
        let gains = self.launches().filter_map(|(order, hit)| {
            let cost = if orders > 1 { hit.cost(SIGHT - 1) } else { hit.cost_if_spared(SIGHT - 1) }?;
            Some((order, cost - if_kept))
        });
        best(gains.filter(|&(_, gain)| gain > WORTH_A_LAUNCH), rng)
    }

    /// The move that is least open to missiles. It always comes nearer, so that no level can stall.
    fn safest_move(&self, rng: &mut SmallRng) -> Option<Order> {
        let ours @ Voyage { ocean, at, .. } = self.voyage(self.seat);
        let nearer = ocean.exits(at).filter(|&to| ocean.distance(to) < ocean.distance(at));
        let moves = nearer.filter_map(|at| {
            let direction = self.chart.heading(self.seat, self.chart.board.square(self.seat, at))?;
            Some((Order::Sail(direction), -Voyage { at, ..ours }.cost(SIGHT)?))
        });
        best(moves, rng)
    }
}

/// The order with the highest score. Chance breaks ties, so that games differ.
fn best(scored: impl Iterator<Item = (Order, f32)>, rng: &mut SmallRng) -> Option<Order> {
    let jittered = scored.map(|(order, score)| (order, score + rng.random_range(0.0..0.01)));
    jittered.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(order, _)| order)
}
