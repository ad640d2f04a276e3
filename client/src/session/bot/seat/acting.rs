//! What a bot's seat sends: throws, agreements and claims of its own, and the bot's answers.

use std::time::{Duration, Instant};

use protocol::{Action, Request};
use room::Act;

use super::BotSeat;
use crate::session::{attend, random_bytes, send};
use crate::table::{Effect, Table};
use crate::text::tournament as wording;

const THROW_PAUSE: Duration = Duration::from_millis(450);
const ORDER_PAUSE: Duration = Duration::from_millis(700);
const LONG_PAUSE: Duration = Duration::from_millis(1500);

impl BotSeat {
    /// Does what the table awaits, or says when to look again.
    pub(super) fn act(&mut self) -> Option<Instant> {
        let now = Instant::now();
        let table = self.table.as_mut().filter(|table| table.is_ready())?;
        if now < self.free_at {
            return Some(self.free_at);
        }
        // A bot that leaves gives up, so that nobody waits for it. A game by days can wait, and is just left.
        if self.is_leaving && table.is_playing() && !table.is_by_days() {
            table.resign();
        } else if self.is_leaving && !table.is_over() {
            table.leave();
            self.send();
            self.table = None;
            return Some(now);
        } else if table.may_propose() {
            table.propose(table.terms_on_offer()?);
        } else if table.rematch_offered.is_some() && self.bot.author.is_some() {
            table.rematch(random_bytes());
        } else if table.may_claim(now) {
            table.claim(now);
        }
        let Some(action) = table.awaited() else { return table.claim_at() };
        let act = if action == Action::Roll { Act::Roll } else { self.thinker.act_in(table.room()?)? };
        let due = table.last_event_at + pause(table, &act);
        if self.bot.author().has_pauses && now < due {
            return Some(due);
        }
        table.play(act);
        None
    }

    /// Sends the requests of the table and the tournament. Their other effects are about files, and a bot keeps none.
    pub(super) fn send(&mut self) {
        // A watcher can check the dice only if they are there before the game is agreed.
        let is_unwatched = |table: &Table| table.room().is_some() && table.presence.watchers == 0;
        if self.bot.author().is_watching && self.table.as_ref().is_some_and(is_unwatched) {
            return;
        }
        let effects = match &mut self.tournament {
            Some(tournament) => {
                self.table.take_if(|table| !attend(tournament, table, Instant::now()));
                let is_in_game = self.table.is_some();
                let news = tournament.take_bulletins();
                self.bot.tell(news.iter().filter_map(|news| wording::news(news, tournament, is_in_game)));
                tournament.take_effects()
            }
            None => self.table.as_mut().map(Table::take_effects).unwrap_or_default(),
        };
        for mut effect in effects {
            if let Effect::Ask(_, Request::Create(create)) = &mut effect {
                create.pauses = create.opponent.and(Some(self.bot.author().has_pauses));
            }
            send(&self.link, effect);
        }
    }
}

/// How long an onlooker needs to take in the last event.
fn pause(table: &Table, act: &Act) -> Duration {
    match act {
        Act::Resign => Duration::ZERO,
        Act::Order(_) => ORDER_PAUSE,
        Act::Roll if !table.last_throws().is_empty() => THROW_PAUSE,
        _ => LONG_PAUSE,
    }
}
