//! What launches could do to one ship. A search spends most of its time here.

use games::board::Board;
use games::ocean::{Cell, Ocean};
use games::position::Ship;
use smallvec::SmallVec;

/// How many launches in a row are tried.
pub const HITS: usize = 3;
/// The longest route that needs no allocation. Few are longer.
const MOVES: usize = 24;

pub struct Survey {
    /// The ship, with no dead ends in its ocean, and mirrored if need be, so that positions which play alike look
    /// alike.
    pub ship: Ship,
    pub is_mirrored: bool,
    /// A shortest way to the strait.
    pub route: SmallVec<[RouteSquare; MOVES]>,
    /// The worst launches, one after another, if the ship stays where it is.
    pub at_once: [Option<Hit>; HITS],
    /// The worst launches, if each waits until the ship is next to its target.
    pub at_last: [Option<Hit>; HITS],
}

/// A shortest way to the strait, with the flood that found it. Detours are measured against that.
struct RouteFinder {
    ship: Ship,
    steps: SmallVec<[RouteSquare; MOVES]>,
    /// The water within no moves of the strait, within one, and so on.
    rings: SmallVec<[Ocean; MOVES]>,
}

#[derive(Clone, Copy)]
pub struct RouteSquare {
    pub cell: Cell,
    /// The moves that closing it would add once the ship is next to it. `None` if it may not be closed.
    pub detour: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub detour: u8,
    /// The moves from the ship to it, and from it to the strait.
    pub ahead: u8,
    pub beyond: u8,
    /// How many squares of the route may be hit.
    pub choices: u8,
}

impl Survey {
    pub fn new(board: Board, ship: Ship) -> Self {
        let mut ship = Ship { ocean: ship.ocean.without_dead_ends(ship.at), at: ship.at };
        let closed = board.ocean().minus(ship.ocean);
        let is_mirrored = leans_left(ship.at, closed);
        if is_mirrored {
            let ocean = board.ocean().minus(closed.cells().map(Cell::mirrored).collect());
            ship = Ship { ocean, at: ship.at.mirrored() };
        }
        let route = RouteFinder::of(ship);
        let [at_once, at_last] = [false, true].map(|waits| hits(&route, waits));
        Self { ship, is_mirrored, route: route.steps, at_once, at_last }
    }
}

/// Whether the ship is on the left. If it is in the middle, the first closed square with no mirror image decides.
fn leans_left(at: Cell, closed: Ocean) -> bool {
    if at.across() != 0 {
        return at.across() < 0;
    }
    let lone = closed.cells().filter(|cell| !closed.is_open(cell.mirrored()));
    lone.min_by_key(|cell| (cell.depth(), cell.across().abs())).is_some_and(|cell| cell.across() < 0)
}

fn hits(first: &RouteFinder, waits: bool) -> [Option<Hit>; HITS] {
    let mut hits = [None; HITS];
    let mut later = None;
    for (index, hit) in hits.iter_mut().enumerate() {
        let Some((worst, ship)) = later.as_ref().unwrap_or(first).worst_hit(waits) else { break };
        *hit = Some(worst);
        if index + 1 < HITS {
            later = Some(RouteFinder::of(ship));
        }
    }
    hits
}

impl RouteFinder {
    /// Finds the ship's route. It has no steps if the ship is on the strait, or has no way there.
    fn of(ship: Ship) -> Self {
        let mut route = Self { ship, steps: SmallVec::new(), rings: SmallVec::new() };
        let mut ring = Ocean::default().with(Cell::STRAIT);
        while !ring.is_open(ship.at) {
            route.rings.push(ring);
            let Some(wider) = ship.ocean.spread(ring) else { return route };
            ring = wider;
        }
        let mut from = ship.at;
        let mut water = ship.ocean;
        for (beyond, &ring) in route.rings.iter().enumerate().rev() {
            let Some(cell) = ring.exits(from).next() else { break };
            // The strait and its mouth are on every way.
            let moves =
                if beyond > 1 { moves_to(ring, water.without(cell), from) } else { Err(Ocean::default()) };
            // Water that lies behind a square which every way needs is of no use beyond it.
            water = water.minus(moves.err().unwrap_or_default());
            route.steps.push(RouteSquare { cell, detour: moves.ok().map(|moves| moves - 1) });
            from = cell;
        }
        route
    }

    /// The launch that makes the longest detour, and the ship after it. Among equals it takes the one nearest the
    /// strait, where water is scarce.
    fn worst_hit(&self, waits: bool) -> Option<(Hit, Ship)> {
        let choices = self.steps.iter().filter(|step| step.detour.is_some()).count() as u8;
        let hits = self.steps.iter().enumerate().filter_map(|(index, step)| {
            let ahead = index as u8 + 1;
            let beyond = self.steps.len() - 1 - index;
            let detour = match step.detour? {
                detour if waits || detour == 0 => detour,
                _ => {
                    moves_to(self.rings[beyond], self.ship.ocean.without(step.cell), self.ship.at).ok()?
                        - ahead
                }
            };
            Some((Hit { detour, ahead, beyond: beyond as u8, choices }, index))
        });
        let (hit, index) = hits.max_by_key(|(hit, _)| hit.detour)?;
        let sailed = if waits { &self.steps[..index] } else { &[] };
        let at = sailed.last().map_or(self.ship.at, |step| step.cell);
        Some((hit, Ship { ocean: self.ship.ocean.without(self.steps[index].cell), at }))
    }
}

/// The moves from `from` to the nearest square of `ring`, or else all the water that can be reached. A detour round one
/// square of a ring's rim can stop there, as the way on needs no other square of the rim.
#[inline]
fn moves_to(ring: Ocean, water: Ocean, from: Cell) -> Result<u8, Ocean> {
    let mut reached = Ocean::default().with(from);
    let mut moves = 0;
    while reached.intersection(ring).is_empty() {
        reached = water.spread(reached).ok_or(reached)?;
        moves += 1;
    }
    Ok(moves)
}
