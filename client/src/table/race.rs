//! What a front end asks of a race: its throws, and where a player may go or aim.

use games::rules::{self, RuleSet};
use protocol::{Direction, Event, Happening, Seat, Square};
use room::Room;

use super::Table;

impl Table {
    pub fn last_throws(&self) -> Vec<(Seat, u8)> {
        last_throws(self.events())
    }

    /// The move that brings this player's carrier nearer to its goal.
    pub fn course(&self) -> Option<Direction> {
        let room = self.room()?;
        captain::course(room.terms.race()?, room.race.as_ref()?, self.acting_seat()?)
    }

    pub fn rules(&self) -> Option<&'static RuleSet> {
        rules_in_play(self.room()?)
    }

    /// Whether the players have a stock of missiles.
    pub fn has_missiles(&self) -> bool {
        self.room().and_then(|room| room.race.as_ref()).is_some_and(|race| race.missiles.is_some())
    }

    /// Where this player may launch now.
    pub fn targets(&self) -> Vec<Square> {
        let room = self.room().filter(|_| self.awaited().is_some());
        let Some((race, protected)) =
            room.and_then(|room| room.race.as_ref().zip(room.next.as_ref()?.protected.as_ref()))
        else {
            return Vec::new();
        };
        let water = (0..=u8::MAX).zip(&race.board).flat_map(|(row, squares)| {
            (0..=u8::MAX)
                .zip(squares.chars())
                .filter(|(_, terrain)| *terrain == '~')
                .map(move |(column, _)| Square(row, column))
        });
        water.filter(|square| !protected.contains(square)).collect()
    }

    /// The target nearest to the other carrier.
    pub fn suggested_target(&self) -> Option<Square> {
        let Square(row, column) = self.room()?.race.as_ref()?.carrier(self.acting_seat()?.other())?;
        let middle = self.room()?.race.as_ref()?.level;
        let distance = |at: &Square| {
            (u16::from(at.0.abs_diff(row)) + u16::from(at.1.abs_diff(column)), at.0.abs_diff(middle))
        };
        self.targets().into_iter().min_by_key(distance)
    }
}

/// `None` until a race has started.
pub fn rules_in_play(room: &Room) -> Option<&'static RuleSet> {
    room.race.as_ref().and(rules::find(room.terms.race()?.rules))
}

/// The throws of the current level, the newest first.
pub fn last_throws<'a>(events: impl DoubleEndedIterator<Item = &'a Event>) -> Vec<(Seat, u8)> {
    const ENOUGH: usize = 24;
    let this_level = events.rev().take_while(|event| !matches!(event.what, Happening::LevelStarted { .. }));
    let throws = this_level.filter_map(|event| match event.what {
        Happening::Rolled { seat, die, .. } => Some((seat, die)),
        _ => None,
    });
    throws.take(ENOUGH).collect()
}
