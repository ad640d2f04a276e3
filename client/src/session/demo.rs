//! The demo's two automatic players. They are ordinary clients, with ordinary dice.

use std::io::{IsTerminal, stdout};
use std::time::{Duration, Instant};

use anyhow::Context;
use link::Link;
use protocol::{Action, Order, RaceTerms, RoomCode, Rules, Strength, Terms};
use tokio::task::JoinSet;
use tokio::time::timeout;
use words::say;

use super::{ServerAccess, new_seat, random_bytes, until};
use crate::table::{Effect, SavedSeat, Table, Ticket};

const START_LIMIT: Duration = Duration::from_secs(5);
/// How long a classic demo may take. Its pauses shrink as this runs out, so no run of bad luck makes it longer.
const BUDGET: Duration = Duration::from_secs(24);
/// How long a demo with missiles may take, which has more to follow.
const LONG_BUDGET: Duration = Duration::from_secs(90);
const THROW_PAUSE: Duration = Duration::from_millis(220);
const MOVE_PAUSE: Duration = Duration::from_millis(600);
const LEVEL_PAUSE: Duration = Duration::from_millis(1900);

struct Bot {
    link: Link,
    table: Table,
    ends_by: Instant,
}

/// Seats both players, who begin once somebody is watching.
pub async fn start(access: &ServerAccess, rules: Rules, bots: &mut JoinSet<()>) -> anyhow::Result<RoomCode> {
    let (from, to, budget) = if rules == Rules::Classic { (1, 3, BUDGET) } else { (7, 7, LONG_BUDGET) };
    let terms = RaceTerms { rules, ..RaceTerms::levels(from, to) };
    // Nobody watches a pipe.
    let ends_by = Instant::now() + if stdout().is_terminal() { budget } else { Duration::from_secs(2) };
    let bot = |name: &str, room, offer| {
        let saved = SavedSeat { room, offer, ..new_seat(name.parse()?, access.location.clone()) };
        let link = Link::open(access.route.clone(), saved.name.clone());
        anyhow::Ok(Bot {
            link,
            table: Table::new(Ticket::to_play(saved), random_bytes, Instant::now()),
            ends_by,
        })
    };
    let mut host = bot("Albatross", None, Some(Terms::Race(terms)))?;
    let code = timeout(START_LIMIT, host.open_room()).await.context(say!("demo-no-answer"))?;
    let guest = bot("Barracuda", Some(code.clone()), None)?;
    bots.spawn(host.play());
    bots.spawn(guest.play());
    Ok(code)
}

impl Bot {
    async fn open_room(&mut self) -> RoomCode {
        loop {
            if let Some(room) = self.table.room() {
                return room.room.clone();
            }
            self.step().await;
        }
    }

    async fn play(mut self) {
        loop {
            self.step().await;
        }
    }

    async fn step(&mut self) {
        let due = self.pause().map(|pause| self.table.last_event_at + pause);
        tokio::select! {
            update = self.link.next() => drop(self.table.receive(update, Instant::now())),
            () = until(self.table.wake_at()) => self.table.tick(Instant::now()),
            () = until(due) => self.act(),
        }
        for effect in self.table.take_effects() {
            if let Effect::Ask(id, request) = effect {
                self.link.send_with_id(id, request);
            }
        }
    }

    /// How long to seem to think, if it is this player's turn.
    fn pause(&self) -> Option<Duration> {
        let is_new_level = self.table.last_throws().is_empty();
        let (wanted, share) = match self.table.awaited() {
            Some(Action::Move | Action::Order) => (MOVE_PAUSE, 20),
            Some(_) if is_new_level => (LEVEL_PAUSE, 6),
            Some(_) => (THROW_PAUSE, 50),
            None if self.table.may_propose() && self.table.presence.watchers > 0 => (MOVE_PAUSE, 20),
            None => return None,
        };
        Some(wanted.min(self.ends_by.saturating_duration_since(self.table.last_event_at) / share))
    }

    fn order(&self) -> Option<Order> {
        let (terms, race, next) = self.table.position()?;
        captain::choose(terms, race, next, Strength::Expert, self.table.room()?.seq)
    }

    fn act(&mut self) {
        match (self.table.awaited(), self.order(), self.table.terms_on_offer()) {
            (Some(Action::Roll), ..) => self.table.throw(),
            (Some(_), Some(Order::Sail(way)), _) => drop(self.table.sail(way)),
            (Some(_), Some(Order::Launch(target)), _) => drop(self.table.launch(target)),
            (None, _, Some(terms)) => self.table.propose(terms),
            _ => {}
        }
    }
}
