//! The controls of a race: throwing, sailing and aiming, and the line that prompts for them.

use games::board::Board;
use protocol::{Action, Advice};

use crate::text::two;
use crate::tui::prelude::*;
use crate::tui::screens::helm::{AIMING, Helm};
use crate::tui::widgets::{BoardView, arrow};

const LESSON_THROWS: u32 = 6;

#[derive(Default)]
pub struct Controls {
    pub helm: Helm,
    pub hint: Option<Advice>,
}

impl Controls {
    pub fn is_aiming(&self) -> bool {
        self.helm.aim.is_some()
    }

    pub fn bindings(&self, table: &Table, now: Instant) -> Vec<Binding> {
        let mut all =
            offered([(table.may_claim(now), bind("C", Label("key-claim-the-win"), Command::Claim))]);
        all.extend(if self.is_aiming() {
            AIMING.into()
        } else {
            offered([
                (!table.auto.is_on, keys::THROW),
                (true, keys::SAIL),
                (table.has_missiles(), keys::MISSILE),
                (table.has_hints(), keys::HINT),
                (true, bind("A", Label("key-auto"), Command::Auto)),
                (true, keys::RESIGN),
            ])
        });
        all
    }

    /// Acts on a key or a click. The error is a note for the player, and has cost no turn.
    pub fn press(&mut self, table: &mut Table, press: Press) -> Result<(), String> {
        self.helm.delayed_move = None;
        self.hint = None;
        match (press.command, table.awaited()) {
            (Command::Throw, _) => table.throw(),
            (Command::Auto, _) if !press.is_repeat => table.auto.is_on = !table.auto.is_on,
            (Command::Hint, _) => {
                self.hint = table.hint();
                if let Some(Advice { order: Order::Launch(target), .. }) = self.hint {
                    self.helm.aim = Some(target);
                }
            }
            (Command::Square(_), Some(Action::Roll)) if !table.auto.is_on => {
                return Err(say!("turn-click-die"));
            }
            (_, None | Some(Action::Roll)) => {}
            _ if let Some((_, race, next)) = table.position() => {
                let order = self.helm.steer(press, race, next)?;
                self.give(table, order)?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn give(&mut self, table: &mut Table, order: Option<Order>) -> Result<(), String> {
        match order {
            Some(Order::Sail(way)) => {
                table.sail(way).map_err(|legal| text::cannot_sail(table.room(), &legal))
            }
            Some(Order::Launch(target)) => table.launch(target).inspect(|()| self.helm.aim = None),
            None => Ok(()),
        }
    }

    /// The one thing, besides sailing, that a click might be wanted for now.
    pub fn button(&self, table: &Table, now: Instant) -> Option<Button> {
        Some(match table.awaited() {
            _ if self.is_aiming() => button(say!("control-put-away"), Command::Missile),
            _ if table.may_claim(now) => button(say!("control-claim"), Command::Claim),
            Some(Action::Roll) if !table.auto.is_on => button(say!("control-throw"), Command::Throw),
            _ if table.is_sailing_home() || table.targets().is_empty() => return None,
            _ => button(say!("control-missile"), Command::Missile),
        })
    }

    /// Puts the sights and the hint away when there is no longer an order to give.
    pub fn sync(&mut self, table: &Table) {
        if table.awaited() != Some(Action::Order) {
            self.helm.aim = None;
            self.hint = None;
        }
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
        let is_own = table.acting_seat() == Some(next.seat);
        let is_away = table.presence.is_away(next.seat);
        match next.action {
            _ if let Some(hint) = &self.hint => hint_status(hint).fg(GOOD),
            _ if let Some(effect) = self.helm.status(terms.goal, race) => effect.fg(GOLD),
            action if table.may_claim(now) && (!is_own || action == Action::Roll) => {
                two(say!("turn-still-away"), say!("turn-claim-key")).fg(GOLD)
            }
            _ if table.is_sailing_home() && !is_away => say!("turn-sailing-home").fg(GOOD),
            _ if let Some(warning) = table.fuel_warning() => text::fuel_warning(warning).fg(GOLD),
            action if !is_own => match action {
                _ if is_away && !table.is_by_days() => {
                    text::away(room, next.seat, table.claim_in(now)).fg(DIM)
                }
                _ if is_away && !table.is_player() => turn.fg(DIM),
                _ if is_away && table.is_hosted() => two(turn, say!("days-keep-open")).fg(DIM),
                _ if is_away => two(turn, say!("days-may-leave")).fg(DIM),
                _ if is_learning => say!("turn-teach-missile").fg(DIM),
                Action::Roll => say!("turn-other-throws", name).fg(DIM),
                Action::Order => say!("turn-other-orders", name).fg(colour),
                _ => say!("turn-other-six", name).fg(colour),
            },
            Action::Roll if table.auto.is_on => say!("turn-throwing-for", is_you = true, name).fg(DIM),
            Action::Roll if !is_learning => two(turn, say!("turn-throw-key")).fg(colour),
            Action::Roll if table.last_throws().is_empty() => say!("turn-first-throw-key").fg(colour),
            Action::Roll => two(say!("turn-space-key"), say!("rules-throws")).fg(colour),
            Action::Order if text::fuel(room, next.seat) == Some(0) => {
                say!("turn-sail-no-fuel", directions, can_launch = next.protected.is_some()).fg(colour)
            }
            Action::Order if next.protected.is_none() => two(turn, say!("turn-sail", directions)).fg(colour),
            Action::Order if is_learning => say!("turn-teach-order").fg(GOLD),
            Action::Order => {
                let opening = if table.last_throws().len() == 1 { say!("turn-going-first") } else { turn };
                two(opening, say!("turn-sail-or-key", directions)).fg(colour)
            }
            _ => two(say!("turn-six"), say!("turn-sail", directions)).fg(GOLD),
        }
    }

    /// Puts the sights, the moves to choose from and a hinted move on the board.
    pub fn mark(&self, board: &mut BoardView, table: &Table) {
        let Some((_, race, next)) = table.position() else { return };
        board.aim = self.helm.aim;
        if table.awaited().is_some() && !self.is_aiming() && !table.is_sailing_home() {
            board.offer(next);
        }
        if let Some(Advice { order: Order::Sail(way), .. }) = self.hint {
            let square = race.carrier(next.seat).and_then(|ship| Board::new(race.level).sail(ship, way));
            board.labels.extend(square.map(|square| (square, arrow(way), GOOD)));
        }
    }
}

fn hint_status(Advice { order, reason, .. }: &Advice) -> String {
    let order = match *order {
        Order::Sail(way) => say!("turn-sail", directions = text::direction(way)),
        Order::Launch(_) => say!("hint-launch-key"),
    };
    two(order, reason.to_string())
}
