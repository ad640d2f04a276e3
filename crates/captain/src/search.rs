//! Looks a few orders ahead, averaging over the dice, and asks the network about what lies beyond.

use std::collections::HashMap;
use std::rc::Rc;

use games::board::Board;
use games::rules::RuleSet;
use protocol::Goal;

use crate::inputs::{self, Inputs};
use crate::network::{Network, SHIP_UNITS, ShipSums};
use crate::plain_race::PlainRace;
use crate::state::{Play, Ship, State};
use crate::survey::Survey;

/// How many plays of a position are searched further, and how far behind the best one may first seem.
const BREADTH: usize = 3;
const MARGIN: f64 = 0.05;

/// A search of one level. It remembers every ship that it has read.
pub struct Search<'a> {
    pub board: Board,
    pub goal: Goal,
    pub race: &'static PlainRace,
    network: &'a Network,
    readings: HashMap<Ship, Rc<Reading>>,
}

pub struct Reading {
    pub survey: Survey,
    pub inputs: Inputs,
    sums: ShipSums,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network, rules: &RuleSet, board: Board, goal: Goal) -> Self {
        Self { board, goal, race: PlainRace::under(rules), network, readings: HashMap::with_capacity(64) }
    }

    /// The mover's chance with `orders` left of this throw, looking `depth` orders ahead.
    pub fn chance(&mut self, state: &State, orders: u8, depth: u8) -> f64 {
        let [ours, theirs] = self.read(state);
        if ours.survey.to_go <= orders || is_settled(state, [&ours, &theirs]) {
            return self.race.chance(ours.survey.to_go, theirs.survey.to_go, orders);
        }
        match (orders, depth) {
            (0, 0) => 1.0 - before_throw(self.guess(&state.turned(), [&theirs, &ours])),
            (0, _) => 1.0 - before_throw([1, 2].map(|orders| self.chance(&state.turned(), orders, depth))),
            (_, 0) => self.guess(state, [&ours, &theirs])[usize::from(orders > 1)],
            _ => {
                let plays = self.plays(state);
                self.shortlist(state, orders, depth, plays).first().map_or(0.0, |&(_, chance)| chance)
            }
        }
    }

    /// The few most promising of `plays`, best first, each searched `depth` orders deep counting itself.
    pub fn shortlist(&mut self, state: &State, orders: u8, depth: u8, plays: Vec<Play>) -> Vec<(Play, f64)> {
        let mut ranked = self.rank(state, orders, 1, plays);
        let best = ranked.first().map_or(0.0, |&(_, chance)| chance);
        ranked.truncate(BREADTH);
        ranked.retain(|&(_, chance)| chance >= best - MARGIN);
        if depth > 1 {
            self.rank(state, orders, depth, ranked.into_iter().map(|(play, _)| play))
        } else {
            ranked
        }
    }

    /// All of `plays`, best first. Equals keep their order.
    pub fn rank(
        &mut self,
        state: &State,
        orders: u8,
        depth: u8,
        plays: impl IntoIterator<Item = Play>,
    ) -> Vec<(Play, f64)> {
        let rate = |play| (play, self.chance(&state.after(play), orders - 1, depth - 1));
        let mut ranked: Vec<_> = plays.into_iter().map(rate).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Every legal move, the nearer ones first, and the launches that are worth weighing.
    pub fn plays(&mut self, state: &State) -> Vec<Play> {
        let Ship { ocean, at } = state.ships[0];
        let distance = ocean.distance(at);
        let (mut moves, away): (Vec<_>, Vec<_>) =
            ocean.exits(at).partition(|&to| ocean.distance(to) < distance);
        moves.extend(away.into_iter().filter(|_| state.fuel[0] > 0));

        let mut plays: Vec<Play> = moves.into_iter().map(Play::Sail).collect();
        let [ours, theirs] = self.read(state);
        if state.missiles[0] > 0 && theirs.survey.is_exposed() {
            plays.extend(theirs.survey.targets.cells().map(Play::Block));
        }
        if state.missiles[0] > 0 && state.missiles[1] > 0 && ours.survey.is_exposed() {
            plays.extend(ours.survey.targets.cells().map(Play::Guard));
        }
        plays
    }

    /// Every legal launch.
    pub fn launches(&mut self, state: &State) -> Vec<Play> {
        let [ours, theirs] = self.read(state).map(|reading| reading.survey.legal_targets.cells());
        theirs.map(Play::Block).chain(ours.map(Play::Guard)).filter(|_| state.missiles[0] > 0).collect()
    }

    /// Whether no launch can matter, so that chances are exact.
    pub fn is_settled(&mut self, state: &State) -> bool {
        let [ours, theirs] = self.read(state);
        is_settled(state, [&ours, &theirs])
    }

    pub fn read(&mut self, state: &State) -> [Rc<Reading>; 2] {
        state.ships.map(|ship| {
            let read = || {
                let survey = Survey::new(self.board, self.goal, ship);
                let inputs = inputs::of_ship(self.board, self.goal, &survey);
                Rc::new(Reading { sums: self.network.add_inputs([0.0; SHIP_UNITS], &inputs), survey, inputs })
            };
            self.readings.entry(ship).or_insert_with(read).clone()
        })
    }

    /// The mover's chance with one order, and with two.
    fn guess(&self, state: &State, readings: [&Reading; 2]) -> [f64; 2] {
        let sums = [(0, 1), (1, 0)].map(|(own, other)| {
            self.network.add_inputs(
                readings[own].sums,
                &inputs::of_stocks(state.missiles[own], state.missiles[other]),
            )
        });
        let race = inputs::of_race(self.race, readings.map(|it| &it.survey), state.missiles);
        let chances = self.network.pass(sums, race).chances;
        [1, 2].map(|orders| {
            if readings[0].survey.to_go <= orders { 1.0 } else { chances[usize::from(orders) - 1].into() }
        })
    }
}

fn is_settled(state: &State, [ours, theirs]: [&Reading; 2]) -> bool {
    !(state.missiles[0] > 0 && theirs.survey.is_exposed()
        || state.missiles[1] > 0 && ours.survey.is_exposed())
}

/// Two faces of the die give one order, and four give two.
fn before_throw([with_one, with_two]: [f64; 2]) -> f64 {
    (with_one + 2.0 * with_two) / 3.0
}
