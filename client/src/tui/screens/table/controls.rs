//! The controls of a race: throwing, sailing and aiming, and the line that prompts for them.

use protocol::{Action, Advice, Order};

use crate::table::Table;
use crate::text::two;
use crate::tui::keys::Repeats;
use crate::tui::prelude::*;
use crate::tui::screens::aiming::{aim_status, how_to_click, square_of, steer};
use crate::tui::widgets::board::{Mark, arrow};

const LESSON_THROWS: u32 = 6;

#[derive(Default)]
pub struct Controls {
    pub aim: Option<Square>,
    pub hint: Option<Advice>,
    /// A move whose key may be held down. It is made at this time, unless the key repeats before.
    delayed_move: Option<(Direction, Instant)>,
}

impl Controls {
    pub fn bindings(&self, table: &Table) -> Vec<Binding> {
        if self.aim.is_some() {
            return vec![keys::SAIL.to(Label("key-aim")), keys::ENTER.to(Label("key-launch")), keys::CANCEL];
        }
        let missile = table.has_missiles().then_some(keys::MISSILE);
        let hint = table.has_hints().then_some(keys::HINT);
        let throw = (!table.auto.is_on).then_some(keys::THROW);
        let all = [
            throw,
            Some(keys::SAIL),
            missile,
            hint,
            Some(letter("A", Label("key-auto"), Command::Auto)),
            Some(keys::RESIGN),
        ];
        all.into_iter().flatten().collect()
    }

    /// Acts on a key or a click. The error is a note for the player, and has cost no turn.
    pub fn press(&mut self, table: &mut Table, press: Press) -> Result<(), String> {
        self.delayed_move = None;
        self.hint = None;
        match (press.command, self.aim) {
            (Command::Throw, _) => table.throw(),
            (Command::Auto, _) if !press.is_repeat => table.auto.is_on = !table.auto.is_on,
            (Command::Hint, _) => {
                self.hint = table.hint();
                if let Some(Order::Launch(target)) = self.hint.as_ref().map(|hint| hint.order) {
                    self.aim = Some(target);
                }
            }
            (Command::Square(_), None) if table.awaited() == Some(Action::Roll) && !table.auto.is_on => {
                return Err(say!("turn-click-die"));
            }
            _ if matches!(table.awaited(), None | Some(Action::Roll)) => {}
            (Command::Missile, None) if table.targets().is_empty() => {
                return Err(say!("turn-no-missile"));
            }
            (Command::Arrow(way), None) if press.is_repeat => {
                self.delayed_move = (!press.is_bounce).then_some((way, press.now + Repeats::LATER_PAUSE));
            }
            (command, _) => self.give_order(table, command)?,
        }
        Ok(())
    }

    fn give_order(&mut self, table: &mut Table, command: Command) -> Result<(), String> {
        let Some((_, race, next)) = table.position() else { return Ok(()) };
        match (steer(&mut self.aim, command, race, next.seat), command) {
            (Some(Order::Sail(way)), _) => sail(table, way),
            (Some(Order::Launch(target)), _) => table.launch(target).inspect(|()| self.aim = None),
            // A click on the ship itself is the second half of a double click.
            (None, Command::Square(square))
                if self.aim.is_none() && race.carrier(next.seat) != Some(square) =>
            {
                Err(how_to_click(!table.targets().is_empty()))
            }
            (None, _) => Ok(()),
        }
    }

    /// Moves the sights to the pointer, unless a hint has set them.
    pub fn hover(&mut self, square: Square) {
        if self.aim.is_some() && self.hint.is_none() {
            self.aim = Some(square);
        }
    }

    /// The one thing, besides sailing, that a click might be wanted for now.
    pub fn button(&self, table: &Table, now: Instant) -> Option<(String, Command)> {
        match table.awaited() {
            _ if self.aim.is_some() => Some((say!("control-put-away"), Command::Missile)),
            _ if table.may_claim(now) => Some((say!("control-claim"), Command::Claim)),
            Some(Action::Roll) if !table.auto.is_on => Some((say!("control-throw"), Command::Throw)),
            _ if table.is_sailing_home() || table.targets().is_empty() => None,
            _ => Some((say!("control-missile"), Command::Missile)),
        }
    }

