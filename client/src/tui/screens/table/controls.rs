//! The controls of a race: throwing, sailing and aiming, and the flight of a missile.

use std::time::{Duration, Instant};

use games::board::Board;
use protocol::{Action, Advice, Direction, Order, Seat, Square};

use crate::table::Table;
use crate::text;
use crate::tui::keys::{self, Binding, Command, Repeats};
use crate::tui::palette::{self, ALARM, GOLD, GOOD, IVORY};
use crate::tui::screen::Press;
use crate::tui::widgets::board::{Mark, arrow};

const FLIGHT_TIME: Duration = Duration::from_millis(400);
const BLAST_TIME: Duration = Duration::from_millis(600);
const FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Controls {
    pub aim: Option<Square>,
    pub hint: Option<Advice>,
    /// A move whose key may be held down. It is made at this time, unless the key repeats before.
    delayed_move: Option<(Direction, Instant)>,
    missile: Option<Missile>,
}

struct Missile {
    seat: Seat,
    from: Square,
    target: Square,
    launched: Instant,
}

impl Controls {
    pub fn bindings(&self, table: &Table) -> Vec<Binding> {
        if self.aim.is_some() {
            return vec![keys::SAIL.to("aim"), keys::ENTER.to("launch"), keys::CANCEL];
        }
        let missile = table.has_missiles().then_some(keys::MISSILE);
        let hint = table.has_hints().then_some(keys::HINT);
        let throw = (!table.is_auto_throw).then_some(keys::THROW);
        [throw, Some(keys::SAIL), missile, hint, Some(keys::AUTO), Some(keys::RESIGN)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The error is a note for the player. It has cost no turn.
    pub fn press(&mut self, table: &mut Table, press: Press) -> Result<(), String> {
        (self.delayed_move, self.hint) = (None, None);
        match (press.command, self.aim) {
            (Command::Arrow(direction), Some(aim)) => {
                self.aim = Some(nudge(table, aim, direction).unwrap_or(aim))
            }
            (Command::Accept, Some(aim)) => {
                table.launch(aim)?;
                self.aim = None;
            }
            (Command::Missile, Some(_)) => self.aim = None,
            (Command::Missile, None) if table.awaited() == Some(Action::Order) => {
                if table.targets().is_empty() {
                    return Err("You have no missile to launch now, so sail.".into());
                }
                // The strait is between both oceans, and so gives nothing away.
                self.aim = board(table).map(|board| board.strait());
            }
            (Command::Hint, _) => {
                self.hint = table.hint();
                if let Some(Order::Launch(target)) = self.hint.as_ref().map(|hint| hint.order) {
                    self.aim = Some(target);
                }
            }
            (Command::Throw, _) => table.throw(),
            (Command::Auto, _) if !press.is_repeat => table.is_auto_throw = !table.is_auto_throw,
            (Command::Arrow(direction), _) if !press.is_repeat => sail(table, direction)?,
            (Command::Arrow(direction), _)
                if !press.is_bounce && table.awaited().is_some_and(|it| it != Action::Roll) =>
            {
                self.delayed_move = Some((direction, press.now + Repeats::LATER_PAUSE));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn show_launch(&mut self, table: &Table, seat: Seat, target: Square, now: Instant) {
        let from = table.room().and_then(|room| room.race.as_ref()?.carrier(seat)).unwrap_or(target);
        self.missile = Some(Missile { seat, from, target, launched: now });
    }

    /// Puts the sights and the hint away when there is no longer an order to give.
    pub fn sync(&mut self, table: &Table) {
        if table.awaited() != Some(Action::Order) {
            (self.aim, self.hint) = (None, None);
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.delayed_move
            .map(|(_, at)| at)
            .into_iter()
            .chain(self.missile.as_ref().map(|_| now + FRAME))
            .min()
    }

    pub fn tick(&mut self, table: &mut Table, now: Instant) -> Result<(), String> {
        self.missile.take_if(|missile| missile.launched + FLIGHT_TIME + BLAST_TIME <= now);
        self.delayed_move
            .take_if(|(_, at)| *at <= now)
            .map_or(Ok(()), |(direction, _)| sail(table, direction))
    }

    pub fn marks(&self, table: &Table, now: Instant) -> Vec<Mark> {
        let mut marks = self.missile.as_ref().map(|missile| missile.marks(now)).unwrap_or_default();
        marks.extend(self.aim.map(Mark::Sights));
        marks.extend(self.hinted_move(table));
        marks
    }

    fn hinted_move(&self, table: &Table) -> Option<Mark> {
        let Order::Sail(direction) = self.hint.as_ref()?.order else { return None };
        let from = table.room()?.race.as_ref()?.carrier(table.acting_seat()?)?;
        Some(Mark::Patch(board(table)?.sail(from, direction)?, arrow(direction), GOOD))
    }
}

impl Missile {
    fn marks(&self, now: Instant) -> Vec<Mark> {
        let (age, Square(row, column)) = (now.saturating_duration_since(self.launched), self.target);
        let Some(burning) = age.checked_sub(FLIGHT_TIME) else {
            let share = age.div_duration_f32(FLIGHT_TIME);
            let along = |from: u8, to: u8| {
                (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
            };
            let (at, nose) = (
                Square(along(self.from.0, row), along(self.from.1, column)),
                if row < self.from.0 { "▲" } else { "▼" },
            );
            return vec![
                Mark::Patch(self.target, "()", ALARM),
                Mark::Patch(at, nose, palette::player(self.seat)),
            ];
        };
        let (core, ring) = if burning < BLAST_TIME / 2 { (IVORY, GOLD) } else { (GOLD, ALARM) };
        let around = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(|(down, across)| {
            Some(Square(row.checked_add_signed(down)?, column.checked_add_signed(across)?))
        });
        around
            .map(|square| Mark::Hint(square, "*", ring))
            .chain([Mark::Patch(self.target, "**", core)])
            .collect()
    }
}

/// The sights pass over closed water, islands and carriers, and stop at the coast.
fn nudge(table: &Table, aim: Square, direction: Direction) -> Option<Square> {
    board(table)?.sail(aim, direction)
}

fn board(table: &Table) -> Option<Board> {
    Some(Board::new(table.room()?.race.as_ref()?.level))
}

fn sail(table: &mut Table, direction: Direction) -> Result<(), String> {
    table.sail(direction).map_err(|legal| text::cannot_sail(table.room(), legal))
}
