//! The chance in a position with no search: exact where no launch can matter, and otherwise the network's guess.

use games::board::Board;
use games::ocean::Cell;
use games::position::Ship;
use games::rules::RuleSet;
use protocol::Goal;
use rustc_hash::FxHashMap;

use crate::inputs::{self, Prospect, Stocks};
use crate::network::{Network, SHIP_UNITS, ShipSums, Summary, dot};
use crate::plain_race::PlainRace;
use crate::state::{Play, SearchState};
use crate::survey::Survey;

/// The `width` with which [`Guesser::plays`] gives every launch that could come to matter.
pub const ALL: usize = usize::MAX;

/// Guesses chances on one level. It remembers what it has worked out about every ship.
pub struct Guesser<'a> {
    pub board: Board,
    pub goal: Goal,
    pub plain_race: &'static PlainRace,
    network: &'a Network,
    ships: FxHashMap<Ship, Box<KnownShip>>,
    summaries: FxHashMap<(Ship, Stocks), Summary>,
}

/// What has been worked out about one ship in its ocean.
struct KnownShip {
    survey: Survey,
    prospect: Prospect,
    sums: ShipSums,
}

impl<'a> Guesser<'a> {
    pub fn new(network: &'a Network, rules: &RuleSet, board: Board, goal: Goal) -> Self {
        Self {
            board,
            goal,
            plain_race: PlainRace::under(rules),
            network,
            ships: FxHashMap::default(),
            summaries: FxHashMap::default(),
        }
    }

    pub fn prospects(&mut self, state: &SearchState) -> [Prospect; 2] {
        state.ships.map(|ship| self.study(ship).prospect)
    }

    /// Whether no launch can matter.
    pub fn is_settled(&mut self, state: &SearchState) -> bool {
        is_settled(state, self.prospects(state))
    }

    /// The mover's chance with `orders` left, if it can be known exactly.
    pub fn exact(&mut self, state: &SearchState, orders: u8) -> Option<f64> {
        let prospects = self.prospects(state);
        self.exact_from(state, prospects, orders)
    }

    /// The mover's chance with `orders` left of this throw, which may be none.
    pub fn guess(&mut self, state: &SearchState, orders: u8) -> f64 {
        let prospects = self.prospects(state);
        if let Some(chance) = self.exact_from(state, prospects, orders) {
            return chance;
        }
        let summaries =
            [0, 1].map(|side| self.summary(state.ships[side], inputs::of_stocks(state, side, self.goal)));
        let mover = usize::from(orders == 0);
        let sides = [mover, 1 - mover];
        let race = inputs::of_race(
            self.plain_race,
            sides.map(|it| prospects[it]),
            sides.map(|it| state.missiles[it]),
        );
        let chances = self.network.pass(sides.map(|side| &summaries[side]), race).chances;
        let with = |orders: u8| {
            if prospects[mover].to_go <= orders { 1.0 } else { f64::from(chances[usize::from(orders) - 1]) }
        };
        if orders == 0 { 1.0 - before_throw([with(1), with(2)]) } else { with(orders) }
    }

    /// Every legal move, the nearer ones first, and then the `width` likeliest launches into each ocean.
    pub fn plays(&mut self, state: &SearchState, width: usize) -> Vec<Play> {
        let mut plays = Vec::from_iter(state.moves().into_iter().map(Play::Sail));
        let [ours, theirs] = self.prospects(state);
        if state.missiles[0] > 0 && theirs.is_exposed {
            plays.extend(self.aim(state, 1).take(width).map(Play::Block));
        }
        if state.missiles[0] > 0 && state.missiles[1] > 0 && ours.is_exposed {
            plays.extend(self.aim(state, 0).take(width).map(Play::Guard));
        }
        plays
    }

    /// The targets in the mover's ocean (`side` 0) or the other's, the likeliest to be good first.
    fn aim(&mut self, state: &SearchState, side: usize) -> impl Iterator<Item = Cell> {
        let Self { network, board, goal, .. } = *self;
        let ship = state.ships[side];
        let targets = ship.targets(board).intersection(ship.ocean.without_dead_ends(ship.at));
        let KnownShip { survey, sums, .. } = self.study(ship);
        let aim = network.aim(&network.add_flags(*sums, &inputs::of_stocks(state, side, goal)));
        let score = |cell| (dot(&aim, &network.target(inputs::of_target(survey, side, cell))), cell);
        let mut scored = Vec::from_iter(targets.cells().map(score));
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, cell)| cell)
    }

    fn exact_from(&self, state: &SearchState, prospects: [Prospect; 2], orders: u8) -> Option<f64> {
        let [ours, theirs] = prospects.map(|prospect| prospect.to_go);
        (ours <= orders || is_settled(state, prospects)).then(|| self.plain_race.chance(ours, theirs, orders))
    }

    fn study(&mut self, ship: Ship) -> &KnownShip {
        self.ships.entry(ship).or_insert_with(|| {
            let survey = Survey::new(self.board, ship);
            let sums = self.network.add_flags([0.0; SHIP_UNITS], &inputs::of_ship(self.board, &survey));
            Box::new(KnownShip { prospect: Prospect::of(&survey, self.goal), survey, sums })
        })
    }

    /// The summary of a ship that has been studied.
    fn summary(&mut self, ship: Ship, stocks: Stocks) -> Summary {
        *self.summaries.entry((ship, stocks)).or_insert_with(|| {
            self.network.summarise(&self.network.add_flags(self.ships[&ship].sums, &stocks))
        })
    }
}

fn is_settled(state: &SearchState, [ours, theirs]: [Prospect; 2]) -> bool {
    !(state.missiles[0] > 0 && theirs.is_exposed || state.missiles[1] > 0 && ours.is_exposed)
}

/// The chance before a throw, from those after it. Two faces of the die give one order, and four give two.
pub fn before_throw([with_one, with_two]: [f64; 2]) -> f64 {
    (with_one + 2.0 * with_two) / 3.0
}
