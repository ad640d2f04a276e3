//! What the network is told of a position.

use games::board::Board;
use games::ocean::Cell;
use protocol::Goal;

use crate::plain_race::PlainRace;
use crate::survey::{HITS, Hit, Survey};

/// The squares of the largest ocean, numbered row by row, with room for its harbour.
const SQUARES: usize = 111;
/// The squares within two rows and columns of a ship.
const AROUND: usize = 25;
const STOCKS: usize = 6;

/// How many inputs describe a ship: both stocks of missiles, and then all of [`of_ship`].
pub const SHIP_INPUTS: usize = 2 * STOCKS + 2 * SQUARES + AROUND + 12 + 2 + 26 + 2 * HITS * (9 + 9 + 9);
pub const RACE_INPUTS: usize = 10;

/// The inputs that are not zero: each one's number and value.
pub type Inputs = Vec<(u16, f32)>;

pub fn of_stocks(own: u8, other: u8) -> [(u16, f32); 2] {
    let stock = |missiles: u8| u16::from(missiles).min(STOCKS as u16 - 1);
    [(stock(own), 1.0), (STOCKS as u16 + stock(other), 1.0)]
}

pub fn of_ship(board: Board, goal: Goal, survey: &Survey) -> Inputs {
    let (ocean, at) = (survey.ship.ocean, survey.ship.at);
    // Left and right are alike, so a ship is always shown on the right.
    let side = if at.across() < 0 { -1 } else { 1 };
    let number = |cell: Cell| (cell.depth() * (cell.depth() + 1) + side * cell.across()) as usize;
    let is_blocked = |&place: &usize| {
        let (down, across) = (place as i16 / 5 - 2, place as i16 % 5 - 2);
        !Cell::new(at.depth() + down, at.across() + side * across).is_some_and(|cell| ocean.is_open(cell))
    };

    let mut list = List { inputs: Vec::with_capacity(80), next: 2 * STOCKS };
    list.flags(SQUARES, [number(at)]);
    list.flags(SQUARES, board.ocean().minus(ocean).cells().map(number));
    list.flags(AROUND, (0..AROUND).filter(is_blocked));
    list.amount(12, board.level());
    list.flags(2, [usize::from(goal == Goal::Crossing)]);
    list.amount(26, survey.to_go);
    for hit in survey.at_once.iter().chain(&survey.at_last) {
        // A detour on a grid is always even.
        [hit.detour / 2, hit.ahead, hit.choices].into_iter().for_each(|amount| list.amount(9, amount));
    }
    debug_assert_eq!(list.next, SHIP_INPUTS);
    list.inputs
}

/// How a plain race stands: as it is, and after each player's missiles are spent on either series of hits.
pub fn of_race(race: &PlainRace, surveys: [&Survey; 2], missiles: [u8; 2]) -> [f32; RACE_INPUTS] {
    let after = |hits: [&[Hit]; 2]| {
        let mut needs = surveys.map(|survey| survey.to_go);
        for (ship, launcher) in [(0, 1), (1, 0)] {
            for hit in hits[ship].iter().take(missiles[launcher].into()).filter(|hit| hit.detour > 0) {
                needs[ship] = needs[ship].saturating_add(hit.detour);
                needs[launcher] = needs[launcher].saturating_add(1);
            }
        }
        let lead = |orders| (2.0 * race.chance(needs[0], needs[1], orders) - 1.0) as f32;
        [lead(1), lead(2), (f32::from(needs[1]) - f32::from(needs[0])) / 4.0]
    };
    let races =
        [[&[][..]; 2], surveys.map(|it| &it.at_once[..]), surveys.map(|it| &it.at_last[..])].map(after);
    // The last input stays 1, as a bias.
    let mut inputs = [1.0; RACE_INPUTS];
    inputs[..RACE_INPUTS - 1].copy_from_slice(races.as_flattened());
    inputs
}

/// Gives each group of inputs the next `width` numbers.
struct List {
    inputs: Inputs,
    next: usize,
}

impl List {
    fn flags(&mut self, width: usize, set: impl IntoIterator<Item = usize>) {
        self.inputs.extend(set.into_iter().map(|flag| ((self.next + flag.min(width - 1)) as u16, 1.0)));
        self.next += width;
    }

    /// As a size, which carries over to amounts that are seldom met, and as a flag for each amount.
    fn amount(&mut self, width: usize, amount: u8) {
        self.inputs.push((self.next as u16, 2.0 * f32::from(amount) / width as f32));
        self.next += 1;
        self.flags(width - 1, [amount.into()]);
    }
}
