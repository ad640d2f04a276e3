//! The sights, and the orders that keys and clicks give: the same in a match and in an exercise.

use games::board::Board;
use protocol::{Goal, Order, Race};

use crate::table::heading;
use crate::tui::prelude::*;

/// Moves the sights in `aim`, which is `None` while they are put away, or gives the order that `command` means.
pub fn steer(aim: &mut Option<Square>, command: Command, race: &Race, seat: Seat) -> Option<Order> {
    let board = Board::new(race.level);
    *aim = match (command, *aim) {
        (Command::Arrow(way), None) => return Some(Order::Sail(way)),
        (Command::Square(square), None) => {
            return heading(race, race.carrier(seat)?, square).map(Order::Sail);
        }
        // The sights pass over closed water, islands and carriers, and stop at the coast.
        (Command::Arrow(way), Some(at)) => board.sail(at, way).or(Some(at)),
        (Command::Square(square), Some(at)) if square != at => Some(square),
        (Command::Accept | Command::Square(_), Some(at)) => return Some(Order::Launch(at)),
        // The sights open on the strait, which is between both oceans and so gives nothing away.
        (Command::Missile, None) => Some(board.strait()),
        (Command::Missile, Some(_)) => None,
        (_, unmoved) => unmoved,
    };
    None
}

/// The square that an order of `seat` sails to, or launches at.
pub fn square_of(order: Order, race: &Race, seat: Seat) -> Option<Square> {
    match order {
        Order::Launch(target) => Some(target),
        Order::Sail(way) => Board::new(race.level).sail(race.carrier(seat)?, way),
    }
}

/// What to say of a click on the board that gave no order.
pub fn how_to_click(can_launch: bool) -> String {
    say!("turn-how-to-click", can_launch)
}

/// What a launch at the sights would do.
pub fn aim_status(goal: Goal, race: &Race, aim: Square) -> String {
    match text::launch_effect(goal, race, aim) {
        Ok(effect) => say!("aim-here", effect),
        Err(_) if aim == Board::new(race.level).strait() => say!("aim-how-keys"),
        Err(why) => why,
    }
}
