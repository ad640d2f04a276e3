//! What launches could do to one ship.

use games::board::Board;
use games::launch::protected_cells;
use games::ocean::{Cell, Ocean};
use protocol::Goal;

use crate::state::Ship;

/// How many launches in a row are tried.
pub const HITS: usize = 3;

pub struct Survey {
    pub ship: Ship,
    /// Moves to the goal.
    pub to_go: u8,
    /// The worst launches, one after another, if the ship stays where it is.
    pub at_once: [Hit; HITS],
    /// The same, if each waits until the ship is next to its target.
    pub at_last: [Hit; HITS],
    /// Every square that may be hit.
    pub legal_targets: Ocean,
    /// Those beside the ship, on its route, or on a route that those launches would leave.
    pub targets: Ocean,
}

/// The launch that lengthens a route most. All zeros if the route cannot be hit.
#[derive(Clone, Copy, Default)]
pub struct Hit {
    pub detour: u8,
    /// How many moves ahead of the ship it lands.
    pub ahead: u8,
    /// How many squares of the route may be hit.
    pub choices: u8,
}

impl Survey {
    pub fn new(board: Board, goal: Goal, ship: Ship) -> Self {
        let route = Route::of(ship);
        let mut near = ship.ocean.exits(ship.at).collect();
        let [at_once, at_last] = [false, true].map(|waits| hits(&route, waits, &mut near));
        let legal_targets =
            ship.ocean.minus(protected_cells(ship.ocean, board.harbour_cell(), ship.at, &route.cells));
        Self {
            ship,
            to_go: route.cells.len() as u8 + u8::from(goal == Goal::Crossing),
            at_once,
            at_last,
            legal_targets,
            targets: near.minus(near.minus(legal_targets)),
        }
    }

    pub fn is_exposed(&self) -> bool {
        self.at_once[0].choices > 0
    }
}

/// Adds to `near` every route that it meets.
fn hits(first: &Route, waits: bool, near: &mut Ocean) -> [Hit; HITS] {
    let (mut hits, mut later) = ([Hit::default(); HITS], None);
    for (index, hit) in hits.iter_mut().enumerate() {
        let route = later.as_ref().unwrap_or(first);
        *near = near.union(route.exposed);
        let Some((worst, ship)) = route.worst_hit(waits) else { break };
        (*hit, later) = (worst, (index + 1 < HITS).then(|| Route::of(ship)));
    }
    hits
}

struct Route {
    ship: Ship,
    cells: Vec<Cell>,
    /// The cells that may be hit.
    exposed: Ocean,
}

impl Route {
    fn of(ship: Ship) -> Self {
        let cells = ship.ocean.route(ship.at).unwrap_or_default();
        let exposed = cells.iter().copied().collect::<Ocean>().minus(ship.ocean.cuts(ship.at, &cells));
        Self { ship, cells, exposed }
    }

    /// With the ship as it leaves it. Among equals it takes the one nearest the strait, where water is scarce.
    fn worst_hit(&self, waits: bool) -> Option<(Hit, Ship)> {
        let targets = self.cells.iter().enumerate().filter(|&(_, &cell)| self.exposed.is_open(cell));
        let hits = targets.filter_map(|(index, &target)| {
            let sailed = if waits { index } else { 0 };
            let at = self.cells[..sailed].last().copied().unwrap_or(self.ship.at);
            let ocean = self.ship.ocean.without(target);
            let detour = ocean.distance(at)? - (self.cells.len() - sailed) as u8;
            Some((Hit { detour, ahead: index as u8 + 1, choices: self.exposed.count() }, Ship { ocean, at }))
        });
        hits.max_by_key(|(hit, _)| hit.detour)
    }
}
