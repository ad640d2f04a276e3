//! The network's inputs for a position. A ship's are a list of the flags that are set.

use games::board::Board;
use games::ocean::{Cell, Ocean};
use protocol::Goal;
use smallvec::SmallVec;

use crate::plain_race::PlainRace;
use crate::state::SearchState;
use crate::survey::{HITS, Survey};

/// The squares of the largest ocean, numbered row by row, with room for its harbour.
const SQUARES: usize = 111;
/// The classes of detour: none, 2, 4 and so on, and one for a square that cannot be hit.
const DETOURS: usize = 7;
/// How many steps of a route are told apart, counting from the strait and from the ship.
const LAST_STEPS: usize = 14;
const FIRST_STEPS: usize = 5;

/// Groups of squares, as rows and columns from the strait, whose every pattern has a flag of its own. Most levels are
/// decided there, by shapes that no sum of single squares can tell.
const SHAPES: [[(i16, i16); 7]; 4] = [
    [(1, -1), (1, 1), (2, -1), (2, 0), (2, 1), (3, 0), (4, 0)],
    [(2, -1), (2, 0), (2, 1), (3, -1), (3, 0), (3, 1), (4, 0)],
    [(1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2)],
    [(1, -1), (2, 0), (2, -1), (2, -2), (3, 0), (3, -1), (3, -2)],
];
/// A group of squares like those, counted from the ship.
const AROUND: [(i16, i16); 7] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (-2, 0)];

const STOCK_FLAGS: usize = 6 * 6 + 4 + 2 + 2;
pub const SHIP_FLAGS: usize = STOCK_FLAGS
    + 3 * SQUARES
    + (SHAPES.len() + 1) * 128
    + 25
    + 4
    + 32
    + (LAST_STEPS + FIRST_STEPS) * DETOURS
    + 2 * HITS * (DETOURS + 8 + 10 + 8 + 12);
pub const TARGET_FLAGS: usize = 2 * (SQUARES + 50 + DETOURS + 1);
pub const RACE_INPUTS: usize = 8;

pub type ShipFlags = SmallVec<[u16; 128]>;
/// The flags of a ship that do not depend on its ocean.
pub type Stocks = [u16; 4];

/// What [`of_race`] needs of a survey.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub to_go: u8,
    pub is_exposed: bool,
    /// The detours of the launches that wait for the ship.
    detours: [u8; HITS],
}

impl Prospect {
    pub fn of(survey: &Survey, goal: Goal) -> Self {
        Self {
            to_go: survey.route.len() as u8 + u8::from(goal == Goal::Crossing),
            is_exposed: survey.at_last[0].is_some(),
            detours: survey.at_last.map(|hit| hit.map_or(0, |hit| hit.detour)),
        }
    }
}

/// The flags for a player's missiles and fuel, and for the goal. `side` is 0 for the mover.
pub fn of_stocks(state: &SearchState, side: usize, goal: Goal) -> Stocks {
    let [own, other] = [side, 1 - side].map(|side| u16::from(state.missiles[side].min(5)));
    let fuel = u16::from(state.fuel[side].div_ceil(3).min(3));
    [
        6 * own + other,
        36 + fuel,
        40 + u16::from(goal == Goal::Crossing),
        42 + u16::from(state.is_challenger[side]),
    ]
}

