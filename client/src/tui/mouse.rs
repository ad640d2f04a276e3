//! What the mouse can reach. Drawing marks the places, and a click on one gives its command, as a key would.

use super::prelude::*;

/// A second click this soon, and no further than a hand slips, is half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(450);
const SLIP: u16 = 1;

/// The targets of one frame.
#[derive(Default)]
pub struct Targets {
    /// Each place and its command, with the later lying over the earlier.
    pub all: Vec<(Rect, Command)>,
    /// What the wheel does, turned up and turned down.
    pub wheel: Option<[Command; 2]>,
    /// Text that the terminal itself can open, and where it leads.
    pub links: Vec<(Rect, String)>,
    /// The window is too small, so the frame shows nothing that could be acted on.
    pub is_hidden: bool,
    /// The lines that were to be drawn and that nothing has covered, so that a test can find any that is cut off.
    #[cfg(test)]
    pub lines: Vec<(Rect, String)>,
}

impl Targets {
    pub fn at(&self, position: Position) -> Option<Command> {
        self.all.iter().rfind(|(area, _)| area.contains(position)).map(|(_, command)| *command)
    }
}

/// Keeps the second half of a double click from whatever the first half has put under the pointer.
#[derive(Default)]
pub struct Clicks {
    last: Option<(Position, Command, Instant)>,
}

impl Clicks {
    pub fn counts(&mut self, position: Position, command: Command, now: Instant) -> bool {
        let is_double = self.last.is_some_and(|(before, hit, at)| {
            let is_near = before.y == position.y && before.x.abs_diff(position.x) <= SLIP;
            let is_meant = hit.is_repeatable() && command.is_repeatable();
            is_near && now < at + DOUBLE_CLICK && !is_meant
        });
        if !is_double {
            self.last = Some((position, command, now));
        }
        !is_double
    }
}
