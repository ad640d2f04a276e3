//! The controls of a race: throwing, sailing and aiming, and the line that prompts for them.

use protocol::{Action, Advice, Order};

use crate::table::Table;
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
                return Err("Click the die to throw.".into());
            }
            _ if matches!(table.awaited(), None | Some(Action::Roll)) => {}
            (Command::Missile, None) if table.targets().is_empty() => {
                return Err("You have no missile to launch now, so sail.".into());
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
    pub fn button(&self, table: &Table, now: Instant) -> Option<(&'static str, Command)> {
        match table.awaited() {
            _ if self.aim.is_some() => Some(("Put away", Command::Missile)),
            _ if table.may_claim(now) => Some(("Claim win", Command::Claim)),
            Some(Action::Roll) if !table.auto.is_on => Some(("Throw", Command::Throw)),
            _ if table.is_sailing_home() || table.targets().is_empty() => None,
            _ => Some(("Missile", Command::Missile)),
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
        let ways = text::directions(next.directions.as_deref().unwrap_or_default());
        // The first turns of a match with missiles say more, to teach the rules.
        let is_learning = table.has_missiles() && race.throw < LESSON_THROWS;
        let throws = table.rules().and_then(|rules| rules.throws_in_brief);
        let turn = if table.me().is_some() { "Your turn".into() } else { format!("{name}'s turn") };
        match (table.acting_seat() == Some(next.seat), next.action) {
            _ if let Some(hint) = &self.hint => hint_status(hint).fg(GOOD),
            _ if let Some(aim) = self.aim => aim_status(terms.goal, race, aim).fg(GOLD),
            (false, _) | (_, Action::Roll) if table.may_claim(now) => {
                "The other player is still away. Press C to claim the win, or wait.".fg(GOLD)
            }
            _ if table.is_sailing_home() && !table.presence.is_away(next.seat) => text::SAILING_HOME.fg(GOOD),
            _ if let Some(warning) = table.fuel_warning() => text::fuel_warning(warning).fg(GOLD),
            (true, Action::Order) if text::fuel(room, next.seat) == Some(0) => {
                let missile = if next.protected.is_some() { ", or press M" } else { "" };
                format!("Your fuel is gone, so only nearer will do. Sail {ways}{missile}.").fg(colour)
            }
            (true, Action::Roll) if is_learning && table.last_throws().is_empty() && !table.auto.is_on => {
                "Press Space to throw for orders. Going first gives you one at most.".fg(colour)
            }
            (true, Action::Roll)
                if is_learning
                    && !table.auto.is_on
                    && let Some(throws) = throws =>
            {
                format!("Press Space. {throws}").fg(colour)
            }
            (true, Action::Roll) if table.auto.is_on => "Throwing for you...".fg(DIM),
            (true, Action::Roll) => format!("{turn}. Press Space to throw.").fg(colour),
            (true, Action::Order) if next.protected.is_none() => format!("{turn}. Sail {ways}.").fg(colour),
            (true, Action::Order) if table.last_throws().len() == 1 && !is_learning => {
                format!("Going first gives one order. Sail {ways}, or press M for a missile.").fg(colour)
            }
            (true, Action::Order) if is_learning => {
                "An order sails one square. Or press M to block the other ship with a missile.".fg(GOLD)
            }
            (true, Action::Order) => format!("{turn}. Sail {ways}, or press M for a missile.").fg(colour),
            (true, _) => format!("A six! Sail {ways}.").fg(GOLD),
            (false, _) if table.presence.is_away(next.seat) && table.is_by_days() => {
                let advice = match (table.is_player(), table.is_hosted()) {
                    (true, true) => " They can move only while this is open.",
                    (true, false) => " You can leave, and come back later.",
                    (false, _) => "",
                };
                format!("{name}'s turn.{advice}").fg(DIM)
            }
            (false, _) if table.presence.is_away(next.seat) => {
                text::away(room, next.seat, table.claim_in(now)).fg(DIM)
            }
            (false, _) if is_learning => {
                "A missile closes water for both ships, but never the last way through.".fg(DIM)
            }
            (false, Action::Roll) => format!("{name} to throw.").fg(DIM),
            (false, Action::Order) => format!("{name} is giving orders.").fg(colour),
            (false, _) => format!("{name} has a six!").fg(colour),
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
    match *order {
        Order::Sail(way) => format!("Sail {}. {reason}", text::direction(way)),
        Order::Launch(_) => format!("Enter launches here. {reason}"),
    }
}