    /// Puts the sights and the hint away when there is no longer an order to give.
    pub fn sync(&mut self, table: &Table) {
        if table.awaited() != Some(Action::Order) {
            self.aim = None;
            self.hint = None;
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.delayed_move.map(|(_, at)| at)
    }

    pub fn tick(&mut self, table: &mut Table, now: Instant) -> Result<(), String> {
        let due = self.delayed_move.take_if(|(_, at)| *at <= now);
        due.map_or(Ok(()), |(direction, _)| sail(table, direction))
    }

    /// The line under the race, which says what to do or what is being waited for.
    pub fn status(&self, table: &Table, now: Instant) -> Span<'static> {
        let Some((room, (terms, race, next))) = table.room().zip(table.position()) else {
            return Span::default();
        };
        let name = text::name(room, next.seat);
        let colour = palette::player(next.seat);
        let directions = text::directions(next.directions.as_deref().unwrap_or_default());
        // The first turns of a match with missiles say more, to teach the rules.
        let is_learning = table.has_missiles() && race.throw < LESSON_THROWS;
        let turn = say!("sentence-of", words = text::whose_turn(room, next.seat, table.me()));
        match (table.acting_seat() == Some(next.seat), next.action) {
            _ if let Some(hint) = &self.hint => hint_status(hint).fg(GOOD),
            _ if let Some(aim) = self.aim => aim_status(terms.goal, race, aim).fg(GOLD),
            (false, _) | (_, Action::Roll) if table.may_claim(now) => {
                two(say!("turn-still-away"), say!("turn-claim-key")).fg(GOLD)
            }
            _ if table.is_sailing_home() && !table.presence.is_away(next.seat) => {
                say!("turn-sailing-home").fg(GOOD)
            }
            _ if let Some(warning) = table.fuel_warning() => text::fuel_warning(warning).fg(GOLD),
            (true, Action::Order) if text::fuel(room, next.seat) == Some(0) => {
                say!("turn-sail-no-fuel", directions, can_launch = next.protected.is_some()).fg(colour)
            }
            (true, Action::Roll) if is_learning && table.last_throws().is_empty() && !table.auto.is_on => {
                say!("turn-first-throw-key").fg(colour)
            }
            (true, Action::Roll) if is_learning && !table.auto.is_on => {
                two(say!("turn-space-key"), say!("rules-throws")).fg(colour)
            }
            (true, Action::Roll) if table.auto.is_on => {
                say!("turn-throwing-for", is_you = true, name).fg(DIM)
            }
            (true, Action::Roll) => two(turn, say!("turn-throw-key")).fg(colour),
            (true, Action::Order) if next.protected.is_none() => {
                two(turn, say!("turn-sail", directions)).fg(colour)
            }
            (true, Action::Order) if table.last_throws().len() == 1 && !is_learning => {
                two(say!("turn-going-first"), say!("turn-sail-or-key", directions)).fg(colour)
            }
            (true, Action::Order) if is_learning => say!("turn-teach-order").fg(GOLD),
            (true, Action::Order) => two(turn, say!("turn-sail-or-key", directions)).fg(colour),
            (true, _) => two(say!("turn-six"), say!("turn-sail", directions)).fg(GOLD),
            (false, _) if table.presence.is_away(next.seat) && table.is_by_days() => {
                match (table.is_player(), table.is_hosted()) {
                    (true, true) => two(turn, say!("days-keep-open")).fg(DIM),
                    (true, false) => two(turn, say!("days-may-leave")).fg(DIM),
                    (false, _) => turn.fg(DIM),
                }
            }
            (false, _) if table.presence.is_away(next.seat) => {
                text::away(room, next.seat, table.claim_in(now)).fg(DIM)
            }
            (false, _) if is_learning => say!("turn-teach-missile").fg(DIM),
            (false, Action::Roll) => say!("turn-other-throws", name).fg(DIM),
            (false, Action::Order) => say!("turn-other-orders", name).fg(colour),
            (false, _) => say!("turn-other-six", name).fg(colour),
        }
    }

    pub fn marks(&self, table: &Table) -> Vec<Mark> {
        let mut marks = Vec::from_iter(self.aim.map(Mark::Sights));
        if let Some(Advice { order: order @ Order::Sail(way), .. }) = self.hint
            && let Some((_, race, next)) = table.position()
        {
            marks.extend(
                square_of(order, race, next.seat).map(|square| Mark::Label(square, arrow(way), GOOD)),
            );
        }
        marks
    }
}

fn sail(table: &mut Table, direction: Direction) -> Result<(), String> {
    table.sail(direction).map_err(|legal| text::cannot_sail(table.room(), &legal))
}

fn hint_status(Advice { order, reason, .. }: &Advice) -> String {
    let order = match *order {
        Order::Sail(way) => say!("turn-sail", directions = text::direction(way)),
        Order::Launch(_) => say!("hint-launch-key"),
    };
    two(order, reason.to_string())
}