pub fn of_ship(board: Board, survey: &Survey) -> ShipFlags {
    let ocean = survey.ship.ocean;
    let at = survey.ship.at;
    let steps = &survey.route;
    let is_closed = |depth, across| !Cell::new(depth, across).is_some_and(|cell| ocean.is_open(cell));
    let pattern = |shape: [(i16, i16); 7], from: Cell| {
        let closed = shape.map(|(down, across)| is_closed(from.depth() + down, from.across() + across));
        closed.into_iter().fold(0, |pattern, is_closed| 2 * pattern + usize::from(is_closed))
    };
    // Water that is far behind the ship seldom matters, and would make each level look new.
    let in_play = Ocean::triangle(board.level().min(at.depth() as u8 + 3));

    let mut list = FlagWriter { flags: ShipFlags::new(), next: STOCK_FLAGS };
    list.one(SQUARES, number(at));
    list.several(SQUARES, in_play.minus(ocean).cells().map(number));
    list.several(SQUARES, steps.iter().filter(|step| step.detour.is_some()).map(|step| number(step.cell)));
    for shape in SHAPES {
        list.one(128, pattern(shape, Cell::STRAIT));
    }
    list.one(128, pattern(AROUND, at));
    let near = |&place: &i16| is_closed(at.depth() + place / 5 - 2, at.across() + place % 5 - 2);
    list.several(25, (0..25).filter(near).map(|place| place as usize));
    list.one(4, usize::from(board.level()).saturating_sub(at.depth() as usize));
    list.one(32, steps.len());
    let from_strait = steps.iter().rev().skip(2).take(LAST_STEPS);
    list.several(LAST_STEPS * DETOURS, from_strait.enumerate().map(|(n, it)| n * DETOURS + class(it.detour)));
    let from_ship = steps.iter().take(FIRST_STEPS);
    list.several(FIRST_STEPS * DETOURS, from_ship.enumerate().map(|(n, it)| n * DETOURS + class(it.detour)));
    for hits in [survey.at_once, survey.at_last] {
        let mut total = 0;
        for hit in hits {
            total += hit.map_or(0, |hit| usize::from(hit.detour / 2));
            list.one(DETOURS, class(hit.map(|hit| hit.detour)));
            list.several(8, hit.map(|hit| hit.ahead.into()));
            list.several(10, hit.map(|hit| hit.beyond.into()));
            list.several(8, hit.map(|hit| hit.choices.into()));
            list.one(12, total);
        }
    }
    debug_assert_eq!(list.next, SHIP_FLAGS);
    list.flags
}

/// The flags for a square that the mover might hit, in their own ocean (`side` 0) or the other's: where it is, where it
/// is from the ship, and what it means to the ship's route.
pub fn of_target(survey: &Survey, side: usize, target: Cell) -> [u16; 3] {
    let target = if survey.is_mirrored { target.mirrored() } else { target };
    let down = target.depth() - survey.ship.at.depth() + 4;
    let across = target.across() - survey.ship.at.across() + 3;
    let from_ship = if (0..7).contains(&down) && (0..7).contains(&across) { 7 * down + across } else { 49 };
    let step = survey.route.iter().find(|step| step.cell == target);
    let role = step.map_or(DETOURS, |step| class(step.detour));
    [number(target), SQUARES + from_ship as usize, SQUARES + 50 + role].map(|flag| (2 * flag + side) as u16)
}

/// How a plain race stands: as it is, and after each player's missiles are spent on the worst hits.
pub fn of_race(race: &PlainRace, ships: [Prospect; 2], missiles: [u8; 2]) -> [f32; RACE_INPUTS] {
    let now = ships.map(|ship| ship.to_go);
    let mut later = now;
    for (ship, launcher) in [(0, 1), (1, 0)] {
        for detour in ships[ship].detours.into_iter().take(missiles[launcher].into()).filter(|&it| it > 0) {
            later[ship] = later[ship].saturating_add(detour);
            later[launcher] = later[launcher].saturating_add(1);
        }
    }
    let lead = |[ours, theirs]: [u8; 2], orders| (2.0 * race.chance(ours, theirs, orders) - 1.0) as f32;
    let gap = |[ours, theirs]: [u8; 2]| (f32::from(theirs) - f32::from(ours)) / 4.0;
    let length = (f32::from(now[0]) + f32::from(now[1])) / 16.0;
    [lead(now, 1), lead(now, 2), gap(now), lead(later, 1), lead(later, 2), gap(later), length, 1.0]
}

fn number(cell: Cell) -> usize {
    (cell.depth() * (cell.depth() + 1) + cell.across()) as usize
}

/// The class of a detour, below [`DETOURS`]. A detour on a grid is always even.
fn class(detour: Option<u8>) -> usize {
    detour.map_or(0, |moves| (1 + usize::from(moves / 2)).min(DETOURS - 1))
}

/// Gives each group of flags the next `width` numbers. The last of a group also stands for any greater.
struct FlagWriter {
    flags: ShipFlags,
    next: usize,
}

impl FlagWriter {
    fn one(&mut self, width: usize, flag: usize) {
        self.several(width, [flag]);
    }

    #[inline]
    fn several(&mut self, width: usize, flags: impl IntoIterator<Item = usize>) {
        for flag in flags {
            self.flags.push((self.next + flag.min(width - 1)) as u16);
        }
        self.next += width;
    }
}
