//! Turns keys and clicks into orders, and keeps the missile's sights. A match and an exercise share it.

use crossterm::event::KeyCode::Esc;
use games::board::Board;
use protocol::{Goal, Next};

use crate::table::{heading, targets};
use crate::tui::keys::Repeats;
use crate::tui::prelude::*;

/// The keys while the sights are out.
pub const AIMING: [Binding; 3] = [
    keys::SAIL.to(Label("key-aim")),
    keys::ENTER.to(Label("key-launch")),
    keys::MISSILE.to(Label("key-put-away")).or(Esc),
];

#[derive(Default)]
pub struct Helm {
    /// Where the sights are, unless they are put away.
    pub aim: Option<Square>,
    /// A move whose key may be held down. It is made at this time, unless another press comes before.
    pub delayed_move: Option<(Direction, Instant)>,
}

impl Helm {
    /// Moves the sights, or gives the order that `press` means. The error is a note for the player.
    pub fn steer(&mut self, press: Press, race: &Race, next: &Next) -> Result<Option<Order>, String> {
        let board = Board::new(race.level);
        let can_launch = !targets(race, next).is_empty();
        match (press.command, self.aim) {
            (Command::Arrow(way), None) if press.is_repeat => {
                self.delayed_move = (!press.is_bounce).then_some((way, press.now + Repeats::LATER_PAUSE));
            }
            (Command::Arrow(way), None) => return Ok(Some(Order::Sail(way))),
            // A click on the ship itself is the second half of a double click.
            (Command::Square(square), None) if race.carrier(next.seat) != Some(square) => {
                let way = race.carrier(next.seat).and_then(|ship| heading(race, ship, square));
                return Ok(Some(Order::Sail(way.ok_or(say!("turn-how-to-click", can_launch))?)));
            }
            (Command::Missile, None) if !can_launch => return Err(say!("turn-no-missile")),
            // The sights open on the strait, which is between both oceans and so gives nothing away.
            (Command::Missile, aim) => self.aim = aim.xor(Some(board.strait())),
            // The sights pass over closed water, islands and carriers, and stop at the coast.
            (Command::Arrow(way), Some(at)) => self.aim = board.sail(at, way).or(Some(at)),
            (Command::Square(square), Some(at)) if square != at => self.aim = Some(square),
            (Command::Accept | Command::Square(_), Some(at)) => return Ok(Some(Order::Launch(at))),
            _ => {}
        }
        Ok(None)
    }

    /// Moves the sights, if they are out, to the square under the pointer.
    pub fn hover(&mut self, command: Command) {
        if let (Command::Square(square), Some(aim)) = (command, &mut self.aim) {
            *aim = square;
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        Some(self.delayed_move?.1)
    }

    /// Gives the delayed move, once it is due.
    pub fn tick(&mut self, now: Instant) -> Option<Order> {
        self.delayed_move.take_if(|(_, at)| *at <= now).map(|(way, _)| Order::Sail(way))
    }

    /// What a launch at the sights would do, if they are out.
    pub fn status(&self, goal: Goal, race: &Race) -> Option<String> {
        Some(match text::launch_effect(goal, race, self.aim?) {
            Ok(effect) => say!("aim-here", effect),
            Err(_) if self.aim == Some(Board::new(race.level).strait()) => say!("aim-how-keys"),
            Err(why) => why,
        })
    }
}
