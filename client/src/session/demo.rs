//! The demo's two automatic players. They are ordinary clients, with ordinary dice.

use std::io::{IsTerminal, stdout};
use std::time::{Duration, Instant};

use anyhow::Context;
use link::Link;
use protocol::{Action, Name, RaceTerms, Rules, Strength, Terms};
use room::Act;
use tokio::task::JoinSet;
use tokio::time::timeout;
use words::say;

use super::opening::{host_seat, new_table, to_join};
use super::{ServerAccess, send, until};
use crate::table::{NewRoom, RoomKind, Table, Ticket};

const START_LIMIT: Duration = Duration::from_secs(5);
/// How long a classic demo may take. Its pauses shrink as this runs out, so no run of bad luck makes it longer.
const BUDGET: Duration = Duration::from_secs(24);
/// How long a demo with missiles may take, which has more to follow.
const LONG_BUDGET: Duration = Duration::from_secs(90);
const THROW_PAUSE: Duration = Duration::from_millis(220);
const MOVE_PAUSE: Duration = Duration::from_millis(600);
const LEVEL_PAUSE: Duration = Duration::from_millis(1900);

struct DemoPlayer {
    link: Link,
    table: Table,
    ends_by: Instant,
}

/// Seats both players, who begin once somebody is watching, and gives the ticket to watch them.
pub async fn start(access: &ServerAccess, rules: Rules, players: &mut JoinSet<()>) -> anyhow::Result<Ticket> {
    let (from, to, budget) = if rules == Rules::Classic { (1, 3, BUDGET) } else { (7, 7, LONG_BUDGET) };
    let terms = Terms::Race(RaceTerms { rules, ..RaceTerms::levels(from, to) });
    // Nobody watches a pipe.
    let ends_by = Instant::now() + if stdout().is_terminal() { budget } else { Duration::from_secs(2) };
    let seat = |ticket, name| DemoPlayer {
        link: Link::open(access.route.clone(), name),
        table: new_table(ticket),
        ends_by,
    };
    let location = || access.location.clone();

    let name: Name = "Albatross".parse()?;
    let room = NewRoom { location: location(), terms, kind: RoomKind::INVITE };
    let mut host = seat(Ticket::to_play(host_seat(&name, room)), name);
    let code = loop {
        match host.table.room() {
            Some(room) => break room.room.clone(),
            None => timeout(START_LIMIT, host.step()).await.context(say!("demo-no-answer"))?,
        }
    };
    let name = "Barracuda".parse()?;
    for mut player in [host, seat(to_join(&name, location(), code.clone()), name)] {
        players.spawn(async move {
            loop {
                player.step().await;
            }
        });
    }
    Ok(Ticket::to_watch(location(), code))
}

impl DemoPlayer {
    async fn step(&mut self) {
        let due = self.pause().map(|pause| self.table.last_event_at + pause);
        let Self { link, table, .. } = self;
        tokio::select! {
            update = link.next() => drop(table.receive(update, Instant::now())),
            () = until(table.wake_at()) => table.tick(Instant::now()),
            () = until(due) => drop(act(table)),
        }
        table.take_effects().into_iter().for_each(|effect| send(link, effect));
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
}

fn act(table: &mut Table) -> Option<()> {
    match (table.awaited(), table.position()) {
        (Some(Action::Roll), _) => table.throw(),
        (_, Some((terms, race, next))) => {
            table.play(Act::Order(captain::choose(terms, race, next, Strength::Expert, table.room()?.seq)?))
        }
        _ => table.propose(table.terms_on_offer()?),
    }
    Some(())
}
